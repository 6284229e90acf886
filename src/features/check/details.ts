// What a check can add to its verdict, at the price of a count or a search.

import { type Board, MAX_SEARCH_SIZE, MAX_SPLIT_SIZE, compareBoards } from "../../board/index.js";
import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { SolutionIndex, rankMany, rankManyCost } from "../list/index.js";
import type { BoardVerdict, Findings } from "./findings.js";
import { type JudgedTotal, judgeTotals } from "./totals/judge.js";

export interface Completeness {
  readonly total: bigint;
  readonly missing: bigint;
  readonly isOnePerClass: boolean;
  readonly isMirrorHalf: boolean;
}

/** The largest size whose solution numbers come unasked. Above it they take seconds. */
export const MAX_AUTOMATIC_NUMBERS = 16;
/** The largest size whose count comes unasked. */
export const MAX_AUTOMATIC_TOTAL = 18;

/** The largest size to work on. */
interface Reach {
  readonly maxSize: number;
  readonly threads?: number;
}

/** Asks for what is otherwise left out where it takes long. */
export interface Extras {
  readonly numbers?: boolean;
  readonly total?: boolean;
}

/** What takes a count. A size that is beyond the limit has no completeness. */
export interface Counts {
  readonly completeness: Readonly<Record<number, Completeness | undefined>>;
  readonly totals: readonly JudgedTotal[];
}

export interface Details extends Counts {
  readonly boards: readonly BoardVerdict[];
  /** Whether every size was small enough to be numbered. */
  readonly hasNumbers: boolean;
}

export async function detailsOf(
  runtime: Runtime,
  findings: Findings,
  extras: Extras,
  options: JobOptions,
  threads?: number,
): Promise<Details> {
  const maxSize = extras.numbers ? MAX_SEARCH_SIZE : MAX_AUTOMATIC_NUMBERS;
  return {
    ...(await countsOf(
      runtime,
      findings,
      { maxSize: extras.total ? MAX_SPLIT_SIZE : MAX_AUTOMATIC_TOTAL, threads },
      options,
    )),
    hasNumbers: findings.sizes.every(({ n }) => n <= maxSize),
    boards: await withNumbers(runtime, findings, { maxSize, threads }, options),
  };
}

export async function countsOf(
  runtime: Runtime,
  findings: Findings,
  reach: Reach,
  options?: JobOptions,
): Promise<Counts> {
  const completeness: Record<number, Completeness> = {};
  for (const { n, valid, byClasses, byMirror } of findings.sizes.filter((size) => size.n <= reach.maxSize)) {
    const total = await (await SolutionIndex.of(runtime, { n, threads: reach.threads }, options)).total();
    const [isOnePerClass, isMirrorHalf] = [byClasses === Number(total), byMirror === Number(total)];
    completeness[n] = { total, missing: total - BigInt(valid), isOnePerClass, isMirrorHalf };
  }
  return { completeness, totals: await judgeTotals(runtime, findings.totals, reach, options) };
}

/** The listed boards, with the numbers of those that are solutions. */
export async function withNumbers(
  runtime: Runtime,
  { sizes, boards }: Findings,
  { maxSize, threads }: Reach,
  options?: JobOptions,
): Promise<BoardVerdict[]> {
  const numbered = [...boards];
  for (const { n } of sizes.filter((size) => size.n <= maxSize)) {
    const solutions = solutionsIn(boards, n);
    const numbers = await rankMany(
      await SolutionIndex.of(runtime, { n, threads }, options),
      solutions.map(({ board }) => board),
    );
    for (const [order, { position }] of solutions.entries())
      numbered[position] = { ...boards[position], number: numbers[order] };
  }
  return numbered;
}

export async function numberingSeconds(runtime: Runtime, { sizes, boards }: Findings): Promise<number> {
  let seconds = 0;
  for (const { n } of sizes.filter((size) => size.n <= MAX_SEARCH_SIZE)) {
    const index = await SolutionIndex.of(runtime, { n });
    seconds += index.secondsFor(
      rankManyCost(
        index,
        solutionsIn(boards, n).map(({ board }) => board),
      ),
    );
  }
  return seconds;
}

/** In lexicographic order, each with its position in the list. */
function solutionsIn(boards: readonly BoardVerdict[], size: number): { board: Board; position: number }[] {
  return boards
    .flatMap(({ n, status, queens = [] }, position) =>
      status === "invalid" || n !== size ? [] : { board: queens.map((square) => square % queens.length), position },
    )
    .toSorted((a, b) => compareBoards(a.board, b.board));
}
