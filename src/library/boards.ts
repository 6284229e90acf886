// Questions about one board. They need no worker, and none of them the catalog of sentences.

import { type Board, MAX_SIZE, clashIn, imagesOf } from "../board/index.js";
import { QueensError } from "../text/index.js";
import { wrongType } from "./wrong-type.js";

/** Each row's column, top row first, from 0. */
export type BoardLike = ArrayLike<number>;

/** A board of thousands of queens in one column has this many. */
const MAX_CONFLICTS = 10_000_000;

/** False also where a queen is off the board. */
export function isSolution(board: BoardLike): boolean {
  const columns = numbersOf(board);
  return columns.length > 0 && strayIn(columns) < 0 && !clashIn(columns);
}

/** The pairs of rows whose queens share a line, in order. A queen between two others does not part them. */
export function conflicts(board: BoardLike): [upper: number, lower: number][] {
  const columns = columnsOf(board);
  const n = columns.length;
  // For each row and each kind of line, the next row down that has a queen on it.
  const nexts = [0, 1, -1].map((slope) => {
    const [next, lowest] = [new Int32Array(n), new Int32Array(3 * n)];
    for (let row = n - 1; row >= 0; row--) {
      const line = n + columns[row] + slope * row;
      next[row] = lowest[line];
      lowest[line] = row;
    }
    return next;
  });
  const pairs: [number, number][] = [];
  for (let upper = 0; upper < n; upper++) {
    const rows: number[] = [];
    for (const next of nexts) for (let lower = next[upper]; lower > 0; lower = next[lower]) rows.push(lower);
    if (pairs.length + rows.length > MAX_CONFLICTS)
      throw new QueensError("bad-input", "The board has over ten million conflicts, the limit.");
    for (const lower of rows.toSorted((a, b) => a - b)) pairs.push([upper, lower]);
  }
  return pairs;
}

/** The different boards that rotation and reflection make of it, itself first. */
export function symmetries(board: BoardLike): Board[] {
  const columns = columnsOf(board);
  if (new Set(columns).size === columns.length) return imagesOf(columns).map((image) => image.board);
  throw new QueensError(
    "bad-input",
    "The board has two queens in one column, so on its side it would not have one in each row.",
  );
}

/** A board with every queen on it. */
export function columnsOf(board: BoardLike): number[] {
  const columns = numbersOf(board);
  const row = strayIn(columns);
  if (columns.length === 0) throw new QueensError("bad-input", "The board is empty: give each row's column.");
  if (row < 0) return columns;
  throw new QueensError(
    "bad-input",
    `The board has ${columns[row]} in row ${row}: use a column from 0 to ${columns.length - 1}.`,
  );
}

function numbersOf(board: BoardLike): number[] {
  if (typeof board !== "object" || !Number.isInteger(board?.length))
    throw wrongType("The board", "an array of columns", board);
  if (board.length > MAX_SIZE) throw new QueensError("bad-input", "The board has over ten million rows, the limit.");
  const columns = Array.from(board);
  const row = columns.findIndex((column) => typeof column !== "number");
  if (row < 0) return columns;
  throw wrongType(`Row ${row} of the board`, "a number", columns[row]);
}

function strayIn(columns: Board): number {
  return columns.findIndex((column) => !Number.isInteger(column) || column < 0 || column >= columns.length);
}
