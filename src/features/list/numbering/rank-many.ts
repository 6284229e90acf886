// The numbers of many solutions at once. One walk past them all may be quicker than a search for each.

import { type Board, countBefore } from "../../../board/board.js";
import { roughlyBefore } from "./costs.js";
import { numberingCost, numbersOf } from "./rank.js";
import type { Survey } from "./solution-index.js";

/** Each search also costs some messages, which its estimate leaves out. */
const SECONDS_PER_SEARCH = 0.005;
const MAX_SEARCHES = 200;

/** The boards must be in lexicographic order. */
export async function manyNumbersOf(survey: Survey, boards: readonly Board[]): Promise<bigint[]> {
  if (searchesCost(survey, boards) <= walkCost(survey, boards)) return numbersOf(survey, boards);
  const numbers: bigint[] = [];
  let passed = 0n;
  for await (const packed of survey.walk([0], roughlyBefore(boards.at(-1)!, 0) + 1)) {
    const met = packed.length / survey.n;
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

export function manyNumbersCost(survey: Survey, boards: readonly Board[]): number {
  return Math.min(searchesCost(survey, boards), walkCost(survey, boards));
}

function searchesCost(survey: Survey, boards: readonly Board[]): number {
  return boards.length > MAX_SEARCHES ? Infinity : numberingCost(survey, boards) + boards.length * SECONDS_PER_SEARCH;
}

function walkCost(survey: Survey, boards: readonly Board[]): number {
  return boards.length === 0 ? 0 : survey.walkCost(roughlyBefore(boards.at(-1)!, 0) + 1);
}
