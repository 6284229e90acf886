// Runs a count on workers, keeps its checkpoint up to date, and checks its total.

import { typicalTurnSeconds } from "../../engines/costs.js";
import type { EngineName } from "../../engines/engine.js";
import type { UnitRange } from "../../engines/plan.js";
import { engineNamed } from "../../engines/registry.js";
import type { JobOptions } from "../../runtime/job.js";
import { type PlanCost, runPlan } from "../../runtime/run-plan.js";
import type { LaneName, Runtime } from "../../runtime/runtime.js";
import { StagedProgress } from "../../runtime/progress-meter.js";
import { type Message, hasCode } from "../../text/index.js";
import { type Checkpoint, type Summed, hasTotal, leftIn, sumOf, withDone } from "./checkpoint/checkpoint.js";
import { contributorNow } from "./checkpoint/contributor.js";
import { cutAtParts } from "./checkpoint/parts.js";
import { fallbackAfter, isWrongResult, laneFor } from "./hardware.js";
import { checkTotal } from "./published.js";
import { type CountRequest, type Prepared, prepare, shareLeft } from "./request.js";
import { cacheFor } from "./size-cache.js";
import { classesAmong } from "./symmetric.js";
import { type TotalCheck, judgeTotal } from "./total.js";

export interface CountOptions extends JobOptions {
  /** The whole count's time on all its threads, if it was measured earlier. The time left then starts from that. */
  readonly measuredSeconds?: number;
  /**
   * Is told where the count stands, at its start and whenever units are done. Only with it are the parts kept apart.
   * Each checkpoint replaces the last, and has fewer units if a GPU's were dropped.
   */
  readonly onCheckpoint?: (checkpoint: Checkpoint) => void;
  /** The label that the checkpoint records with the units that are counted here. */
  readonly machine?: string;
  /** Is told when the CPU takes over from the GPU. Without it, the runtime tells. */
  readonly onNotice?: (notice: Message) => void;
}

export interface CountResult extends TotalCheck {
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
  /** The seconds without this run's start of the workers, and without the search for classes. */
  readonly ownSeconds: number;
  /** The most WASM or GPU memory that any one worker held. */
  readonly memoryBytes: number;
}

type Answer = Pick<CountResult, "n" | "count" | "unique" | "engine" | keyof TotalCheck>;

/**
 * If the engine fails, its fallback goes on from the last units that were done. If it gave a wrong number, the
 * checkpoint first goes back to where this run began.
 */
export async function count(
  runtime: Runtime,
  request: CountRequest,
  options: CountOptions = {},
  lane: LaneName = "counting",
): Promise<CountResult> {
  let first: Checkpoint | undefined;
  let last: Checkpoint | undefined;
  const keep = (checkpoint: Checkpoint): void => {
    first ??= checkpoint;
    last = checkpoint;
    options.onCheckpoint?.(checkpoint);
  };
  // A TypeScript engine may have other units, so it is given a checkpoint only if there is work to lose.
  const countWith = (changes: Partial<CountRequest>): Promise<CountResult> =>
    runtime.evenWithoutWasm(() => {
      const done = last?.done.length ? { resume: last } : {};
      return countOn(runtime, { ...request, ...changes, ...done }, keep, options, lane);
    });
  try {
    return await countWith({});
  } catch (error) {
    if (!first || !request.engine) throw error;
    if (isWrongResult(error)) keep(first);
    const { engine, notice } = fallbackAfter(error, engineNamed(request.engine));
    if (options.onNotice) options.onNotice(notice);
    else runtime.tell(notice);
    return countWith({ engine: engine.name, resume: last });
  }
}

async function countOn(
  runtime: Runtime,
  request: CountRequest,
  keep: (checkpoint: Checkpoint) => void,
  options: CountOptions,
  lane: LaneName,
): Promise<CountResult> {
  const prepared = await prepare(runtime, request);
  const { engine, method, threads, start, adapter } = prepared;
  const { n, open, shard } = start.job;
  const unique = start.job.unique && shard.count === 1;
  const began = performance.now();
  const secondsSoFar = (): number => start.seconds + (performance.now() - began) / 1000;
  const countSeconds = (method.typicalSeconds() * shareLeft(prepared)) / shard.count / threads;
  const turnSeconds = typicalTurnSeconds(n) / threads;
  const stages = new StagedProgress(options);
  stages.expect(countSeconds + turnSeconds);

  let checkpoint = start;
  const add = (piece: Summed): void => {
    const by = contributorNow({ machine: options.machine, engine: engine.name, adapter });
    const done = withDone(checkpoint, { ...piece, by: [by] });
    checkpoint = { ...checkpoint, done, engine: engine.name, seconds: secondsSoFar() };
    keep(checkpoint);
  };
  keep(checkpoint);
  // A message for each part would slow a small count.
  const left = options.onCheckpoint ? cutAtParts(leftIn(start), shard, start.plan.units) : leftIn(start);
  const { memoryBytes, ownSeconds } = await countUnits(
    runtime,
    prepared,
    left,
    add,
    unique ? stages.next(countSeconds) : options,
    lane,
  );
  const answer = await answerOf(runtime, checkpoint, lane, threads, stages.next(turnSeconds));
  if (!open && shard.count === 1) {
    Object.assign(cacheFor(runtime, n), { all: sumOf(checkpoint) }, unique && { classes: answer.count });
  }
  return {
    ...answer,
    ...(adapter !== undefined && checkpoint !== start && { adapter }),
    threads: laneFor(runtime, engine, lane).threadsWithin(threads),
    seconds: secondsSoFar(),
    ownSeconds: start.seconds + ownSeconds,
    memoryBytes,
  };
}

/** Counts these ranges, in pieces that each lie within one of them. */
export function countUnits(
  runtime: Runtime,
  { engine, method, plan, threads, shortage, start, gpu }: Prepared,
  ranges: readonly UnitRange[],
  add: (piece: Summed) => void,
  options: CountOptions,
  lane?: LaneName,
): Promise<PlanCost> {
  const { n, open, shard } = start.job;
  const subject = { n, open, shard, engine: engine.name, version: start.plan.version, gpu };
  if (shortage && ranges.length > 0) runtime.tell(shortage);
  return runPlan(
    {
      lane: laneFor(runtime, engine, lane),
      threads,
      plan,
      left: ranges,
      typicalSeconds: options.measuredSeconds
        ? options.measuredSeconds * threads
        : method.typicalSeconds() / shard.count,
      isSpeedUnknown: engine.isSpeedUnknown,
      rangeSeconds: engine.rangeSeconds,
      send: (workers, task, run) => workers.run("count", { ...task, ...subject }, run),
      add: (sum: bigint, range) => add({ ...range, sum }),
    },
    options,
  );
}

/** The answer in a finished checkpoint of a whole count. */
export async function answerIn(
  runtime: Runtime,
  checkpoint: Checkpoint,
  options: JobOptions = {},
): Promise<Answer & { seconds: number }> {
  const threads = runtime.threadsFor(typicalTurnSeconds(checkpoint.job.n));
  return { ...(await answerOf(runtime, checkpoint, "counting", threads, options)), seconds: checkpoint.seconds };
}

/** Every count ends here, so none escapes the checks of its total. */
async function answerOf(
  runtime: Runtime,
  checkpoint: Checkpoint,
  lane: LaneName,
  threads: number,
  options: JobOptions,
): Promise<Answer> {
  const { n, unique, shard } = checkpoint.job;
  const all = sumOf(checkpoint);
  const checked = hasTotal(checkpoint) ? await judgeTotal(runtime, n, all, options) : {};
  const { engine } = checkpoint;
  if (!unique || shard.count > 1) return { n, count: all, ...checked, engine };
  const classes = await classesAmong(all, n, runtime[lane], threads, options);
  return { n, count: classes, unique, ...checked, agreesWith: checkTotal(n, classes, "classes"), engine };
}

/** A rough time for the count, known before it starts. */
export async function expectedSeconds(runtime: Runtime, request: CountRequest): Promise<number> {
  const prepared = await prepare(runtime, { ...request, mayBeSlow: true });
  return (prepared.method.typicalSeconds() * shareLeft(prepared)) / Math.min(prepared.threads, runtime.cores);
}

/** Of these starts of a count, the one that the request would finish soonest, unless a fresh start is quicker still. */
export async function quickestStart<Start extends { readonly checkpoint: Checkpoint; readonly shareDone?: number }>(
  runtime: Runtime,
  request: CountRequest,
  starts: readonly Start[],
): Promise<Start | undefined> {
  let best: { start?: Start; seconds: number } | undefined;
  for (const start of starts) {
    best ??= { seconds: await expectedSeconds(runtime, request) };
    try {
      const whole = await expectedSeconds(runtime, { ...request, resume: start.checkpoint });
      const seconds = whole * (1 - (start.shareDone ?? 0));
      if (seconds <= best.seconds) best = { start, seconds };
    } catch (error) {
      // The engine that was asked for has other units.
      if (!hasCode(error, "bad-input")) throw error;
    }
  }
  return best?.start;
}
