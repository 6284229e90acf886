// A cluster's worker: it takes blocks from the queue, and stores their sums.

import type { Runtime } from "../../../runtime/runtime.js";
import {
  type Message,
  QueensError,
  cancelled,
  causeOf,
  errorOf,
  hasCode,
  message,
  messageOf,
} from "../../../text/index.js";
import { describeJob } from "../checkpoint/checkpoint.js";
import { laneFor } from "../hardware.js";
import { BlockCounter, type WorkerMeans } from "./block-counter.js";
import type { Cluster } from "./cluster.js";
import { lastingFailure } from "./connection.js";
import { type BlockJob, QUEUE, QUEUE_OPTIONS } from "./dispatcher.js";
import { type ClusterCount, unitsOf } from "./facts.js";
import { settleSums } from "./sums.js";

export interface WorkOptions extends WorkerMeans {
  readonly name: string;
  readonly signal: AbortSignal;
  /** Is told the count's name each time that a block's sum has been stored. */
  readonly onBlock?: (job: Message) => void;
}

const HEARTBEAT_MS = 1000;
/** A killed worker's blocks go to another after this long, and at most half as long again. */
const LOCK_MS = 8000;

/** Counts blocks until the signal is aborted, or no more can be counted here. It always rejects. */
export async function work(runtime: Runtime, cluster: Cluster, options: WorkOptions): Promise<never> {
  const { connection, store, roster, dispatcher } = cluster;
  const { name: ownName, threads, signal, onNotice } = options;
  const { redis, server } = connection;
  const counter = new BlockCounter(runtime, options);
  /** Each running block's count, as it was when the block began. */
  const running = new Map<AbortController, ClusterCount>();
  /** The counts from which the sums of this worker's faulty GPU have been removed. */
  const cleaned = new Set<string>();
  const told = new Set<string>();
  let hasEnded = false;
  let fail: (error: unknown) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));

  // The connection reports its own troubles. Any other refusal is said once, if it may pass.
  const onTrouble = (error: unknown): void => {
    const lasting = error instanceof QueensError ? error : lastingFailure(error, server);
    if (lasting && !hasCode(lasting, "cancelled")) return fail(lasting);
    const kind = messageOf(error).replaceAll(/\d+/g, "");
    if ((error as Error).name !== "ReplyError" || told.has(kind)) return;
    told.add(kind);
    onNotice(message("redis_refused", { server, cause: causeOf(error) }));
  };

  // It is repeated with each heartbeat, as a Redis that has lost the doubt could be given the sums from a file.
  const withdrawGpuSums = async (): Promise<void> => {
    const doubt = { run: counter.run };
    for (const name of counter.doubtedCounts) {
      if (cleaned.has(name) && (await store.hasDoubt(name, doubt))) continue;
      cleaned.delete(name);
      await store.addDoubts(name, [doubt]);
      const count = await store.read(name);
      if (count) await settleSums(store, count);
      cleaned.add(name);
    }
  };

  const countBlock = async ({ name, block }: BlockJob, controller: AbortController): Promise<void> => {
    const count = await store.read(name);
    if (!count || count.isStopped || !(block < count.base.blocks) || (await store.isDone(count, block))) return;
    if (hasEnded) throw cancelled();
    running.set(controller, count);
    const result = await counter.count(count, block, controller.signal).catch(async (error: unknown) => {
      // Before the block goes back, as the count could end once another worker has counted it.
      await withdrawGpuSums();
      throw error;
    });
    const job = describeJob(count.start.job);
    // Its sums would only be dropped again, without end.
    if (await store.hasDoubt(name, { by: result.by })) throw errorOf("failed", "worker_dropped", { job });
    const earlier = await store.record(count, block, result);
    if (earlier !== undefined)
      onNotice(message("cluster_two_sums", { job, ...unitsOf(count, block), earlier, sum: result.sum }));
    options.onBlock?.(job);
    await dispatcher.refill(count);
  };

  const keepUp = async (): Promise<void> => {
    await roster.beat({ name: ownName, threads });
    await roster.workers();
    await withdrawGpuSums();
    // A block may take many minutes, so it is given up if its count was cancelled or has numbered its blocks anew.
    const blocks = [...running];
    for (const name of new Set(blocks.map(([, count]) => count.name))) {
      const now = await store.read(name);
      const wanted = now && !now.isStopped ? now.base.id : undefined;
      for (const [controller, count] of blocks) if (count.name === name && count.base.id !== wanted) controller.abort();
    }
    for (const count of await store.readAll())
      if (!count.isStopped && count.doneBlocks !== count.base.blocks) await dispatcher.stock(count);
  };

  const worker = new connection.bullmq.Worker<BlockJob>(
    QUEUE,
    async ({ data }) => {
      const controller = new AbortController();
      try {
        await countBlock(data, controller);
      } catch (error) {
        onTrouble(error);
        throw error;
      } finally {
        running.delete(controller);
      }
    },
    {
      ...QUEUE_OPTIONS,
      connection: redis,
      concurrency: Math.max(threads, laneFor(runtime, options.engine).tasksEach),
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      maxStalledCount: 2 ** 30,
      runRetryDelay: 500,
      // For a job whose own options, or whose signal to waiting workers, Redis has lost.
      removeOnComplete: { count: 0 },
      removeOnFail: { count: 0 },
      drainDelay: 1,
    },
  );
  worker.on("error", onTrouble);
  let round: Promise<unknown> | undefined;
  const beat = (): void => {
    round ??= keepUp()
      .catch(onTrouble)
      .finally(() => (round = undefined));
  };
  const timer = setInterval(beat, HEARTBEAT_MS);
  beat();
  signal.addEventListener("abort", () => fail(cancelled()));
  try {
    return await failure;
  } finally {
    hasEnded = true;
    clearInterval(timer);
    const isReachable = redis.status === "ready";
    const closed = worker.close(!isReachable);
    for (const controller of running.keys()) controller.abort();
    if (isReachable) await Promise.allSettled([closed, Promise.resolve(round).then(() => roster.leave(ownName))]);
  }
}
