import type { JobOptions } from "./job.js";

const PROGRESS_MS = 100;
/** The expected time gives way to the measured one within a few of these. It may be far off, as with a slow reader. */
const FADE_SECONDS = 0.2;

/** Reports the progress of a walk past about so many boards. */
export class ProgressMeter {
  private readonly boards: number;
  private readonly expectedSeconds: number;
  private readonly onProgress: JobOptions["onProgress"];
  private readonly start = performance.now();
  private nextReport = 0;
  private met = 0;

  constructor(boards: number, expectedSeconds: number, { onProgress }: JobOptions) {
    this.boards = Math.max(1, boards);
    this.expectedSeconds = Math.max(expectedSeconds, Number.EPSILON);
    this.onProgress = onProgress;
    this.add(0);
  }

  add(boards: number): void {
    this.met += boards;
    const now = performance.now();
    if (now < this.nextReport) return;
    this.nextReport = now + PROGRESS_MS;
    const seconds = (now - this.start) / 1000;
    const done = Math.min(1, this.met / this.boards);
    const trust = done === 0 ? 0 : 1 - Math.exp(-seconds / FADE_SECONDS);
    const whole = this.expectedSeconds ** (1 - trust) * (seconds / done) ** trust;
    this.onProgress?.({ done, seconds, secondsLeft: (1 - done) * whole });
  }
}
