// How far a count has come. It is plain data, the same in a file, in a browser's storage and in memory.

import type { EngineName } from "../../../engines/engine.js";
import type { PlanId, UnitRange } from "../../../engines/plan.js";
import type { Subject } from "../../../engines/plans.js";
import { type Shard, positionsIn, shardName } from "../../../engines/shard.js";
import { type Message, errorOf, message } from "../../../text/index.js";
import type { Source } from "../published.js";
import { checkTotalAtOnce } from "../total.js";
import { partAt } from "./parts.js";

export interface CountJob extends Subject {
  readonly unique: boolean;
  readonly shard: Shard;
}

/** Consecutive positions of the shard, with the sum of their units. */
export interface Done extends UnitRange {
  readonly sum: bigint;
}

/** What counted some of the units. */
export interface Contributor {
  /** The version of Queens. Its first release recorded none. */
  readonly queens?: string;
  readonly engine: string;
  readonly adapter?: string;
  /** Names one run of a cluster's GPU worker, so that its units can be dropped if that GPU proves faulty. */
  readonly run?: string;
}

export interface Checkpoint {
  readonly job: CountJob;
  readonly plan: PlanId;
  /** In order, and merged where they touch within a part. One from the first release may span many parts. */
  readonly done: readonly Done[];
  /** The engine that counted last, and the time on the clock in all runs. */
  readonly engine: EngineName;
  readonly seconds: number;
  readonly countedBy: readonly Contributor[];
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
      joined[joined.length - 1] = { from: last.from, to: next.to, sum: last.sum + next.sum };
    else joined.push(next);
  }
  return joined;
}

export function distinctContributors(all: readonly Contributor[]): Contributor[] {
  return [...new Map(all.map((it) => [[it.queens, it.engine, it.adapter, it.run].join(), it])).values()];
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

export function unitsDoneIn({ done }: Checkpoint): number {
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
