import type { UnitRange } from "../../engines/plan.js";
import type { JobOptions } from "../../runtime/job.js";
import { runPlan } from "../../runtime/run-plan.js";
import type { PoolName, Runtime } from "../../runtime/runtime.js";
import type { Done } from "./checkpoint/checkpoint.js";
import { poolFor } from "./hardware.js";
import type { Prepared } from "./request.js";

/** Counts these ranges, in pieces that each lie within one of them. Returns the most memory that a worker held. */
export function countUnits(
  runtime: Runtime,
  { engine, method, plan, threads, start, gpu }: Prepared,
  ranges: readonly UnitRange[],
  add: (piece: Done) => void,
  options: JobOptions,
  pool?: PoolName,
): Promise<number> {
  const { n, open, shard } = start.job;
  const subject = { n, open, shard, engine: engine.name, version: start.plan.version, gpu };
  return runPlan(
    {
      pool: poolFor(runtime, engine, pool),
      threads,
      plan,
      left: ranges,
      typicalSeconds: method.typicalSeconds() / shard.count,
      isSpeedUnknown: engine.isSpeedUnknown,
      rangeSeconds: engine.rangeSeconds,
      send: (workers, task, run) => workers.run("count", { ...task, ...subject }, run),
      add: (sum: bigint, range) => add({ ...range, sum }),
    },
    options,
  );
}
