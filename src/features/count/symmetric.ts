// Counts the solutions that a turn leaves unchanged, and from those the symmetry classes.

import { MAX_SEARCH_SIZE, type Puzzle, checkPuzzle, isPlain } from "../../board/index.js";
import { countQuarterTurn, turnPlan } from "../../engines/backtrack/turns.js";
import { typicalTurnSeconds } from "../../engines/costs.js";
import { type JobOptions, checkThreads } from "../../runtime/job.js";
import type { Lane } from "../../runtime/pool.js";
import { runPlan } from "../../runtime/run-plan.js";
import type { Runtime } from "../../runtime/runtime.js";
import { badInput, cancelled, choiceNamed, message } from "../../text/index.js";
import { type Source, type Symmetry, checkTotal } from "./published.js";
import type { CountTasks } from "./worker.js";

export interface SymmetricRequest extends Puzzle {
  /** The turn's name, as it was typed. */
  readonly symmetry: string;
  readonly threads?: number;
}

export interface SymmetricResult {
  readonly n: number;
  readonly symmetry: Symmetry;
  readonly count: bigint;
  readonly agreesWith?: Source;
}

const SYMMETRIES = [{ name: "half-turn" }, { name: "quarter-turn" }] as const;

export async function countSymmetric(
  runtime: Runtime,
  request: SymmetricRequest,
  options: JobOptions = {},
): Promise<SymmetricResult> {
  const { n } = request;
  const { name: symmetry } = choiceNamed(SYMMETRIES, request.symmetry, message("kind_symmetry"));
  checkPuzzle(request, MAX_SEARCH_SIZE);
  if (!isPlain(request)) throw badInput("symmetry_of_puzzle");
  if (request.threads !== undefined) checkThreads(request.threads);
  if (options.signal?.aborted) throw cancelled();
  const count =
    symmetry === "quarter-turn"
      ? countQuarterTurn(n)
      : await countHalfTurn(n, runtime.counting, request.threads ?? runtime.threadsFor(typicalTurnSeconds(n)), options);
  return { n, symmetry, count, agreesWith: checkTotal(n, count, symmetry) };
}

/** By Burnside's lemma, the classes are the mean number of solutions that a symmetry leaves unchanged. */
export async function classesAmong(
  all: bigint,
  n: number,
  lane: Lane,
  threads: number,
  options: JobOptions,
): Promise<bigint> {
  const halfTurn = await countHalfTurn(n, lane, threads, options);
  checkTotal(n, halfTurn, "half-turn");
  // A reflection changes every solution but the lone queen.
  const reflections = n === 1 ? 4n : 0n;
  return (all + halfTurn + 2n * countQuarterTurn(n) + reflections) / 8n;
}

async function countHalfTurn(n: number, lane: Lane, threads: number, options: JobOptions): Promise<bigint> {
  let count = 0n;
  await runPlan(
    {
      lane: lane.serving<CountTasks>(),
      threads,
      plan: turnPlan(n),
      typicalSeconds: typicalTurnSeconds(n),
      send: (workers, task, run) => workers.run("turns", { ...task, n }, run),
      add: (sum) => (count += sum),
    },
    options,
  );
  return count;
}
