import { QueensError, type Range, badInput, checkWholeNumber, message, parseWholeNumber } from "../text/index.js";

/** The colour split keeps a half-board's diagonals in 64 bits. */
export const MAX_SPLIT_SIZE = 29;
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
