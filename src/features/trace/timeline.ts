import { type Step, indexOf, isLast, startOf } from "./step.js";
import { backward, forward } from "./stepping.js";

/** The steps between two looks at the clock, which take about a millisecond. */
export const STEPS_PER_SLICE = 30_000;
const MAX_LANDMARKS = 512;

/** A place in one search, with a bounded set of landmarks from which any other is soon reached. */
export class Timeline {
  private current: Step;
  private furthest: Step;
  /** At most one for each stretch of `spacing` steps. */
  private landmarks = new Map<number, Step>();
  private spacing = STEPS_PER_SLICE;

  constructor(n: number) {
    this.current = this.furthest = startOf(n);
    this.jump(this.current);
  }

  get step(): Step {
    return this.current;
  }

  get stepsSeen(): number {
    return indexOf(this.furthest);
  }

  jump(step: Step): void {
    this.current = step;
    if (indexOf(step) > this.stepsSeen) this.furthest = step;
    this.remember(step);
    if (this.landmarks.size <= MAX_LANDMARKS) return;
    const kept = [...this.landmarks.values()];
    this.spacing *= 2;
    this.landmarks = new Map();
    for (const landmark of kept) this.remember(landmark);
  }

  /** Does one slice of the way to a step. Returns whether it is there, or at the end before it. */
  approach(index: number): boolean {
    const distance = (step: Step): number => Math.abs(indexOf(step) - index);
    const near = [this.current, this.furthest, this.landmarkBy(index, -1), this.landmarkBy(index, 1)];
    const from = near.reduce((best, step) => (distance(step) < distance(best) ? step : best));
    const move = indexOf(from) < index ? forward : backward;
    const to = move(from, Math.min(distance(from), STEPS_PER_SLICE));
    this.jump(to);
    // Counters from a link may be wrong, and then the start comes early.
    return distance(to) === 0 || (move === forward ? isLast(to) : to.event === "start");
  }

  private remember(step: Step): void {
    const stretch = Math.floor(indexOf(step) / this.spacing);
    if (!this.landmarks.has(stretch)) this.landmarks.set(stretch, step);
  }

  private landmarkBy(index: number, direction: -1 | 1): Step {
    const stretches = [...this.landmarks.keys()].filter((stretch) => (stretch * this.spacing - index) * direction >= 0);
    return this.landmarks.get(direction < 0 ? Math.max(...stretches) : Math.min(...stretches)) ?? this.current;
  }
}
