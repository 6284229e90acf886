// How far a count has come. It is plain data, the same in a file, in a browser's storage and in memory.

import type { EngineName } from "../../../engines/engine.js";
import type { PlanId, UnitRange } from "../../../engines/plan.js";
import type { Subject } from "../../../engines/plans.js";
import { type Shard, positionsIn, shardName } from "../../../engines/shard.js";
import { type Message, badInput, errorOf, message, quote } from "../../../text/index.js";
import type { Source } from "../published.js";
import { checkTotalAtOnce } from "../total.js";
import { type Contributor, answersTo } from "./contributor.js";
import { partAt } from "./parts.js";

export interface CountJob extends Subject {
  readonly unique: boolean;
  readonly shard: Shard;
}

/** Consecutive positions of the shard, with the sum of their units. */
export interface Summed extends UnitRange {
  readonly sum: bigint;
}

export interface Done extends Summed {
  /** All that had a hand in the sum. Where an earlier release did not record that, it is all that may have. */
  readonly by: readonly Contributor[];
}

export interface Checkpoint {
  readonly job: CountJob;
  readonly plan: PlanId;
  /** In order, and merged where they touch within a part. One from an earlier release may span many parts. */
  readonly done: readonly Done[];
  /** The engine that counted last, and the time on the clock in all runs. */
  readonly engine: EngineName;
  readonly seconds: number;
}

export function withDone({ job, plan, done }: Checkpoint, added: Done): Done[] {
  const at = done.findLastIndex(({ from }) => from <= added.from) + 1;
  const start = Math.max(0, at - 1);
  const near = [...done.slice(start, at), added, ...done.slice(at, at + 1)];
  return done.toSpliced(start, near.length - 1, ...joinedWithinParts(near, job.shard, plan.units));
}

/** The ranges must be in order. */
export function joinedWithinParts(ranges: readonly Done[], shard: Shard, units: number): Done[] {
  const joined: Done[] = [];
  for (const next of ranges) {
    const last = joined.at(-1);
    if (last && last.to > next.from) throw errorOf("failed", "unit_twice", { unit: next.from });
    if (last?.to === next.from && partAt(last.from, shard, units) === partAt(next.to - 1, shard, units))
      joined[joined.length - 1] = joinedPair(last, next);
    else joined.push(next);
  }
  return joined;
}

function joinedPair(first: Done, second: Done): Done {
  const others = second.by.filter((it) => !first.by.includes(it));
  const by = others.length === 0 ? first.by : first.by.concat(others);
  return { from: first.from, to: second.to, sum: first.sum + second.sum, by };
}

export function contributorsOf({ done }: Pick<Checkpoint, "done">): Contributor[] {
  const all = new Set<Contributor>();
  for (const { by } of done) for (const it of by) all.add(it);
  return [...all];
}

/** Those that answer to all the names. There must be some. */
export function contributorsNamed(checkpoint: Pick<Checkpoint, "done">, names: readonly string[]): Contributor[] {
  const found = contributorsOf(checkpoint).filter((it) => answersTo(it, names));
  if (found.length === 0) throw badInput("nobody_so_named", { names: names.map(quote).join(" + ") });
  return found;
}

export function leftIn({ job, plan, done }: Checkpoint): UnitRange[] {
  const starts = [0, ...done.map(({ to }) => to)];
  const ends = [...done.map(({ from }) => from), positionsIn(job.shard, plan.units)];
  return starts.map((from, index) => ({ from, to: ends[index] })).filter(({ from, to }) => from < to);
}

export function isFinished(checkpoint: Checkpoint): boolean {
  return leftIn(checkpoint).length === 0;
}

export function sumOf({ done }: Pick<Checkpoint, "done">): bigint {
  return done.reduce((total, { sum }) => total + sum, 0n);
}

/** Whether it is a finished count of a whole plain board. */
export function hasTotal(checkpoint: Checkpoint): boolean {
  const { open, shard } = checkpoint.job;
  return !open && shard.count === 1 && isFinished(checkpoint);
}

/** Holds its total, if it has one, to the checks that take no time. Gives the source that agrees, if there is one. */
export function checkWhole(checkpoint: Checkpoint): Source | undefined {
  return hasTotal(checkpoint) ? checkTotalAtOnce(checkpoint.job.n, sumOf(checkpoint)) : undefined;
}

export function unitsDoneIn({ done }: Pick<Checkpoint, "done">): number {
  return done.reduce((units, { from, to }) => units + to - from, 0);
}

export function isSameJob(a: CountJob, b: CountJob): boolean {
  return isSameKind(a, b) && String(a.open) === String(b.open);
}

export function describeJob({ n, open, unique, shard }: CountJob): Message {
  const job = message(open ? "job_puzzle" : unique ? "job_classes" : "job_plain", { n });
  return shard.count > 1 ? message("job_shard", { shard: shardName(shard), job }) : job;
}

/** "n = 20, not n = 21"; for two puzzles of one size, it says so. */
export function describeDifference(found: CountJob, wanted: CountJob): Message {
  if (isSameKind(found, wanted)) return message("job_other_puzzle", { n: found.n });
  return message("job_difference", { found: describeJob(found), wanted: describeJob(wanted) });
}

function isSameKind(a: CountJob, b: CountJob): boolean {
  return a.n === b.n && !a.open === !b.open && a.unique === b.unique && shardName(a.shard) === shardName(b.shard);
}
