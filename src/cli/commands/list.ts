// `queens list`: the solutions in order, or a random sample of them.

import { MAX_SEARCH_SIZE, MAX_KNOWN_SIZE, type Puzzle, parseBase, parseSeed } from "../../board/index.js";
import { SAMPLE_SIZES, list, listTotal, numberAt, parseTarget, sample } from "../../features/list/index.js";
import { type Format, countedFrom } from "../../formats/format.js";
import { ListWriter, type Piece } from "../../formats/list-writer.js";
import { numberedPieces } from "../../formats/one-board.js";
import { formatNamed } from "../../formats/registry.js";
import { type JobOptions, parseThreads } from "../../runtime/index.js";
import { QueensError, parseWholeNumber } from "../../text/index.js";
import type { Context } from "../context.js";
import { encoded, formatNameFor, isFile, refuseOverwrite, writeTo } from "../files/destination.js";
import { type PuzzleFlags, puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { remark } from "../terminal/output.js";
import { type ProgressBar, withProgressBar } from "../terminal/progress-bar.js";

export interface ListFlags extends PuzzleFlags {
  readonly format?: string;
  readonly base?: string;
  readonly sample?: string;
  readonly seed?: string;
  readonly from?: string;
  readonly limit?: string;
  readonly unique?: boolean;
  readonly output?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function listCommand(context: Context, given: string, flags: ListFlags): Promise<void> {
  const { runtime, signal } = context;
  const puzzle = await puzzleOf(given, flags, flags.sample === undefined ? MAX_SEARCH_SIZE : MAX_KNOWN_SIZE, signal);
  const { n } = puzzle;
  const format = listFormatOf(flags);
  await refuseOverwrite(flags.output, given);
  const target = parseTarget(flags.from ?? "1");
  const limit = flags.limit === undefined ? undefined : parseWholeNumber(flags.limit, { name: "The limit", min: 0n });
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  if (flags.sample !== undefined) return printSample(context, { ...puzzle, threads }, format, flags);
  if (flags.seed !== undefined)
    throw new QueensError("bad-input", "--seed is for --sample: add that, or leave it out.");
  const { unique, output = "-" } = flags;
  let isEmpty = true;

  async function* pieces(bar?: ProgressBar): AsyncGenerator<Piece, void, void> {
    const stage = (name: string): JobOptions["onProgress"] => bar && ((progress) => bar.show(progress, ` ${name}`));
    const request = { ...puzzle, unique, threads };
    const total = (): Promise<bigint> => listTotal(runtime, request, { signal, onProgress: stage("to count") });
    const first = typeof target === "bigint" ? target : numberAt(target, await total());
    const writer = new ListWriter(format, n, first);
    // A bar would garble a list on the same screen, and a pipe may lead there too.
    const onProgress = bar?.isLog || (await isFile(output)) ? bar?.show : undefined;
    const options = { signal, onProgress, onJump: stage("to find the first") };
    for await (const boards of list(runtime, { ...request, first, limit }, options)) {
      if (isEmpty) bar?.clear();
      isEmpty = false;
      yield* writer.write(boards);
    }
    yield writer.end();
  }

  await withProgressBar(`Listing n = ${n}`, (bar) => writeTo(output, pieces(bar), format));
  if (isEmpty && limit !== 0n) remark(whyNoSolution(puzzle));
}

async function printSample(
  { runtime, signal }: Context,
  puzzle: Puzzle & { threads?: number },
  format: Format,
  flags: ListFlags,
): Promise<void> {
  const stray = ["unique", "from", "limit"].find((flag) => flag in flags);
  if (stray) throw new QueensError("bad-input", `--sample and --${stray} disagree: use one of them.`);
  const request = {
    ...puzzle,
    count: Number(parseWholeNumber(flags.sample!, SAMPLE_SIZES)),
    seed: parseSeed(flags.seed ?? "1"),
  };
  // Within the writing, so that a file that cannot be opened is refused before the work.
  async function* pieces(): AsyncGenerator<Uint8Array> {
    const solutions = await withProgressBar(`Sampling n = ${puzzle.n}`, (bar) =>
      sample(runtime, request, { signal, onProgress: bar?.show }),
    );
    if (solutions.length === 0 && request.count > 0) remark(whyNoSolution(puzzle));
    yield* encoded(numberedPieces(format, puzzle.n, solutions));
  }
  await writeTo(flags.output ?? "-", pieces(), format);
}

export function listFormatOf({ format: name, base = "0", json, output }: ListFlags): Format {
  const format = formatNamed(formatNameFor(output, name ?? (json ? "json" : undefined)));
  if (json && format.name !== "json") {
    throw new QueensError("bad-input", `--json and --format ${format.name} disagree: use one of them.`);
  }
  return countedFrom(parseBase(base), format);
}
