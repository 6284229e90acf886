// Decides which sums of a count stand, and brings those of Redis and of a checkpoint file together.

import { type UnitRange, shareOf } from "../../../engines/plan.js";
import { planNamed } from "../../../engines/plans.js";
import { type Checkpoint, type Done, joinedWithinParts, unitsDoneIn } from "../checkpoint/checkpoint.js";
import { type Contributor, contributor } from "../checkpoint/contributor.js";
import { type ClusterCount, blockwiseCheckpoint, hasOpenLump } from "./facts.js";
import type { CountStore, Doubt } from "./store.js";

export interface Disagreement extends UnitRange {
  readonly sum: bigint;
  readonly earlier: bigint;
}

/** The sums in Redis, without those of a faulty GPU, or of a contributor that the user has dropped. */
export async function standingSums(store: CountStore, count: ClusterCount): Promise<Checkpoint> {
  return (await readSums(store, count)).standing;
}

/**
 * Returns all the sums that stand, of Redis and of the `offered` checkpoint, and makes Redis hold just those.
 * Where the two have different sums for the same units, neither stands.
 */
export async function settleSums(
  store: CountStore,
  count: ClusterCount,
  offered: Checkpoint = count.start,
): Promise<{ checkpoint: Checkpoint; disagreements: Disagreement[] }> {
  const { facts, doubts, stored, standing } = await readSums(store, count);
  const trusted = withoutDisputed(withoutFaulty(offered, doubts), doubts);
  const disagreements = disagreementsOf(standing.done, trusted.done);
  const together = { ...standing, done: withoutOverlaps([...standing.done, ...trusted.done]) };
  const { done } = unitsDoneIn(together) > unitsDoneIn(standing) ? together : standing;
  const checkpoint = joined({ ...standing, done: outside(done, disagreements) });
  const losesUnits = disagreements.length > 0 || unitsDoneIn(standing) < unitsDoneIn(stored);
  const gainsUnits = unitsDoneIn(checkpoint) > unitsDoneIn(standing) && !hasOpenLump(count, facts);
  if (!losesUnits && !gainsUnits) return { checkpoint, disagreements };
  if (await store.replaceSums(count, checkpoint, shareDoneIn(checkpoint))) return { checkpoint, disagreements };
  // Another process was quicker.
  const changed = await store.read(count.name);
  return changed ? settleSums(store, changed, offered) : { checkpoint, disagreements };
}

async function readSums(store: CountStore, count: ClusterCount) {
  const facts = await store.facts(count);
  const doubts = await store.doubts(count.name);
  const stored = blockwiseCheckpoint(count, facts);
  // Redis has already dropped a block that got two sums, so a sum that it has for that block now is a new one.
  return { facts, doubts, stored, standing: joined(withoutFaulty(stored, doubts)) };
}

function withoutFaulty(checkpoint: Checkpoint, doubts: readonly Doubt[]): Checkpoint {
  const runs = new Set(doubts.flatMap(({ run }) => run ?? []));
  const dropped = new Set(doubts.flatMap(({ by }) => (by ? contributor(by) : [])));
  const isFaulty = (who: Contributor): boolean => dropped.has(who) || (who.run !== undefined && runs.has(who.run));
  return { ...checkpoint, done: checkpoint.done.filter(({ by }) => !by.some(isFaulty)) };
}

/** Without the blocks that got two sums. */
function withoutDisputed(checkpoint: Checkpoint, doubts: readonly Doubt[]): Checkpoint {
  const blocks = doubts.flatMap(({ run, ranges = [] }) => (run === undefined ? ranges : []));
  blocks.sort((a, b) => a.from - b.from);
  return { ...checkpoint, done: outside(checkpoint.done, blocks) };
}

/** Those of `done` that share no unit with the ranges. Both lists are in the order of their first units. */
function outside(done: readonly Done[], ranges: readonly UnitRange[]): Done[] {
  let at = 0;
  return done.filter(({ from, to }) => {
    while (at < ranges.length && ranges[at].to <= from) at++;
    return at === ranges.length || ranges[at].from >= to;
  });
}

/** A sum cannot be cut in two, so of two ranges that overlap only the longer is kept. */
function withoutOverlaps(ranges: readonly Done[]): Done[] {
  const kept: Done[] = [];
  for (const next of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = kept.at(-1);
    if (!last || last.to <= next.from) kept.push(next);
    else if (next.to - next.from > last.to - last.from) kept[kept.length - 1] = next;
  }
  return kept;
}

function disagreementsOf(stored: readonly Done[], offered: readonly Done[]): Disagreement[] {
  const byStart = new Map(offered.map((range) => [range.from, range]));
  return stored.flatMap((range) => {
    const other = byStart.get(range.from);
    return other?.to === range.to && other.sum !== range.sum
      ? { from: range.from, to: range.to, sum: range.sum, earlier: other.sum }
      : [];
  });
}

function joined(checkpoint: Checkpoint): Checkpoint {
  const { done, job, plan } = checkpoint;
  return { ...checkpoint, done: joinedWithinParts(done, job.shard, plan.units) };
}

function shareDoneIn({ job, plan: id, done }: Checkpoint): number {
  const plan = planNamed(id, job)!;
  return done.reduce((share, range) => share + shareOf(plan, range), 0);
}
