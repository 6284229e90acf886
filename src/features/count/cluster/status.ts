import { messageOf, say } from "../../../text/index.js";
import { type Checkpoint, checkWhole, describeJob, sumOf } from "../checkpoint/checkpoint.js";
import type { Source } from "../published.js";
import type { Cluster } from "./cluster.js";
import { finishedCheckpoint } from "./facts.js";
import type { Heartbeat } from "./roster.js";
import type { CountRecord, CountStore } from "./store.js";

interface Pace {
  readonly done: number;
  /** Unknown while no worker is there, or no block is done. */
  readonly unitsPerSecond?: number;
  readonly secondsLeft?: number;
}

export interface CountStatus extends Pace {
  readonly job: string;
  readonly n: number;
  readonly units: number;
  /** All solutions, once it is finished; or why that total is wrong. */
  readonly count?: bigint;
  readonly agreesWith?: Source;
  readonly problem?: string;
}

export async function clusterStatus({
  store,
  roster,
}: Cluster): Promise<{ workers: Heartbeat[]; counts: CountStatus[] }> {
  const workers = await roster.workers();
  const records = await store.readAll();
  const results = await Promise.all(records.map((count) => resultOf(store, count)));
  const running = results.filter((result) => !result).length;
  const counts = records.map((count, index) => {
    const { job, plan } = count.start;
    const result = results[index];
    const state = result ? { done: 1, ...totalOf(result) } : paceOf(count, roster.threads / running);
    return { job: say(describeJob(job)), n: job.n, units: plan.units, ...state };
  });
  return { workers, counts };
}

/** The finished checkpoint, if there is one. The hint only says when it is worth reading the facts. */
export async function resultOf(store: CountStore, count: CountRecord): Promise<Checkpoint | undefined> {
  return count.doneBlocks < count.blocks ? undefined : finishedCheckpoint(count, await store.facts(count));
}

export function paceOf({ blockUnits, doneBlocks, share, busySeconds }: CountRecord, threads: number): Pace {
  if (threads === 0 || busySeconds === 0 || share === 0) return { done: share };
  const perThread = busySeconds / threads;
  return {
    done: share,
    unitsPerSecond: (doneBlocks * blockUnits) / perThread,
    secondsLeft: ((1 - share) / share) * perThread,
  };
}

function totalOf(result: Checkpoint): Pick<CountStatus, "count" | "agreesWith" | "problem"> {
  try {
    return { count: sumOf(result), agreesWith: checkWhole(result) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
