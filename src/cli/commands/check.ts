import { statSync } from "node:fs";
import { Readable, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_SEARCH_SIZE, MAX_SIZE, parseSize } from "../../board/index.js";
import {
  type Details,
  type Findings,
  boardSentence,
  check,
  checkReport,
  completenessSentences,
  detailsOf,
  isComplete,
  parseBase,
  readingSentence,
  rivalSentence,
  unlistedSentence,
  verdictSentence,
} from "../../features/check/index.js";
import { parseThreads } from "../../runtime/index.js";
import { type Param, QueensError, counted, say, toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { EXIT } from "../exit.js";
import { chunksOf } from "../files/input.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export interface CheckFlags {
  readonly complete?: boolean;
  readonly format?: string;
  readonly base?: string;
  readonly size?: string;
  readonly numbers?: boolean;
  readonly total?: boolean;
  readonly threads?: string;
  readonly json?: boolean;
}

const MAX_NAMED_SKIPS = 20;

export async function checkCommand(context: Context, file: string | undefined, flags: CheckFlags): Promise<void> {
  const { runtime, signal } = context;
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  const findings = await readFindings(context, file, flags);
  const { n, invalid, duplicates } = findings;
  if (invalid + duplicates > 0 || (flags.complete && !isComplete(findings))) context.status = EXIT.fault;
  if (!flags.json)
    await printLines([
      readingSentence(findings),
      rivalLine(findings),
      skipSentence(findings),
      verdictSentence(findings),
    ]);
  else if (findings.rival) remark(`${say(readingSentence(findings))} ${rivalLine(findings)}`);

  const details = await withProgressBar("Counting", (bar) =>
    detailsOf(runtime, findings, flags, { signal, onProgress: bar?.show }, threads),
  );
  if (flags.numbers && !details.hasNumbers) remark(`For n = ${n}, numbers are out of reach.`);
  if (flags.total && !details.completeness) remark(`For n = ${n}, the total is out of reach.`);
  await (flags.json
    ? print(toJson(checkReport({ ...findings, boards: details.boards }, details.completeness)))
    : printDetails(findings, details));
}

async function readFindings(
  { runtime, signal }: Context,
  file: string | undefined,
  flags: CheckFlags,
): Promise<Findings> {
  if (file === undefined && process.stdin.isTTY)
    throw new QueensError("bad-input", "Name the file to check, or - for stdin.");
  const path = file ?? "-";
  const isZipped = /\.gz$/i.test(path);
  const request = {
    format: flags.format,
    base: flags.base === undefined ? undefined : parseBase(flags.base),
    size: flags.size === undefined ? undefined : parseSize(flags.size, MAX_SIZE),
    chunks: isZipped ? unzipped(chunksOf(path, signal), path) : chunksOf(path, signal),
    bytes: isZipped || !process.stderr.isTTY ? undefined : statSync(path, { throwIfNoEntry: false })?.size || undefined,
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

/** A long list would scroll the verdict away, so it is said again. */
function printDetails(findings: Findings, { boards, completeness, hasNumbers }: Details): Promise<void> {
  const leftOut = [
    !hasNumbers && findings.n <= MAX_SEARCH_SIZE && "--numbers",
    !completeness && findings.firstMissing && "--total",
  ].filter(Boolean);
  return printLines([
    "",
    ...boards.map((board) => `line ${board.line}: ${say(boardSentence(board))}`),
    unlistedSentence(findings),
    "",
    boards.length > MAX_NAMED_SKIPS ? verdictSentence(findings) : undefined,
    ...completenessSentences(findings, completeness),
    leftOut.length > 0 ? `Left out, as it would take long: ask with ${leftOut.join(" or ")}.` : undefined,
  ]);
}

function rivalLine({ readAs, rival }: Findings): string | undefined {
  if (!rival) return undefined;
  const flagsOf = (one: typeof readAs, other: typeof readAs): string =>
    [
      one.format !== other.format && `--format ${one.format}`,
      one.base !== undefined && one.base !== other.base && `--base ${one.base}`,
      one.format === other.format && one.n !== other.n && `--size ${one.n}`,
    ]
      .filter(Boolean)
      .join(" ");
  return `${say(rivalSentence(rival))} Choose that with ${flagsOf(rival, readAs)}, or this reading with ${flagsOf(readAs, rival)}.`;
}

function skipSentence({ skipped: { count, lines } }: Findings): string | undefined {
  const named = lines.slice(0, MAX_NAMED_SKIPS).map(({ line }) => line);
  return count === 0
    ? undefined
    : `Skipped ${say(counted(count, "line"))} with no board: ${named.join(", ")}${count > named.length ? ", …" : "."}`;
}

function printLines(lines: readonly (Param | undefined)[]): Promise<void> {
  return print(
    `${lines
      .filter((line) => line !== undefined)
      .map((line) => say(line))
      .join("\n")
      .trimEnd()}\n`,
  );
}
