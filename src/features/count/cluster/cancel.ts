import { PLANS } from "../../../engines/plans.js";
import { badInput } from "../../../text/index.js";
import { type CountJob, describeJob } from "../checkpoint/checkpoint.js";
import type { Cluster } from "./cluster.js";
import { countName } from "./facts.js";

/** Stops and forgets the count of this board, by whatever plan, and whether or not it is finished. */
export async function cancelCount({ store, dispatcher }: Cluster, job: CountJob): Promise<void> {
  const found = await Promise.all(PLANS.map((plan) => store.read(countName(job, plan))));
  const counts = found.filter((count) => count !== undefined);
  if (counts.length === 0) throw badInput("cluster_no_such_count", { job: describeJob(job) });
  for (const count of counts) {
    await store.cancel(count);
    await dispatcher.withdraw(count.name);
  }
}
