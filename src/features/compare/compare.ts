// Runs a comparison: first the sizes that were asked for, then threads where they matter, then the price of WASM.

import { type JobOptions, type Progress, defaultThreads } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { cancelled, causeOf, errorFrom, message } from "../../text/index.js";
import { dropsAt, except, expectedSeconds } from "./budget.js";
import { type Pair, pairsAmong } from "./findings.js";
import { type Comparison, type Measurement, alone, entrantsIn, isPeer } from "./measurement.js";
import { startUpOf } from "./peer.js";
import { FIRST_RUN_SIZE, type InNewWorker, pricesOf } from "./price.js";
import { type CompareRequest, checkRequest, entrantsOf } from "./request.js";
import { FIRST_WARM_UP_MS, ROUNDS, SAMPLE_MS, rounds } from "./rounds.js";
import { messagesMsOf, nextThreadHeat } from "./threads.js";

/** A report that comes after every round, with all that is measured so far. */
export interface CompareProgress {
  readonly comparison: Comparison;
  readonly stage: "sizes" | "threads" | "prices";
  readonly n: number;
  readonly round: number;
  /** The time that this size still needs. */
  readonly secondsLeft: number;
}

export async function compare(
  runtime: Runtime,
  request: CompareRequest,
  inNewWorker: InNewWorker,
  options: JobOptions<CompareProgress> = {},
): Promise<Comparison> {
  const { signal, onProgress } = options;
  let comparison = await timeSizes(runtime, request, options);
  const report = (stage: CompareProgress["stage"], n: number, round: number): void =>
    onProgress?.({ comparison, stage, n, round, secondsLeft: 0 });
  const entrants = entrantsIn(comparison.results);

  const threaded = entrants.find(({ threads }) => threads > 1);
  if (threaded) comparison = { ...comparison, messagesMs: await messagesMsOf(runtime, threaded, signal) };
  for (;;) {
    const heat = nextThreadHeat(comparison, request.budgetSeconds);
    if (!heat) break;
    const earlier = comparison.threadResults ?? [];
    for await (const { round, results } of rounds(runtime, heat, signal)) {
      comparison = { ...comparison, threadResults: [...earlier, ...results] };
      report("threads", heat.n, round);
    }
  }

  const likePairs = pairsAmong(entrants).filter(({ cause }) => cause === "WASM");
  if (likePairs.length === 0) return comparison;
  report("prices", FIRST_RUN_SIZE, 0);
  try {
    return { ...comparison, prices: await pricesOf(runtime, likePairs, inNewWorker, signal) };
  } catch (error) {
    if (signal?.aborted) throw cancelled();
    return { ...comparison, priceProblem: message("compare_no_price", { cause: causeOf(error) }) };
  }
}

/** Times the sizes that were asked for, and nothing else. */
export async function timeSizes(
  runtime: Runtime,
  request: CompareRequest,
  options: JobOptions<CompareProgress> = {},
): Promise<Comparison> {
  checkRequest(request);
  for (;;) {
    const comparison = await runtime.evenWithoutWasm(() => timeAll(runtime, request, options));
    // If workers proved scarce on the way, rows would name threads that never ran, so the timing begins again.
    if (comparison.results.every(({ threads }) => runtime.grantThreads(threads) === threads)) return comparison;
  }
}

async function timeAll(
  runtime: Runtime,
  request: CompareRequest,
  { signal, onProgress }: JobOptions<CompareProgress>,
): Promise<Comparison> {
  const { from, to, peers, budgetSeconds } = request;
  const { cores } = runtime;
  const many = runtime.grantThreads(request.threads ?? defaultThreads(cores));
  const load = await runtime.wasm();
  const wasm = load.module ? { loadMs: load.loadMs, compileMs: load.compileMs } : { problem: load.problem };
  let entrants = entrantsOf({ ...request, threads: request.threads && many }, many, load.module !== null);
  if (!load.module && entrants.length === 0) throw errorFrom("wasm-unavailable", load.problem);
  let comparison: Comparison = { wasm, results: [], dropped: [] };
  for (const peer of peers ?? []) {
    const { name, command } = peer;
    entrants.push(alone(name));
    const startUpMs = await startUpOf(peer, budgetSeconds, signal);
    comparison = { ...comparison, peers: [...(comparison.peers ?? []), { name, command, startUpMs }] };
  }

  for (let n = from; n <= to; n++) {
    const earlier = comparison.results;
    const dropped = [
      ...comparison.dropped,
      ...dropsAt(n, except(entrants, comparison.dropped), earlier, budgetSeconds, cores),
    ];
    entrants = except(entrants, dropped);
    comparison = { ...comparison, dropped };
    const roundSeconds = entrants.reduce((sum, entrant) => sum + expectedSeconds(entrant, n, earlier, cores), 0);
    onProgress?.({ comparison, stage: "sizes", n, round: 0, secondsLeft: (ROUNDS + 1) * roundSeconds });
    if (entrants.every(({ engine }) => isPeer(engine))) break;

    const warmUpMs = n === from ? FIRST_WARM_UP_MS : SAMPLE_MS;
    const isDecidedHere = ({ before, after }: Pair, results: readonly Measurement[]): boolean =>
      n === to || dropsAt(n + 1, [before, after], results, budgetSeconds, cores).length > 0;
    for await (const done of rounds(runtime, { n, entrants, warmUpMs, peers, budgetSeconds, isDecidedHere }, signal)) {
      const { round, results } = done;
      comparison = { ...comparison, results: [...earlier, ...results], dropped: [...dropped, ...done.dropped] };
      const roundMs = results.reduce((sum, { medianMs }) => sum + medianMs, 0);
      onProgress?.({
        comparison,
        stage: "sizes",
        n,
        round,
        secondsLeft: (Math.max(0, ROUNDS - round) * roundMs) / 1000,
      });
    }
  }
  return comparison;
}

export function shareDone(
  { from, to }: CompareRequest,
  { stage, n, round }: Omit<CompareProgress, "comparison" | "secondsLeft">,
): number {
  return stage === "sizes" ? (n - from + Math.min(1, round / ROUNDS)) / (to - from + 1) : 1;
}

/** Turns a comparison's reports into those of any job. */
export function overallProgress(
  request: CompareRequest,
  onProgress?: (progress: Progress) => void,
): (report: CompareProgress) => void {
  const start = performance.now();
  return (report) =>
    onProgress?.({
      done: shareDone(request, report),
      seconds: (performance.now() - start) / 1000,
      secondsLeft: report.secondsLeft,
    });
}
