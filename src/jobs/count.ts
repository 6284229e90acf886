import { checkSize } from "../board/size.js";
import type { Engine, EngineName } from "../engines/engine.js";
import { DEFAULT_ENGINE, engineNamed } from "../engines/registry.js";
import { turnPlan, typicalTurnSeconds } from "../engines/search/turns.js";
import type { Pool } from "../workers/pool.js";
import type { Runtime } from "../workers/runtime.js";
import { type JobOptions, checkThreads, threadsFor } from "./job.js";
import { knownOf } from "./known.js";
import { runPlan } from "./run-plan.js";
import { Stages } from "./stages.js";

export interface CountRequest {
  readonly n: number;
  /** Counts the symmetry classes. */
  readonly unique?: boolean;
  readonly engine?: EngineName;
  readonly threads?: number;
}

export interface CountResult {
  readonly n: number;
  readonly count: bigint;
  readonly unique?: true;
  /** The engine that did the work: a TypeScript one where WASM did not load. */
  readonly engine: EngineName;
  readonly threads: number;
  readonly seconds: number;
  /** The most WASM memory that any one worker held. */
  readonly memoryBytes: number;
}

export async function count(
  runtime: Runtime,
  request: CountRequest,
  options: JobOptions = {},
  pool: Pool = runtime.pool,
): Promise<CountResult> {
  const { n, unique } = request;
  const { engine, threads } = await prepare(runtime, request);
  const start = performance.now();
  const known = knownOf(runtime, n);
  const stages = new Stages(options);
  const countSeconds = engine.typicalSeconds(n) / threads;
  const turnSeconds = typicalTurnSeconds(n) / threads;
  stages.expect(countSeconds + turnSeconds);

  let all = 0n;
  const memoryBytes = await runPlan<bigint>(
    {
      pool,
      threads,
      plan: engine.plan(n),
      typicalSeconds: engine.typicalSeconds(n),
      send: (task, run) => pool.run("count", { ...task, engine: engine.name, n }, run),
      add: (sum) => (all += sum),
    },
    unique ? stages.next(countSeconds) : options,
  );
  known.all = all;
  if (unique) known.classes = await classesAmong(all, n, pool, threads, stages.next(turnSeconds));
  const seconds = (performance.now() - start) / 1000;
  const answer = unique ? { count: known.classes!, unique } : { count: all };
  return { n, ...answer, engine: engine.name, threads, seconds, memoryBytes };
}

/** A rough time for the count, known before it starts. */
export async function expectedSeconds(runtime: Runtime, request: CountRequest): Promise<number> {
  const { engine, threads } = await prepare(runtime, request);
  return engine.typicalSeconds(request.n) / Math.min(threads, runtime.cores);
}

/** By Burnside's lemma, the classes are the mean number of solutions that a symmetry leaves unchanged. */
async function classesAmong(all: bigint, n: number, pool: Pool, threads: number, options: JobOptions): Promise<bigint> {
  // A reflection changes every solution but the lone queen.
  let unchanged = all + (n === 1 ? 4n : 0n);
  await runPlan<bigint>(
    {
      pool,
      threads,
      plan: turnPlan(n),
      typicalSeconds: typicalTurnSeconds(n),
      send: (task, run) => pool.run("turns", { ...task, n }, run),
      add: (sum) => (unchanged += sum),
    },
    options,
  );
  return unchanged / 8n;
}

async function prepare(runtime: Runtime, request: CountRequest): Promise<{ engine: Engine; threads: number }> {
  const chosen = engineNamed(request.engine ?? DEFAULT_ENGINE);
  checkSize(request.n, chosen.maxSize);
  if (request.threads !== undefined) checkThreads(request.threads);
  const engine = chosen.fallback && !(await runtime.wasm()).module ? engineNamed(chosen.fallback) : chosen;
  return { engine, threads: request.threads ?? threadsFor(engine.typicalSeconds(request.n), runtime.cores) };
}
