// A step of a tree search, and what can be read from it. A step is plain data, and holds the search's whole state.

import type { Board } from "../../../board/index.js";
import type { ArrayName } from "../../../engines/backtrack/arrays.js";
import type { Search } from "../search.js";
import type { Rule } from "./rules.js";

export const EVENTS = ["try", "reject", "place", "remove", "solution"] as const;
export type TreeEvent = (typeof EVENTS)[number];

export interface Step {
  readonly n: number;
  /** What has just happened. */
  readonly event: TreeEvent | "start";
  /** The columns of the queens, in the order of their placing; then the event's column. */
  readonly path: Board;
  /** For a `reject`: the array that refused the square. */
  readonly array?: ArrayName;
  /** The queens taken back so far: one for each finished node of the state tree. */
  readonly backtracks: number;
  readonly solutions: number;
}

export interface TreeSearch extends Search<Step> {
  readonly kind: "tree";
  readonly rule: Rule;
  /** Checks a step that was read from a link. It is undefined if the search never has that event on that path. */
  realStep(told: Step): Step | undefined;
  /** The row that each of a path's queens stands in. */
  rowsOf(path: Board): readonly number[];
}

interface Counters {
  readonly steps: number;
  readonly tries: number;
  /** The root is one. */
  readonly nodes: number;
  readonly backtracks: number;
  readonly solutions: number;
}

export function startOf(n: number): Step {
  return { n, event: "start", path: [], backtracks: 0, solutions: 0 };
}

export function isLast({ n, event, path }: Step): boolean {
  return event === "remove" && path.length === 1 && path[0] === n - 1;
}

export function squareOf({ path }: Step): { x: number; y: number } {
  return { x: path[path.length - 1], y: path.length - 1 };
}

/** The queens that stand on the board: H. */
export function queensOf({ event, path }: Step): Board {
  return event === "place" || event === "solution" ? path : path.slice(0, -1);
}

/** The counters of the A/B/C/H search, which all follow from the step. */
export function countersOf(step: Step): Counters {
  const { n, event, path, backtracks, solutions } = step;
  // A finished node has tried a whole row, unless it is a solution. A queen just taken back is such a node.
  const finishedRows = backtracks - solutions + Number(event === "solution");
  const tries = n * finishedRows + path.reduce((sum, column) => sum + column + 1, 0);
  // Every try is followed by its verdict.
  const steps = 2 * tries - Number(event === "try") + backtracks + solutions;
  return { steps, tries, nodes: 1 + backtracks + queensOf(step).length, backtracks, solutions };
}

/** How many events have happened, this one included. */
export function indexOf(step: Step): number {
  return countersOf(step).steps;
}

/** The cell of an array that stands for the line through column x of row y. */
export function cellOf(array: ArrayName, n: number, x: number, y: number): number {
  return { A: x, B: x + y, C: x - y }[array] + n - 1;
}

interface Refusal {
  readonly array: ArrayName;
  readonly cell: number;
  /** The row of the queen who set that cell. */
  readonly attacker: number;
}

export function refusalOf(step: Step): Refusal | undefined {
  const { n, array, path } = step;
  if (!array) return undefined;
  const { x, y } = squareOf(step);
  const cell = cellOf(array, n, x, y);
  return { array, cell, attacker: path.findIndex((column, row) => cellOf(array, n, column, row) === cell) };
}
