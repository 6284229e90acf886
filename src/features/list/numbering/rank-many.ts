// The numbers of many solutions at once. One walk past them all may be quicker than a search for each.

import { type Board, countBefore } from "../../../board/index.js";
import { roughlyBefore } from "./costs.js";
import { rank, rankCost } from "./rank.js";
import type { SolutionIndex } from "./solution-index.js";

/** The cost of one search's messages, which its estimate leaves out. */
const SECONDS_PER_SEARCH = 0.005;
const MAX_SEARCHES = 200;

/** The boards must be in lexicographic order. */
export async function rankMany(index: SolutionIndex, boards: readonly Board[]): Promise<bigint[]> {
  if (searchesCost(index, boards) <= walkCost(index, boards)) return rank(index, boards);
  const numbers: bigint[] = [];
  let passed = 0n;
  for await (const packed of index.walk([0], roughlyBefore(boards.at(-1)!, 0) + 1)) {
    const met = packed.length / index.n;
    while (numbers.length < boards.length) {
      const before = countBefore(packed, boards[numbers.length]);
      if (before === met) break;
      numbers.push(passed + BigInt(before + 1));
    }
    if (numbers.length === boards.length) break;
    passed += BigInt(met);
  }
  return numbers;
}

export function rankManyCost(index: SolutionIndex, boards: readonly Board[]): number {
  return Math.min(searchesCost(index, boards), walkCost(index, boards));
}

function searchesCost(index: SolutionIndex, boards: readonly Board[]): number {
  return boards.length > MAX_SEARCHES ? Infinity : rankCost(index, boards) + boards.length * SECONDS_PER_SEARCH;
}

function walkCost(index: SolutionIndex, boards: readonly Board[]): number {
  return boards.length === 0 ? 0 : index.walkCost(roughlyBefore(boards.at(-1)!, 0) + 1);
}
