// From a number to its solution. Row by row, a tally says which square's branch holds the number,
// until walking the rest of the way is quicker.

import { type Board, type Numbered, boardAt, mirror, roughCount } from "../../../board/index.js";
import type { Cursor } from "../../../engines/backtrack/walk.js";
import { QueensError, badInput, counted, grouped, roughly } from "../../../text/index.js";
import type { SolutionIndex } from "./solution-index.js";

export interface Destination {
  readonly number: bigint;
  /** The number is among the least boards of the symmetry classes. */
  readonly unique?: boolean;
  /** A solution to walk from, if that is the shortest way. */
  readonly near?: Numbered;
}

/** A number that is plainly past the end is refused at once, where the count would take longer than this. */
const PATIENCE_SECONDS = 30;
/** A number is plainly past the end at this multiple of the estimated count, which is never off by so much. */
const PLAINLY_PAST = 1.25;

export function unrank(index: SolutionIndex, destination: Destination): Promise<Board> {
  return index.evenWithoutWasm(() => findBoard(index, destination));
}

async function findBoard(index: SolutionIndex, { number, unique = false, near }: Destination): Promise<Board> {
  refusePastTheEnd(index, number, unique);
  if (near && isShortestWay(index, near, number)) return walkFrom(index, near, number);
  const walkCost = index.walkCost(Number(number), unique);
  if (walkCost <= index.totalCost(unique)) return walk(index, [0], number, 0n, unique);

  index.expect(index.totalCost(unique) + (unique ? walkCost : descentCost(index, number)));
  const total = await index.total(unique);
  refusePastTheEnd(index, number, unique);
  // No tally tells the least boards of classes from the rest.
  if (unique) return walk(index, [0], number, 0n, true);
  return 2n * number > total + 1n ? mirror(await descend(index, total + 1n - number)) : descend(index, number);
}

/** Throws if what is known without more work shows that there is no such number. */
export function refusePastTheEnd(index: SolutionIndex, number: bigint, unique: boolean): void {
  const { n } = index;
  const total = index.knownTotal(unique);
  if (total !== undefined && number > total) throw pastTheEnd(n, number, total, unique);
  const rough = roughCount(n, unique);
  if (index.totalCost(unique) > PATIENCE_SECONDS && number > PLAINLY_PAST * rough)
    throw pastTheEnd(n, number, rough, unique);
}

function isShortestWay(index: SolutionIndex, near: Numbered, number: bigint): boolean {
  const total = index.knownTotal();
  const fromAnEnd = total !== undefined && 2n * number > total ? total + 1n - number : number;
  return index.walkCost(Math.abs(Number(number - near.number))) <= descentCost(index, fromAnEnd);
}

/** Walking on from a board's mirror image is walking back from the board. */
async function walkFrom(index: SolutionIndex, near: Numbered, number: bigint): Promise<Board> {
  if (number < near.number) return mirror(await walk(index, mirror(near.board), near.number - number + 1n));
  return walk(index, near.board, number - near.number + 1n, near.number - 1n);
}

/** The lower rows add a third to the cost of the top one. */
function descentCost(index: SolutionIndex, number: bigint): number {
  return Math.min(index.walkCost(Number(number)), index.tallyCost(0) + (4 / 3) * index.tallyCost(1));
}

async function descend(index: SolutionIndex, number: bigint): Promise<Board> {
  index.expect(descentCost(index, number));
  const prefix: number[] = [];
  let rest = number;
  while (index.tallyCost(prefix.length) < index.walkCost(Number(rest))) {
    const sums = await index.tally(prefix);
    let column = 0;
    while (rest > sums[column]) rest -= sums[column++];
    prefix.push(column);
  }
  return walk(index, [...prefix, 0], rest);
}

/** The `steps`-th solution from a cursor that has `before` solutions before it. */
async function walk(index: SolutionIndex, from: Cursor, steps: bigint, before = 0n, unique = false): Promise<Board> {
  const { n } = index;
  let met = 0n;
  for await (const boards of index.walk(from, Number(steps), unique)) {
    if (steps - met <= boards.length / n) return boardAt(boards, n, Number(steps - met) - 1);
    met += BigInt(boards.length / n);
  }
  throw pastTheEnd(n, before + steps, before + met, unique);
}

/** `total` is exact as a bigint, and an estimate as a number. */
function pastTheEnd(n: number, number: bigint, total: bigint | number, unique: boolean): QueensError {
  const noun = unique ? "unique_solution" : "solution";
  const size = typeof total === "bigint" ? counted(total, noun) : roughly(total, noun);
  return badInput(unique ? "past_the_classes" : "past_the_end", { number: grouped(number), n, total: size });
}
