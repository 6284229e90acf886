import { existsSync, statSync } from "node:fs";
import { Readable, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_SIZE, MAX_SPLIT_SIZE, parseBase, parseSize } from "../../board/index.js";
import {
  type Counts,
  type FileReport,
  type Findings,
  type Hints,
  MAX_AUTOMATIC_TOTAL,
  check,
  checkReport,
  countsOf,
  detailsOf,
  fileSentence,
  hasFault,
  isComplete,
  notationNamed,
  readingSentences,
  sheetOf,
} from "../../features/check/index.js";
import { type JobOptions, parseThreads } from "../../runtime/index.js";
import { QueensError, decoderNamed, hasCode, messageOf, printable, say, toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { EXIT } from "../exit.js";
import { chunksOf } from "../files/input.js";
import { detailsText, openingText, rivalLine } from "../terminal/check-text.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export interface CheckFlags {
  readonly complete?: boolean;
  readonly format?: string;
  readonly base?: string;
  readonly size?: string;
  readonly encoding?: string;
  readonly numbers?: boolean;
  readonly total?: boolean;
  readonly threads?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function checkCommand(context: Context, files: readonly string[], flags: CheckFlags): Promise<void> {
  if (flags.json && flags.csv) throw new QueensError("bad-input", "--json and --csv disagree: use one of them.");
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  if (files.length === 0 && process.stdin.isTTY)
    throw new QueensError("bad-input", "Name the file to check, or - for stdin.");
  const hints = {
    format: flags.format,
    base: flags.base === undefined ? undefined : parseBase(flags.base),
    size: flags.size === undefined ? undefined : parseSize(flags.size, MAX_SIZE),
    encoding: flags.encoding,
  };
  // A bad flag is no fault of each file.
  if (hints.format !== undefined) notationNamed(hints.format);
  if (hints.encoding !== undefined) decoderNamed(hints.encoding);
  const paths = files.length > 0 ? files : ["-"];
  return (paths.length > 1 || flags.csv ? checkMany : checkOne)(context, paths, { ...flags, hints, threads });
}

type Settings = Omit<CheckFlags, "threads"> & { readonly hints: Hints; readonly threads?: number };

async function checkOne(context: Context, [path]: readonly string[], settings: Settings): Promise<void> {
  const findings = await findingsIn(context, path, settings.hints);
  // The status stands even if the reader leaves before the counts are made.
  context.status = statusOf(findings, { completeness: {}, totals: [] }, settings);
  if (!settings.json) await print(openingText(findings));
  else if (findings.rival) remark(`${say(readingSentences(findings)[0])} ${rivalLine(findings)}`);

  const details = await counting(context, (options) =>
    detailsOf(context.runtime, findings, settings, options, settings.threads),
  );
  context.status = statusOf(findings, details, settings);
  const largest = Math.max(findings.sizes.at(-1)?.n ?? 0, ...details.totals.map(({ n }) => n));
  if (settings.numbers && !details.hasNumbers) remark(`For n = ${findings.sizes.at(-1)!.n}, numbers are out of reach.`);
  if (settings.total && largest > MAX_SPLIT_SIZE) remark(`For n = ${largest}, the total is out of reach.`);
  await print(
    settings.json
      ? toJson(checkReport({ ...findings, boards: details.boards }, details))
      : detailsText(findings, details),
  );
}

async function checkMany(context: Context, paths: readonly string[], settings: Settings): Promise<void> {
  const { runtime } = context;
  const { json, csv, threads } = settings;
  const reports: FileReport[] = [];
  const judge = async (file: string): Promise<[FileReport, string]> => {
    const findings = await findingsIn(context, file, settings.hints);
    const reach = { maxSize: settings.total ? MAX_SPLIT_SIZE : MAX_AUTOMATIC_TOTAL, threads };
    const details = await counting<Counts & { boards?: Findings["boards"] }>(context, (options) =>
      json ? detailsOf(runtime, findings, settings, options, threads) : countsOf(runtime, findings, reach, options),
    );
    const report = checkReport({ ...findings, boards: details.boards ?? [] }, details);
    return [{ file, status: statusOf(findings, details, settings), ...report }, say(fileSentence(findings, details))];
  };
  for (const file of paths) {
    const [report, sentence] = await judge(file).catch((error: unknown): [FileReport, string] => {
      if (context.signal.aborted || hasCode(error, "cancelled")) throw error;
      return [
        { file, status: hasCode(error, "bad-input") ? EXIT.badInput : EXIT.failed, error: messageOf(error) },
        messageOf(error),
      ];
    });
    context.status = Math.max(context.status, report.status);
    if (json || csv) reports.push(report);
    else await print(`${printable(`${file}: ${["ok", "FAULT"][report.status] ?? "ERROR"}. ${sentence}`)}\n`);
  }
  if (json || csv) await print(json ? toJson({ files: reports }) : sheetOf(reports));
}

function statusOf(findings: Findings, counts: Counts, { complete }: Settings): number {
  const { sizes } = findings;
  return hasFault(findings, counts) || (complete && !(sizes.length > 0 && sizes.every(isComplete)))
    ? EXIT.fault
    : EXIT.answered;
}

function counting<Result>({ signal }: Context, job: (options: JobOptions) => Promise<Result>): Promise<Result> {
  return withProgressBar("Counting", (bar) => job({ signal, onProgress: bar?.show }));
}

function findingsIn({ runtime, signal }: Context, path: string, hints: Hints): Promise<Findings> {
  const isZipped = /\.gz$/i.test(path);
  const request = {
    ...hints,
    chunks: isZipped ? unzipped(chunksOf(path, signal), path) : chunksOf(path, signal),
    bytes: isZipped || !process.stderr.isTTY || !existsSync(path) ? undefined : statSync(path).size || undefined,
  };
  return withProgressBar("Checking", (bar) => check(runtime, request, { signal, onProgress: bar?.show }));
}

async function* unzipped(chunks: AsyncIterable<Uint8Array>, path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* pipeline(Readable.from(chunks), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  } catch (error) {
    throw error instanceof QueensError
      ? error
      : new QueensError("bad-input", `${JSON.stringify(path)} is not a whole gzip file.`);
  }
}
