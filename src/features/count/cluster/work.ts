import { type Engine, methodFor } from "../../../engines/engine.js";
import { type Plan, isSamePlan, shareOf } from "../../../engines/plan.js";
import { findPlan } from "../../../engines/plans.js";
import { engineNamed } from "../../../engines/registry.js";
import { newJob } from "../../../runtime/run-plan.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { type Message, QueensError, badInput, cancelled, hasCode } from "../../../text/index.js";
import { describeJob } from "../checkpoint/checkpoint.js";
import { fallbackAfter, poolFor } from "../hardware.js";
import type { RedisConnection } from "./connection.js";
import { type BlockJob, ClusterStore, type CountRecord, type Heartbeat, QUEUE } from "./store.js";

interface Joined {
  readonly job: number;
  readonly submitted: Engine;
  readonly plan: Plan;
}

export interface WorkOptions {
  readonly signal: AbortSignal;
  /** It counts the blocks of its plan, for as long as it works. Others go to the engine that was submitted. */
  readonly engine: Engine;
  /** The adapter's name, or a part of it. */
  readonly gpu?: string;
  readonly onNotice: (notice: Message) => void;
}

const HEARTBEAT_MS = 2000;
/** A killed worker's blocks go to another after this long, and at most half as long again. */
const LOCK_MS = 8000;

/** Counts blocks until the signal is aborted, or a block cannot be counted here. It always rejects. */
export async function work(
  runtime: Runtime,
  connection: RedisConnection,
  heartbeat: Heartbeat,
  { signal, engine: chosen, gpu, onNotice }: WorkOptions,
): Promise<never> {
  let own = chosen;
  const store = new ClusterStore(connection);
  const joined = new Map<string, Joined>();
  const running = new Set<AbortController>();
  let fail: (error: unknown) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));

  // The block then fails as any other might, and comes round again.
  const handOver = (error: unknown, failed: Engine): never => {
    const { engine, notice } = fallbackAfter(error, failed);
    if (own === failed) onNotice(notice);
    own = engine;
    throw cancelled();
  };
  const countBlock = async (block: BlockJob, abort: AbortSignal): Promise<void> => {
    const [stored, isDone] = await Promise.all([store.read(block.name), store.isDone(block)]);
    if (!stored || isDone || block.block >= stored.blocks) return;
    if (!joined.has(block.name)) joined.set(block.name, join(stored));
    const { job, submitted, plan } = joined.get(block.name)!;
    const { blockUnits, start } = stored;
    const range = { from: block.block * blockUnits, to: Math.min(plan.units, (block.block + 1) * blockUnits) };
    const engine = start.plan.name === own.planName ? own : submitted;
    const { n, open } = start.job;
    const task = { job, range, n, open, engine: engine.name, version: start.plan.version, gpu };
    const { sum, seconds } = await poolFor(runtime, engine)
      .run("count", task, { signal: abort, threads: engine.maxThreads ?? heartbeat.threads })
      .catch((error: unknown) => handOver(error, engine));
    await store.record(block, {
      blockUnits,
      sum,
      share: shareOf(plan, range),
      busySeconds: seconds,
      engine: task.engine,
    });
    await store.refill(block.name);
  };
  const worker = new connection.bullmq.Worker<BlockJob>(
    QUEUE.name,
    async ({ data }) => {
      const controller = new AbortController();
      running.add(controller);
      try {
        await countBlock(data, controller.signal);
      } catch (error) {
        // Trouble with Redis passes, but a block that cannot be counted here never will be.
        if (error instanceof QueensError && !hasCode(error, "cancelled")) fail(error);
        throw error;
      } finally {
        running.delete(controller);
      }
    },
    {
      connection: connection.redis,
      prefix: QUEUE.prefix,
      concurrency: Math.max(heartbeat.threads, poolFor(runtime, chosen).tasksEach),
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      maxStalledCount: 2 ** 30,
      runRetryDelay: 500,
    },
  );
  // The connection reports its own troubles.
  worker.on("error", () => {});
  const beat = (): void =>
    void store
      .beat(heartbeat)
      .then(() => store.workers())
      .catch(() => {});
  const timer = setInterval(beat, HEARTBEAT_MS);
  beat();
  signal.addEventListener("abort", () => fail(cancelled()));
  try {
    return await failure;
  } finally {
    clearInterval(timer);
    const isReachable = connection.redis.status === "ready";
    const closed = worker.close(!isReachable);
    for (const controller of running) controller.abort();
    if (isReachable) await Promise.all([closed, store.leave(heartbeat)]);
  }
}

function join({ start: { job, plan: wanted, engine: name } }: CountRecord): Joined {
  const submitted = engineNamed(name);
  const { id: own, plan } = findPlan(methodFor(submitted, job).planName, job, wanted.version);
  if (isSamePlan(own, wanted)) return { job: newJob(), submitted, plan };
  const [theirs, ours] = [wanted, own].map((id) => `${id.name} ${id.version}`);
  throw badInput("cluster_other_plan", { job: describeJob(job), theirs, units: wanted.units, ours, own: own.units });
}
