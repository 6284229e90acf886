import { engineNamed } from "../../../engines/registry.js";
import type { JobOptions } from "../../../runtime/job.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { sleep } from "../../../runtime/sleep.js";
import { cancelled } from "../../../text/index.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { checksumOf } from "../checkpoint/file.js";
import { type CountRequest, prepare } from "../request.js";
import { statusOf } from "./status.js";
import { type ClusterStore, threadsOf } from "./store.js";

/** How long a block of units should take: long enough to hide the trips to Redis. */
const BLOCK_SECONDS = 0.2;
const POLL_MS = 100;
const POLLS_PER_REPAIR = 30;

/** Starts the count on the cluster, or joins it. Resolves to its finished checkpoint. */
export async function submit(
  runtime: Runtime,
  store: ClusterStore,
  request: CountRequest,
  { signal, onProgress, onIdle }: JobOptions & { onIdle?: () => void },
): Promise<Checkpoint> {
  const { start, method } = await prepare(runtime, request);
  const { job, plan } = start;
  const name = [`n${job.n}`, plan.name, plan.version, ...(job.open ? [checksumOf(job.open.map(String))] : [])].join(
    "-",
  );
  const blockUnits = Math.max(
    1,
    Math.min(plan.units, Math.round((plan.units * BLOCK_SECONDS) / method.typicalSeconds())),
  );
  const began = performance.now();
  for (let poll = 0; ; poll++) {
    if (signal?.aborted) throw cancelled();
    const stored = await store.read(name);
    // A Redis that keeps nothing on disk comes back empty, and the count starts again.
    if (!stored) {
      await store.create(name, { ...start, job: { ...job, unique: false } }, blockUnits);
      continue;
    }
    const seconds = (performance.now() - began) / 1000;
    const threads = threadsOf(await store.workers());
    const { done, count, secondsLeft } = statusOf(stored, threads);
    if (count !== undefined)
      return {
        ...start,
        engine: engineNamed(stored.engine).name,
        seconds,
        done: [{ from: 0, to: plan.units, sum: count }],
      };
    await store.refill(name);
    if (poll % POLLS_PER_REPAIR === 0) await store.repair(name);
    if (threads === 0 && poll === POLLS_PER_REPAIR) onIdle?.();
    onProgress?.({
      done,
      seconds,
      secondsLeft: secondsLeft ?? ((1 - done) * method.typicalSeconds()) / Math.max(1, threads),
    });
    await sleep(POLL_MS);
  }
}
