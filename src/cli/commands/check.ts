// queens check: the verdict on one file, or a line for each of several.

import { existsSync, statSync } from "node:fs";
import { Readable, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_SEARCH_SIZE, MAX_SIZE, parseBase, parseSize } from "../../board/index.js";
import {
  type Details,
  type FileReport,
  type Findings,
  type Hints,
  STATUS_OF,
  causeName,
  check,
  checkReport,
  detailsOf,
  notationNamed,
  outcomeOf,
  sheetOf,
  unclearSentence,
} from "../../features/check/index.js";
import { parseThreads } from "../../runtime/index.js";
import { QueensError, decoderNamed, hasCode, printable, reasonOf, say, toJson } from "../../text/index.js";
import { type Context, EXIT } from "../context.js";
import { chunksOf } from "../files/input.js";
import { headlineText, reportText, withFlag } from "../terminal/check-text.js";
import { verdictStyled } from "../terminal/color.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type RunFlags, checkRuns } from "./check-run.js";

export interface CheckFlags extends RunFlags {
  readonly format?: string;
  readonly base?: string;
  readonly size?: string;
  readonly encoding?: string;
  readonly all?: boolean;
  readonly numbers?: boolean;
  readonly threads?: string;
}

type Settings = Omit<CheckFlags, "threads"> & { readonly hints: Hints; readonly threads?: number };

export async function checkCommand(context: Context, files: readonly string[], flags: CheckFlags): Promise<void> {
  const refuse = (sentence: string): never => {
    throw new QueensError("bad-input", sentence);
  };
  if (flags.json && flags.csv) refuse("--json and --csv disagree: use one of them.");
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  const hints = {
    format: flags.format,
    base: flags.base === undefined ? undefined : parseBase(flags.base),
    size: flags.size === undefined ? undefined : parseSize(flags.size, MAX_SIZE),
    encoding: flags.encoding,
  };
  // A bad flag is no fault of each file.
  if (hints.format !== undefined) notationNamed(hints.format);
  if (hints.encoding !== undefined) decoderNamed(hints.encoding);
  if (flags.run?.length) {
    if (files.length > 0)
      refuse('--run takes no files. Put the whole command in quotes, as in --run "python q.py {n}".');
    if (flags.size !== undefined) refuse("--run takes its sizes from --sizes, as in --sizes 8 or --sizes 4..10.");
    if (flags.all || flags.numbers)
      refuse("--run lists no boards. To see them, pipe one run into: queens check - --all");
    return checkRuns(context, flags, hints, threads);
  }
  if (flags.sizes !== undefined || flags.timeout !== undefined)
    refuse("--sizes and --timeout go with --run. A file takes --size.");
  if (files.length === 0 && process.stdin.isTTY) refuse("Name the file to check, or - for stdin.");
  const paths = files.length > 0 ? files : ["-"];
  return (paths.length > 1 || flags.csv ? checkMany : checkOne)(context, paths, { ...flags, hints, threads });
}

async function checkOne(context: Context, [path]: readonly string[], settings: Settings): Promise<void> {
  const { json, all, numbers } = settings;
  const findings = await findingsIn(context, path, settings.hints).catch(async (error: unknown) => {
    if (!hasCode(error, "bad-input")) throw error;
    const sentence = withFlag(reasonOf(error));
    if (json) await print(toJson({ verdict: "unclear", error: sentence }));
    throw new QueensError("bad-input", sentence);
  });
  // The status stands even if the reader leaves before the counts are made.
  context.status = STATUS_OF[outcomeOf(findings, settings).verdict];
  const details = await detailsIn(context, findings, settings, json || all);
  context.status = STATUS_OF[details.verdict];
  const largest = findings.sizes.at(-1)?.n ?? 0;
  if (numbers && largest > MAX_SEARCH_SIZE) remark(`For n = ${largest}, numbers are out of reach.`);
  await print(
    json
      ? toJson(checkReport({ ...findings, boards: details.boards }, details))
      : reportText(findings, details, Boolean(all || numbers)),
  );
}

async function checkMany(context: Context, paths: readonly string[], settings: Settings): Promise<void> {
  const { json, csv, all } = settings;
  const reports: FileReport[] = [];
  const judge = async (file: string): Promise<[FileReport, string]> => {
    const findings = await findingsIn(context, file, settings.hints);
    const details = await detailsIn(context, findings, settings, json || all);
    const report = checkReport({ ...findings, boards: json ? details.boards : [] }, details);
    const text = all ? reportText(findings, details, true) : summaryOf(findings, details);
    return [{ file, status: STATUS_OF[details.verdict], ...report }, text];
  };
  for (const file of paths) {
    const [report, text] = await judge(file).catch((error: unknown): [FileReport, string] => {
      if (context.signal.aborted || hasCode(error, "cancelled")) throw error;
      const status = hasCode(error, "bad-input") ? EXIT.badInput : EXIT.failed;
      const sentence = printable(withFlag(reasonOf(error)));
      return [
        { file, status, verdict: "unclear", error: sentence },
        `${verdictStyled("unclear", "Unclear")}. ${sentence}`,
      ];
    });
    context.status = Math.max(context.status, report.status);
    if (json || csv) reports.push(report);
    else await print(`${printable(file)}: ${text}\n`);
  }
  if (json || csv) await print(json ? toJson({ files: reports }) : sheetOf(reports));
}

function summaryOf(findings: Findings, details: Details): string {
  const causes = details.causes.map(({ cause }) => say(causeName(cause)));
  const doubt = details.verdict === "unclear" ? [withFlag(unclearSentence(details.unclear[0]))] : [];
  return [
    headlineText(findings, details),
    ...(causes.length > 0 ? [`Likely cause: ${causes.join("; ")}.`] : doubt),
  ].join(" ");
}

function detailsIn(
  { runtime, signal }: Context,
  findings: Findings,
  settings: Settings,
  listsBoards = false,
): Promise<Details> {
  return withProgressBar("Counting", (bar) =>
    detailsOf(runtime, findings, { ...settings, listsBoards }, { signal, onProgress: bar?.show }, settings.threads),
  );
}

function findingsIn({ runtime, signal }: Context, path: string, hints: Hints): Promise<Findings> {
  const isZipped = /\.gz$/i.test(path);
  const chunks = isZipped ? unzipped(chunksOf(path, signal), path) : chunksOf(path, signal);
  return withProgressBar("Checking", (bar) => {
    const bytes = isZipped || !bar || !existsSync(path) ? undefined : statSync(path).size || undefined;
    return check(runtime, { ...hints, chunks, bytes }, { signal, onProgress: bar?.show });
  });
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
