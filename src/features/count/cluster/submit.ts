import type { JobOptions } from "../../../runtime/job.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { sleep } from "../../../runtime/sleep.js";
import { cancelled, errorOf } from "../../../text/index.js";
import { type Checkpoint, describeJob } from "../checkpoint/checkpoint.js";
import { unitsPerPart } from "../checkpoint/parts.js";
import { type CountRequest, prepare } from "../request.js";
import type { Cluster } from "./cluster.js";
import { countName } from "./facts.js";
import { paceOf, resultOf } from "./status.js";

export interface SubmitOptions extends JobOptions {
  /** Is told when there has been no worker for a while, and whether there ever was one. */
  readonly onIdle?: (hadWorkers: boolean) => void;
}

/** How long a block of units should take: long enough to hide the trips to Redis. */
const BLOCK_SECONDS = 0.2;
const POLL_MS = 100;
/** Longer than a heartbeat takes to come. In polls, as none is made while Redis is away. */
const IDLE_POLLS = 30;

/** Starts the count on the cluster, or joins it. Resolves to its finished checkpoint. */
export async function submit(
  runtime: Runtime,
  { store, roster, dispatcher }: Cluster,
  request: CountRequest,
  { signal, onProgress, onIdle }: SubmitOptions,
): Promise<Checkpoint> {
  const { start, method } = await prepare(runtime, request);
  const { job, plan } = start;
  const name = countName(job, plan);
  const blockUnits = blockUnitsFor(plan.units, method.typicalSeconds());
  const mark = await store.cancelMark(name);
  const began = performance.now();
  let [idlePolls, hadWorkers] = [0, false];
  for (;;) {
    if (signal?.aborted) throw cancelled();
    if (((await store.cancelMark(name)) ?? mark) !== mark)
      throw errorOf("failed", "cluster_cancelled", { job: describeJob({ ...job, unique: false }) });
    const count = await store.read(name);
    // A Redis that keeps nothing on disk comes back empty, and the count starts again.
    if (!count) {
      await store.create(name, { ...start, job: { ...job, unique: false } }, blockUnits, mark);
      continue;
    }
    const seconds = (performance.now() - began) / 1000;
    const result = await resultOf(store, count);
    if (result) return { ...result, job, seconds };

    const isIdle = (await roster.workers()).length === 0;
    idlePolls = isIdle ? idlePolls + 1 : 0;
    hadWorkers ||= !isIdle;
    if (idlePolls === IDLE_POLLS) onIdle?.(hadWorkers);
    await dispatcher.refill(count);
    await dispatcher.repair(count);
    const { done, secondsLeft } = paceOf(count, roster.threads);
    const typicalLeft = ((1 - done) * method.typicalSeconds()) / Math.max(1, roster.threads);
    onProgress?.({ done, seconds, secondsLeft: secondsLeft ?? typicalLeft });
    await sleep(POLL_MS);
  }
}

/** A part's size halved so often, so that no block lies in two parts. */
function blockUnitsFor(units: number, wholeSeconds: number): number {
  let size = unitsPerPart(units);
  while (size > 1 && ((size / 2) * wholeSeconds) / units >= BLOCK_SECONDS) size /= 2;
  return size;
}
