import { type Attacks, leastAmong } from "../local/attacks.js";
import type { Method } from "../local/local-search.js";

/** A random attacked queen goes to a square of her row with the fewest attackers, which may be her own. */
export const MIN_CONFLICTS: Method = {
  *acts(board, random, { moves }) {
    const { columns } = board;
    for (let move = 0; move < moves; move++) {
      const row = random.among([...columns.keys()].filter((it) => board.attackers(it, columns[it]) > 0));
      yield { event: "choose", row, column: columns[row] };
      yield { event: "move", row, column: random.among(safestIn(board, row)) };
    }
    yield { event: "give-up" };
  },
  figureAt: (board, row, column) => board.attackers(row, column),
  bestSquares: (board, { event, row }) => (event === "choose" ? safestIn(board, row!).map((x) => [x, row!]) : []),
};

function safestIn(board: Attacks, row: number): number[] {
  return leastAmong(board.n, (column) => board.attackers(row, column));
}
