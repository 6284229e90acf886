// The whole public interface. Whatever is exported here is kept for good.

import { host } from "#host";
import { type Board, MAX_SIZE, type Puzzle, boardAt, checkPuzzle } from "../board/index.js";
import {
  type CheckReport,
  type Extras,
  type Hints,
  check as checkText,
  checkReport,
  detailsOf,
} from "../features/check/index.js";
import { compare as compareEngines, dropSentence, overallProgress } from "../features/compare/index.js";
import { type EngineName, count as countSolutions } from "../features/count/index.js";
import { SolutionIndex, list, rank } from "../features/list/index.js";
import { solve as solvePuzzle } from "../features/solve/index.js";
import { boardPieces, checkFormatFits } from "../formats/one-board.js";
import { puzzleJson } from "../formats/puzzle/named.js";
import { parsePuzzle as readPuzzle } from "../formats/puzzle/puzzle-file.js";
import { formatNamed } from "../formats/registry.js";
import { type JobOptions, type Progress, Runtime } from "../runtime/index.js";
import { QueensError, badInput, checkWholeNumber, message } from "../text/index.js";

export { type Board, type CheckReport, type EngineName, type Progress, type Puzzle, QueensError };

export type FormatName = "grid" | "columns" | "csv" | "json" | "leetcode" | "algebraic" | "fen";

export interface Options extends JobOptions {
  /** How many workers share the job; by default up to one per core. */
  readonly threads?: number;
}

export interface ListOptions extends Options {
  /** One board for each symmetry class. */
  readonly unique?: boolean;
}

export type Solved =
  { readonly status: "solved"; readonly columns: Board } | { readonly status: "impossible" | "unknown" };

export interface Timing {
  readonly engine: EngineName;
  readonly threads: number;
  readonly count: bigint;
  readonly medianMs: number;
  readonly lowMs: number;
  readonly highMs: number;
}

/** Making it starts nothing. */
const runtime = new Runtime(host);

export async function count(
  puzzle: number | Puzzle,
  options: ListOptions & { readonly engine?: EngineName } = {},
): Promise<bigint> {
  const { unique, engine, threads, signal, onProgress } = options;
  return (await countSolutions(runtime, { ...puzzleOf(puzzle), unique, engine, threads }, { signal, onProgress }))
    .count;
}

/** It searches little further than its reader has come. `from` counts from 1. */
export async function* solutions(
  puzzle: number | Puzzle,
  options: ListOptions & { readonly from?: number | bigint; readonly limit?: number | bigint } = {},
): AsyncGenerator<Board, void, void> {
  const { from = 1, limit, unique, threads, signal, onProgress } = options;
  checkWholeNumber(from, { name: message("the_solution_number"), min: 1n });
  if (limit !== undefined) checkWholeNumber(limit, { name: message("the_limit"), min: 0n });
  const request = {
    ...puzzleOf(puzzle),
    first: BigInt(from),
    limit: limit === undefined ? undefined : BigInt(limit),
    unique,
    threads,
  };
  for await (const packed of list(runtime, request, { signal, onProgress, onJump: onProgress })) {
    for (let index = 0; index < packed.length / request.n; index++) yield boardAt(packed, request.n, index);
  }
}

export async function solutionAt(
  puzzle: number | Puzzle,
  number: number | bigint,
  options: ListOptions = {},
): Promise<Board> {
  const { value } = await solutions(puzzle, { ...options, from: number, limit: 1 }).next();
  if (value) return value;
  throw badInput("none_at_all", { number: String(number) });
}

export async function numberOf(board: Board, options: Options = {}): Promise<bigint> {
  const index = await SolutionIndex.of(runtime, { n: board.length, threads: options.threads }, options);
  return (await rank(index, [Array.from(board)]))[0];
}

export async function solve(
  puzzle: number | Puzzle,
  options: JobOptions<{ seconds: number }> & { readonly seed?: number; readonly timeoutSeconds?: number } = {},
): Promise<Solved> {
  const { seed, timeoutSeconds } = options;
  const result = await solvePuzzle(runtime, { ...puzzleOf(puzzle), seed, timeoutSeconds }, options);
  return result.status === "solved"
    ? { status: result.status, columns: Array.from(result.columns) }
    : { status: result.status };
}

export async function check(
  text: string | Uint8Array | AsyncIterable<Uint8Array>,
  options: Options & Hints & Extras = {},
): Promise<CheckReport> {
  const { format, base, size, threads } = options;
  const encoding = typeof text === "string" ? undefined : options.encoding;
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const source = bytes instanceof Uint8Array ? { chunks: slicesOf(bytes), bytes: bytes.length } : { chunks: bytes };
  const findings = await checkText(runtime, { ...source, format, base, size, encoding }, options);
  const details = await detailsOf(runtime, findings, options, options, threads);
  return checkReport({ ...findings, boards: details.boards }, details);
}

/** An engine is left out where one run would take over `budgetSeconds`, which is 10 by default. */
export async function compare(
  n: number,
  options: Options & { readonly engines?: readonly EngineName[]; readonly budgetSeconds?: number } = {},
): Promise<Timing[]> {
  const { engines, threads = 1, budgetSeconds = 10, signal, onProgress } = options;
  const request = { from: n, to: n, engines, threads, budgetSeconds };
  const { results, dropped } = await compareEngines(runtime, request, {
    signal,
    onProgress: overallProgress(request, onProgress),
  });
  if (results.length === 0) throw new QueensError("bad-input", dropSentence(dropped.at(-1)!));
  return results.map(({ engine, threads: used, count: total, medianMs, lowMs, highMs }) => ({
    engine,
    threads: used,
    count: total,
    medianMs,
    lowMs,
    highMs,
  }));
}

export function formatBoard(board: Board, format: FormatName = "grid"): string {
  checkPuzzle({ n: board.length, queens: Array.from(board, (column, row) => [row, column]) }, MAX_SIZE);
  checkFormatFits(formatNamed(format), board.length);
  return [...boardPieces(formatNamed(format), board)].join("");
}

export function parsePuzzle(content: Uint8Array | string): Puzzle {
  return readPuzzle(content);
}

export function formatPuzzle(puzzle: Puzzle): string {
  checkPuzzle(puzzle, MAX_SIZE);
  return puzzleJson(puzzle);
}

/** Takes the puzzle's own fields alone, so that no stray one reaches a job. */
function puzzleOf(given: number | Puzzle): Puzzle {
  if (typeof given !== "object" || given === null) return { n: given };
  const { n, queens, blocks, diagonals } = given;
  return { n, queens, blocks, diagonals };
}

/** Copies, as a view would take its whole buffer to the worker. */
function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += 2 ** 20) yield new Uint8Array(bytes.subarray(at, at + 2 ** 20));
}
