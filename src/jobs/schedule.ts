import { type Plan, type UnitRange, shareOf } from "../engines/plan.js";
import type { Progress } from "./job.js";

/** Long enough to hide a message's cost, and short enough for a smooth progress bar. */
const RANGE_SECONDS = 0.1;
/** Shorter ranges than this would cost more in messages than they save in balance. */
const MIN_RANGE_SECONDS = 0.002;
/** The typical speed counts as this much measured work, which tempers the first, cold ranges. */
const PRIOR_SECONDS = 0.1;

/** Hands out a plan's units in order, in ranges sized by the measured speed, and estimates the time left. */
export class Schedule {
  private readonly plan: Plan;
  private readonly threads: number;
  private readonly priorShare: number;
  private readonly start = performance.now();
  private lastFinish = this.start;
  private nextUnit = 0;
  private doneShare = 0;
  private busySeconds = 0;

  /** `typicalSeconds` is a guess at one thread's time for the whole plan. */
  constructor(plan: Plan, threads: number, typicalSeconds: number) {
    this.plan = plan;
    this.threads = threads;
    this.priorShare = PRIOR_SECONDS / typicalSeconds;
  }

  take(): UnitRange | null {
    const from = this.nextUnit;
    if (from === this.plan.units) return null;
    // Ranges shrink toward the end, so that all threads finish together.
    const fairSeconds = ((1 - this.plan.shareBefore(from)) * this.wholeSeconds) / (2 * this.threads);
    const share = Math.max(MIN_RANGE_SECONDS, Math.min(RANGE_SECONDS, fairSeconds)) / this.wholeSeconds;
    let to = from + 1;
    while (to < this.plan.units && shareOf(this.plan, { from, to: to + 1 }) <= share) to++;
    this.nextUnit = to;
    return { from, to };
  }

  finish(range: UnitRange, seconds: number): void {
    this.doneShare += shareOf(this.plan, range);
    this.busySeconds += seconds;
    this.lastFinish = performance.now();
  }

  get progress(): Progress {
    const now = performance.now();
    const done = Math.min(1, this.doneShare);
    const leftAtLastFinish = ((1 - done) * this.wholeSeconds) / this.threads;
    return {
      done,
      seconds: (now - this.start) / 1000,
      secondsLeft: Math.max(leftAtLastFinish / 2, leftAtLastFinish - (now - this.lastFinish) / 1000),
    };
  }

  private get wholeSeconds(): number {
    return (this.busySeconds + PRIOR_SECONDS) / (this.doneShare + this.priorShare);
  }
}
