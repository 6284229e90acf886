// Works out the count, the heat map, a hint and the completions of the position in the editor.

import { batch } from "@preact/signals";
import { type Board, MAX_SEARCH_SIZE, type Square, distinct, unpackBoards } from "../../board/index.js";
import { expectedSeconds } from "../../features/count/index.js";
import { atAnySize, list } from "../../features/list/index.js";
import { heatMap, hint, solve } from "../../features/solve/index.js";
import { type JobOptions, type Runtime, sleep } from "../../runtime/index.js";
import { chessName } from "../../formats/squares.js";
import { type Message, errorFrom, message } from "../../text/index.js";
import { formatAddress } from "../address.js";
import type { CountModel } from "../count/count-model.js";
import { JobSlot } from "../job-slot.js";
import { type Position, valuesOf } from "./puzzle-link.js";

/** One completion, drawn over the position. */
export interface Completion {
  readonly board: Board;
  readonly number: bigint;
  readonly hasNext: boolean;
}

const IMPOSSIBLE = message("hint_impossible");
export const MAX_AUTOMATIC_HEAT = 16;
/** How long to wait after an edit, so that it is drawn first, and a drag across squares starts no work. */
const DEBOUNCE_MS = 30;

/** All that is worked out about one position. */
export class AnswersModel {
  readonly count: CountModel;
  readonly heat = new JobSlot<readonly bigint[]>();
  readonly hint = new JobSlot<{ sentence: Message; square?: Square }>();
  readonly completion = new JobSlot<Completion>();
  private readonly runtime: Runtime;
  /** The heat maps that were slow to make, so that Undo brings them back. */
  private readonly slowHeat = new WeakMap<Position, readonly bigint[]>();
  private position?: Position;
  private wantsHeat = true;
  private finished?: Position;

  constructor(runtime: Runtime, count: CountModel) {
    this.runtime = runtime;
    this.count = count;
  }

  /** Drops the old answers, and starts on this position, if there is one. Without one, a long count goes on. */
  show(position?: Position): void {
    this.position = position;
    batch(() => {
      for (const slot of [this.heat, this.hint, this.completion]) slot.clear();
      if (position) this.begin(position);
    });
  }

  setHeat(isWanted: boolean): void {
    if (isWanted === this.wantsHeat) return;
    this.wantsHeat = isWanted;
    this.heat.clear();
    if (this.position && this.position.n <= MAX_SEARCH_SIZE) this.beginHeat(this.position);
  }

  /** Whether the solver made this position, and not the player. */
  hasFinished(position: Position): boolean {
    return position === this.finished;
  }

  askHint(): void {
    const position = this.position!;
    this.completion.clear();
    this.hint.start(async ({ signal }) => {
      const { place, remove = [] } = await hint(this.runtime, { ...position, given: position.game?.given }, { signal });
      const squares = place ? [place] : remove;
      const square = squares.map((each) => chessName(each, position.n)).join(", ");
      const key = place ? "hint_place" : "hint_remove";
      return { sentence: square ? message(key, { square }) : message("hint_finished"), square: squares[0] };
    });
  }

  finish(onFinished: (position: Position) => void): void {
    const position = this.position!;
    this.hint.start(async ({ signal }) => {
      const { columns } = await solve(this.runtime, position, { signal });
      signal.throwIfAborted();
      if (!columns) return { sentence: IMPOSSIBLE };
      const all = Array.from(columns, (column, row) => [row, column] as const);
      this.finished = { ...position, queens: distinct([...position.queens, ...all], position.n) };
      onFinished(this.finished);
      return { sentence: message("hint_finished") };
    });
  }

  /** The solution that is drawn; or else the one that finishing would give. */
  async solution(signal: AbortSignal): Promise<Uint32Array> {
    const shown = this.completion.result?.board;
    const { columns } = shown
      ? { columns: Uint32Array.from(shown) }
      : await solve(this.runtime, this.position!, { signal });
    if (!columns) throw errorFrom("bad-input", IMPOSSIBLE);
    return columns;
  }

  showCompletion(number: bigint): void {
    const position = this.position!;
    this.hint.clear();
    this.completion.start(async ({ signal, onProgress }) => {
      const boards: Board[] = [];
      const parts = list(this.runtime, { ...position, first: number, limit: 2n }, { signal, onJump: onProgress });
      for await (const packed of parts) boards.push(...unpackBoards(packed, position.n));
      if (boards.length === 0) throw errorFrom("bad-input", IMPOSSIBLE);
      return { board: boards[0], number, hasNext: boards.length > 1 };
    });
  }

  private begin(position: Position): void {
    const { n, queens, blocks, diagonals, game } = position;
    const isCounted = n <= MAX_SEARCH_SIZE;
    const link = formatAddress({ view: "board", values: valuesOf(position) });
    // In a game, the count would tell of each move whether it is right.
    this.count.show(isCounted && !game ? atAnySize({ n, queens, blocks, diagonals }) : undefined, link);
    if (isCounted) this.beginHeat(position);
  }

  private beginHeat(position: Position): void {
    if (!this.wantsHeat) return;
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

function debounced<Result>(job: (options: JobOptions) => Promise<Result>): (options: JobOptions) => Promise<Result> {
  return async (options) => {
    await sleep(DEBOUNCE_MS);
    options.signal?.throwIfAborted();
    return job(options);
  };
}
