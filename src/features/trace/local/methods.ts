// The two local searches. Each chooses its next move on a board that has a queen in every row.

import type { Point } from "../search.js";
import type { Attacks } from "./attacks.js";
import type { Method } from "./local-search.js";

/** Makes a move that leaves the fewest attacking pairs, at random among equals, for as long as that helps. */
export const HILL_CLIMBING: Method = {
  picksQueen: false,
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

/** A random attacked queen goes to a square of her row with the fewest attackers, which may be her own. */
export const MIN_CONFLICTS: Method = {
  picksQueen: true,
  *acts(board, random, { moves }) {
    const { columns } = board;
    for (let repair = 0; repair < moves; repair++) {
      const row = random.among([...columns.keys()].filter((it) => board.attackers(it, columns[it]) > 0));
      yield { event: "choose", row, column: columns[row] };
      yield { event: "move", row, column: random.among(safestIn(board, row)) };
    }
    yield { event: "give-up" };
  },
  figureAt: (board, row, column) => board.attackers(row, column),
  bestSquares: (board, row) => (row === undefined ? [] : safestIn(board, row).map((x) => [x, row])),
};

function safestIn(board: Attacks, row: number): number[] {
  return leastAmong(board.n, (column) => board.attackers(row, column));
}

/** The indexes below `count` that have the least figure. An infinite figure rules its index out. */
function leastAmong(count: number, figureOf: (index: number) => number): number[] {
  let [least, found] = [Infinity, [] as number[]];
  for (let index = 0; index < count; index++) {
    const figure = figureOf(index);
    if (figure < least) [least, found] = [figure, [index]];
    else if (figure === least && figure < Infinity) found.push(index);
  }
  return found;
}
