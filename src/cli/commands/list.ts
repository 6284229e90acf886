import { MAX_SEARCH_SIZE } from "../../board/index.js";
import { list, listTotal, numberAt, parseTarget } from "../../features/list/index.js";
import type { Format } from "../../formats/format.js";
import { ListWriter, type Piece } from "../../formats/list-writer.js";
import { formatNamed } from "../../formats/registry.js";
import { type JobOptions, parseThreads } from "../../runtime/index.js";
import { QueensError, parseWholeNumber } from "../../text/index.js";
import type { Context } from "../context.js";
import { isFile, writeTo } from "../files/destination.js";
import { type PuzzleFlags, puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { remark } from "../terminal/output.js";
import { type ProgressBar, withProgressBar } from "../terminal/progress-bar.js";

export interface ListFlags extends PuzzleFlags {
  readonly format?: string;
  readonly from?: string;
  readonly limit?: string;
  readonly unique?: boolean;
  readonly output?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function listCommand({ runtime, signal }: Context, given: string, flags: ListFlags): Promise<void> {
  const puzzle = await puzzleOf(given, flags, MAX_SEARCH_SIZE, signal);
  const { n } = puzzle;
  const format = formatOf(flags);
  const target = parseTarget(flags.from ?? "1");
  const limit = flags.limit === undefined ? undefined : parseWholeNumber(flags.limit, { name: "The limit", min: 0n });
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  const { unique, output = "-" } = flags;
  let isEmpty = true;

  async function* pieces(bar?: ProgressBar): AsyncGenerator<Piece, void, void> {
    const stage = (name: string): JobOptions["onProgress"] => bar && ((progress) => bar.show(progress, ` ${name}`));
    const request = { ...puzzle, unique, threads };
    const total = (): Promise<bigint> => listTotal(runtime, request, { signal, onProgress: stage("to count") });
    const first = typeof target === "bigint" ? target : numberAt(target, await total());
    const writer = new ListWriter(format, n, first);
    // A bar would garble a list on the same screen, and a pipe may lead there too.
    const onProgress = (await isFile(output)) ? bar?.show : undefined;
    const options = { signal, onProgress, onJump: stage("to find the first") };
    for await (const boards of list(runtime, { ...request, first, limit }, options)) {
      if (isEmpty) bar?.clear();
      isEmpty = false;
      yield* writer.write(boards);
    }
    yield writer.end();
  }

  await withProgressBar(`Listing n = ${n}`, (bar) => writeTo(output, pieces(bar)));
  if (isEmpty && limit !== 0n) remark(whyNoSolution(puzzle));
}

function formatOf({ format: name, json }: ListFlags): Format {
  const format = formatNamed(name ?? (json ? "json" : "grid"));
  if (json && format.name !== "json") {
    throw new QueensError("bad-input", `--json and --format ${format.name} disagree: use one of them.`);
  }
  return format;
}
