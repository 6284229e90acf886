import type { Board } from "../../board/board.js";
import { masksBelow } from "../search/bits.js";
import { fullSet } from "../split/line-sets.js";

/** Asks how many solutions go on from `prefix` in each of these columns of the next row. */
export interface Tally {
  readonly n: number;
  readonly prefix: Board;
  /** A bit a column. */
  readonly columns: number;
}

/** What a prefix leaves of the board. */
export interface OpenBoard {
  readonly n: number;
  /** The empty rows and the empty columns. */
  readonly rows: number;
  readonly columns: number;
  /** For each row, the squares where a queen may stand. */
  readonly squares: readonly number[];
  /** The row whose squares are counted apart. */
  readonly talliedRow: number;
}

export function openBoardOf({ n, prefix, columns: wanted }: Tally): OpenBoard {
  const talliedRow = prefix.length;
  const [columns, rising, falling] = masksBelow(n, prefix);
  const squares = Array.from({ length: n }, (_, row) => {
    const distance = row - talliedRow;
    return distance < 0 ? 0 : columns & ~((rising >>> distance) | (falling << distance));
  });
  squares[talliedRow] &= wanted;
  return { n, rows: fullSet(n) ^ fullSet(talliedRow), columns, squares, talliedRow };
}
