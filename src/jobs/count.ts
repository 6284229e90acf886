import { checkSize } from "../board/size.js";
import type { Engine, EngineName } from "../engines/engine.js";
import { DEFAULT_ENGINE, engineNamed } from "../engines/registry.js";
import type { Runtime } from "../workers/runtime.js";
import { type JobOptions, checkThreads, defaultThreads } from "./job.js";
import { runLanes } from "./lanes.js";
import { Schedule } from "./schedule.js";

export interface CountRequest {
  readonly n: number;
  readonly engine?: EngineName;
  readonly threads?: number;
}

export interface CountResult {
  readonly n: number;
  readonly count: bigint;
  /** The engine that did the work: a TypeScript one where WASM did not load. */
  readonly engine: EngineName;
  readonly threads: number;
  readonly seconds: number;
  /** The most WASM memory that any one worker held. */
  readonly memoryBytes: number;
}

const PROGRESS_MS = 100;
/** A worker takes about this long to start and warm up, so less work than this is not worth one. */
const SECONDS_PER_THREAD = 0.02;
/** Workers that hold more than this are ended after the count, to give the memory back. */
const MAX_IDLE_BYTES = 32 * 2 ** 20;

let lastJob = 0;

export async function count(
  runtime: Runtime,
  request: CountRequest,
  { signal, onProgress }: JobOptions = {},
): Promise<CountResult> {
  const { n } = request;
  const { engine, threads } = await prepare(runtime, request);
  const job = ++lastJob;
  const schedule = new Schedule(engine.plan(n), threads, engine.typicalSeconds(n));
  let sum = 0n;
  let memoryBytes = 0;

  onProgress?.(schedule.progress);
  const timer = onProgress && setInterval(() => onProgress(schedule.progress), PROGRESS_MS);
  try {
    await runLanes(threads, signal, async (laneSignal) => {
      for (let range = schedule.take(); range; range = schedule.take()) {
        const task = { job, engine: engine.name, n, range };
        const reply = await runtime.pool.run("count", task, { signal: laneSignal, threads });
        schedule.finish(range, reply.seconds);
        sum += reply.sum;
        memoryBytes = Math.max(memoryBytes, reply.memoryBytes);
      }
    });
  } finally {
    clearInterval(timer);
  }
  if (memoryBytes > MAX_IDLE_BYTES) runtime.pool.trim();
  const { seconds } = schedule.progress;
  onProgress?.({ done: 1, seconds, secondsLeft: 0 });
  return { n, count: sum, engine: engine.name, threads, seconds, memoryBytes };
}

/** A rough time for the count, known before it starts. */
export async function expectedSeconds(runtime: Runtime, request: CountRequest): Promise<number> {
  const { engine, threads } = await prepare(runtime, request);
  return engine.typicalSeconds(request.n) / Math.min(threads, runtime.cores);
}

async function prepare(runtime: Runtime, request: CountRequest): Promise<{ engine: Engine; threads: number }> {
  const chosen = engineNamed(request.engine ?? DEFAULT_ENGINE);
  checkSize(request.n, chosen.maxSize);
  if (request.threads !== undefined) checkThreads(request.threads);
  const engine = chosen.fallback && !(await runtime.wasm()).module ? engineNamed(chosen.fallback) : chosen;
  const worthwhile = Math.ceil(engine.typicalSeconds(request.n) / SECONDS_PER_THREAD);
  return { engine, threads: request.threads ?? Math.min(defaultThreads(runtime.cores), worthwhile) };
}
