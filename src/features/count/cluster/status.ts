import { say } from "../../../text/index.js";
import { describeJob } from "../checkpoint/checkpoint.js";
import { type ClusterStore, type CountRecord, type Heartbeat, threadsOf } from "./store.js";

export interface CountStatus {
  readonly job: string;
  readonly n: number;
  readonly done: number;
  readonly units: number;
  /** Unknown while no worker is there, or no block is done. */
  readonly unitsPerSecond?: number;
  readonly secondsLeft?: number;
  /** All solutions, once it is finished. */
  readonly count?: bigint;
}

export async function clusterStatus(store: ClusterStore): Promise<{ workers: Heartbeat[]; counts: CountStatus[] }> {
  const workers = await store.workers();
  const records = (await Promise.all((await store.names()).map((name) => store.read(name)))).filter(
    (it) => it !== undefined,
  );
  const running = records.filter(({ blocks, doneBlocks }) => doneBlocks < blocks).length;
  return { workers, counts: records.map((stored) => statusOf(stored, threadsOf(workers) / running)) };
}

export function statusOf(
  { start, blocks, blockUnits, doneBlocks, share, busySeconds, sum }: CountRecord,
  threads: number,
): CountStatus {
  const { job, plan } = start;
  const facts = { job: say(describeJob(job)), n: job.n, units: plan.units };
  if (doneBlocks === blocks) return { ...facts, done: 1, count: sum };
  if (threads === 0 || busySeconds === 0) return { ...facts, done: share };
  const perThread = busySeconds / threads;
  return {
    ...facts,
    done: share,
    unitsPerSecond: (doneBlocks * blockUnits) / perThread,
    secondsLeft: (Math.max(0, 1 - share) / share) * perThread,
  };
}
