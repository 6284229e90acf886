// Adds up the checkpoints of a count's shards.

import { isSamePlan } from "../../../engines/plan.js";
import { WHOLE, positionsIn, shardName } from "../../../engines/shard.js";
import { errorFrom, badInput, grouped, joined, message } from "../../../text/index.js";
import { type Checkpoint, type Done, describeDifference, isFinished, isSameJob, unitsDoneIn } from "./checkpoint.js";
import type { Contributor } from "./contributor.js";
import { cutAtParts, partAt } from "./parts.js";

export interface NamedCheckpoint {
  readonly name: string;
  readonly checkpoint: Checkpoint;
}

const MAX_NAMED = 20;

/** The finished checkpoint of the whole count. The error names every shard that is in the way. */
export function mergeShards(files: readonly NamedCheckpoint[]): Checkpoint {
  if (files.length === 0) throw badInput("merge_nothing");
  const model = commonest(files);
  const { count } = model.job.shard;
  const byIndex = new Map<number, string>();
  const problems = files.flatMap(({ name, checkpoint }) => {
    const { job, plan } = checkpoint;
    const wanted = { ...model.job, shard: { index: job.shard.index, count } };
    if (!isSameJob(job, wanted))
      return message("merge_other_job", { name, difference: describeDifference(job, wanted) });
    if (!isSamePlan(plan, model.plan))
      return message("merge_other_plan", { name, plan: `${plan.name} ${plan.version}` });
    const earlier = byIndex.get(job.shard.index);
    if (earlier !== undefined) return message("merge_repeated", { name, shard: shardName(job.shard), earlier });
    byIndex.set(job.shard.index, name);
    const [done, units] = [unitsDoneIn(checkpoint), positionsIn(job.shard, plan.units)].map(grouped);
    return isFinished(checkpoint)
      ? []
      : message("merge_unfinished", { name, shard: shardName(job.shard), done, units });
  });
  for (let index = 1; index <= count; index++)
    if (!byIndex.has(index)) problems.push(message("merge_missing", { shard: shardName({ index, count }) }));
  if (problems.length > 0) {
    const more =
      problems.length > MAX_NAMED ? [message("merge_more", { count: grouped(problems.length - MAX_NAMED) })] : [];
    throw errorFrom("bad-input", joined("lines", [...problems.slice(0, MAX_NAMED), ...more]));
  }
  const shards = files.map(({ checkpoint }) => checkpoint);
  return {
    ...model,
    job: { ...model.job, shard: WHOLE },
    done: partsOf(shards, model.plan.units),
    seconds: shards.reduce((total, { seconds }) => total + seconds, 0),
  };
}

/** Each part's sum over all shards. Parts that any shard did not keep apart become one. */
function partsOf(shards: readonly Checkpoint[], units: number): Done[] {
  const parts = cutAtParts([{ from: 0, to: units }], WHOLE, units).map((range) => ({
    ...range,
    sum: 0n,
    by: new Set<Contributor>(),
  }));
  const reach = parts.map(({ to }) => to);
  for (const { job, done } of shards) {
    for (const { from, to, sum, by } of done) {
      const [first, last] = [from, to - 1].map((position) => partAt(position, job.shard, units));
      parts[first].sum += sum;
      for (const it of by) parts[first].by.add(it);
      reach[first] = Math.max(reach[first], parts[last].to);
    }
  }
  const merged: typeof parts = [];
  for (const [index, part] of parts.entries()) {
    const last = merged.at(-1);
    if (last && last.to > part.from) {
      last.to = Math.max(last.to, reach[index]);
      last.sum += part.sum;
      for (const it of part.by) last.by.add(it);
    } else merged.push({ ...part, to: reach[index] });
  }
  return merged.map((part) => ({ ...part, by: [...part.by] }));
}

/** The job that most files are of, so that the odd one is blamed even if it comes first. */
function commonest(files: readonly NamedCheckpoint[]): Checkpoint {
  const keyOf = ({ job, plan }: Checkpoint): string =>
    [job.n, job.open, job.unique, job.shard.count, plan.name, plan.version].join(" ");
  const times = new Map<string, number>();
  for (const { checkpoint } of files) times.set(keyOf(checkpoint), (times.get(keyOf(checkpoint)) ?? 0) + 1);
  return files
    .map(({ checkpoint }) => checkpoint)
    .reduce((best, it) => (times.get(keyOf(it))! > times.get(keyOf(best))! ? it : best));
}
