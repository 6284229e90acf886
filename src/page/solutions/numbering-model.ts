// Finds the numbers of boards in the list of solutions.

import { type Signal, signal } from "@preact/signals";
import type { Board, Numbered } from "../../board/index.js";
import { SolutionIndex, rank, rankCost } from "../../features/list/index.js";
import { type JobOptions, type Runtime, sleep } from "../../runtime/index.js";
import { JobSlot } from "../job-slot.js";
import { fetchAllEnglish } from "../language.js";

interface NumberingRequest {
  readonly boards: readonly Board[];
  readonly near?: Numbered;
  readonly threads?: number;
}

/** The largest size that is numbered unasked. Above it that takes seconds. */
const MAX_AUTOMATIC_SIZE = 16;
/** How long to wait before slow numbering, so that paging through solutions starts no work. */
const DEBOUNCE_MS = 200;
const QUICK_SECONDS = 0.05;

export class NumberingModel {
  readonly slot = new JobSlot<unknown>();
  private readonly numbers: Signal<ReadonlyMap<string, bigint>> = signal(new Map());
  private readonly runtime: Runtime;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** A board's number, if it was in the last request that finished. */
  numberOf(board: Board): bigint | undefined {
    return this.numbers.value.get(board.join());
  }

  /** Numbers the boards if that is quick, and otherwise offers to. */
  show(request: NumberingRequest): void {
    if (request.boards.every((board) => this.numberOf(board) !== undefined)) return this.slot.clear();
    const numbering = (options: JobOptions): Promise<bigint[]> => this.find(request, options);
    if (request.boards[0].length > MAX_AUTOMATIC_SIZE)
      return this.slot.offer(numbering, () => this.secondsFor(request));
    this.slot.start(async (options) => {
      if ((await this.secondsFor(request)) > QUICK_SECONDS) await sleep(DEBOUNCE_MS);
      await numbering(options);
    });
  }

  /** Reads a board in any notation, and finds its number. The reader is fetched only now. */
  findTyped(text: string, threads: number | undefined, onFound: (solution: Numbered) => void): void {
    this.slot.start(async (options) => {
      const [{ readBoard }] = await Promise.all([import("../check/read-board.js"), fetchAllEnglish()]);
      const board = await readBoard(this.runtime, text, options.signal);
      const [number] = await this.find({ boards: [board], threads }, options);
      onFound({ board, number });
    });
  }

  private async secondsFor({ boards, near, threads }: NumberingRequest): Promise<number> {
    const index = await SolutionIndex.of(this.runtime, { n: boards[0].length, threads });
    return index.secondsFor(rankCost(index, boards, near));
  }

  private async find({ boards, near, threads }: NumberingRequest, options: JobOptions): Promise<bigint[]> {
    options.signal?.throwIfAborted();
    const index = await SolutionIndex.of(this.runtime, { n: boards[0].length, threads }, options);
    const numbers = await rank(index, boards, near);
    options.signal?.throwIfAborted();
    this.numbers.value = new Map(boards.map((board, at) => [board.join(), numbers[at]]));
    return numbers;
  }
}
