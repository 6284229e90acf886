import { QueensError } from "../board/errors.js";
import { type Puzzle, checkPuzzle, isPlain } from "../board/puzzle.js";
import { type Engine, type EngineName, type Method, type Subject, methodFor } from "../engines/engine.js";
import { openRowsOf } from "../engines/open/open-rows.js";
import { DEFAULT_ENGINE, engineNamed } from "../engines/registry.js";
import { turnPlan, typicalTurnSeconds } from "../engines/search/turns.js";
import type { Pool } from "../workers/pool.js";
import type { Runtime } from "../workers/runtime.js";
import { type JobOptions, checkThreads, threadsFor } from "./job.js";
import { knownOf } from "./known.js";
import { runPlan } from "./run-plan.js";
import { Stages } from "./stages.js";

export interface CountRequest extends Puzzle {
  /** Counts the symmetry classes. */
  readonly unique?: boolean;
  /** By default `split`, or for a tight puzzle `bits-wasm`. */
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
  const { engine, subject, method, threads } = await prepare(runtime, request);
  const start = performance.now();
  const known = knownOf(runtime, n);
  const stages = new Stages(options);
  const countSeconds = method.typicalSeconds() / threads;
  const turnSeconds = typicalTurnSeconds(n) / threads;
  stages.expect(countSeconds + turnSeconds);

  let all = 0n;
  const memoryBytes = await runPlan<bigint>(
    {
      pool,
      threads,
      plan: method.plan(),
      typicalSeconds: method.typicalSeconds(),
      send: (task, run) => pool.run("count", { ...task, ...subject, engine: engine.name }, run),
      add: (sum) => (all += sum),
    },
    unique ? stages.next(countSeconds) : options,
  );
  if (!subject.open) known.all = all;
  if (unique) known.classes = await classesAmong(all, n, pool, threads, stages.next(turnSeconds));
  const seconds = (performance.now() - start) / 1000;
  const answer = unique ? { count: known.classes!, unique } : { count: all };
  return { n, ...answer, engine: engine.name, threads, seconds, memoryBytes };
}

/** A rough time for the count, known before it starts. */
export async function expectedSeconds(runtime: Runtime, request: CountRequest): Promise<number> {
  const { method, threads } = await prepare(runtime, request);
  return method.typicalSeconds() / Math.min(threads, runtime.cores);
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

export function refuseUniqueOf(request: Puzzle & { readonly unique?: boolean }): void {
  if (!request.unique || isPlain(request)) return;
  const cause = "Fixed queens and blocked squares do not turn with the board, so a puzzle has no symmetry classes";
  throw new QueensError("bad-input", `${cause}: ask for all its solutions.`);
}

interface Prepared {
  readonly engine: Engine;
  readonly subject: Subject;
  readonly method: Method<void>;
  readonly threads: number;
}

async function prepare(runtime: Runtime, request: CountRequest): Promise<Prepared> {
  let engine = engineNamed(request.engine ?? DEFAULT_ENGINE);
  checkPuzzle(request, engine.maxSize);
  refuseUniqueOf(request);
  if (request.threads !== undefined) checkThreads(request.threads);
  const subject = { n: request.n, open: isPlain(request) ? undefined : openRowsOf(request) };
  const secondsWith = (candidate: Engine): number => methodFor(candidate, subject).typicalSeconds();
  const search = engineNamed("bits-wasm");
  if (subject.open && !request.engine && secondsWith(search) < secondsWith(engine)) engine = search;
  if (engine.fallback && !(await runtime.wasm()).module) engine = engineNamed(engine.fallback);
  const threads = request.threads ?? threadsFor(secondsWith(engine), runtime.cores);
  return { engine, subject, method: methodFor(engine, subject), threads };
}
