import { QueensError } from "../board/errors.js";
import { MAX_SEARCH_SIZE, parseSize } from "../board/size.js";
import { parseWholeNumber } from "../board/whole-number.js";
import type { Format } from "../formats/format.js";
import { ListWriter, type Piece } from "../formats/list-writer.js";
import { formatNamed } from "../formats/registry.js";
import { noSolution } from "../formats/words.js";
import { type JobOptions, parseThreads } from "../jobs/job.js";
import { numberAt, parsePlace } from "../jobs/jump/place.js";
import { Survey } from "../jobs/jump/survey.js";
import { list } from "../jobs/list.js";
import type { Context } from "./context.js";
import { isFile, writeTo } from "./destination.js";
import { remark } from "./output.js";
import { type ProgressBar, withProgressBar } from "./progress-bar.js";

export interface ListFlags {
  readonly format?: string;
  readonly from?: string;
  readonly limit?: string;
  readonly unique?: boolean;
  readonly output?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function listCommand({ runtime, signal }: Context, size: string, flags: ListFlags): Promise<void> {
  const n = parseSize(size, MAX_SEARCH_SIZE);
  const format = formatOf(flags);
  const place = parsePlace(flags.from ?? "1");
  const limit = flags.limit === undefined ? undefined : parseWholeNumber(flags.limit, { name: "The limit", min: 0n });
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  const { unique, output = "-" } = flags;
  let isEmpty = true;

  async function* pieces(bar?: ProgressBar): AsyncGenerator<Piece, void, void> {
    const stage = (name: string): JobOptions["onProgress"] => bar && ((progress) => bar.show(progress, ` ${name}`));
    const survey = await Survey.of(runtime, { n, threads }, { signal, onProgress: stage("to count") });
    const first = typeof place === "bigint" ? place : numberAt(place, await survey.total(unique));
    const writer = new ListWriter(format, n, first);
    // A bar would garble a list on the same screen, and a pipe may lead there too.
    const onProgress = isFile(output) ? bar?.show : undefined;
    const options = { signal, onProgress, onJump: stage("to find the first") };
    for await (const boards of list(runtime, { n, first, limit, unique, threads }, options)) {
      if (isEmpty) bar?.clear();
      isEmpty = false;
      yield* writer.write(boards);
    }
    yield writer.end();
  }

  await withProgressBar(`Listing n = ${n}`, (bar) => writeTo(output, pieces(bar)));
  if (isEmpty && limit !== 0n) remark(noSolution(n));
}

function formatOf({ format: name, json }: ListFlags): Format {
  const format = formatNamed(name ?? (json ? "json" : "grid"));
  if (json && format.name !== "json") {
    throw new QueensError("bad-input", `--json and --format ${format.name} disagree: use one of them.`);
  }
  return format;
}
