import { type Puzzle, checkPuzzle } from "../../board/puzzle.js";
import { MAX_SEARCH_SIZE } from "../../board/size.js";
import { openRowsOf } from "../../engines/completion/open-rows.js";
import { engineNamed } from "../../engines/registry.js";
import { type JobOptions, threadsFor } from "../../runtime/job.js";
import { runPlan } from "../../runtime/run-plan.js";
import type { Runtime } from "../../runtime/runtime.js";

export interface HeatRequest extends Puzzle {
  readonly threads?: number;
}

/** For each square, row by row, how many completions have a queen there. One search gives them all. */
export async function heatMap(runtime: Runtime, request: HeatRequest, options: JobOptions = {}): Promise<bigint[]> {
  checkPuzzle(request, MAX_SEARCH_SIZE);
  const open = openRowsOf(request);
  const { puzzles } = engineNamed("bits-wasm");
  const typicalSeconds = puzzles.typicalSeconds(open);
  const heat = Array.from({ length: request.n ** 2 }, () => 0n);
  const pool = runtime.listing;
  await runPlan<Float64Array>(
    {
      pool,
      plan: puzzles.plan(open),
      threads: request.threads ?? threadsFor(typicalSeconds, runtime.coresFor()),
      typicalSeconds,
      send: (task, run) => pool.run("heat", { ...task, open }, run),
      add: (sums) => sums.forEach((sum, square) => (heat[square] += BigInt(sum))),
    },
    options,
  );
  return heat;
}
