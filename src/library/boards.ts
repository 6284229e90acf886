// Questions about one board. They need no worker, and none of them the catalog of sentences.

import { MAX_SIZE, clashIn, imagesOf } from "../board/index.js";
import { QueensError } from "../text/index.js";
import type { Board, BoardLike, UnfinishedBoard } from "./types.js";
import { wrongType } from "./wrong-type.js";

/** The column of a row's queen, if it has one. */
type Row = number | null;

/** A board of thousands of queens in one column has this many. */
const MAX_CONFLICTS = 10_000_000;

/** Whether every row has a queen on the board, and no two of them attack each other. */
export function isSolution(board: UnfinishedBoard): boolean {
  const rows = valuesOf(board);
  return rows.length > 0 && isFull(rows) && strayIn(rows) < 0 && !clashIn(rows);
}

/** The pairs of rows whose queens share a line, in order, up to ten million. A queen between does not part them. */
export function conflicts(board: UnfinishedBoard): [upper: number, lower: number][] {
  const columns = rowsOf(board);
  const n = columns.length;
  // For each row and each kind of line, the next row down that has a queen on it.
  const nexts = [0, 1, -1].map((slope) => {
    const [next, lowest] = [new Int32Array(n), new Int32Array(3 * n)];
    for (let row = n - 1; row >= 0; row--) {
      const column = columns[row];
      if (column === null) continue;
      const line = n + column + slope * row;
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

/** The different boards that rotation and reflection make of it, itself first. No two queens may share a column. */
export function symmetries(board: BoardLike): Board[] {
  const columns = columnsOf(board);
  if (new Set(columns).size === columns.length) return imagesOf(columns).map((image) => image.board);
  throw new QueensError(
    "bad-input",
    "The board has two queens in one column, so on its side it would not have one in each row.",
  );
}

/** @internal A board with a queen in every row. */
export function columnsOf(board: BoardLike): number[] {
  const rows = rowsOf(board);
  if (isFull(rows)) return rows;
  throw new QueensError("bad-input", `The board has no queen in row ${rows.indexOf(null)}, and must be finished.`);
}

/** @internal A board whose queens are all on it. */
export function rowsOf(board: UnfinishedBoard): Row[] {
  const rows = valuesOf(board);
  const row = strayIn(rows);
  if (rows.length === 0) throw new QueensError("bad-input", "The board is empty: give each row's column.");
  if (row < 0) return rows;
  throw new QueensError(
    "bad-input",
    `The board has ${rows[row]} in row ${row}: use a column from 0 to ${rows.length - 1}.`,
  );
}

function valuesOf(board: UnfinishedBoard): Row[] {
  if (typeof board !== "object" || !Number.isInteger(board?.length))
    throw wrongType("The board", "an array of columns", board);
  if (board.length > MAX_SIZE) throw new QueensError("bad-input", "The board has over ten million rows, the limit.");
  const rows = Array.from(board);
  const row = rows.findIndex((column) => typeof column !== "number" && column !== null);
  if (row < 0) return rows;
  throw wrongType(`Row ${row} of the board`, "a number or null", rows[row]);
}

function isFull(rows: Row[]): rows is number[] {
  return !rows.includes(null);
}

function strayIn(rows: readonly Row[]): number {
  const isOn = (column: number): boolean => Number.isInteger(column) && column >= 0 && column < rows.length;
  return rows.findIndex((column) => column !== null && !isOn(column));
}
