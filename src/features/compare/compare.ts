// The whole comparison: the sizes that were asked for, then threads where they matter, then WASM's price.

import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { cancelled, causeOf, message } from "../../text/index.js";
import type { Comparison } from "./comparison.js";
import { entrantsIn } from "./measurement.js";
import { pairsAmong } from "./pairs.js";
import { FIRST_RUN_SIZE, type PriceTools, pricesOf } from "./price.js";
import type { CompareRequest } from "./request.js";
import { rounds } from "./rounds.js";
import { type CompareProgress, timeSizes } from "./sizes.js";
import { messagesMsOf, nextThreadHeat } from "./threads.js";

export async function compare(
  runtime: Runtime,
  request: CompareRequest,
  tools: PriceTools,
  options: JobOptions<CompareProgress> = {},
): Promise<Comparison> {
  const { signal, onProgress } = options;
  let comparison = await timeSizes(runtime, request, options);
  const report = (stage: CompareProgress["stage"], n: number, round: number): void =>
    onProgress?.({ comparison, stage, n, round, secondsLeft: 0 });
  const entrants = entrantsIn(comparison.results);

  const threaded = entrants.find(({ threads }) => threads > 1);
  if (threaded) comparison = { ...comparison, messagesMs: await messagesMsOf(runtime, threaded, signal) };
  for (let heat; (heat = nextThreadHeat(comparison, request.budgetSeconds));) {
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
    return { ...comparison, prices: await pricesOf(likePairs, tools, signal) };
  } catch (error) {
    if (signal?.aborted) throw cancelled();
    return { ...comparison, priceProblem: message("compare_no_price", { cause: causeOf(error) }) };
  }
}
