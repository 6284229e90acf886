// How far a count has come. It is plain data, the same in a file, in a browser's storage and in memory.

import type { EngineName } from "../../../engines/engine.js";
import type { PlanId, UnitRange } from "../../../engines/plan.js";
import type { Subject } from "../../../engines/plans.js";
import { type Shard, positionsIn, shardName } from "../../../engines/shard.js";
import { type Message, errorOf, message } from "../../../text/index.js";

export interface CountJob extends Subject {
  readonly unique: boolean;
  readonly shard: Shard;
}

/** Consecutive positions of the shard, with the sum of their units. */
export interface Done extends UnitRange {
  readonly sum: bigint;
}

export interface Checkpoint {
  readonly job: CountJob;
  readonly plan: PlanId;
  /** In order, and merged where they touch. */
  readonly done: readonly Done[];
  /** The engine that counted last, and the time on the clock in all runs. */
  readonly engine: EngineName;
  readonly seconds: number;
}

export function withDone(done: readonly Done[], added: Done): Done[] {
  const merged: Done[] = [];
  for (const next of [...done, added].toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && last.to > next.from) throw errorOf("failed", "unit_twice", { unit: next.from });
    if (last?.to === next.from) merged[merged.length - 1] = { from: last.from, to: next.to, sum: last.sum + next.sum };
    else merged.push(next);
  }
  return merged;
}

export function leftIn({ job, plan, done }: Checkpoint): UnitRange[] {
  const starts = [0, ...done.map(({ to }) => to)];
  const ends = [...done.map(({ from }) => from), positionsIn(job.shard, plan.units)];
  return starts.map((from, index) => ({ from, to: ends[index] })).filter(({ from, to }) => from < to);
}

export function isFinished(checkpoint: Checkpoint): boolean {
  return leftIn(checkpoint).length === 0;
}

export function sumOf({ done }: Checkpoint): bigint {
  return done.reduce((total, { sum }) => total + sum, 0n);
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
