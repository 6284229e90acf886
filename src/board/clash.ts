// Judges queens, in time linear in their number and the size.

import { type Message, badInput, message } from "../text/index.js";
import type { Board, Square } from "./board.js";
import { type Puzzle, diagonalTest, distinct } from "./puzzle.js";

const LINES = ["row", "column", "rising diagonal", "falling diagonal"] as const;

export interface Clash {
  readonly queens: readonly [earlier: Square, later: Square];
  readonly line: (typeof LINES)[number];
}

/** Why a puzzle's own queens leave it no completion. */
export type Fault = Clash | { readonly blocked: Square };

/** Numbers all lines of the board apart, from 0 up to 6n. */
function lineThrough(kind: number, n: number, row: number, column: number): number {
  if (kind < 2) return kind === 0 ? row : n + column;
  return kind === 2 ? 2 * n + row + column : 5 * n + row - column;
}

/** The first two queens of a board, one in each row, that attack each other. */
export function clashIn(columns: ArrayLike<number>): Clash | undefined {
  return firstClash(
    columns.length,
    columns.length,
    (index) => index,
    (index) => columns[index],
  );
}

/** The error names the first queen that is off the board, or the first two that attack each other. */
export function checkSolution(board: Board): void {
  const n = board.length;
  const stray = board.find((column) => !Number.isInteger(column) || column < 0 || column >= n);
  if (stray !== undefined) throw badInput("solution_off_board", { column: String(stray), n, last: n - 1 });
  const clash = clashIn(board);
  if (!clash) return;
  const [[upper], [lower]] = clash.queens;
  const line = message(clash.line === "column" ? "line_column" : "line_diagonal");
  throw badInput("solution_clashes", { upper, lower, line });
}

export function lineName(line: Clash["line"]): Message {
  return message(
    (["line_row", "line_column", "line_rising_diagonal", "line_falling_diagonal"] as const)[LINES.indexOf(line)],
  );
}

function firstClash(
  n: number,
  count: number,
  rowOf: (index: number) => number,
  columnOf: typeof rowOf,
): Clash | undefined {
  const taken = new Int32Array(Math.ceil((6 * n) / 32));
  for (let index = 0; index < count; index++) {
    const row = rowOf(index);
    const column = columnOf(index);
    for (let kind = 0; kind < LINES.length; kind++) {
      const line = lineThrough(kind, n, row, column);
      if ((taken[line >> 5] & (1 << line)) === 0) {
        taken[line >> 5] |= 1 << line;
        continue;
      }
      let other = 0;
      while (lineThrough(kind, n, rowOf(other), columnOf(other)) !== line) other++;
      return {
        queens: [
          [rowOf(other), columnOf(other)],
          [row, column],
        ],
        line: LINES[kind],
      };
    }
  }
  return undefined;
}

/** Each queen with her neighbour along every line that they share. */
export function clashesAmong(queens: readonly Square[], n: number): Clash[] {
  const lastOn = new Map<number, Square>();
  const inOrder = queens.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return inOrder.flatMap((queen) =>
    LINES.flatMap((line, kind): Clash[] => {
      const key = lineThrough(kind, n, ...queen);
      const earlier = lastOn.get(key);
      lastOn.set(key, queen);
      return earlier ? [{ queens: [earlier, queen], line }] : [];
    }),
  );
}

export function faultOf(puzzle: Puzzle): Fault | undefined {
  const { n, blocks = [] } = puzzle;
  const queens = distinct(puzzle.queens ?? [], n);
  if (queens.length === 0) return undefined;
  const clash = firstClash(
    n,
    queens.length,
    (index) => queens[index][0],
    (index) => queens[index][1],
  );
  if (clash) return clash;
  const columns = new Int32Array(n).fill(-1);
  for (const [row, column] of queens) columns[row] = column;
  const isExcluded = diagonalTest(puzzle);
  const blocked = blocks.find(([row, column]) => columns[row] === column) ?? queens.find((it) => isExcluded(...it));
  return blocked && { blocked };
}

export function isCompletion(puzzle: Puzzle, columns: Uint32Array): boolean {
  return (
    columns.length === puzzle.n &&
    columns.every((column) => column < puzzle.n) &&
    !clashIn(columns) &&
    obeys(puzzle, columns)
  );
}

/** Whether a solution keeps to the puzzle's queens, blocks and diagonals. */
export function obeys(puzzle: Puzzle, columns: Uint32Array): boolean {
  const { queens = [], blocks = [], diagonals = [] } = puzzle;
  const isExcluded = diagonalTest(puzzle);
  const stands = ([row, column]: Square): boolean => columns[row] === column;
  const isOnOpenSquares = diagonals.length === 0 || columns.every((column, row) => !isExcluded(row, column));
  return isOnOpenSquares && queens.every(stands) && !blocks.some(stands);
}
