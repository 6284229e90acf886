import { turnPlan, typicalTurnSeconds } from "../../engines/backtrack/turns.js";
import type { EngineName } from "../../engines/engine.js";
import { engineNamed } from "../../engines/registry.js";
import { type JobOptions, threadsFor } from "../../runtime/job.js";
import type { Pool } from "../../runtime/pool.js";
import { runPlan } from "../../runtime/run-plan.js";
import type { PoolName, Runtime } from "../../runtime/runtime.js";
import { StagedProgress } from "../../runtime/staged-progress.js";
import type { Message } from "../../text/index.js";
import { type Checkpoint, leftIn, sumOf, withDone } from "./checkpoint/checkpoint.js";
import { fallbackAfter, poolFor } from "./hardware.js";
import { type CountRequest, prepare, shareLeft } from "./request.js";
import { cacheFor } from "./size-cache.js";
import type { CountTasks } from "./worker.js";

export interface CountOptions extends JobOptions {
  /** Is told where the count stands, at its start and whenever units are done. */
  readonly onCheckpoint?: (checkpoint: Checkpoint) => void;
  /** Is told when the CPU takes over from the GPU. */
  readonly onNotice?: (notice: Message) => void;
}

export interface CountResult {
  readonly n: number;
  readonly count: bigint;
  readonly unique?: true;
  /** The engine that finished the work: a TypeScript one where WASM did not load. */
  readonly engine: EngineName;
  readonly threads: number;
  /** The name of the GPU, if one finished the work in this run. */
  readonly adapter?: string;
  /** Those of earlier runs included. */
  readonly seconds: number;
  /** The most WASM or GPU memory that any one worker held. */
  readonly memoryBytes: number;
}

/** If the engine fails, its fallback goes on from the last units that were done. */
export async function count(
  runtime: Runtime,
  request: CountRequest,
  options: CountOptions = {},
  pool: PoolName = "counting",
): Promise<CountResult> {
  let last: Checkpoint | undefined;
  const onCheckpoint = (checkpoint: Checkpoint): void => {
    last = checkpoint;
    options.onCheckpoint?.(checkpoint);
  };
  // A TypeScript engine may have other units, so it is given a checkpoint only if there is work to lose.
  const countWith = (changes: Partial<CountRequest>): Promise<CountResult> =>
    runtime.evenWithoutWasm(() => {
      const done = last?.done.length ? { resume: last } : {};
      return countOn(runtime, { ...request, ...changes, ...done }, { ...options, onCheckpoint }, pool);
    });
  try {
    return await countWith({});
  } catch (error) {
    if (!last || !request.engine) throw error;
    const { engine, notice } = fallbackAfter(error, engineNamed(request.engine));
    options.onNotice?.(notice);
    return countWith({ engine: engine.name, resume: last });
  }
}

async function countOn(
  runtime: Runtime,
  request: CountRequest,
  options: CountOptions,
  pool: PoolName,
): Promise<CountResult> {
  const prepared = await prepare(runtime, request);
  const { engine, method, plan, threads, start } = prepared;
  const { n, open, shard } = start.job;
  const unique = start.job.unique && shard.count === 1;
  const began = performance.now();
  const secondsSoFar = (): number => start.seconds + (performance.now() - began) / 1000;
  const typicalSeconds = method.typicalSeconds() / shard.count;
  const countSeconds = (typicalSeconds * shareLeft(prepared)) / threads;
  const turnSeconds = typicalTurnSeconds(n) / threads;
  const stages = new StagedProgress(options);
  stages.expect(countSeconds + turnSeconds);

  const counting = poolFor(runtime, engine, pool);
  const subject = { n, open, shard, engine: engine.name, version: start.plan.version, gpu: request.gpu };
  let checkpoint = start;
  options.onCheckpoint?.(checkpoint);
  const memoryBytes = await runPlan(
    {
      pool: counting,
      threads,
      plan,
      left: leftIn(start),
      typicalSeconds,
      isSpeedUnknown: engine.isSpeedUnknown,
      rangeSeconds: engine.rangeSeconds,
      send: (workers, task, run) => workers.run("count", { ...task, ...subject }, run),
      add(sum, range) {
        checkpoint = {
          ...checkpoint,
          done: withDone(checkpoint.done, { ...range, sum }),
          engine: engine.name,
          seconds: secondsSoFar(),
        };
        options.onCheckpoint?.(checkpoint);
      },
    },
    unique ? stages.next(countSeconds) : options,
  );
  const all = sumOf(checkpoint);
  const classes = unique ? await classesAmong(all, n, runtime[pool], threads, stages.next(turnSeconds)) : undefined;
  if (!open && shard.count === 1) Object.assign(cacheFor(runtime, n), { all }, unique && { classes });
  const answer = classes === undefined ? { count: all } : { count: classes, unique: true as const };
  const adapter = prepared.adapter !== undefined && checkpoint !== start && { adapter: prepared.adapter };
  const used = counting.threadsWithin(threads);
  return { n, ...answer, engine: checkpoint.engine, ...adapter, threads: used, seconds: secondsSoFar(), memoryBytes };
}

/** The answer in a finished checkpoint of a whole count. */
export async function answerIn(
  runtime: Runtime,
  checkpoint: Checkpoint,
  options: JobOptions = {},
): Promise<Omit<CountResult, "threads" | "memoryBytes">> {
  const { job, engine, seconds } = checkpoint;
  const { n } = job;
  if (!job.unique) return { n, count: sumOf(checkpoint), engine, seconds };
  const classes = await classesAmong(
    sumOf(checkpoint),
    n,
    runtime.counting,
    threadsFor(typicalTurnSeconds(n), runtime.coresFor()),
    options,
  );
  return { n, count: classes, unique: true, engine, seconds };
}

/** A rough time for the count, known before it starts. */
export async function expectedSeconds(runtime: Runtime, request: CountRequest): Promise<number> {
  const prepared = await prepare(runtime, request);
  return (prepared.method.typicalSeconds() * shareLeft(prepared)) / Math.min(prepared.threads, runtime.cores);
}

/** By Burnside's lemma, the classes are the mean number of solutions that a symmetry leaves unchanged. */
async function classesAmong(all: bigint, n: number, pool: Pool, threads: number, options: JobOptions): Promise<bigint> {
  // A reflection changes every solution but the lone queen.
  let unchanged = all + (n === 1 ? 4n : 0n);
  await runPlan(
    {
      pool: pool.serving<CountTasks>(),
      threads,
      plan: turnPlan(n),
      typicalSeconds: typicalTurnSeconds(n),
      send: (workers, task, run) => workers.run("turns", { ...task, n }, run),
      add: (sum) => (unchanged += sum),
    },
    options,
  );
  return unchanged / 8n;
}
