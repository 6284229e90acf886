// Works out the count, the heat map, a hint and the completions of the position in the editor.

import { batch } from "@preact/signals";
import { type Board, MAX_SEARCH_SIZE, distinct, unpackBoards } from "../../board/index.js";
import { expectedSeconds } from "../../features/count/index.js";
import { atAnySize, list } from "../../features/list/index.js";
import { type Hint, heatMap, hint, solve } from "../../features/solve/index.js";
import { type JobOptions, type Runtime, sleep } from "../../runtime/index.js";
import { badInput } from "../../text/index.js";
import { formatAddress } from "../address.js";
import type { CountModel } from "../count/count-model.js";
import { JobSlot } from "../job-slot.js";
import { type Position, isSolution, startOf, valuesOf } from "./puzzle-link.js";

/** One completion, drawn over the position. */
export interface Completion {
  readonly board: Board;
  readonly number: bigint;
  readonly hasNext: boolean;
}

const MAX_AUTOMATIC_HEAT = 16;
/** How long to wait after an edit, so that it is drawn first, and a drag across squares starts no work. */
const DEBOUNCE_MS = 30;
/** After this long, a hint settles for queens that are enough to take back, and says so. */
const HINT_SECONDS = 3;

/** All that is worked out about one position. */
export class AnswersModel {
  readonly count: CountModel;
  readonly heat = new JobSlot<readonly bigint[]>();
  readonly hint = new JobSlot<Hint>();
  readonly finishing = new JobSlot<void>();
  readonly completion = new JobSlot<Completion>();
  private readonly runtime: Runtime;
  /** The heat maps that were slow to make, so that Undo brings them back. */
  private readonly slowHeat = new WeakMap<Position, readonly bigint[]>();
  private position?: Position;
  private wantsHeat = true;

  constructor(runtime: Runtime, count: CountModel) {
    this.runtime = runtime;
    this.count = count;
  }

  /** Drops the old answers, and starts on this position, if there is one. Without one, a long count goes on. */
  show(position?: Position): void {
    this.position = position;
    batch(() => {
      for (const slot of [this.heat, this.hint, this.finishing, this.completion]) slot.clear();
      if (position) this.begin(position);
    });
  }

  setHeat(isWanted: boolean): void {
    if (isWanted === this.wantsHeat) return;
    this.wantsHeat = isWanted;
    this.heat.clear();
    if (this.position) this.beginHeat(this.position);
  }

  askHint(): void {
    const position = this.position!;
    const request = { ...rulesOf(position), given: position.game?.given, patienceSeconds: HINT_SECONDS };
    this.completion.clear();
    this.finishing.clear();
    this.hint.start(({ signal }) => hint(this.runtime, request, { signal }));
  }

  /** In a game, the player's wrong moves go. */
  finish(onFinished: (position: Position) => void): void {
    const position = this.position!;
    this.hint.clear();
    this.finishing.start(async ({ signal }) => {
      const columns = await this.solution(signal);
      signal.throwIfAborted();
      const start = position.game ? startOf(position) : position;
      const all = Array.from(columns, (column, row) => [row, column] as const);
      onFinished({ ...start, queens: distinct([...start.queens, ...all], position.n) });
    });
  }

  /** The solution that is drawn; or else the first that the search finds. */
  async solution(signal: AbortSignal): Promise<Uint32Array> {
    const position = this.position!;
    const shown = this.completion.result?.board;
    if (shown) return Uint32Array.from(shown);
    const { columns } = await solve(this.runtime, position.game ? startOf(position) : position, { signal });
    if (!columns) throw badInput("hint_impossible");
    return columns;
  }

  showCompletion(number: bigint): void {
    const position = this.position!;
    this.hint.clear();
    this.completion.start(async ({ signal, onProgress }) => {
      const boards: Board[] = [];
      const parts = list(this.runtime, { ...position, first: number, limit: 2n }, { signal, onJump: onProgress });
      for await (const packed of parts) boards.push(...unpackBoards(packed, position.n));
      if (boards.length === 0) throw badInput("hint_impossible");
      return { board: boards[0], number, hasNext: boards.length > 1 };
    });
  }

  private begin(position: Position): void {
    const { n, queens, blocks, diagonals } = position;
    const link = formatAddress({ view: "board", values: valuesOf(position) });
    this.count.show(isCounted(position) ? atAnySize({ n, queens, blocks, diagonals }) : undefined, link);
    this.beginHeat(position);
  }

  private beginHeat(position: Position): void {
    if (!this.wantsHeat || !isCounted(position)) return;
    const { runtime } = this;
    const heating = debounced((options) => heatMap(runtime, position, options));
    if (position.n <= MAX_AUTOMATIC_HEAT) return this.heat.start(heating);
    const known = this.slowHeat.get(position);
    if (known) return this.heat.start(async () => known);
    const keeping = async (options: JobOptions): Promise<readonly bigint[]> => {
      const heat = await heating(options);
      this.slowHeat.set(position, heat);
      return heat;
    };
    this.heat.offer(keeping, () => expectedSeconds(runtime, { ...position, engine: "bits-wasm" }));
  }
}

/** A finished board has nothing to count. In a game, the count would tell of each move whether it is right. */
export function isCounted(position: Position): boolean {
  return position.n <= MAX_SEARCH_SIZE && !position.game && !isSolution(position);
}

/** In a game, the blocks are only the player's notes, and may be wrong. */
function rulesOf(position: Position): Position {
  return position.game ? { ...position, blocks: [] } : position;
}

function debounced<Result>(job: (options: JobOptions) => Promise<Result>): (options: JobOptions) => Promise<Result> {
  return async (options) => {
    await sleep(DEBOUNCE_MS);
    options.signal?.throwIfAborted();
    return job(options);
  };
}
