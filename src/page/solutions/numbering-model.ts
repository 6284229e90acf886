import { type Signal, signal } from "@preact/signals";
import type { Board, Numbered } from "../../board/board.js";
import { messageOf } from "../../board/errors.js";
import type { Progress } from "../../jobs/job.js";
import { numberingCost, numbersOf } from "../../jobs/jump/numbering.js";
import { Survey } from "../../jobs/jump/survey.js";
import type { Runtime } from "../../workers/runtime.js";
import { Latest } from "../latest.js";
import { sleep } from "../sleep.js";

export interface NumberingRequest {
  readonly boards: readonly Board[];
  readonly near?: Numbered;
  readonly threads?: number;
}

export type NumberingState =
  | { readonly phase: "idle" }
  | { readonly phase: "offered"; readonly seconds: number }
  | { readonly phase: "working"; readonly progress?: Progress }
  | { readonly phase: "failed"; readonly problem: string };

/** Above this size the numbers take seconds, so they wait to be asked for. */
const MAX_AUTOMATIC_SIZE = 16;
/** Someone who is paging has moved on by then, and no worker need be ended for it. */
const SETTLE_MS = 200;
const QUICK_SECONDS = 0.05;

export class NumberingModel {
  readonly state: Signal<NumberingState> = signal({ phase: "idle" });
  private readonly numbers: Signal<ReadonlyMap<string, bigint>> = signal(new Map());
  private readonly runtime: Runtime;
  private readonly latest = new Latest();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Known for the boards of the last request that was finished. */
  numberOf(board: Board): bigint | undefined {
    return this.numbers.value.get(board.join());
  }

  /** Numbers the boards if that is quick, and otherwise offers to. */
  show(request: NumberingRequest, automatic: boolean = request.boards[0].length <= MAX_AUTOMATIC_SIZE): void {
    const { boards, near, threads } = request;
    this.cancel();
    if (boards.every((board) => this.numberOf(board) !== undefined)) return;
    this.run(async (abort) => {
      const survey = await Survey.of(this.runtime, { n: boards[0].length, threads });
      const seconds = survey.secondsFor(numberingCost(survey, boards, near));
      if (automatic && seconds > QUICK_SECONDS) await sleep(SETTLE_MS);
      if (abort.aborted) return;
      if (automatic) this.start(request);
      else this.state.value = { phase: "offered", seconds };
    });
  }

  start({ boards, near, threads }: NumberingRequest, onDone?: (numbers: readonly bigint[]) => void): void {
    this.state.value = { phase: "working" };
    this.run(async (abort) => {
      const onProgress = (progress: Progress): void =>
        void (abort.aborted || (this.state.value = { phase: "working", progress }));
      const survey = await Survey.of(this.runtime, { n: boards[0].length, threads }, { signal: abort, onProgress });
      const numbers = await numbersOf(survey, boards, near);
      if (abort.aborted) return;
      this.numbers.value = new Map(boards.map((board, index) => [board.join(), numbers[index]]));
      this.state.value = { phase: "idle" };
      onDone?.(numbers);
    });
  }

  cancel(): void {
    this.latest.cancel();
    this.state.value = { phase: "idle" };
  }

  private run(job: (abort: AbortSignal) => Promise<void>): void {
    this.latest.run(job, (error) => (this.state.value = { phase: "failed", problem: messageOf(error) }));
  }
}
