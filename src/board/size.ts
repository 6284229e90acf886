// The size of a board: how large it may be, how it is read, and roughly how many solutions it has.

import { QueensError, type Range, badInput, checkWholeNumber, message, parseWholeNumber } from "../text/index.js";

/** The colour split keeps a half-board's diagonals in 64 bits. */
export const MAX_SPLIT_SIZE = 30;
/** The largest size whose number of solutions is known. Jumps, samples and the checks of totals need that number. */
export const MAX_KNOWN_SIZE = 29;
/** The searches keep a row in 32 bits. */
export const MAX_SEARCH_SIZE = 32;
/** The exact solver keeps a row in 64 bits. */
export const MAX_EXACT_SIZE = 64;
/** Local search, and the check of a board. */
export const MAX_SIZE = 10_000_000;

function sizes(max: number): Range {
  return { name: message("the_size"), min: 1n, max: BigInt(max) };
}

export function parseSize(text: string, max: number): number {
  return Number(parseWholeNumber(text, sizes(max)));
}

export function checkSize(n: number, max: number): void {
  checkWholeNumber(n, sizes(max));
}

export function tooManyQueens(line: number): QueensError {
  return badInput("board_too_large", { line });
}

/**
 * The count grows like (n ÷ e^α)^n: M. Simkin, "The number of n-queens configurations" (2021). The value is from
 * P. Nobel, A. Agrawal and S. Boyd, "Computing tighter bounds on the n-queens constant via Newton's method" (2021).
 */
const ALPHA = 1.944001;
/** What that leaves out is close to FACTOR × √(n − SHIFT). This is fitted to the counts, and is not proved. */
const FACTOR = 6.4;
const SHIFT = 0.75;

/** The power of ten of `roughCount`, for any size. */
export function roughLog10(n: number): number {
  return Math.log10(FACTOR * Math.sqrt(n - SHIFT)) + n * Math.log10(n / Math.exp(ALPHA));
}

/** An estimate, within 2% of every known count from n = 17. It sizes up a job, and is never an answer. */
export function roughCount(n: number, unique = false): number {
  return 10 ** roughLog10(n) / (unique ? 8 : 1);
}
