import type { PackedBoards } from "../board/board.js";
import { roughCount } from "../board/rough-count.js";
import type { Runtime } from "../workers/runtime.js";
import type { JobOptions } from "./job.js";
import { boardNumbered, refusePastTheEnd } from "./jump/board-numbered.js";
import { Survey, type SurveyRequest } from "./jump/survey.js";

export interface ListRequest extends SurveyRequest {
  /** The number of the first board; 1 by default. */
  readonly first?: bigint;
  readonly limit?: bigint;
  /** Only the least board of each symmetry class, numbered among themselves. */
  readonly unique?: boolean;
}

export interface ListOptions extends JobOptions {
  /** Reports the way to the first board, which comes before the list's own progress. */
  readonly onJump?: JobOptions["onProgress"];
}

/** How many boards a list has. Where the count would take long, it may be an estimate. */
export interface ListLength {
  readonly boards: bigint;
  readonly isExact: boolean;
}

/** A count of up to this many seconds of one thread is worth an exact length. */
const QUICK_COUNT_SECONDS = 2;
/** So much of the estimated count surely exists. */
const SURE_SHARE = 0.8;

/** Yields the boards in order, and searches little further than the reader has come. */
export async function* list(
  runtime: Runtime,
  request: ListRequest,
  { onJump, ...options }: ListOptions = {},
): AsyncGenerator<PackedBoards, void, void> {
  const { n, first = 1n, limit, unique = false } = request;
  const jump = await Survey.of(runtime, request, { signal: options.signal, onProgress: onJump });
  if (limit === 0n) return;
  const from = first === 1n ? [0] : await boardNumbered(jump, { number: first, unique });

  const survey = await Survey.of(runtime, request, options);
  let left = Number(limit ?? Infinity);
  for await (const boards of survey.walk(from, Number(lengthOf(survey, request).boards), unique)) {
    const wanted = boards.subarray(0, Math.min(boards.length, left * n));
    left -= wanted.length / n;
    if (wanted.length > 0) yield wanted;
    if (left === 0) return;
  }
}

/** Rejects, as the list would, if the first number is known to be past the end. */
export async function listLength(runtime: Runtime, request: ListRequest, signal?: AbortSignal): Promise<ListLength> {
  const { first = 1n, unique = false } = request;
  const survey = await Survey.of(runtime, request, { signal });
  if (survey.totalCost(unique) <= QUICK_COUNT_SECONDS) await survey.total(unique);
  if (first > 1n) refusePastTheEnd(survey, first, unique);
  return lengthOf(survey, request);
}

function lengthOf(survey: Survey, { n, first = 1n, limit, unique = false }: ListRequest): ListLength {
  const known = survey.knownTotal(unique);
  const rough = roughCount(n, unique);
  const total = known ?? BigInt(Math.ceil(rough));
  const rest = total < first ? BigInt(known === undefined) : total - first + 1n;
  if (limit === undefined || limit > rest) return { boards: rest, isExact: known !== undefined };
  return { boards: limit, isExact: known !== undefined || first + limit < SURE_SHARE * rough };
}
