// What a check can add to its verdict, at the price of a count or a search.

import { type Board, compareBoards } from "../../board/board.js";
import type { BoardVerdict, Findings } from "../../engines/check/findings.js";
import type { Runtime } from "../../workers/runtime.js";
import type { JobOptions } from "../job.js";
import { manyNumbersCost, manyNumbersOf } from "../jump/many-numbers.js";
import { Survey } from "../jump/survey.js";

export interface Completeness {
  readonly total: bigint;
  readonly missing: bigint;
  readonly isOnePerClass: boolean;
  readonly isMirrorHalf: boolean;
}

/** Above this size, the numbers take seconds, and wait to be asked for. */
export const MAX_AUTOMATIC_NUMBERS = 16;

export async function completenessOf(
  runtime: Runtime,
  findings: Findings,
  options?: JobOptions,
  threads?: number,
): Promise<Completeness> {
  const { n, valid, byClasses, byMirror } = findings;
  const total = await (await Survey.of(runtime, { n, threads }, options)).total();
  return {
    total,
    missing: total - BigInt(valid),
    isOnePerClass: byClasses === Number(total),
    isMirrorHalf: byMirror === Number(total),
  };
}

/** The listed boards, with the numbers of those that are solutions. */
export async function withNumbers(
  runtime: Runtime,
  { n, boards }: Findings,
  options?: JobOptions,
  threads?: number,
): Promise<BoardVerdict[]> {
  const solutions = solutionsIn(boards);
  const numbers = await manyNumbersOf(await Survey.of(runtime, { n, threads }, options), solutions);
  const byBoard = new Map(solutions.map((board, index) => [board.join(), numbers[index]]));
  return boards.map((verdict) =>
    verdict.status === "invalid" ? verdict : { ...verdict, number: byBoard.get(columnsOf(verdict).join()) },
  );
}

export async function numberingSeconds(runtime: Runtime, { n, boards }: Findings): Promise<number> {
  const survey = await Survey.of(runtime, { n });
  return survey.secondsFor(manyNumbersCost(survey, solutionsIn(boards)));
}

function solutionsIn(boards: readonly BoardVerdict[]): Board[] {
  return boards
    .filter(({ status }) => status !== "invalid")
    .map(columnsOf)
    .toSorted(compareBoards);
}

function columnsOf({ queens = [] }: BoardVerdict): Board {
  return queens.toSorted((a, b) => a[0] - b[0]).map(([, column]) => column);
}
