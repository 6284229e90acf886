// Estimates of time. They choose between counting and walking, and never change an answer.

import { type Board, MAX_SPLIT_SIZE, isSafeBelow, roughCount } from "../../../board/index.js";
import { engineNamed } from "../../../engines/registry.js";

/** One thread's seconds; infinite for what cannot be done. */
export interface Costs {
  readonly count: number;
  /** For counting the solutions under each square of a row, below a prefix. */
  tally(row: number): number;
  /** For listing so many solutions. */
  walk(boards: number): number;
}

/** The most open rows of a tally. With more, its tables would take gigabytes. */
const MAX_TALLY_ROWS = 24;
/** The fewest open rows of a tally. With fewer, listing takes milliseconds. */
const MIN_TALLY_ROWS = 12;

export function costsOf(n: number, hasWasm: boolean): Costs {
  const count = n > MAX_SPLIT_SIZE ? Infinity : engineNamed(hasWasm ? "split" : "bits-ts").typicalSeconds(n);
  const secondsEach = 0.25e-6 * 1.1 ** (n - 15) * (hasWasm ? 1 : 20);
  return {
    count,
    // A tally has no symmetry to use, but each queen above it leaves a quarter of the work.
    tally: (row) =>
      hasWasm && n - row <= MAX_TALLY_ROWS && n - row >= MIN_TALLY_ROWS ? (8 * count) / 4 ** row : Infinity,
    walk: (boards) => boards * secondsEach,
  };
}

/** The safe squares of the row below `prefix`. */
export function safeColumns(n: number, prefix: Board): number[] {
  return Array.from({ length: n }, (_, column) => column).filter((column) => isSafeBelow(prefix, column));
}

/** About how many solutions come before this one and share its top `rows` rows, were all branches equally rich. */
export function roughlyBefore(board: Board, rows: number): number {
  let branch = roughCount(board.length);
  let before = 0;
  for (const [row, column] of board.entries()) {
    const safe = safeColumns(board.length, board.slice(0, row));
    branch /= safe.length;
    if (row >= rows) before += branch * safe.indexOf(column);
  }
  return before;
}
