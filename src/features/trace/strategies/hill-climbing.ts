import { type Attacks, leastAmong } from "../local/attacks.js";
import type { Method } from "../local/local-search.js";
import type { Point } from "../search.js";

/** Makes a move that leaves the fewest attacking pairs, at random among equals, for as long as that helps. */
export const HILL_CLIMBING: Method = {
  *acts(board, random, { sideways }) {
    for (let level = 0; ;) {
      const [column, row] = random.among(bestMoves(board));
      const gain = board.pairs - board.pairsAfter(row, column);
      level = gain > 0 ? 0 : level + 1;
      if (gain < 0 || level > sideways) return yield { event: "stuck" };
      yield { event: "move", row, column };
    }
  },
  figureAt: (board, row, column) => board.pairsAfter(row, column),
  bestSquares: bestMoves,
};

function bestMoves(board: Attacks): Point[] {
  const { n, columns } = board;
  const pairsAfter = (row: number, column: number): number =>
    columns[row] === column ? Infinity : board.pairsAfter(row, column);
  return leastAmong(n * n, (at) => pairsAfter(Math.floor(at / n), at % n)).map((at) => [at % n, Math.floor(at / n)]);
}
