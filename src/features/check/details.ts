// What a check can add to its verdict, at the price of a count or a search.

import { type Board, MAX_SEARCH_SIZE, MAX_SPLIT_SIZE, compareBoards } from "../../board/index.js";
import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { SolutionIndex, rankMany, rankManyCost } from "../list/index.js";
import type { BoardVerdict, Findings } from "./findings.js";

export interface Completeness {
  readonly total: bigint;
  readonly missing: bigint;
  readonly isOnePerClass: boolean;
  readonly isMirrorHalf: boolean;
}

/** The largest size whose solution numbers come unasked. Above it they take seconds. */
export const MAX_AUTOMATIC_NUMBERS = 16;
/** The largest size whose count comes unasked. */
const MAX_AUTOMATIC_TOTAL = 18;

/** Asks for what is otherwise left out where it takes long. */
export interface Extras {
  readonly numbers?: boolean;
  readonly total?: boolean;
}

export interface Details {
  readonly boards: readonly BoardVerdict[];
  readonly hasNumbers: boolean;
  readonly completeness?: Completeness;
}

export async function detailsOf(
  runtime: Runtime,
  findings: Findings,
  extras: Extras,
  options: JobOptions,
  threads?: number,
): Promise<Details> {
  const { n } = findings;
  const hasNumbers = n <= (extras.numbers ? MAX_SEARCH_SIZE : MAX_AUTOMATIC_NUMBERS);
  const hasTotal = n <= (extras.total ? MAX_SPLIT_SIZE : MAX_AUTOMATIC_TOTAL);
  const completeness = hasTotal ? await completenessOf(runtime, findings, options, threads) : undefined;
  return {
    completeness,
    hasNumbers,
    boards: hasNumbers ? await withNumbers(runtime, findings, options, threads) : findings.boards,
  };
}

export async function completenessOf(
  runtime: Runtime,
  findings: Findings,
  options?: JobOptions,
  threads?: number,
): Promise<Completeness> {
  const { n, valid, byClasses, byMirror } = findings;
  const total = await (await SolutionIndex.of(runtime, { n, threads }, options)).total();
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
  const numbers = await rankMany(
    await SolutionIndex.of(runtime, { n, threads }, options),
    solutions.map(({ board }) => board),
  );
  const numbered = [...boards];
  for (const [order, { position }] of solutions.entries())
    numbered[position] = { ...boards[position], number: numbers[order] };
  return numbered;
}

export async function numberingSeconds(runtime: Runtime, { n, boards }: Findings): Promise<number> {
  const index = await SolutionIndex.of(runtime, { n });
  return index.secondsFor(
    rankManyCost(
      index,
      solutionsIn(boards).map(({ board }) => board),
    ),
  );
}

/** In lexicographic order, each with its position in the list. */
function solutionsIn(boards: readonly BoardVerdict[]): { board: Board; position: number }[] {
  return boards
    .flatMap(({ status, queens = [] }, position) =>
      status === "invalid" ? [] : { board: queens.map((square) => square % queens.length), position },
    )
    .toSorted((a, b) => compareBoards(a.board, b.board));
}
