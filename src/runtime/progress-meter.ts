import type { JobOptions } from "./job.js";

const PROGRESS_MS = 100;
/** The expected speed counts as this much measured work. */
const PRIOR_SECONDS = 0.1;

/** Reports the progress of a walk past about so many boards. */
export class ProgressMeter {
  private readonly boards: number;
  private readonly priorBoards: number;
  private readonly onProgress: JobOptions["onProgress"];
  private readonly start = performance.now();
  private nextReport = 0;
  private met = 0;

  constructor(boards: number, expectedSeconds: number, { onProgress }: JobOptions) {
    this.boards = Math.max(1, boards);
    this.priorBoards = (PRIOR_SECONDS * this.boards) / Math.max(expectedSeconds, Number.EPSILON);
    this.onProgress = onProgress;
    this.add(0);
  }

  add(boards: number): void {
    this.met += boards;
    const now = performance.now();
    if (now < this.nextReport) return;
    this.nextReport = now + PROGRESS_MS;
    const seconds = (now - this.start) / 1000;
    const secondsEach = (seconds + PRIOR_SECONDS) / (this.met + this.priorBoards);
    const done = Math.min(1, this.met / this.boards);
    this.onProgress?.({ done, seconds, secondsLeft: (1 - done) * this.boards * secondsEach });
  }
}
