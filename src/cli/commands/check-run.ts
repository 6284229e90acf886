// queens check --run: runs programs for each size, and prints a table of their verdicts.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { MAX_SIZE, parseSize } from "../../board/index.js";
import {
  type Cause,
  type Findings,
  type Hints,
  STATUS_OF,
  type Verdict,
  boardSentence,
  causeName,
  check,
  detailsOf,
  gistOf,
  reportsCrash,
  unclearSentence,
  wrongTotalSentences,
} from "../../features/check/index.js";
import {
  QueensError,
  cancelled,
  exactTime,
  hasCode,
  messageOf,
  parseSeconds,
  printable,
  reasonOf,
  say,
  textCell,
  toJson,
} from "../../text/index.js";
import type { Context } from "../context.js";
import { HAS_PROCESS_GROUPS, MAX_TIMER_MS, endOf, killWithChildren } from "../shell.js";
import { withFlag } from "../terminal/check-text.js";
import { verdictStyled } from "../terminal/color.js";
import { print, remark } from "../terminal/output.js";
import { logProgress } from "../terminal/progress-bar.js";
import { beforeExit } from "../terminal/signals.js";
import { tableLines } from "../terminal/table.js";

export interface RunFlags {
  readonly run?: readonly string[];
  readonly sizes?: string;
  readonly timeout?: string;
  readonly complete?: boolean;
  readonly total?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Run {
  readonly command: string;
  readonly n: number;
  readonly verdict: Verdict | "crashed" | "timeout";
  readonly seconds: number;
  /** What the verdict rests on, in a few words; and the first fault, in a sentence. */
  readonly summary: string;
  readonly fault?: string;
  readonly diagnosis: readonly Cause[];
}

/** How a process ended, and what was found in its output, or why nothing was. */
interface Ending {
  readonly seconds: number;
  readonly isTimeout: boolean;
  readonly crash?: string;
  readonly findings: Findings | QueensError;
}

const MAX_SIZES = 1000;
const MAX_CRASH_LENGTH = 200;

export async function checkRuns(context: Context, flags: RunFlags, hints: Hints, threads?: number): Promise<void> {
  const sizes = parseSizes(flags.sizes ?? "1..10");
  const limit = parseSeconds(flags.timeout ?? "10", "The timeout");
  if (flags.run!.some((command) => command.trim() === ""))
    throw new QueensError("bad-input", '--run needs a command, as in --run "python q.py {n}".');
  const programs: Run[][] = [];
  for (const command of flags.run!) {
    if (process.stderr.isTTY) remark(`Running ${command} …`);
    const endings = new Map<number, Ending>();
    for (const n of sizes) {
      logProgress(`Running ${command} for n = ${n}`);
      endings.set(n, await runOnce(context, command, { ...hints, size: n }, limit));
      if (endings.get(n)!.isTimeout) break;
    }
    logProgress(`Judging ${command}`);
    programs.push(await judgeRuns(context, command, endings, flags, threads));
  }
  const verdict = verdictOf(programs.flat());
  context.status = STATUS_OF[verdict];
  if (flags.json) await print(toJson({ verdict, runs: programs.flat() }));
  else if (flags.csv) await print(classSheet(programs, sizes));
  else await print(programs.length > 1 ? classTable(programs, sizes) : sizesTable(programs[0], sizes));
}

/** "8", "4..10", or several of those with commas between. */
function parseSizes(text: string): number[] {
  const sizes = text.split(",").flatMap((part) => {
    const [from, to = from, ...rest] = part.split(/\.\.|(?<=\d)-/).map((size) => parseSize(size, MAX_SIZE));
    if (to < from || to - from >= MAX_SIZES || rest.length > 0)
      throw new QueensError(
        "bad-input",
        `--sizes takes up to ${MAX_SIZES} sizes from the smaller to the larger, as in 4..10.`,
      );
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
  return [...new Set(sizes)].toSorted((a, b) => a - b);
}

/** The output is checked as it comes, so an endless one takes no memory. */
async function runOnce({ runtime, signal }: Context, command: string, hints: Hints, limit: number): Promise<Ending> {
  if (signal.aborted) throw cancelled();
  const start = performance.now();
  const child = spawn(command.replaceAll("{n}", String(hints.size)), { shell: true, detached: HAS_PROCESS_GROUPS });
  await once(child, "spawn").catch((error: unknown) => {
    throw new QueensError("failed", `The shell for --run did not start: ${messageOf(error)}.`);
  });
  child.stdin.on("error", () => {}).end(command.includes("{n}") ? "" : `${hints.size}\n`);
  const errors = endOf(child.stderr);
  const exited = once(child, "exit").then(() => (performance.now() - start) / 1000);
  const closed = once(child, "close");
  const stop = (): void => {
    killWithChildren(child);
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timeout = AbortSignal.timeout(Math.min(Math.ceil(1000 * limit), MAX_TIMER_MS));
  for (const reason of [timeout, signal]) reason.addEventListener("abort", stop);
  try {
    return await beforeExit(stop, async () => {
      const chunks = child.stdout.iterator({ destroyOnReturn: false });
      const findings = await check(runtime, { ...hints, chunks }, { signal }).catch((error: unknown) => {
        if (!hasCode(error, "bad-input") && !timeout.aborted && !signal.aborted) throw error;
        // The rest cannot be judged, but the program may still crash or run out of time.
        child.stdout.resume();
        return error as QueensError;
      });
      const [[status, killer], seconds] = await Promise.all([closed, exited]);
      if (signal.aborted) throw cancelled();
      const isTimeout = seconds >= limit || (timeout.aborted && !child.stdout.readableEnded);
      return { seconds: isTimeout ? limit : seconds, isTimeout, crash: crashIn(errors(), status, killer), findings };
    });
  } finally {
    for (const reason of [timeout, signal]) reason.removeEventListener("abort", stop);
  }
}

function crashIn(errors: string, status: number | null, killer: string | null): string | undefined {
  const lines = errors.split(/\r?\n/).filter((line) => line.trim() !== "");
  const report = lines.findLast((line) => reportsCrash(line) && !/^\s/.test(line));
  if (status === 0 && report === undefined) return undefined;
  const how = killer ? `ended by ${killer}` : `exit status ${status}`;
  const why = (report ?? lines.at(-1))?.trim().slice(0, MAX_CRASH_LENGTH);
  return printable(why ? `${how}: ${why}` : how);
}

async function judgeRuns(
  { runtime, signal }: Context,
  command: string,
  endings: ReadonlyMap<number, Ending>,
  { complete, total }: RunFlags,
  threads?: number,
): Promise<Run[]> {
  const larger = [...endings].flatMap(([n, { findings }]) => (n < 4 || findings instanceof Error ? [] : findings));
  const listsBoards = larger.some(({ boards }) => boards.length > 0);
  const onlyCounts = !listsBoards && larger.some(({ totals }) => totals.length > 0);
  const runs: Run[] = [];
  for (const [n, { seconds, isTimeout, crash, findings: found }] of endings) {
    const add = (verdict: Run["verdict"], summary: string, fault?: string, diagnosis: Cause[] = []): unknown =>
      runs.push({ command, n, verdict, seconds: Number(seconds.toFixed(3)), summary, fault, diagnosis });
    if (isTimeout) add("timeout", `not done in ${exactTime(1000 * seconds)}`);
    else if (crash !== undefined) add("crashed", crash);
    else if (found instanceof Error) add("unclear", "the output could not be read", withFlag(reasonOf(found)));
    else {
      // For n = 1, a lone 0 is the solution of a program that lists boards, and a wrong total of one that counts.
      const isZero = n === 1 && onlyCounts && found.readAs.format === "columns" && found.totals.length === 0;
      const findings = isZero ? { ...found, valid: 0, sizes: [], totals: [{ line: 1, n, said: 0n }] } : found;
      // A program that lists boards has none to print for n = 2 and 3.
      const extras = { total, complete: complete || (listsBoards && (n === 2 || n === 3)), listsBoards: false };
      const details = await detailsOf(runtime, findings, extras, { signal }, threads);
      const board = findings.boards.find(({ status }) => status !== "valid");
      const [fault] = [...wrongTotalSentences(details.totals), ...details.unclear.map(unclearSentence)];
      const sentence = board ? `Line ${board.line}: ${say(boardSentence(board))}` : fault && say(fault);
      const diagnosis = details.causes.map(({ cause }) => cause);
      const isOfClasses = details.totals.some(({ holds, ofClasses }) => holds && ofClasses);
      const summary = say(gistOf(findings, details)) + (isOfClasses ? ", without rotations and reflections" : "");
      add(findings.failure ? "crashed" : details.verdict, summary, sentence, diagnosis);
    }
  }
  return runs;
}

function verdictOf(runs: readonly Run[]): Verdict {
  if (runs.every(({ verdict }) => verdict === "right")) return "right";
  return runs.every(({ verdict }) => verdict === "right" || verdict === "unclear") ? "unclear" : "wrong";
}

function verdictWord(runs: readonly Run[]): string {
  const verdict = verdictOf(runs);
  return verdictStyled(verdict, verdict[0].toUpperCase() + verdict.slice(1));
}

function causesOf(runs: readonly Run[]): Cause[] {
  return [...new Set(runs.flatMap(({ diagnosis }) => diagnosis))];
}

function causesText(runs: readonly Run[]): string {
  return causesOf(runs)
    .map((cause) => say(causeName(cause)))
    .join("; ");
}

function sizesTable(runs: readonly Run[], sizes: readonly number[]): string {
  const right = runs.filter(({ verdict }) => verdict === "right").length;
  const rows = runs.map((run) => [
    String(run.n),
    verdictStyled(run.verdict),
    exactTime(1000 * run.seconds),
    run.summary,
    causesText([run]),
  ]);
  const first = runs.find(({ fault }) => fault);
  return textOf([
    `${verdictWord(runs)}: ${right} of ${sizes.length} ${sizes.length === 1 ? "size" : "sizes"} ${right === 1 ? "is" : "are"} right.`,
    "",
    ...aligned([["n", "verdict", "time", "found", causesOf(runs).length > 0 ? "likely cause" : ""], ...rows]),
    ...(first ? ["", `For n = ${first.n}: ${first.fault}`] : []),
    ...(runs.length < sizes.length
      ? ["", "No larger size was tried after the timeout. --timeout allows more time."]
      : []),
  ]);
}

function classTable(programs: readonly Run[][], sizes: readonly number[]): string {
  const marks = { right: "ok", wrong: "X", unclear: "?", crashed: "C", timeout: "T" };
  const right = programs.filter((runs) => verdictOf(runs) === "right").length;
  const rows = programs.map((runs) => [
    printable(runs[0].command),
    verdictStyled(verdictOf(runs)),
    ...sizes.map((_, index) => (runs[index] ? verdictStyled(runs[index].verdict, marks[runs[index].verdict]) : "-")),
    exactTime(1000 * secondsOf(runs)),
    causesText(runs) || (runs.find(({ verdict }) => verdict !== "right")?.summary ?? ""),
  ]);
  return textOf([
    `${verdictWord(programs.flat())}: ${right} of ${programs.length} programs ${right === 1 ? "is" : "are"} right.`,
    "",
    ...aligned([["program", "verdict", ...sizes.map(String), "time", "likely cause, or first fault"], ...rows]),
    "",
    "X is wrong, ? unclear, C crashed, T timeout, and - not tried.",
  ]);
}

function classSheet(programs: readonly Run[][], sizes: readonly number[]): string {
  const rows = programs.map((runs) => [
    textCell(runs[0].command),
    verdictOf(runs),
    ...sizes.map((_, index) => runs[index]?.verdict ?? ""),
    secondsOf(runs).toFixed(3),
    causesOf(runs).join(" "),
  ]);
  return textOf([["command", "verdict", ...sizes.map((n) => `n${n}`), "seconds", "diagnosis"], ...rows].map(String));
}

const secondsOf = (runs: readonly Run[]): number => runs.reduce((sum, { seconds }) => sum + seconds, 0);
const textOf = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

/** The cells hold words, so every column is set to the left. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  return tableLines(rows, Infinity);
}
