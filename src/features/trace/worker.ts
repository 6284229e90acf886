// The worker's half of the statistics: it measures a branch of a tree, or runs a local search many times.

import type { Board } from "../../board/index.js";
import type { Steps } from "../../engines/steps.js";
import type { WorkerContext } from "../../runtime/worker-context.js";
import { type LocalSettings, type Method, localSteps } from "./local/local-search.js";
import { strategyNamed } from "./strategies.js";
import { type Branch, measureBranch } from "./tree/measure.js";
import type { Rule } from "./tree/rules.js";

interface Starts extends LocalSettings {
  readonly n: number;
  readonly strategy: string;
  readonly runs: number;
}

/** The sums over the starts that were solved. */
interface Successes {
  solved: number;
  repairs: number;
  moves: number;
}

export interface TraceTasks {
  measureBranch(task: { n: number; strategy: string; top: Board; stopAtSolution?: boolean }): Promise<Branch>;
  /** Runs a local search from many starts. */
  runStarts(task: Starts): Promise<Successes>;
}

const STEPS_PER_PAUSE = 100;

export function traceTasks(worker: WorkerContext): TraceTasks {
  return {
    measureBranch: async ({ n, strategy, top, stopAtSolution }) =>
      worker.runSteps(measureBranch(n, (strategyNamed(strategy) as { rule: Rule }).rule, top, { stopAtSolution })),
    runStarts: async (task) =>
      worker.runSteps(runStarts(task, (strategyNamed(task.strategy) as { method: Method }).method)),
  };
}

/** The starts have consecutive seeds, so each can be watched by itself. */
function* runStarts(starts: Starts, method: Method): Steps<Successes> {
  const sums: Successes = { solved: 0, repairs: 0, moves: 0 };
  for (let run = 0; run < starts.runs; run++) {
    const seed = Number(BigInt.asUintN(53, BigInt(starts.seed) + BigInt(run)));
    for (const step of localSteps(starts.n, method, { ...starts, seed })) {
      if (step.index % STEPS_PER_PAUSE === 0) yield;
      if (step.event !== "solution") continue;
      sums.solved++;
      sums.repairs += step.repairs;
      sums.moves += step.moves;
    }
  }
  return sums;
}
