// The worker's half of a comparison: it times an engine on one thread.

import { COUNTERS } from "../../engines/counters.js";
import type { EngineName } from "../../engines/engine.js";
import { findPlan } from "../../engines/plans.js";
import { engineNamed } from "../../engines/registry.js";
import type { WorkerContext } from "../../runtime/worker-context.js";
import { type Watch, watchClock } from "./clock.js";
import { type Sample, sample } from "./measurement.js";

export interface CompareTasks {
  /** Times whole counts in the worker, so that no message is part of the figure. */
  time(task: { engine: EngineName; n: number; minMs: number }): Promise<Sample>;
  /** Finds how much of this thread's time other programs take. */
  watchClock(task: { minMs: number }): Watch;
}

export function compareTasks(worker: WorkerContext): CompareTasks {
  return {
    time({ engine: name, n, minMs }) {
      const engine = engineNamed(name);
      return sample(minMs, async () => {
        const { plan } = findPlan(engine.planName, { n });
        const counter = await COUNTERS[name].plain(plan, worker);
        const sum = await worker.sumOf(counter, [{ from: 0, to: plan.units }]);
        counter.release();
        return sum;
      });
    },
    watchClock: ({ minMs }) => watchClock(minMs),
  };
}
