// Counts the solutions under each square of the top row.

import { isPlain } from "../../board/index.js";
import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { StagedProgress } from "../../runtime/progress-meter.js";
import {
  type CountRequest,
  type CountResult,
  type TotalCheck,
  count,
  expectedSeconds,
  judgeTotal,
} from "../count/index.js";
import { SolutionIndex } from "./numbering/solution-index.js";

export interface ColumnCounts extends Pick<CountResult, "n" | "count">, TotalCheck {
  /** The solutions for each square of the top row. */
  readonly byColumn: readonly bigint[];
}

/** Counts the solutions with a queen on one square, and can save its progress. */
export type SquareCounter = (request: CountRequest, options: JobOptions) => Promise<CountResult>;

/** One tally of the whole row is a third quicker than a count for each square, but it cannot be saved. */
const MAX_UNSAVED_SECONDS = 60;

export async function countByColumn(
  runtime: Runtime,
  request: CountRequest,
  options: JobOptions = {},
  countAndSave?: SquareCounter,
): Promise<ColumnCounts> {
  const { n } = request;
  const index =
    isPlain(request) && request.engine === undefined ? await SolutionIndex.of(runtime, request, options) : undefined;
  const countSquare: SquareCounter = countAndSave ?? ((puzzle, stage) => count(runtime, puzzle, stage));
  const isTallied = index && index.tallyCost(0) < (countAndSave ? MAX_UNSAVED_SECONDS * runtime.cores : Infinity);
  const byColumn = isTallied ? await index.tally([]) : await countEach(runtime, request, options, countSquare);
  const total = byColumn.reduce((sum, part) => sum + part);
  return { n, count: total, ...(isPlain(request) && (await judgeTotal(runtime, n, total, options))), byColumn };
}

/** On a plain board, a square counts the same as its mirror image. */
async function countEach(
  runtime: Runtime,
  request: CountRequest,
  options: JobOptions,
  countSquare: SquareCounter,
): Promise<bigint[]> {
  const { n, queens = [] } = request;
  const withQueen = (column: number): CountRequest => ({ ...request, queens: [...queens, [0, column]] });
  const counted = isPlain(request) ? Math.ceil(n / 2) : n;
  const seconds = await expectedSeconds(runtime, withQueen(0));
  const stages = new StagedProgress(options);
  stages.expect(counted * seconds);
  const sums: bigint[] = [];
  for (let column = 0; column < n; column++)
    sums.push(
      column < counted ? (await countSquare(withQueen(column), stages.next(seconds))).count : sums[n - 1 - column],
    );
  return sums;
}
