import { isSamePlan } from "../../../engines/plan.js";
import { WHOLE, positionsIn, shardName } from "../../../engines/shard.js";
import { QueensError } from "../../../text/errors.js";
import { grouped } from "../../../text/words.js";
import { type Checkpoint, describeDifference, isFinished, isSameJob, sumOf, unitsDoneIn } from "./checkpoint.js";

export interface NamedCheckpoint {
  readonly name: string;
  readonly checkpoint: Checkpoint;
}

const MAX_NAMED = 20;

/** The finished checkpoint of the whole count. The error names every shard that is in the way. */
export function mergeShards(files: readonly NamedCheckpoint[]): Checkpoint {
  if (files.length === 0) throw new QueensError("bad-input", "Name the checkpoint files of all the shards.");
  const model = commonest(files);
  const { count } = model.job.shard;
  const byIndex = new Map<number, string>();
  const problems = files.flatMap(({ name, checkpoint }) => {
    const { job, plan } = checkpoint;
    const wanted = { ...model.job, shard: { index: job.shard.index, count } };
    if (!isSameJob(job, wanted)) return `${name} is from another job: ${describeDifference(job, wanted)}.`;
    if (!isSamePlan(plan, model.plan))
      return `${name} was counted by another unit plan (${plan.name} ${plan.version}) than the others.`;
    const earlier = byIndex.get(job.shard.index);
    if (earlier !== undefined) return `${name} repeats shard ${shardName(job.shard)}, which is ${earlier}.`;
    byIndex.set(job.shard.index, name);
    const progress = `${grouped(unitsDoneIn(checkpoint))} of ${grouped(positionsIn(job.shard, plan.units))} units`;
    return isFinished(checkpoint) ? [] : `${name}, shard ${shardName(job.shard)}, is unfinished: it has ${progress}.`;
  });
  for (let index = 1; index <= count; index++)
    if (!byIndex.has(index)) problems.push(`Shard ${shardName({ index, count })} is missing.`);
  if (problems.length > 0) {
    const more =
      problems.length > MAX_NAMED ? [`There are ${grouped(problems.length - MAX_NAMED)} more such problems.`] : [];
    throw new QueensError("bad-input", [...problems.slice(0, MAX_NAMED), ...more].join("\n"));
  }
  const sum = files.reduce((total, { checkpoint }) => total + sumOf(checkpoint), 0n);
  const seconds = files.reduce((total, { checkpoint }) => total + checkpoint.seconds, 0);
  return { ...model, job: { ...model.job, shard: WHOLE }, done: [{ from: 0, to: model.plan.units, sum }], seconds };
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
