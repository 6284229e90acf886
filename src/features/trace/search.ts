// What the player and the front ends need of any strategy.

import type { Board } from "../../board/index.js";
import { type Message, message, parseWholeNumber } from "../../text/index.js";
import type { Direction } from "./direction.js";

export type EventName =
  "start" | "try" | "reject" | "place" | "remove" | "solution" | "choose" | "move" | "stuck" | "give-up";

/** A moment of a search, as plain data. */
export interface AnyStep {
  /** What has just happened. */
  readonly event: EventName;
}

/** A step as a program gets it. Rows and columns count from 0. */
export interface TraceEvent extends AnyStep {
  readonly row?: number;
  readonly column?: number;
  /** For a `reject`: the array and the cell that refused the square. */
  readonly array?: string;
  readonly cell?: number;
  /** For a `place` that is a dead end: the row (or column) that has no free square left. */
  readonly exhausted?: number;
  /** For a `move`: the column (or row) that the queen left. It is her own if she stayed. */
  readonly from?: number;
  /** For a `solution` of a tree search: which one it is, from 1. */
  readonly number?: string;
  /** For a `solution`. */
  readonly columns?: Board;
  /** For the `start` of a local search: where each row's (or column's) queen stands. */
  readonly queens?: Board;
  /** In a local search: the pairs of queens that attack each other. */
  readonly pairs?: number;
}

/** In the search's own terms: x along a row, y down the rows. */
export type Point = readonly [x: number, y: number];

/** What there is to see at a step. */
export interface Scene {
  readonly event: EventName;
  readonly queens: readonly Point[];
  /** The square of the event. */
  readonly at?: Point;
  /** The queen who attacks that square, or the square that a moved queen came from. */
  readonly other?: Point;
  /** The squares of that row that were tried earlier. */
  readonly passed?: readonly Point[];
  /** For each empty row, a bit for each free square. */
  readonly free?: readonly (number | undefined)[];
  /** An empty row that has no free square left. */
  readonly exhausted?: number;
  /** The empty row that is filled next, in a search that looks ahead. */
  readonly next?: number;
  /** A number for each square, row by row. */
  readonly figures?: readonly number[];
  /** The squares among which the search will choose. */
  readonly best?: readonly Point[];
}

export type CounterName = "steps" | "tries" | "nodes" | "backtracks" | "solutions" | "repairs" | "moves" | "pairs";

export interface Stride<Step> {
  readonly stopAtSolution?: boolean;
  /** Is given every step on the way. */
  readonly onStep?: (step: Step) => void;
}

/** One strategy at one size, from one start. No step is stored: the next one is worked out again. */
export interface Search<Step extends AnyStep = AnyStep> {
  readonly n: number;
  readonly start: Step;
  /** The first step to print. It is 0 for a local search, whose start is a full board. */
  readonly firstIndex: 0 | 1;
  /** The steps between two looks at the clock, which take about a millisecond. */
  readonly stepsPerSlice: number;
  /** How many events have happened, this one included. */
  indexOf(step: Step): number;
  isLast(step: Step): boolean;
  /** The step `count` later, or the last one. */
  forward(from: Step, count: number, stride?: Stride<Step>): Step;
  /** The step `count` earlier, or the start. */
  backward(from: Step, count: number): Step;
  countersOf(step: Step): Partial<Record<CounterName, number>>;
  sceneOf(step: Step): Scene;
  eventOf(step: Step, by: Direction): TraceEvent;
  /** One sentence on what has just happened. */
  sentenceOf(step: Step, by: Direction): Message;
}

/** Yields every step, from `firstIndex` on. */
export function* stepsOf<Step extends AnyStep>(search: Search<Step>): Generator<Step, void, void> {
  let step = search.start;
  if (search.firstIndex === 0) yield step;
  while (!search.isLast(step)) {
    const slice: Step[] = [];
    step = search.forward(step, Math.min(search.stepsPerSlice, 256), { onStep: (each) => slice.push(each) });
    yield* slice;
  }
}

export function parseStepNumber(text: string, min = 0n): number {
  return Number(parseWholeNumber(text, { name: message("the_step"), min, max: BigInt(Number.MAX_SAFE_INTEGER) }));
}
