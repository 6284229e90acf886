// The worker's half of a count: it finds the plan and the engine's counter for each range.

import { turnCounter } from "../../engines/backtrack/turns.js";
import { COUNTERS } from "../../engines/counters.js";
import { type EngineName, methodFor } from "../../engines/engine.js";
import { type Subject, planFor } from "../../engines/plans.js";
import { engineNamed } from "../../engines/registry.js";
import { type Shard, WHOLE, unitsAt } from "../../engines/shard.js";
import type { AdapterInfo } from "../../engines/split/gpu/adapter.js";
import { type RangeReply, type RangeTask, WorkerContext } from "../../runtime/worker-context.js";

interface CountTask extends RangeTask, Subject {
  readonly engine: EngineName;
  /** The version of the engine's plan; by default, the one that a new count takes. */
  readonly version?: number;
  readonly shard?: Shard;
  readonly gpu?: string;
}

export interface CountTasks {
  count(task: CountTask): Promise<RangeReply<bigint>>;
  /** Counts the solutions that a rotation leaves unchanged. */
  turns(task: RangeTask & { n: number }): Promise<RangeReply<bigint>>;
  adapter(task: Pick<CountTask, "engine" | "gpu">): Promise<AdapterInfo>;
}

export function countTasks(worker: WorkerContext): CountTasks {
  return {
    count: (task) =>
      worker.countRanges(task.job, unitsAt(task.shard ?? WHOLE, task.range), () => {
        const method = methodFor(engineNamed(task.engine), task);
        const { plan } = planFor(method, task, task.version);
        const counters = COUNTERS[task.engine];
        return task.open ? counters.puzzle!(plan, worker) : counters.plain(plan, worker, task.gpu);
      }),
    turns: ({ job, range, n }) => worker.countRanges(job, [range], () => turnCounter(n)),
    adapter: ({ engine, gpu }) => engineNamed(engine).adapter!(worker, gpu),
  };
}
