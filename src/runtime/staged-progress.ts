import type { JobOptions, Progress } from "./job.js";

/** Makes one progress of several jobs that run in turn. */
export class StagedProgress {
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
    const later = (this.laterSeconds = Math.max(0, this.laterSeconds - seconds));
    const before = this.done;
    const share = (1 - before) * (later === 0 ? 1 : seconds / (seconds + later));
    const report = ({ done, secondsLeft }: Progress): void => {
      this.done = before + share * done;
      onProgress?.({
        done: this.done,
        seconds: (performance.now() - this.start) / 1000,
        secondsLeft: secondsLeft + later,
      });
    };
    return { signal, onProgress: onProgress && report };
  }
}
