// What a count is asked, and how that is settled: its engine, its threads, and where it starts.

import { type Puzzle, checkPuzzle, checkSize, isPlain } from "../../board/index.js";
import { openRowsOf } from "../../engines/completion/open-rows.js";
import { type Engine, type EngineName, type Method, methodFor } from "../../engines/engine.js";
import { type Plan, isSamePlan, shareOf } from "../../engines/plan.js";
import { planFor } from "../../engines/plans.js";
import { DEFAULT_ENGINE, engineNamed } from "../../engines/registry.js";
import { type Shard, WHOLE, shardPlan } from "../../engines/shard.js";
import { rowSetIn } from "../../engines/split/row-set/row-set.js";
import { checkThreads } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { type Message, badInput, errorFrom, errorOf, roughTime } from "../../text/index.js";
import { type Checkpoint, type CountJob, describeDifference, isSameJob, leftIn } from "./checkpoint/checkpoint.js";
import { requestAdapter } from "./hardware.js";
import { type RowSet, openRowsOfRowSet } from "./row-set.js";

/** What a job is counted with. */
export interface Means {
  /** By default `split`; for a tight puzzle `bits-wasm`; and with a checkpoint, one that can go on from it. */
  readonly engine?: EngineName;
  /** Fails where WASM cannot run, rather than let a TypeScript engine stand in. */
  readonly needsEngine?: boolean;
  /** Lets a TypeScript engine stand in however long it takes, for a count that is neither saved nor shared. */
  readonly mayBeSlow?: boolean;
  readonly threads?: number;
  /** For `split-gpu`: the adapter's name, or a part of it. */
  readonly gpu?: string;
  readonly resume?: Checkpoint;
}

export interface CountRequest extends Puzzle, Means {
  /** Counts the symmetry classes. */
  readonly unique?: boolean;
  /** Counts only the solutions with this row set. */
  readonly rowSet?: RowSet;
  /** Counts only this shard, whose sum means nothing by itself. */
  readonly shard?: Shard;
}

/** The longest count that may change its plan where WASM cannot run. A longer one would be saved with that plan. */
const SHORT_SECONDS = 10;

export interface Prepared {
  readonly engine: Engine;
  readonly method: Method<void>;
  /** The shard's own. */
  readonly plan: Plan;
  readonly threads: number;
  /** Why there are fewer threads than cores, if a limit is the cause. */
  readonly shortage?: Message;
  readonly start: Checkpoint;
  /** The name of the GPU that will count. */
  readonly adapter?: string;
  readonly gpu?: string;
}

export function refuseUniqueOf(request: Puzzle & { readonly unique?: boolean }): void {
  if (!request.unique || isPlain(request)) return;
  throw badInput("puzzle_has_no_classes");
}

export function jobOf(request: CountRequest): CountJob {
  const { n, unique = false, shard = WHOLE, resume, rowSet } = request;
  checkPuzzle(request, engineNamed(request.engine ?? (resume?.job.n === n ? resume.engine : DEFAULT_ENGINE)).maxSize);
  if (rowSet !== undefined) {
    return { n, open: openRowsOfRowSet(request, rowSet, engineNamed(request.engine ?? DEFAULT_ENGINE)), unique, shard };
  }
  refuseUniqueOf(request);
  return { n, open: isPlain(request) ? undefined : openRowsOf(request), unique, shard };
}

export async function prepare(runtime: Runtime, request: CountRequest): Promise<Prepared> {
  return prepareJob(runtime, jobOf(request), request);
}

export async function prepareJob(runtime: Runtime, job: CountJob, request: Means): Promise<Prepared> {
  const { shard } = job;
  const { resume } = request;
  if (request.threads !== undefined) checkThreads(request.threads);
  if (resume && !isSameJob(resume.job, job)) {
    throw badInput("checkpoint_other_job", { difference: describeDifference(resume.job, job) });
  }
  const engine = await engineFor(runtime, request, job);
  checkSize(job.n, engine.maxSize);
  const method = methodFor(engine, job);
  const { id: plan, plan: whole } = planFor(method, job, resume?.plan.version);
  if (resume && !isSamePlan(resume.plan, plan)) {
    const saved = `${resume.plan.name} ${resume.plan.version}`;
    if (resume.plan.name === plan.name) throw badInput("checkpoint_other_release", { plan: saved });
    throw badInput("checkpoint_other_engine", { plan: saved, saved: resume.engine, engine: engine.name });
  }
  const adapter = (await requestAdapter(runtime, engine, request.gpu))?.name;
  const usual = runtime.planThreads(method.typicalSeconds() / shard.count, method.typicalBytes());
  const threads = Math.min(request.threads ?? usual.threads, engine.maxThreads ?? Infinity);
  return {
    engine,
    method,
    plan: shardPlan(whole, shard),
    threads,
    shortage: request.threads === undefined && threads === usual.threads ? usual.shortage : undefined,
    adapter,
    gpu: request.gpu,
    start: resume ?? { job, plan, done: [], engine: engine.name, seconds: 0 },
  };
}

export function shareLeft({ plan, start }: Prepared): number {
  return leftIn(start).reduce((share, range) => share + shareOf(plan, range), 0);
}

/** Where WASM cannot run, a TypeScript engine stands in if it has the same plan, or if the count is short. */
async function engineFor(runtime: Runtime, request: Means, job: CountJob): Promise<Engine> {
  const name = request.engine ?? request.resume?.engine;
  const named = name ? engineNamed(name) : defaultEngine(job);
  const isUsable = request.engine && (named.puzzles || !job.open);
  const engine = named.fallback && !isUsable ? engineNamed(named.fallback) : named;
  const wasm = await runtime.wasm();
  if (wasm.module || !engine.withoutWasm) return engine;
  if (request.needsEngine) throw errorFrom("wasm-unavailable", wasm.problem);
  const standIn = engineNamed(engine.withoutWasm);
  const slow = methodFor(standIn, job);
  const wantedPlan = request.resume?.plan.name ?? methodFor(engine, job).planName;
  if (slow.planName === wantedPlan || request.mayBeSlow) return standIn;
  const { problem } = wasm;
  if (request.resume || job.shard.count > 1) throw errorOf("wasm-unavailable", "wasm_needed_for_plan", { problem });
  const seconds =
    slow.typicalSeconds() / runtime.counting.threadsWithin(Math.min(request.threads ?? Infinity, runtime.cores));
  if (seconds <= SHORT_SECONDS) return standIn;
  throw errorOf("wasm-unavailable", "wasm_needed_for_speed", {
    problem,
    time: roughTime(seconds),
    engine: standIn.name,
  });
}

/** A row set always goes to the colour split, so that a search which is named gives a second opinion. */
function defaultEngine(job: CountJob): Engine {
  const [usual, search] = [engineNamed(DEFAULT_ENGINE), engineNamed("bits-wasm")];
  if (!job.open || rowSetIn(job.open) !== undefined) return usual;
  return methodFor(search, job).typicalSeconds() < methodFor(usual, job).typicalSeconds() ? search : usual;
}
