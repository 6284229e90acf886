// From many numbers to their solutions, in one descent. A branch whose size is known is entered from both ends, so
// the stretch between its two most distant numbers is neither tallied nor walked.

import { type Board, type PackedBoards, boardAt, mirror } from "../../../board/index.js";

/** An order of solutions, as a tree of their top rows. Costs are one thread's seconds. */
export interface Branches {
  readonly n: number;
  /** The columns that the row below `prefix` may take. */
  columnsUnder(prefix: Board): number[];
  /** The solutions under each of these columns. */
  tally(prefix: Board, columns: readonly number[]): Promise<readonly bigint[]>;
  /** For all columns. */
  tallyCost(prefix: Board): Promise<number>;
  /** At least the first `wanted` solutions under `prefix`; `mirrored`, the mirror images of the last ones, last first. */
  walk(prefix: Board, wanted: number, mirrored: boolean): AsyncIterable<PackedBoards>;
  walkCost(prefix: Board, boards: number, size: number): number;
}

/** One end of a branch: the numbers that are reached from it, counted from there, in order. */
interface End {
  readonly isLast: boolean;
  readonly numbers: readonly bigint[];
}

/** The numbers count from 1 within the branch of `size` solutions under `prefix`, and are in order. */
export async function unrankMany(
  tree: Branches,
  prefix: Board,
  size: bigint,
  numbers: readonly bigint[],
): Promise<Board[]> {
  if (numbers.length === 0) return [];
  const gaps = [...numbers, size + 1n].map((number, index) => number - (numbers[index - 1] ?? 0n));
  const widest = gaps.reduce((best, gap, index) => (gap > gaps[best] ? index : best), 0);
  const first = { isLast: false, numbers: numbers.slice(0, widest) };
  const last = {
    isLast: true,
    numbers: numbers
      .slice(widest)
      .map((number) => size + 1n - number)
      .toReversed(),
  };
  const reach = (await isWorthTallying(tree, prefix, Number(size), Number(size - gaps[widest]), numbers.length))
    ? tallyFrom
    : walkFrom;
  const fromFirst = await reach(tree, prefix, first, size);
  return fromFirst.concat((await reach(tree, prefix, last, size)).toReversed());
}

/** After a tally, each number is on average a quarter of a column's branch from an end. */
async function isWorthTallying(
  tree: Branches,
  prefix: Board,
  size: number,
  covered: number,
  numbers: number,
): Promise<boolean> {
  const { length } = tree.columnsUnder(prefix);
  const afterwards = (numbers * size) / (4 * length);
  if (afterwards >= covered) return false;
  const share = Math.min(1, covered / size + 1 / length);
  return share * (await tree.tallyCost(prefix)) < tree.walkCost(prefix, covered - afterwards, size);
}

async function tallyFrom(tree: Branches, prefix: Board, { isLast, numbers }: End, size: bigint): Promise<Board[]> {
  const left = isLast ? tree.columnsUnder(prefix).toReversed() : tree.columnsUnder(prefix);
  const found: Board[][] = [];
  let [passed, next] = [0n, 0];
  while (next < numbers.length) {
    // As many columns as should hold the furthest number, were they equal. If they fall short, more follow.
    const columns = left.splice(
      0,
      Math.max(1, Math.round((left.length * Number(numbers.at(-1)! - passed)) / Number(size - passed))),
    );
    for (const [index, sum] of (await tree.tally(prefix, columns)).entries()) {
      const own: bigint[] = [];
      for (; numbers[next] <= passed + sum; next++)
        own.push(isLast ? passed + sum + 1n - numbers[next] : numbers[next] - passed);
      passed += sum;
      if (own.length === 0) continue;
      const boards = await unrankMany(tree, [...prefix, columns[index]], sum, isLast ? own.toReversed() : own);
      found.push(isLast ? boards.toReversed() : boards);
    }
  }
  return found.flat();
}

async function walkFrom(tree: Branches, prefix: Board, { isLast, numbers }: End): Promise<Board[]> {
  const { n } = tree;
  const boards: Board[] = [];
  let met = 0;
  for await (const packed of numbers.length > 0 ? tree.walk(prefix, Number(numbers.at(-1)), isLast) : []) {
    while (numbers[boards.length] <= met + packed.length / n) {
      const board = boardAt(packed, n, Number(numbers[boards.length]) - met - 1);
      boards.push(isLast ? mirror(board) : board);
    }
    if (boards.length === numbers.length) break;
    met += packed.length / n;
  }
  return boards;
}
