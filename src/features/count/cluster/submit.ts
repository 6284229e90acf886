// Starts or joins a cluster's count, and follows it to its end.

import type { JobOptions } from "../../../runtime/job.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { sleep } from "../../../runtime/waiting.js";
import { type Message, QueensError, cancelled, errorOf, message } from "../../../text/index.js";
import { type Checkpoint, describeJob, isFinished } from "../checkpoint/checkpoint.js";
import { unitsPerPart } from "../checkpoint/parts.js";
import { quickestStart } from "../count.js";
import { type CountRequest, jobOf, prepare } from "../request.js";
import { countsOf } from "./cancel.js";
import type { Cluster } from "./cluster.js";
import { wasCutOff } from "./connection.js";
import { countName } from "./facts.js";
import { paceOf } from "./status.js";
import { type CountRecord, type CountStore, isForgetMark } from "./store.js";
import { settleSums } from "./sums.js";

export interface SubmitOptions extends JobOptions {
  /** Is told where the count stands. Each checkpoint replaces the last, and has fewer units if a GPU's were dropped. */
  readonly onCheckpoint?: (checkpoint: Checkpoint) => void;
  readonly onNotice?: (notice: Message) => void;
  /** Is told when there has been no worker for a while, and whether there ever was one. */
  readonly onIdle?: (hadWorkers: boolean) => void;
}

/** How long a block of units should take: long enough to hide the trips to Redis. */
const BLOCK_SECONDS = 0.2;
const POLL_MS = 100;
/** Longer than a heartbeat takes to come. In polls, as none is made while Redis is away. */
const IDLE_POLLS = 30;
/** Reading every sum takes longer as a count goes on, and may take only this share of the time. */
const READING = { leastPauseMs: 500, share: 0.1 };
/** So many ranges still fit in a checkpoint file. Only the gaps that a faulty GPU leaves can make more. */
const MAX_RANGES = 30_000;

/**
 * Resolves to the count's finished checkpoint. Whenever Redis lacks sums that `request.resume` held, or that Redis
 * itself had earlier, it is given them.
 */
export async function submit(
  runtime: Runtime,
  { store, roster, dispatcher }: Cluster,
  request: CountRequest,
  { signal, onProgress, onCheckpoint, onNotice, onIdle }: SubmitOptions,
): Promise<Checkpoint> {
  const resume = request.resume ?? (await startInRedis(runtime, store, request));
  const { start, engine, method } = await prepare(runtime, { ...request, resume });
  // The workers count all solutions. The classes follow from that number.
  const job = { ...start.job, unique: false };
  const name = countName(job, start.plan);
  const empty = { job, plan: start.plan, done: [], engine: engine.name, seconds: 0 };
  const blockUnits = blockUnitsFor(start.plan.units, method.typicalSeconds());
  const firstMark = await store.cancelMark(name);
  const began = performance.now();
  const secondsSoFar = (): number => (performance.now() - began) / 1000;
  let kept = start;
  let [nextReading, lastShare] = [0, 0];
  let [idlePolls, hadWorkers] = [0, false];

  const exchangeSums = async (count: CountRecord): Promise<void> => {
    const before = performance.now();
    const { checkpoint, disagreements } = await settleSums(store, count, kept);
    for (const it of disagreements) onNotice?.(message("cluster_two_sums", { job: describeJob(job), ...it }));
    kept = { ...checkpoint, job: start.job, seconds: start.seconds + secondsSoFar() };
    onCheckpoint?.(fitForFile(kept));
    nextReading = before + Math.max(READING.leastPauseMs, (performance.now() - before) / READING.share);
  };

  const showProgress = async (count: CountRecord): Promise<void> => {
    const isIdle = (await roster.workers()).length === 0;
    idlePolls = isIdle ? idlePolls + 1 : 0;
    hadWorkers ||= !isIdle;
    if (idlePolls === IDLE_POLLS) onIdle?.(hadWorkers);
    const { done, secondsLeft } = paceOf(count, roster.threads);
    const typicalLeft = ((1 - done) * method.typicalSeconds()) / Math.max(1, roster.threads);
    onProgress?.({ done, seconds: secondsSoFar(), secondsLeft: secondsLeft ?? typicalLeft });
  };

  for (;;) {
    if (signal?.aborted) throw cancelled();
    const mark = (await store.cancelMark(name)) ?? firstMark;
    const count = await store.read(name);
    if (mark !== firstMark) {
      if (count) await exchangeSums(count);
      throw errorOf("failed", isForgetMark(mark!) ? "cluster_forgotten" : "cluster_stopped", { job: describeJob(job) });
    }
    // A Redis that keeps nothing on disk comes back from a restart without the count.
    if (!count || count.isStopped) {
      await store.open(name, empty, blockUnits, firstMark);
      nextReading = 0;
      continue;
    }
    const hasLostSums = count.share < lastShare;
    lastShare = count.share;
    if (performance.now() >= nextReading || hasLostSums || count.doneBlocks === count.base.blocks) {
      await exchangeSums(count);
      if (isFinished(kept)) return kept;
    }
    await showProgress(count);
    await dispatcher.stock(count).catch((error: unknown) => {
      if (!wasCutOff(error)) throw error;
    });
    await sleep(POLL_MS);
  }
}

/** Whether `submit` ended with this error because its count was deleted. */
export function wasForgotten(error: unknown): boolean {
  return error instanceof QueensError && error.reason.key === "cluster_forgotten";
}

/** Redis may have this count by another plan than a new one would take, as from an earlier release. */
async function startInRedis(
  runtime: Runtime,
  store: CountStore,
  request: CountRequest,
): Promise<Checkpoint | undefined> {
  const job = jobOf(request);
  const counts = await countsOf(store, job);
  const starts = counts.map(({ start, share }) => ({ checkpoint: { ...start, job }, shareDone: share }));
  return (await quickestStart(runtime, request, starts))?.checkpoint;
}

/** A part's size halved so often, so that no block lies in two parts. */
function blockUnitsFor(units: number, wholeSeconds: number): number {
  let size = unitsPerPart(units);
  while (size > 1 && ((size / 2) * wholeSeconds) / units >= BLOCK_SECONDS) size /= 2;
  return size;
}

/** Leaves out the shortest ranges, if there are too many. Redis still has them. */
function fitForFile(checkpoint: Checkpoint): Checkpoint {
  const longest = checkpoint.done.toSorted((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MAX_RANGES);
  return { ...checkpoint, done: longest.toSorted((a, b) => a.from - b.from) };
}
