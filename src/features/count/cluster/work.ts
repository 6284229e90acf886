import type { Runtime } from "../../../runtime/runtime.js";
import { QueensError, cancelled, causeOf, hasCode, message, messageOf } from "../../../text/index.js";
import { describeJob } from "../checkpoint/checkpoint.js";
import { poolFor } from "../hardware.js";
import { BlockCounter, type WorkerMeans } from "./block-counter.js";
import type { Cluster } from "./cluster.js";
import { lastingFailure } from "./connection.js";
import { type BlockJob, QUEUE, QUEUE_OPTIONS } from "./dispatcher.js";
import { unitsOf } from "./facts.js";

export interface WorkOptions extends WorkerMeans {
  readonly name: string;
  readonly signal: AbortSignal;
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
  /** The name of each running block's count. */
  const running = new Map<AbortController, string>();
  const told = new Set<string>();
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

  const countBlock = async ({ name, block }: BlockJob, abort: AbortSignal): Promise<void> => {
    const count = await store.read(name);
    if (!count || !(block < count.blocks) || (await store.isDone(count, block))) return;
    const result = await counter.count(count, block, abort);
    const earlier = await store.record(count, block, result);
    if (earlier !== undefined) {
      const job = describeJob(count.start.job);
      onNotice(message("cluster_two_sums", { job, ...unitsOf(count, block), earlier, sum: result.sum }));
    }
    await dispatcher.refill(count);
  };

  const keepUp = async (): Promise<void> => {
    await roster.beat({ name: ownName, threads });
    await roster.workers();
    // A block may take many minutes, so one whose count was cancelled is not waited for.
    for (const name of new Set(running.values())) {
      if (await store.read(name)) continue;
      for (const [controller, its] of running) if (its === name) controller.abort();
    }
    for (const count of await store.readAll()) {
      if (count.doneBlocks >= count.blocks) continue;
      await dispatcher.refill(count);
      await dispatcher.repair(count);
    }
  };

  const worker = new connection.bullmq.Worker<BlockJob>(
    QUEUE,
    async ({ data }) => {
      const controller = new AbortController();
      running.set(controller, data.name);
      try {
        await countBlock(data, controller.signal);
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
      concurrency: Math.max(threads, poolFor(runtime, options.engine).tasksEach),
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
    clearInterval(timer);
    const isReachable = redis.status === "ready";
    const closed = worker.close(!isReachable);
    for (const controller of running.keys()) controller.abort();
    if (isReachable) await Promise.allSettled([closed, Promise.resolve(round).then(() => roster.leave(ownName))]);
  }
}
