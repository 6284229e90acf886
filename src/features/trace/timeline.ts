// Keeps the current step of a search, and a few landmarks: steps from which any other is soon reached.

import type { AnyStep, Search } from "./search.js";

const MAX_LANDMARKS = 512;

export class Timeline<Step extends AnyStep = AnyStep> {
  private readonly search: Search<Step>;
  private current: Step;
  private latest: Step;
  /** At most one for each stretch of `spacing` steps. */
  private landmarks = new Map<number, Step>();
  private spacing: number;

  constructor(search: Search<Step>) {
    this.search = search;
    this.spacing = search.stepsPerSlice;
    this.current = search.start;
    this.latest = search.start;
    this.jump(this.current);
  }

  get step(): Step {
    return this.current;
  }

  /** The latest step that has been shown. */
  get furthest(): Step {
    return this.latest;
  }

  get stepsSeen(): number {
    return this.search.indexOf(this.furthest);
  }

  jump(step: Step): void {
    this.current = step;
    if (this.search.indexOf(step) > this.stepsSeen) this.latest = step;
    this.remember(step);
    if (this.landmarks.size <= MAX_LANDMARKS) return;
    const kept = [...this.landmarks.values()];
    this.spacing *= 2;
    this.landmarks = new Map();
    for (const landmark of kept) this.remember(landmark);
  }

  /** Goes one slice of the way to a step. Returns true once it has reached that step, or an end of the search. */
  approach(index: number): boolean {
    const { search } = this;
    const distance = (step: Step): number => Math.abs(search.indexOf(step) - index);
    const near = [this.current, this.furthest, this.landmarkBy(index, -1), this.landmarkBy(index, 1)];
    const from = near.reduce((best, step) => (distance(step) < distance(best) ? step : best));
    const isAhead = search.indexOf(from) < index;
    const to = search[isAhead ? "forward" : "backward"](from, Math.min(distance(from), search.stepsPerSlice));
    this.jump(to);
    // A step from a link may have wrong counters. Going back then reaches the start before the index.
    return distance(to) === 0 || (isAhead ? search.isLast(to) : to.event === "start");
  }

  private remember(step: Step): void {
    const stretch = Math.floor(this.search.indexOf(step) / this.spacing);
    if (!this.landmarks.has(stretch)) this.landmarks.set(stretch, step);
  }

  private landmarkBy(index: number, direction: -1 | 1): Step {
    const stretches = [...this.landmarks.keys()].filter((stretch) => (stretch * this.spacing - index) * direction >= 0);
    return this.landmarks.get(direction < 0 ? Math.max(...stretches) : Math.min(...stretches)) ?? this.current;
  }
}
