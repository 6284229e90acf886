// A list of solutions, from any number on, and its length.

import {
  MAX_SEARCH_SIZE,
  type PackedBoards,
  type Puzzle,
  checkPuzzle,
  isPlain,
  roughCount,
} from "../../board/index.js";
import { type JobOptions, checkThreads } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { refuseUniqueOf } from "../count/index.js";
import { completionsTotal, listCompletions, quickCompletionsTotal } from "./completions.js";
import { PuzzleOrder } from "./numbering/puzzle-order.js";
import { type IndexRequest, SolutionIndex } from "./numbering/solution-index.js";
import { refusePastTheEnd, unrank } from "./numbering/unrank.js";

export interface ListRequest extends IndexRequest, Puzzle {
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

type Walk = AsyncIterable<PackedBoards>;

/** The longest count, on one thread, that is made just to give a list's exact length. */
const QUICK_COUNT_SECONDS = 2;
/** The share of the estimated count below which a number needs no exact check. */
const SURE_SHARE = 0.8;

/** Yields the boards in order, and searches little further than the reader has come. */
export async function* list(
  runtime: Runtime,
  request: ListRequest,
  { onJump, ...options }: ListOptions = {},
): AsyncGenerator<PackedBoards, void, void> {
  const { n, limit, threads } = request;
  refuseUniqueOf(request);
  checkPuzzle(request, MAX_SEARCH_SIZE);
  if (threads !== undefined) checkThreads(threads);
  if (limit === 0n) return;
  const jump = { signal: options.signal, onProgress: onJump };
  let left = Number(limit ?? Infinity);
  for await (const boards of await (isPlain(request) ? plainWalk : puzzleWalk)(runtime, request, jump, options)) {
    const wanted = boards.subarray(0, Math.min(boards.length, left * n));
    left -= wanted.length / n;
    if (wanted.length > 0) yield wanted;
    if (left === 0) return;
  }
}

async function plainWalk(runtime: Runtime, request: ListRequest, jump: JobOptions, options: JobOptions): Promise<Walk> {
  const { first = 1n, unique = false } = request;
  const from =
    first === 1n ? [0] : await unrank(await SolutionIndex.of(runtime, request, jump), { number: first, unique });
  const index = await SolutionIndex.of(runtime, request, options);
  return index.walk(from, Number(lengthOf(index, request).boards), unique);
}

async function puzzleWalk(
  runtime: Runtime,
  request: ListRequest,
  jump: JobOptions,
  options: JobOptions,
): Promise<Walk> {
  const { first = 1n, limit } = request;
  const order = new PuzzleOrder(runtime, request, jump);
  const from = first === 1n ? undefined : { number: first, board: await order.boardAt(first) };
  return listCompletions(runtime, request, { from, wanted: Number(limit ?? Infinity) }, options);
}

/** Rejects, as the list would, if the first number is known to be past the end. */
export async function listLength(runtime: Runtime, request: ListRequest, signal?: AbortSignal): Promise<ListLength> {
  const { first = 1n, unique = false } = request;
  if (!isPlain(request))
    return lengthFrom(await quickCompletionsTotal(runtime, request, QUICK_COUNT_SECONDS, signal), request, 0);
  const index = await SolutionIndex.of(runtime, request, { signal });
  if (index.totalCost(unique) <= QUICK_COUNT_SECONDS) await index.total(unique);
  if (first > 1n) refusePastTheEnd(index, first, unique);
  return lengthOf(index, request);
}

/** The length of the whole order. */
export async function listTotal(runtime: Runtime, request: ListRequest, options?: JobOptions): Promise<bigint> {
  refuseUniqueOf(request);
  if (!isPlain(request)) return completionsTotal(runtime, request, options);
  return (await SolutionIndex.of(runtime, request, options)).total(request.unique);
}

function lengthOf(index: SolutionIndex, request: ListRequest): ListLength {
  const { n, unique } = request;
  return lengthFrom(index.knownTotal(unique) ?? roughCount(n, unique), request, SURE_SHARE);
}

/** `whole` is exact as a bigint, and an estimate as a number. */
function lengthFrom(whole: bigint | number, { first = 1n, limit }: ListRequest, sureShare: number): ListLength {
  const isExact = typeof whole === "bigint";
  const total = isExact ? whole : BigInt(Math.ceil(whole));
  const rest = total < first ? BigInt(!isExact) : total - first + 1n;
  if (limit === undefined || limit > rest) return { boards: rest, isExact };
  return { boards: limit, isExact: isExact || first + limit < sureShare * Number(whole) };
}
