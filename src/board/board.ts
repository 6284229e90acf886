import { QueensError } from "./errors.js";

/** The column of each row's queen, top row first, from 0. */
export type Board = readonly number[];

export type Square = readonly [row: number, column: number];

/** A solution with its place in the lexicographic order, from 1. */
export interface Numbered {
  readonly board: Board;
  readonly number: bigint;
}

/** Boards of one size, one after another, a byte a row. */
export type PackedBoards = Uint8Array;

export function unpackBoards(packed: PackedBoards, n: number): Board[] {
  return Array.from({ length: packed.length / n }, (_, index) => boardAt(packed, n, index));
}

export function boardAt(packed: PackedBoards, n: number, index: number): Board {
  return [...packed.subarray(index * n, (index + 1) * n)];
}

/** How many of these boards, which are in order, come before `board`. */
export function countBefore(packed: PackedBoards, board: Board): number {
  let [low, high] = [0, packed.length / board.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareBoards(boardAt(packed, board.length, middle), board) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Swaps left and right, which also reverses the lexicographic order. Works on top rows alone too. */
export function mirror(rows: Board, n: number = rows.length): Board {
  return rows.map((column) => n - 1 - column);
}

/** Swaps the rows and the columns of a solution. */
export function transpose(solution: Board): Board {
  return solution.map((_, column) => solution.indexOf(column));
}

/** Lexicographic order of two boards of one size: negative when `a` comes first. */
export function compareBoards(a: Board, b: Board): number {
  const row = a.findIndex((column, index) => column !== b[index]);
  return row < 0 ? 0 : a[row] - b[row];
}

/** Whether a queen in `column` of the row below `above` is safe from all of them. */
export function isSafeBelow(above: Board, column: number): boolean {
  return above.every((other, row) => other !== column && Math.abs(other - column) !== above.length - row);
}

/** The error names the first queen that is off the board, or the first two that attack each other. */
export function checkSolution(board: Board): void {
  const n = board.length;
  for (const [row, column] of board.entries()) {
    if (column >= n)
      throw notASolution(`column ${column} is outside a board of ${n} rows, whose columns are 0 to ${n - 1}`);
    const other = board.findIndex(
      (it, above) => above < row && (it === column || Math.abs(it - column) === row - above),
    );
    if (other < 0) continue;
    const line = board[other] === column ? "a column" : "a diagonal";
    throw notASolution(`the queens of rows ${other} and ${row}, counted from 0, share ${line}`);
  }
}

function notASolution(cause: string): QueensError {
  return new QueensError("bad-input", `That board is not a solution: ${cause}.`);
}
