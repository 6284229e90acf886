// The library's `trace`.

import { type Search, directionNamed, searchFor, stepsOf } from "../features/trace/index.js";
import { NUMBER, argumentOf, optionsOf } from "./arguments.js";
import type { Board } from "./types.js";

/** A way to search. The first three are tree searches, and the last two are local searches. */
export type StrategyName = "backtracking" | "forward-checking" | "mrv" | "hill-climbing" | "min-conflicts";

/** The options of `trace`. */
export interface TraceOptions {
  /** The search to follow; `backtracking` by default. */
  readonly strategy?: StrategyName;
  /** Chooses the start of a local search; 1 by default. */
  readonly seed?: number;
  /** For hill climbing: how many moves in a row may leave the board no better; 0 by default. */
  readonly sideways?: number;
  /** For min-conflicts: the moves after which it gives up; 100 × n by default. */
  readonly moves?: number;
  /** Whether the search places a queen in each row, which is the default, or in each column. */
  readonly by?: "row" | "column";
}

/** One step of a search. Rows and columns count from 0. */
export interface TraceEvent {
  /** What has just happened. */
  readonly event:
    "start" | "try" | "reject" | "place" | "remove" | "solution" | "choose" | "move" | "stuck" | "give-up";
  /** The row where it happened. */
  readonly row?: number;
  /** The column where it happened. */
  readonly column?: number;
  /** For a `reject`: the array that refused the square. */
  readonly array?: string;
  /** For a `reject`: the cell of that array. */
  readonly cell?: number;
  /** For a `place` that is a dead end: the row (or column) that has no free square left. */
  readonly exhausted?: number;
  /** For a `move`: the column (or row) that the queen left. */
  readonly from?: number;
  /** For a `solution` of a tree search: which one it is, from 1. */
  readonly number?: string;
  /** For a `solution`: the board. */
  readonly columns?: Board;
  /** For the `start` of a local search: where each row's (or column's) queen stands. */
  readonly queens?: Board;
  /** In a local search: how many pairs of queens attack each other. */
  readonly pairs?: number;
}

/** A search's events, each worked out as it is asked for. Bad arguments are refused at once. */
export function trace(n: number, options?: TraceOptions): Generator<TraceEvent, void, void> {
  const { by = "row", ...settings } = optionsOf(options, ["strategy", "seed", "sideways", "moves", "by"]);
  const [search, direction] = [
    searchFor({ n: argumentOf("The size", NUMBER, n), ...settings }) as Search,
    directionNamed(by),
  ];
  return (function* () {
    for (const step of stepsOf(search)) yield search.eventOf(step, direction);
  })();
}
