import { type Plan, type UnitRange, shareOf } from "../engines/plan.js";
import type { Progress } from "./job.js";

/** How long a range should take: enough to hide a message's cost, and little enough for a smooth bar. */
const RANGE_SECONDS = 0.1;
/** The shortest range. Shorter ones would cost more in messages than they save in balance. */
const MIN_RANGE_SECONDS = 0.002;
/** The typical speed counts as this much measured work, which tempers the first, cold ranges. */
const PRIOR_SECONDS = 0.1;
const MAX_GROWTH = 2;

/** Hands out a plan's units in order, in ranges sized by the measured speed, and estimates the time left. */
export class Schedule {
  private readonly plan: Plan;
  private readonly threads: number;
  private readonly priorShare: number;
  private readonly start = performance.now();
  private lastFinish = this.start;
  private readonly left: UnitRange[];
  /** The share that earlier runs did, and the share that no thread has taken yet. */
  private readonly earlierShare: number;
  private untakenShare: number;
  private doneShare = 0;
  private busySeconds = 0;

  /** `typicalSeconds` is a guess at one thread's time for the whole plan. */
  constructor(
    plan: Plan,
    threads: number,
    typicalSeconds: number,
    left: readonly UnitRange[] = [{ from: 0, to: plan.units }],
  ) {
    this.plan = plan;
    this.threads = threads;
    this.left = left.filter(({ from, to }) => from < to);
    this.untakenShare = left.reduce((share, range) => share + shareOf(plan, range), 0);
    this.earlierShare = Math.max(0, 1 - this.untakenShare);
    this.priorShare = PRIOR_SECONDS / typicalSeconds;
  }

  /** With `isSpeedUnknown`, the typical speed may be far off, so a range is at most a few times what is measured. */
  take(isSpeedUnknown = false, rangeSeconds = RANGE_SECONDS): UnitRange | null {
    const gap = this.left.shift();
    if (!gap) return null;
    const { from } = gap;
    // Ranges shrink toward the end, so that all threads finish together.
    const fairSeconds = (this.untakenShare * this.wholeSeconds) / (2 * this.threads);
    const usual = Math.max(MIN_RANGE_SECONDS, Math.min(rangeSeconds, fairSeconds)) / this.wholeSeconds;
    const share = isSpeedUnknown ? Math.min(usual, MAX_GROWTH * this.doneShare) : usual;
    let to = from + 1;
    while (to < gap.to && shareOf(this.plan, { from, to: to + 1 }) <= share) to++;
    if (to < gap.to) this.left.unshift({ from: to, to: gap.to });
    this.untakenShare -= shareOf(this.plan, { from, to });
    return { from, to };
  }

  finish(range: UnitRange, seconds: number): void {
    this.doneShare += shareOf(this.plan, range);
    this.busySeconds += seconds;
    this.lastFinish = performance.now();
  }

  get progress(): Progress {
    const now = performance.now();
    const done = Math.min(1, this.earlierShare + this.doneShare);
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
