import type { JobOptions } from "./job.js";

/** Makes one progress of several jobs that run in turn. */
export class Stages {
  private readonly options: JobOptions;
  private readonly start = performance.now();
  private laterSeconds = 0;
  private done = 0;

  constructor(options: JobOptions) {
    this.options = options;
  }

  /** Sets how long the stages that have not begun should take. */
  expect(seconds: number): void {
    this.laterSeconds = seconds;
  }

  /** The options for the next stage, which should take this long. */
  next(seconds: number): JobOptions {
    const { signal, onProgress } = this.options;
    this.laterSeconds = Math.max(0, this.laterSeconds - seconds);
    return { signal, onProgress: onProgress && (({ secondsLeft }) => this.report(secondsLeft + this.laterSeconds)) };
  }

  private report(secondsLeft: number): void {
    const seconds = (performance.now() - this.start) / 1000;
    this.done = Math.max(this.done, secondsLeft === 0 ? 1 : seconds / (seconds + secondsLeft));
    this.options.onProgress?.({ done: this.done, seconds, secondsLeft });
  }
}
