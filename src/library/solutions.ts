// The solutions in their order: one by one, as the bytes of a file, by their numbers, or as a random sample.

import { MAX_SEARCH_SIZE, boardAt, checkPuzzle } from "../board/index.js";
import { refuseUniqueOf } from "../features/count/index.js";
import { type ListRequest, SolutionIndex, list, rank, sample as drawSample } from "../features/list/index.js";
import { ListWriter, type Piece } from "../formats/list-writer.js";
import { formatNamed } from "../formats/registry.js";
import { checkThreads } from "../runtime/index.js";
import { badInput, checkWholeNumber, message } from "../text/index.js";
import { BIG_NUMBER, COMMON, NUMBER, argumentOf, optionsOf, puzzleOf } from "./arguments.js";
import { columnsOf } from "./boards.js";
import { runtime, stopperFor } from "./runtime.js";
import type { Board, BoardLike, FormatName, ListOptions, Options, PuzzleLike } from "./types.js";

/** The options of `solutions`. */
export interface SolutionsOptions extends ListOptions {
  /** The number of the first solution to give. They are numbered from 1. */
  readonly from?: number | bigint;
  /** The most solutions to give. By default there is no limit. */
  readonly limit?: number | bigint;
}

/** The options of `listStream`. */
export interface ListStreamOptions extends SolutionsOptions {
  /** How the boards are written; `grid` by default. */
  readonly format?: FormatName;
}

/** The options of `sample`. */
export interface SampleOptions extends Options {
  /** The same seed draws the same solutions; 1 by default. */
  readonly seed?: number;
}

const LISTING = [...COMMON, "unique", "from", "limit"] as const;

/**
 * Gives the solutions in lexicographic order. It searches little further than its reader has come.
 * @example for await (const board of solutions(8)) boards.push(board);
 */
export async function* solutions(puzzle: PuzzleLike, options?: SolutionsOptions): AsyncGenerator<Board, void, void> {
  const { signal, onProgress, ...means } = optionsOf(options, LISTING);
  const request = requestOf(puzzle, means);
  for await (const packed of list(runtime(), request, { signal, onProgress, onJump: onProgress })) {
    for (let index = 0; index < packed.length / request.n; index++) yield boardAt(packed, request.n, index);
  }
}

/**
 * The bytes that `queens list` prints. The search keeps pace with the reader, and cancelling the stream stops it.
 * Bad arguments are refused at once; any later failure is the stream's error.
 * @example await listStream(12, { format: "csv" }).pipeTo(file);
 */
export function listStream(puzzle: PuzzleLike, options?: ListStreamOptions): ReadableStream<Uint8Array<ArrayBuffer>> {
  const { signal, onProgress, format = "grid", ...means } = optionsOf(options, [...LISTING, "format"]);
  const request = requestOf(puzzle, means);
  const writer = new ListWriter(formatNamed(format), request.n, request.first);
  const stopper = stopperFor(signal);

  async function* pieces(): AsyncGenerator<Piece, void, void> {
    try {
      const job = { signal: stopper.signal, onProgress, onJump: onProgress };
      for await (const boards of list(runtime(), request, job)) yield* writer.write(boards);
      const last = writer.end();
      if (last.length > 0) yield last;
    } finally {
      stopper.stop();
    }
  }

  const source = pieces();
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await source.next();
        // The writer reuses its buffer, so the reader gets a copy.
        if (done) controller.close();
        else controller.enqueue(value.slice());
      },
      async cancel() {
        stopper.stop();
        await source.return();
      },
    },
    // Nothing starts until the first read.
    { highWaterMark: 0 },
  );
}

/** The solution that has this number in the lexicographic order, from 1. Those before it are counted, not listed. */
export async function solutionAt(puzzle: PuzzleLike, number: number | bigint, options?: ListOptions): Promise<Board> {
  const from = argumentOf("The solution number", BIG_NUMBER, number);
  for await (const board of solutions(puzzle, { ...optionsOf(options, [...COMMON, "unique"]), from, limit: 1 }))
    return board;
  throw badInput("none_at_all", { number: String(number) });
}

/** The number of a solution in the lexicographic order, from 1. */
export async function numberOf(board: BoardLike, options?: Options): Promise<bigint> {
  const { threads, ...job } = optionsOf(options, COMMON);
  const columns = columnsOf(board);
  return (await rank(await SolutionIndex.of(runtime(), { n: columns.length, threads }, job), [columns]))[0];
}

/** Draws `count` different solutions (all, if there are fewer), each as likely as any other, and gives them in order. */
export async function sample(puzzle: PuzzleLike, count: number, options?: SampleOptions): Promise<Board[]> {
  const { signal, onProgress, ...means } = optionsOf(options, [...COMMON, "seed"]);
  const request = { ...puzzleOf(puzzle), ...means, count: argumentOf("The sample's count", NUMBER, count) };
  return (await drawSample(runtime(), request, { signal, onProgress })).map(({ board }) => board);
}

function requestOf(
  puzzle: PuzzleLike,
  { from = 1, limit, ...means }: SolutionsOptions,
): ListRequest & { readonly first: bigint } {
  checkWholeNumber(from, { name: message("the_solution_number"), min: 1n });
  if (limit !== undefined) checkWholeNumber(limit, { name: message("the_limit"), min: 0n });
  const request = { ...puzzleOf(puzzle), ...means };
  checkPuzzle(request, MAX_SEARCH_SIZE);
  refuseUniqueOf(request);
  if (means.threads !== undefined) checkThreads(means.threads);
  return { ...request, first: BigInt(from), limit: limit === undefined ? undefined : BigInt(limit) };
}
