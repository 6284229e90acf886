// Holds a total against an estimate by sampling. It loads on demand, as only a size with no published count needs it.

import type { Runtime } from "../../runtime/runtime.js";
import { errorOf } from "../../text/index.js";
import { approximate } from "../approximate/index.js";

/** A right total must never fail, so it may lie this many times as far out as the estimate's 95% interval reaches. */
const REACHES = 3;

/** Throws if the total is too far off. `tolerance` is the share of the estimate by which it may differ. */
export async function compareWithEstimate(
  runtime: Runtime,
  n: number,
  total: bigint,
  signal?: AbortSignal,
): Promise<{ estimate: number; tolerance: number }> {
  const sampled = await approximate(runtime, { n }, { signal });
  // On a plain board of these sizes, some sample always finds a solution.
  const { log10, highLog10 } = sampled as Extract<typeof sampled, { highLog10: number }>;
  const estimate = Number((10 ** log10).toPrecision(3));
  const tolerance = Number((10 ** (REACHES * (highLog10 - log10)) - 1).toPrecision(2));
  if (Math.abs(Number(total) / estimate - 1) <= tolerance) return { estimate, tolerance };
  throw errorOf("failed", "total_far_off", { n, total, estimate: estimate.toExponential(2) });
}
