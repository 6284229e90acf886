import { isPlain } from "../../board/index.js";
import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { StagedProgress } from "../../runtime/staged-progress.js";
import { type CountRequest, type CountResult, checkTotal, count, expectedSeconds } from "../count/index.js";
import { SolutionIndex } from "./numbering/solution-index.js";

export interface ColumnCounts extends Pick<CountResult, "n" | "count" | "agreesWith"> {
  /** The solutions for each square of the top row. */
  readonly byColumn: readonly bigint[];
}

export async function countByColumn(
  runtime: Runtime,
  request: CountRequest,
  options: JobOptions = {},
): Promise<ColumnCounts> {
  const { n } = request;
  const index =
    isPlain(request) && request.engine === undefined ? await SolutionIndex.of(runtime, request, options) : undefined;
  const byColumn =
    index && index.tallyCost(0) < Infinity ? await index.tally([]) : await countEach(runtime, request, options);
  const total = byColumn.reduce((sum, part) => sum + part);
  return { n, count: total, agreesWith: isPlain(request) ? checkTotal(n, total) : undefined, byColumn };
}

/** On a plain board, a square counts the same as its mirror image. */
async function countEach(runtime: Runtime, request: CountRequest, options: JobOptions): Promise<bigint[]> {
  const { n, queens = [] } = request;
  const withQueen = (column: number): CountRequest => ({ ...request, queens: [...queens, [0, column]] });
  const counted = isPlain(request) ? Math.ceil(n / 2) : n;
  const seconds = await expectedSeconds(runtime, withQueen(0));
  const stages = new StagedProgress(options);
  stages.expect(counted * seconds);
  const sums: bigint[] = [];
  for (let column = 0; column < n; column++)
    sums.push(
      column < counted ? (await count(runtime, withQueen(column), stages.next(seconds))).count : sums[n - 1 - column],
    );
  return sums;
}
