// Puzzles to play, from a seed. Links carry the seed alone, so a seed's puzzle must never change.

import { type Board, Random, type Square, fullSet, lowest, sizeOf } from "../../board/index.js";

export const PLAYED_SIZES = { min: 5, max: 16 } as const;

/** A few queens that have exactly one completion, and would have more without any one of them. */
export function givenQueens(n: number, seed: number): Square[] {
  const random = new Random(seed);
  const empty = Array.from({ length: n }, () => fullSet(n));
  const solution = completions(empty, (columns) => random.shuffled(columns)).next().value!;
  let given = solution.map((column, row): Square => [row, column]);
  for (const queen of random.shuffled(given)) {
    const others = given.filter((other) => other !== queen);
    // Any second completion leaves her square empty.
    const open = others.reduce(withQueen, empty);
    open[queen[0]] &= ~(1 << queen[1]);
    if (completions(open).next().done) given = others;
  }
  return given;
}

/** `open` has a bit for each square where a queen may stand. The row with the fewest goes first. */
function* completions(
  open: readonly number[],
  order = (columns: number[]): number[] => columns,
  left: readonly number[] = [...open.keys()],
): Generator<Board, void, void> {
  if (left.length === 0) return yield open.map(lowest);
  const row = left.reduce((best, other) => (sizeOf(open[other]) < sizeOf(open[best]) ? other : best));
  const rest = left.filter((other) => other !== row);
  for (const column of order([...open.keys()].filter((bit) => (open[row] >> bit) & 1)))
    yield* completions(withQueen(open, [row, column]), order, rest);
}

function withQueen(open: readonly number[], [row, column]: Square): number[] {
  const queen = 1 << column;
  return open.map((squares, other) => {
    const distance = Math.abs(other - row);
    return distance === 0 ? squares & queen : squares & ~(queen | (queen << distance) | (queen >> distance));
  });
}
