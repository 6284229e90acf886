// The library's `newPuzzle`. It is apart from solve.ts, so that a bundle of it holds no worker.

import { checkSeed } from "../board/index.js";
import { PLAYED_SIZES, givenQueens } from "../features/solve/index.js";
import { checkWholeNumber, message } from "../text/index.js";
import { NUMBER, argumentOf, optionsOf } from "./arguments.js";
import type { Puzzle, Square } from "./types.js";

/** The options of `newPuzzle`. */
export interface NewPuzzleOptions {
  /** A size and a seed give the same puzzle in every release, and on the page. By default the seed is random. */
  readonly seed?: number;
}

/** A puzzle that has exactly one solution. */
export interface NewPuzzle extends Puzzle {
  /** The given queens. Without any one of them there would be more solutions. */
  readonly queens: readonly Square[];
}

/** Makes a puzzle to play, of a size from 5 to 16: a few queens, with exactly one way to finish the board. */
export function newPuzzle(n: number, options?: NewPuzzleOptions): NewPuzzle {
  const { seed = Math.floor(Math.random() * 2 ** 32) } = optionsOf(options, ["seed"]);
  const sizes = { name: message("the_size"), min: BigInt(PLAYED_SIZES.min), max: BigInt(PLAYED_SIZES.max) };
  checkWholeNumber(argumentOf("The size", NUMBER, n), sizes);
  checkSeed(seed);
  return { n, queens: givenQueens(n, seed) };
}
