// The lesson's course through the real search of n = 4: where each page stops, and how a guess is judged.

import { type Signal, signal } from "@preact/signals";
import {
  type Point,
  type Scene,
  StateTree,
  type Step,
  type TreeNode,
  type TreeSearch,
  searchFor,
  squareOf,
  stepsOf,
} from "../../features/trace/index.js";
import type { Attack } from "./marks.js";

export const LESSON_SIZE = 4;

interface Page {
  readonly topic: "puzzle" | "try" | "dead-end" | "tree" | "arrays" | "queens" | "program" | "solution" | "end";
  /** The page stops the search at the first such step after the last page's stop. */
  stopsAt(step: Step, next?: Step): boolean;
  /** Whether it asks where the next queen will go. */
  readonly asks?: true;
}

const placesThirdQueen = ({ event, path }: Step): boolean => event === "place" && path.length === 3;

export const PAGES: readonly Page[] = [
  { topic: "puzzle", stopsAt: ({ event }) => event === "place" },
  { topic: "try", stopsAt: ({ event }) => event === "reject", asks: true },
  { topic: "dead-end", stopsAt: (_, next) => next?.event === "remove", asks: true },
  { topic: "tree", stopsAt: placesThirdQueen },
  { topic: "arrays", stopsAt: ({ array }) => array === "B" || array === "C" },
  { topic: "queens", stopsAt: placesThirdQueen, asks: true },
  { topic: "program", stopsAt: ({ event }) => event === "place" },
  { topic: "solution", stopsAt: ({ event }) => event === "solution" },
  { topic: "end", stopsAt: (_, next) => next === undefined },
];

/** Why the next queen does not go where the student thought. */
export type Mistake =
  { readonly kind: "row" | "tried" | "later" } | { readonly kind: "attacked"; readonly rejection: Step };

export interface LessonState {
  /** An index of `PAGES`. */
  readonly page: number;
  /** The step that the page's sentences are about. */
  readonly goal: Step;
  /** The step that is drawn. It is before the goal while the search is on its way there. */
  readonly step: Step;
  readonly mistake?: Mistake;
  /** How the page's question was settled. */
  readonly outcome?: "right" | "shown";
}

/** It has no clock: the view calls `advance` until the step is the goal. */
export class LessonModel {
  readonly search = searchFor({ n: LESSON_SIZE }) as TreeSearch;
  /** Every step, by its number. */
  readonly steps: readonly Step[] = [this.search.start, ...stepsOf(this.search)];
  readonly state: Signal<LessonState>;
  private readonly stops: Step[] = [];

  constructor(page: number) {
    let at = 0;
    for (const { stopsAt } of PAGES) {
      at = this.steps.findIndex((step, index) => index > at && stopsAt(step, this.steps[index + 1]));
      this.stops.push(this.steps[at]);
    }
    this.state = signal({ page, goal: this.stops[page], step: this.stops[page] });
  }

  /** Where the search stands when the page opens. */
  get stop(): Step {
    return this.stops[this.state.value.page];
  }

  /** The step that places the next queen after that. */
  get answer(): Step {
    return this.steps.slice(this.search.indexOf(this.stop) + 1).find(({ event }) => event === "place")!;
  }

  get isAsking(): boolean {
    const { page, outcome } = this.state.value;
    return PAGES[page].asks === true && outcome === undefined;
  }

  /** The search plays on to the next page's stop, and jumps to that of any other page. */
  open(page: number): void {
    const { page: before, step } = this.state.peek();
    if (page === before) return;
    const goal = this.stops[page];
    const playsOn = page === before + 1 && this.search.indexOf(step) < this.search.indexOf(goal);
    this.state.value = { page, goal, step: playsOn ? step : goal };
  }

  /** Goes on to the next verdict or change of the board. Over a long way, it shows only the changes. */
  advance(): void {
    const state = this.state.peek();
    const way = this.steps.slice(this.search.indexOf(state.step) + 1, this.search.indexOf(state.goal));
    const skipped = way.length > 2 * LESSON_SIZE ? ["try", "reject"] : ["try"];
    this.state.value = { ...state, step: way.find(({ event }) => !skipped.includes(event)) ?? state.goal };
  }

  /** Shows any step, for a student who explores the tree or the program. */
  show(index: number): void {
    const step = this.steps[index];
    if (step) this.state.value = { page: this.state.peek().page, goal: step, step };
  }

  guess(square: Point): void {
    const mistake = this.mistakeIn(square);
    if (!mistake) return this.settle("right");
    this.state.value = { ...this.state.peek(), step: this.stop, mistake };
  }

  settle(outcome: "right" | "shown"): void {
    this.state.value = { page: this.state.peek().page, goal: this.answer, step: this.stop, outcome };
  }

  /** The whole tree, in which the nodes after the step are pale. */
  treeAt(step: Step): TreeNode {
    return new StateTree(this.search.rule).at(step, 0, { furthest: this.steps.at(-1) });
  }

  /** The rejections since the search last came to the step's row. */
  rejectionsUpTo(step: Step): Step[] {
    const before = this.steps.slice(0, this.search.indexOf(step));
    const arrival = before.findLastIndex(({ event }) => event !== "try" && event !== "reject");
    return [...before.slice(arrival), step].filter(({ event }) => event === "reject");
  }

  /** What the board shows. On a page that asks, the refused squares keep their lines, as they explain the answer. */
  picture(): { scene: Scene; attacks?: Attack[] } {
    const { page, step, goal, mistake, outcome } = this.state.value;
    const scene = this.search.sceneOf(step);
    // The first and the last picture do without marks that their pages do not explain.
    if (page === 0 || this.search.isLast(step)) return { scene: { event: "start", queens: scene.queens } };
    if (!PAGES[page].asks) return { scene };
    const rejections = this.rejectionsUpTo(step);
    if (mistake?.kind === "attacked") rejections.push(mistake.rejection);
    const attacks = rejections.map((each) => this.search.sceneOf(each)).map(({ other, at }): Attack => [other!, at!]);
    const afterStop = this.steps[this.search.indexOf(this.stop) + 1];
    const hasMoved = outcome !== undefined && step === goal && afterStop.event === "remove";
    return { scene: hasMoved ? { ...scene, other: this.search.sceneOf(afterStop).at } : scene, attacks };
  }

  private mistakeIn([x, y]: Point): Mistake | undefined {
    const { answer } = this;
    const right = squareOf(answer);
    if (y !== right.y) return { kind: "row" };
    if (x === right.x) return undefined;
    const rejection = this.search.realStep({ ...answer, event: "reject", path: answer.path.with(y, x) });
    return rejection ? { kind: "attacked", rejection } : { kind: x < right.x ? "tried" : "later" };
  }
}
