// Stops a cluster's count, deletes it, or drops one machine's sums from it.

import { PLANS } from "../../../engines/plans.js";
import { badInput } from "../../../text/index.js";
import { type CountJob, contributorsNamed, describeJob, unitsDoneIn } from "../checkpoint/checkpoint.js";
import type { Cluster } from "./cluster.js";
import { blockwiseCheckpoint, countName } from "./facts.js";
import { resultOf } from "./status.js";
import type { CountRecord, CountStore } from "./store.js";
import { settleSums } from "./sums.js";

/** Stops the count of this board and keeps its sums. A finished count is left as it is. */
export async function stopCount(
  { store, dispatcher }: Cluster,
  job: CountJob,
): Promise<"stopped" | "finished" | "unknown"> {
  const counts = await countsOf(store, job);
  let outcome: "stopped" | "finished" = "finished";
  for (const count of counts) {
    if (await resultOf(store, count)) continue;
    await store.stop(count);
    await dispatcher.withdraw(count.name);
    outcome = "stopped";
  }
  return counts.length === 0 ? "unknown" : outcome;
}

/** Deletes the count of this board, finished or not. False if there was none. */
export async function forgetCount({ store, dispatcher }: Cluster, job: CountJob): Promise<boolean> {
  const counts = await countsOf(store, job);
  for (const count of counts) {
    await store.forget(count);
    await dispatcher.withdraw(count.name);
  }
  return counts.length > 0;
}

/**
 * Drops the sums in which a contributor with all these names had a hand, so that the workers count them again, and
 * no checkpoint brings them back. Gives the number of their units.
 */
export async function dropSums({ store }: Cluster, job: CountJob, names: readonly string[]): Promise<number> {
  const counts = await countsOf(store, job);
  if (counts.length === 0) throw badInput("cluster_no_such_count", { job: describeJob(job) });
  const stored = await Promise.all(counts.map(async (count) => blockwiseCheckpoint(count, await store.facts(count))));
  const done = stored.flatMap((checkpoint) => checkpoint.done);
  const named = new Set(contributorsNamed({ done }, names));
  const doubts = [...named].map((by) => ({ by }));
  for (const count of counts) {
    await store.addDoubts(count.name, doubts);
    await settleSums(store, count);
  }
  return unitsDoneIn({ done: done.filter(({ by }) => by.some((it) => named.has(it))) });
}

/** A board has a count for each plan by which it was submitted. */
export async function countsOf(store: CountStore, job: CountJob): Promise<CountRecord[]> {
  const found = await Promise.all(PLANS.map((plan) => store.read(countName(job, plan))));
  return found.filter((count) => count !== undefined);
}
