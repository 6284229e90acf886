import { cpus } from "node:os";
import { MAX_SEARCH_SIZE, parseSize } from "../../board/index.js";
import {
  type CompareRequest,
  type Comparison,
  type Machine,
  type Measurement,
  compare,
  csvReport,
  dropSentence,
  findingsOf,
  jsonReport,
  labelOf,
  overallProgress,
  pairOf,
  parseBudget,
  parseEngines,
  verdictOf,
} from "../../features/compare/index.js";
import { parseThreads } from "../../runtime/index.js";
import { QueensError, counted, exactTime, hasCode, say } from "../../text/index.js";
import type { Context } from "../context.js";
import { print } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export interface CompareFlags {
  readonly from?: string;
  readonly engines?: string;
  readonly threads?: string;
  readonly budget: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function compareCommand({ runtime, signal }: Context, size: string, flags: CompareFlags): Promise<void> {
  if (flags.json && flags.csv) throw new QueensError("bad-input", "--json and --csv disagree: use one of them.");
  const request = requestOf(size, flags);
  const machine = {
    platform: `Node ${process.versions.node}, ${cpus()[0]?.model ?? process.arch}`,
    cores: runtime.cores,
  };
  const report = flags.json ? jsonReport : flags.csv ? csvReport : textReport;
  let sizeRemark = "";
  let measured: Comparison | undefined;
  try {
    const whole = await withProgressBar("Timing", (bar) => {
      const show = overallProgress(request, (progress) => bar?.show(progress, sizeRemark));
      return compare(runtime, request, {
        signal,
        onProgress(progress) {
          measured = progress.comparison;
          sizeRemark = progress.n < request.to ? ` at n = ${progress.n}` : "";
          show(progress);
        },
      });
    });
    await print(report(whole, machine));
  } catch (error) {
    if (hasCode(error, "cancelled") && measured?.results.length) await print(report(measured, machine));
    throw error;
  }
}

function requestOf(size: string, { from, engines, threads, budget }: CompareFlags): CompareRequest {
  return {
    to: parseSize(size, MAX_SEARCH_SIZE),
    from: parseSize(from ?? size, MAX_SEARCH_SIZE),
    engines: engines === undefined ? undefined : parseEngines(engines),
    threads: threads === undefined ? undefined : parseThreads(threads),
    budgetSeconds: parseBudget(budget),
  };
}

function textReport({ wasm, results, dropped }: Comparison, { platform, cores }: Machine): string {
  const sizes = [...new Set(results.map(({ n }) => n))];
  const setUp =
    "problem" in wasm
      ? say(wasm.problem)
      : `Not in these times: WASM loads in ${exactTime(wasm.loadMs)} and compiles in ${exactTime(wasm.compileMs)}.`;
  const paragraphs = [
    ...sizes.map((n) => sizeTable(results.filter((result) => result.n === n))),
    aligned(findingsOf(results).map((finding) => [finding.cause, say(verdictOf(finding)), say(pairOf(finding))])),
    dropped.length === 0
      ? []
      : [...dropped.map((drop) => say(dropSentence(drop))), "Choose a smaller n, or raise --budget."],
    [setUp, `${platform}, ${say(counted(cores, "core"))}.`],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

function sizeTable(results: readonly Measurement[]): string[] {
  const [{ n, count, samplesMs }] = results;
  const rows = results.map((result) => [
    say(labelOf(result)),
    exactTime(result.medianMs),
    `${exactTime(result.lowMs)} to ${exactTime(result.highMs)}`,
  ]);
  const heading = `n = ${n}: ${say(counted(count, "solution"))} in every run, ${say(counted(samplesMs.length, "round"))}`;
  return [heading, ...aligned([["engine", "median", "spread"], ...rows])];
}

function aligned(rows: readonly string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("   ")
      .trimEnd(),
  );
}
