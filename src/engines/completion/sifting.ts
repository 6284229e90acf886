// Lets the A/B/C/H search count puzzles. It knows no closed squares, so the boards that it finds are sifted.
// It is slow on version 1 of the plan `branches`, because each of those units searches the lower rows again.

import type { PackedBoards } from "../../board/index.js";
import { ROWS_PER_CALL } from "../backtrack/prefix-counter.js";
import { type Cursor, MAX_WANTED, NO_BUDGET, type Walk } from "../backtrack/walk.js";
import type { Steps } from "../steps.js";
import type { FoldCount } from "./branch-counters.js";
import { type Fold, foldsBelow } from "./folded-plan.js";
import { type OpenRows, columnsIn } from "./open-rows.js";

/** A search of fewer rows is so short that the calls would cost more than they save. */
const MIN_ROWS_PER_CALL = 9;

export function countBySifting(walk: Walk): FoldCount {
  return function* count(fold): Steps<bigint> {
    yield;
    if (!isWorthSplitting(fold)) return BigInt(sift(fold, walk));
    let sum = 0n;
    for (const below of foldsBelow(fold)) sum += yield* count(below);
    return sum;
  };
}

/** Closed squares cut the tree short only above the rows of a call. So a call begins below a row that is half closed. */
function isWorthSplitting({ prefix, puzzles }: Fold): boolean {
  const [n, row] = [puzzles[0].length, prefix.length];
  if (n - row > ROWS_PER_CALL) return true;
  return n - row > MIN_ROWS_PER_CALL && puzzles.every((rows) => 2 * columnsIn(rows[row]).length <= n);
}

/** Roughly what share of a plain count's search is left for this puzzle and its mirror image. */
export function siftedShare(rows: OpenRows): number {
  const topRows = rows.slice(0, -ROWS_PER_CALL);
  const openShare = topRows.reduce((share, open) => (share * columnsIn(open).length) / rows.length, 1);
  return Math.min(1, 2 * openShare);
}

function sift({ prefix, puzzles }: Fold, walk: Walk): number {
  const [n, floor] = [puzzles[0].length, prefix.length];
  if (floor === n) return puzzles.length;
  const masks = puzzles.map((rows) => rows.map((open) => Number(open) | 0));
  let found = 0;
  for (let cursor: Cursor | null = [...prefix, 0]; cursor;) {
    const result = walk({ n, cursor, floor, goal: n, budget: NO_BUDGET, wanted: MAX_WANTED });
    for (const open of masks) found += countOpen(result.boards, open);
    cursor = result.cursor;
  }
  return found;
}

/** How many of the boards have every queen on an open square. */
function countOpen(boards: PackedBoards, open: readonly number[]): number {
  const n = open.length;
  let found = 0;
  for (let start = 0; start < boards.length; start += n) {
    let isOpen = 1;
    for (let row = 0; row < n; row++) isOpen &= open[row] >>> boards[start + row];
    found += isOpen;
  }
  return found;
}
