// The checks of a plain board's total: against the published one, or by two weaker tests where there is none.

import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { errorOf } from "../../text/index.js";
import { type Source, checkTotal, publishedCount } from "./published.js";

/** The tests that a total has passed, where none is published. */
export interface Plausibility {
  /** The total and the half-turn count both leave it. */
  readonly remainderBy8: number;
  /** The estimate by sampling, and the share of it by which the total was allowed to differ. */
  readonly estimate: number;
  readonly tolerance: number;
}

/** It has one of the two. */
export interface TotalCheck {
  /** Who published the same number. */
  readonly agreesWith?: Source;
  readonly plausible?: Plausibility;
}

/** Throws if this is not the published total, or cannot be the right one. */
export async function judgeTotal(
  runtime: Runtime,
  n: number,
  total: bigint,
  { signal }: JobOptions = {},
): Promise<TotalCheck> {
  const agreesWith = checkTotalAtOnce(n, total);
  if (agreesWith) return { agreesWith };
  const { compareWithEstimate } = await import("./sampled-total.js");
  return { plausible: { remainderBy8: Number(total % 8n), ...(await compareWithEstimate(runtime, n, total, signal)) } };
}

/** The checks that take no time. Gives the source that agrees, if one has this size. */
export function checkTotalAtOnce(n: number, total: bigint): Source | undefined {
  const agreesWith = checkTotal(n, total);
  if (agreesWith) return agreesWith;
  // The solutions that a half-turn changes come in classes of eight. The test is weak: nearly every unit's sum is a
  // multiple of 4, so a lost unit changes the remainder only about half of the time.
  const halfTurn = publishedCount(n, "half-turn")!;
  if (total % 8n === halfTurn % 8n) return undefined;
  throw errorOf("failed", "total_wrong_remainder", { n, total, found: total % 8n, halfTurn, wanted: halfTurn % 8n });
}
