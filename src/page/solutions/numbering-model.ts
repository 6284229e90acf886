import { type Signal, signal } from "@preact/signals";
import type { Board, Numbered } from "../../board/board.js";
import { SolutionIndex, rank, rankCost } from "../../features/list/index.js";
import { type JobOptions, type Runtime, sleep } from "../../runtime/index.js";
import { JobSlot } from "../job-slot.js";

export interface NumberingRequest {
  readonly boards: readonly Board[];
  readonly near?: Numbered;
  readonly threads?: number;
}

/** Above this size the numbers take seconds, so they wait to be asked for. */
const MAX_AUTOMATIC_SIZE = 16;
/** Someone who is paging has moved on by then, and no worker need be ended for it. */
const SETTLE_MS = 200;
const QUICK_SECONDS = 0.05;

export class NumberingModel {
  readonly slot = new JobSlot<void>();
  private readonly numbers: Signal<ReadonlyMap<string, bigint>> = signal(new Map());
  private readonly runtime: Runtime;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** SizeCache for the boards of the last request that was finished. */
  numberOf(board: Board): bigint | undefined {
    return this.numbers.value.get(board.join());
  }

  /** Numbers the boards if that is quick, and otherwise offers to. */
  show(request: NumberingRequest): void {
    if (request.boards.every((board) => this.numberOf(board) !== undefined)) return this.slot.clear();
    const numbering = async (options: JobOptions): Promise<void> => void (await this.find(request, options));
    if (request.boards[0].length > MAX_AUTOMATIC_SIZE)
      return this.slot.offer(numbering, () => this.secondsFor(request));
    this.slot.start(async (options) => {
      if ((await this.secondsFor(request)) > QUICK_SECONDS) await sleep(SETTLE_MS);
      await numbering(options);
    });
  }

  start(request: NumberingRequest, onDone: (numbers: readonly bigint[]) => void): void {
    this.slot.start(async (options) => onDone(await this.find(request, options)));
  }

  private async secondsFor({ boards, near, threads }: NumberingRequest): Promise<number> {
    const index = await SolutionIndex.of(this.runtime, { n: boards[0].length, threads });
    return index.secondsFor(rankCost(index, boards, near));
  }

  private async find({ boards, near, threads }: NumberingRequest, options: JobOptions): Promise<bigint[]> {
    options.signal?.throwIfAborted();
    const numbers = await rank(
      await SolutionIndex.of(this.runtime, { n: boards[0].length, threads }, options),
      boards,
      near,
    );
    options.signal?.throwIfAborted();
    this.numbers.value = new Map(boards.map((board, index) => [board.join(), numbers[index]]));
    return numbers;
  }
}
