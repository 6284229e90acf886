// Checks a checkpoint's sums, against a new count or another checkpoint; and takes out those that are in doubt.

import { Random } from "../../../board/index.js";
import type { EngineName } from "../../../engines/engine.js";
import { type Plan, type UnitRange, isSamePlan, shareOf } from "../../../engines/plan.js";
import { planNamed } from "../../../engines/plans.js";
import { shardPlan } from "../../../engines/shard.js";
import type { JobOptions, Progress } from "../../../runtime/job.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { badInput } from "../../../text/index.js";
import { countUnits } from "../count.js";
import { type Means, prepareJob } from "../request.js";
import {
  type Checkpoint,
  type Done,
  type Summed,
  contributorsNamed,
  describeDifference,
  isFinished,
  isSameJob,
} from "./checkpoint.js";
import type { Contributor } from "./contributor.js";
import type { NamedCheckpoint } from "./merge.js";

/** A part, with the checkpoint's sum, and the one from the new count or the other checkpoint. */
export interface Difference extends Summed {
  readonly other: bigint;
  /** A recount gives the part's number, and who counted it first. */
  readonly part?: number;
  readonly by?: readonly Contributor[];
}

export interface Verification {
  readonly checked: number;
  readonly wrong: readonly Difference[];
  /** The parts that were checked. A recount gives their numbers in the checkpoint, from 1. */
  readonly parts: readonly (UnitRange & { readonly part?: number })[];
  /** Of the estimated work of the whole count, or of its shard. */
  readonly share: number;
  /** What counted the parts again. */
  readonly engine?: EngineName;
  readonly adapter?: string;
}

/** These parts, numbered from 1; or those in which a contributor with all these names had a hand; or else all. */
export interface PartChoice {
  readonly parts?: readonly number[];
  readonly countedBy?: readonly string[];
}

export interface RecountRequest extends Means, PartChoice {
  /** Takes so many of the chosen parts, at random. */
  readonly sample?: number;
  readonly seed?: number;
}

export interface RecountOptions extends JobOptions {
  /** Is told what will be counted, and a rough time for that. */
  readonly onStart?: (start: { parts: readonly number[]; threads: number; adapter?: string; seconds: number }) => void;
}

export async function recount(
  runtime: Runtime,
  file: NamedCheckpoint,
  request: RecountRequest,
  { signal, onProgress, onStart }: RecountOptions = {},
): Promise<Verification> {
  const { name, checkpoint } = file;
  const { job, done } = checkpoint;
  if (done.length === 0 && !isFinished(checkpoint)) throw badInput("verify_nothing_done", { name });
  const prepared = await prepareJob(runtime, job, { ...request, resume: checkpoint });
  const { engine, method, plan, adapter } = prepared;
  const parts = sampleOf(partsChosen(file, request), request);
  const chosen = parts.map((part) => ({ part, ...done[part - 1], other: 0n }));
  const share = shareIn(plan, chosen);
  const threads = Math.min(prepared.threads, runtime.cores, unitsIn(chosen));
  onStart?.({ parts, threads, adapter, seconds: (method.typicalSeconds() * share) / job.shard.count / threads });
  const add = ({ from, sum }: Summed): void => void (chosen.findLast((part) => part.from <= from)!.other += sum);
  const ofSample = (progress: Progress): void =>
    onProgress?.({ ...progress, done: Math.max(0, 1 - (1 - progress.done) / share) });
  await countUnits(runtime, prepared, chosen, add, { signal, onProgress: ofSample });
  return { ...judge(chosen, plan), engine: engine.name, adapter };
}

/** The checkpoint without the chosen parts, so that a count that goes on from it counts them again. */
export function withoutParts(file: NamedCheckpoint, choice: PartChoice): Checkpoint {
  const dropped = new Set(partsChosen(file, choice));
  return { ...file.checkpoint, done: file.checkpoint.done.filter((_, index) => !dropped.has(index + 1)) };
}

/** Their numbers, in order. */
function partsChosen({ name, checkpoint }: NamedCheckpoint, { parts, countedBy }: PartChoice): number[] {
  const { done } = checkpoint;
  if (parts) {
    const stray = parts.find((part) => part > done.length);
    if (stray) throw badInput("verify_no_such_part", { name, part: stray, parts: done.length });
    return [...new Set(parts)].toSorted((a, b) => a - b);
  }
  const named = countedBy && new Set(contributorsNamed(checkpoint, countedBy));
  return done.flatMap(({ by }, index) => (!named || by.some((it) => named.has(it)) ? index + 1 : []));
}

function sampleOf(parts: number[], { sample, seed = 1 }: RecountRequest): number[] {
  if (sample === undefined) return parts;
  return new Random(seed).subset(sample, BigInt(parts.length)).map((index) => parts[Number(index)]);
}

/** Compares the smallest ranges for which both have a sum. */
export function compareCheckpoints(first: NamedCheckpoint, second: NamedCheckpoint): Verification {
  const [{ job, plan: id, done }, other] = [first.checkpoint, second.checkpoint];
  const { name } = second;
  // The sums are those of all solutions, whether or not the classes were asked for.
  const otherJob = { ...other.job, unique: job.unique };
  if (!isSameJob(otherJob, job))
    throw badInput("merge_other_job", { name, difference: describeDifference(otherJob, job) });
  if (!isSamePlan(other.plan, id)) throw badInput("verify_other_plan", { name, first: first.name });
  const plan = planNamed(id, job);
  if (!plan) throw badInput("checkpoint_other_release", { plan: `${id.name} ${id.version}` });

  const [ours, theirs] = [done, other.done].map(runningTotals);
  const edges = [...ours.keys()].filter((edge) => theirs.has(edge));
  const common = edges.slice(1).flatMap((to, index) => {
    const range = { from: edges[index], to };
    const [sum, otherSum] = [ours, theirs].map((totals) => sumWithin(totals, range));
    return sum === undefined || otherSum === undefined ? [] : { ...range, sum, other: otherSum };
  });
  if (common.length === 0 && !(isFinished(first.checkpoint) && isFinished(other)))
    throw badInput("verify_nothing_common");
  return judge(common, shardPlan(plan, job.shard));
}

function judge(parts: readonly Difference[], plan: Plan): Verification {
  return {
    checked: parts.length,
    parts: parts.map(({ part, from, to }) => ({ part, from, to })),
    wrong: parts.filter(({ sum, other }) => sum !== other),
    share: shareIn(plan, parts),
  };
}

function shareIn(plan: Plan, ranges: readonly UnitRange[]): number {
  return unitsIn(ranges) === plan.units ? 1 : ranges.reduce((share, range) => share + shareOf(plan, range), 0);
}

function unitsIn(ranges: readonly UnitRange[]): number {
  return ranges.reduce((units, { from, to }) => units + to - from, 0);
}

/** At each end of a range, in order: how many units before it are done, and their sum. */
type RunningTotals = Map<number, { units: number; sum: bigint }>;

function runningTotals(done: readonly Done[]): RunningTotals {
  const totals: RunningTotals = new Map();
  let total = { units: 0, sum: 0n };
  for (const { from, to, sum } of done) {
    totals.set(from, total);
    total = { units: total.units + to - from, sum: total.sum + sum };
    totals.set(to, total);
  }
  return totals;
}

/** Undefined if some of the units are not done. */
function sumWithin(totals: RunningTotals, { from, to }: UnitRange): bigint | undefined {
  const [before, after] = [totals.get(from)!, totals.get(to)!];
  return after.units - before.units === to - from ? after.sum - before.sum : undefined;
}
