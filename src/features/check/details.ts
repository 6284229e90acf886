// What a check can add at the price of a count or a search: totals that are counted here, and the solutions' numbers.

import { type Board, MAX_SEARCH_SIZE, MAX_KNOWN_SIZE, compareBoards } from "../../board/index.js";
import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { SolutionIndex, rank, rankCost } from "../list/index.js";
import type { BoardVerdict, Findings } from "./findings.js";
import { type Counted, type Outcome, outcomeOf } from "./outcome.js";

/** The largest size whose solution numbers come unasked. Above it they take seconds. */
export const MAX_AUTOMATIC_NUMBERS = 16;

/** Asks for what takes long. */
export interface Extras {
  readonly numbers?: boolean;
  readonly total?: boolean;
}

export interface Details extends Outcome {
  readonly boards: readonly BoardVerdict[];
}

/** `listsBoards` is false where no board's number will be shown. */
export async function detailsOf(
  runtime: Runtime,
  findings: Findings,
  { numbers, total, complete, listsBoards = true }: Extras & { complete?: boolean; listsBoards?: boolean },
  options: JobOptions,
  threads?: number,
): Promise<Details> {
  const counted = total ? await countsOf(runtime, findings, options, threads) : undefined;
  const maxSize = numbers ? MAX_SEARCH_SIZE : listsBoards ? MAX_AUTOMATIC_NUMBERS : 0;
  const boards = await withNumbers(runtime, findings, { maxSize, threads }, options);
  return { ...outcomeOf(findings, { complete, counted }), boards };
}

/** Counts every size that the text speaks of, and its classes where a total is of those. */
async function countsOf(runtime: Runtime, findings: Findings, options: JobOptions, threads?: number): Promise<Counted> {
  const { totals } = outcomeOf(findings);
  const counted = new Map<number, { all: bigint; classes?: bigint }>();
  for (const { n } of [...findings.sizes, ...totals]) {
    if (n < 1 || n > MAX_KNOWN_SIZE || counted.has(n)) continue;
    const index = await SolutionIndex.of(runtime, { n, threads }, options);
    const needsClasses = totals.some((total) => total.n === n && total.ofClasses);
    counted.set(n, { all: await index.total(), classes: needsClasses ? await index.total(true) : undefined });
  }
  return counted;
}

/** The listed boards, with the numbers of those that are solutions. */
export async function withNumbers(
  runtime: Runtime,
  { sizes, boards }: Findings,
  { maxSize, threads }: { maxSize: number; threads?: number },
  options?: JobOptions,
): Promise<BoardVerdict[]> {
  const numbered = [...boards];
  for (const { n } of sizes.filter((size) => size.n <= maxSize && size.valid > 0)) {
    const { columns, positions } = solutionsIn(boards, n);
    const index = await SolutionIndex.of(runtime, { n, threads }, options);
    const numbers = await rank(index, columns);
    for (const [order, position] of positions.entries())
      numbered[position] = { ...boards[position], number: numbers[order] };
  }
  return numbered;
}

export async function numberingSeconds(runtime: Runtime, { sizes, boards }: Findings): Promise<number> {
  let seconds = 0;
  for (const { n } of sizes.filter((size) => size.n <= MAX_SEARCH_SIZE)) {
    const index = await SolutionIndex.of(runtime, { n });
    seconds += index.secondsFor(rankCost(index, solutionsIn(boards, n).columns));
  }
  return seconds;
}

/** In lexicographic order, each with its position in the list. */
function solutionsIn(boards: readonly BoardVerdict[], size: number): { columns: Board[]; positions: number[] } {
  const sorted = boards
    .flatMap(({ n, status, queens = [] }, position) =>
      status === "invalid" || n !== size ? [] : { board: queens.map((square) => square % queens.length), position },
    )
    .toSorted((a, b) => compareBoards(a.board, b.board));
  return { columns: sorted.map(({ board }) => board), positions: sorted.map(({ position }) => position) };
}
