// Plays, pauses and seeks in a search, for the page and the terminal alike.

import type { AnyStep, Search } from "./search.js";
import { NORMAL_SPEED, type Speed, secondsShown } from "./speeds.js";
import { Timeline } from "./timeline.js";

/** The most time that one tick may take: half a frame. */
const TICK_MS = 8;
/** A longer gap between ticks, as in a hidden tab, is not made up for. */
const MAX_TICK_SECONDS = 0.25;

/** It has no timer: its owner calls `tick` for each frame, and a tick is short enough not to hold that frame up. */
export class Player<Step extends AnyStep = AnyStep> {
  readonly search: Search<Step>;
  speed: Speed = NORMAL_SPEED;
  private timeline: Timeline<Step>;
  /** What it is doing: playing, looking for the next solution, or seeking the step of this number. */
  private goal?: "play" | "solution" | number;
  /** The time that has passed, and that no step has used up yet. */
  private owedSeconds = 0;

  constructor(search: Search<Step>) {
    this.search = search;
    this.timeline = new Timeline(search);
  }

  get step(): Step {
    return this.timeline.step;
  }

  get furthest(): Step {
    return this.timeline.furthest;
  }

  get stepsSeen(): number {
    return this.timeline.stepsSeen;
  }

  get isMoving(): boolean {
    return this.goal !== undefined;
  }

  get sought(): number | undefined {
    return typeof this.goal === "number" ? this.goal : undefined;
  }

  /** Plays or pauses. At the end of the search, it plays again from the start. */
  toggle(): void {
    if (this.isMoving) return this.pause();
    if (this.search.isLast(this.step)) this.timeline.jump(this.search.start);
    this.goal = "play";
    this.owedSeconds = secondsShown(this.step, this.speed);
  }

  pause(): void {
    this.goal = undefined;
  }

  stepOn(): void {
    this.jump(this.search.forward(this.step, 1));
  }

  stepBack(): void {
    this.jump(this.search.backward(this.step, 1));
  }

  nextSolution(): void {
    this.goal = "solution";
  }

  seek(index: number): void {
    this.goal = index;
  }

  jump(step: Step): void {
    this.pause();
    this.timeline.jump(step);
  }

  reset(): void {
    this.pause();
    this.timeline = new Timeline(this.search);
  }

  /** `seconds` have passed since the last tick. Returns the milliseconds that this one took. */
  tick(seconds: number): number {
    const start = performance.now();
    this.owedSeconds += Math.min(seconds, MAX_TICK_SECONDS);
    while (this.moveOneSlice()) {
      if (performance.now() < start + TICK_MS) continue;
      this.owedSeconds = 0;
      break;
    }
    return performance.now() - start;
  }

  /** Returns whether there is more to do now. */
  private moveOneSlice(): boolean {
    const { goal, timeline, step } = this;
    if (goal === undefined) return false;
    if (typeof goal === "number") {
      if (timeline.approach(goal)) this.pause();
      return true;
    }
    const count = goal === "play" ? this.stepsDue() : this.search.stepsPerSlice;
    if (count === 0) return false;
    const next = this.search.forward(step, count, { stopAtSolution: goal === "solution" });
    timeline.jump(next);
    if (goal === "play")
      this.owedSeconds -= (this.search.indexOf(next) - this.search.indexOf(step)) * secondsShown(step, this.speed);
    if (this.search.isLast(next) || (goal === "solution" && next.event === "solution")) this.pause();
    return true;
  }

  private stepsDue(): number {
    const each = secondsShown(this.step, this.speed);
    // The small addend makes up for rounding in sums of thousandths.
    const due = each === 0 ? Infinity : Math.max(0, Math.floor(this.owedSeconds / each + 1e-9));
    return Math.min(due, "factor" in this.speed ? 1 : this.search.stepsPerSlice);
  }
}
