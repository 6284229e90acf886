// `queens compare`: times the engines, and prints the result as text, JSON or CSV.

import { once } from "node:events";
import { cpus } from "node:os";
import { Worker } from "node:worker_threads";
import { MAX_SEARCH_SIZE, parseSize } from "../../board/index.js";
import {
  type CompareRequest,
  type Comparison,
  type CompareProgress,
  busySentence,
  compare,
  csvReport,
  dropSentence,
  jsonReport,
  overallProgress,
  parseBudget,
  parseEngines,
  timeSizes,
} from "../../features/compare/index.js";
import { parseThreads } from "../../runtime/index.js";
import { QueensError, hasCode } from "../../text/index.js";
import { shellPeer } from "../compare/shell-peer.js";
import { textReport } from "../compare/text-report.js";
import type { Context } from "../context.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

interface CompareFlags {
  readonly from?: string;
  readonly engines?: readonly string[];
  readonly threads?: string;
  readonly budget: string;
  readonly peer?: readonly string[];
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
      const onProgress = (progress: CompareProgress): void => {
        measured = progress.comparison;
        sizeRemark = progress.n < request.to && progress.stage === "sizes" ? ` at n = ${progress.n}` : "";
        show(progress);
      };
      // CSV holds only the timed sizes, so nothing else is measured for it.
      return flags.csv
        ? timeSizes(runtime, request, { signal, onProgress })
        : compare(runtime, request, inNewWorker, { signal, onProgress });
    });
    await print(report(whole, machine));
    if (flags.csv) for (const note of [busySentence(whole), ...whole.dropped.map(dropSentence)]) if (note) remark(note);
  } catch (error) {
    if (hasCode(error, "cancelled") && measured?.results.length) await print(report(measured, machine));
    throw error;
  }
}

function requestOf(size: string, { from, engines, threads, budget, peer }: CompareFlags): CompareRequest {
  return {
    to: parseSize(size, MAX_SEARCH_SIZE),
    from: parseSize(from ?? size, MAX_SEARCH_SIZE),
    engines: engines === undefined ? undefined : parseEngines(engines.join()),
    threads: threads === undefined ? undefined : parseThreads(threads),
    budgetSeconds: parseBudget(budget),
    peers: peer?.map(shellPeer),
  };
}

async function inNewWorker(expression: string): Promise<unknown> {
  const script = `${expression}.then((value) => require("node:worker_threads").parentPort.postMessage(value))`;
  // The default code range does not fit under `ulimit -v`.
  const worker = new Worker(script, { eval: true, execArgv: [], resourceLimits: { codeRangeSizeMb: 32 } });
  return (await once(worker, "message"))[0];
}
