// The worker's half of solving: the searches, the heat map, and the files that are too large for a page's thread.

import { MAX_EXACT_SIZE, type Puzzle, type Square, isCompletion } from "../../board/index.js";
import { heatCounter } from "../../engines/completion/branch-counters.js";
import { type Choice, fewCompletions } from "../../engines/completion/few-completions.js";
import { type Nearest, nearestSolution } from "../../engines/completion/nearest.js";
import { type OpenRows, openRowsOf } from "../../engines/completion/open-rows.js";
import { type SolveOutcome, solveLocally } from "../../engines/completion/solvers.js";
import type { Steps } from "../../engines/steps.js";
import type { FlatPuzzle } from "../../engines/wasm/completion.js";
import { boardPieces } from "../../formats/one-board.js";
import { parsePuzzle } from "../../formats/puzzle/puzzle-file.js";
import { formatNamed } from "../../formats/registry.js";
import { type RangeReply, type RangeTask, WorkerContext } from "../../runtime/worker-context.js";
import { errorOf } from "../../text/index.js";
import { fingerprintOf } from "./fingerprints.js";

/** One solution, and the name of the format to write it in. */
export interface SolutionFile {
  readonly columns: Uint32Array;
  readonly format: string;
}

export interface Found {
  readonly columns: Uint32Array;
  readonly fingerprint: number;
}

/** What the search with one seed gave. */
export type Attempt = Found | "impossible" | "unknown";

export interface SolveTasks {
  heat(task: RangeTask & { open: OpenRows }): Promise<RangeReply<Float64Array>>;
  solveExactly(task: { open: OpenRows; seed: number }): Promise<SolveOutcome>;
  solveNearest(task: { open: OpenRows; queens: Square[]; patienceSeconds: number }): Promise<Nearest | undefined>;
  solveLocally(task: { puzzle: FlatPuzzle; seed: number; persists: boolean }): Promise<SolveOutcome>;
  solveEach(task: { puzzle: FlatPuzzle; seeds: readonly number[] }): Promise<Attempt[]>;
  solveAll(task: { puzzle: FlatPuzzle; capacity: number }): Promise<Found[] | Choice>;
  readPuzzle(content: Uint8Array): Puzzle;
  writeSolution(file: SolutionFile): Blob;
}

export function solveTasks(worker: WorkerContext): SolveTasks {
  return {
    heat: ({ job, range, open }) =>
      worker.countRanges(job, [range], () => heatCounter(open, worker.searches().completions)),
    solveExactly: async ({ open, seed }) =>
      verified(open.length, await worker.runSteps(worker.searches().solveExactly(open, seed))),
    solveNearest: async ({ open, queens, patienceSeconds }) => {
      const end = performance.now() + 1000 * patienceSeconds;
      const solve = (rows: OpenRows): Steps<SolveOutcome> => worker.searches().solveExactly(rows, 1);
      const nearest = await worker.runSteps(nearestSolution(open, queens, solve, () => performance.now() >= end));
      if (nearest) checked({ n: open.length }, nearest.columns);
      return nearest;
    },
    solveLocally: async ({ puzzle, seed, persists }) =>
      verified(puzzle.n, await worker.runSteps(solveLocally(worker.kernel(), puzzle, seed, persists))),
    solveEach: async ({ puzzle, seeds }) => worker.runSteps(solveEach(worker, puzzle, seeds)),
    solveAll: async ({ puzzle, capacity }) => {
      const rules = unflatten(puzzle);
      const result = await worker.runSteps(fewCompletions(rules, capacity, worker.searches().completions));
      return Array.isArray(result) ? result.map((columns) => checked(rules, columns)) : result;
    },
    readPuzzle: parsePuzzle,
    writeSolution: ({ columns, format }) => new Blob([...boardPieces(formatNamed(format), columns)]),
  };
}

/** The worker looks for clashes, as a million queens would hold up a page. The caller checks the puzzle's own rules. */
function verified(n: number, outcome: SolveOutcome): SolveOutcome {
  if (outcome.columns && !isCompletion({ n }, outcome.columns)) throw errorOf("failed", "solver_wrong");
  return outcome;
}

function* solveEach(worker: WorkerContext, puzzle: FlatPuzzle, seeds: readonly number[]): Steps<Attempt[]> {
  const rules = unflatten(puzzle);
  const open = puzzle.n <= MAX_EXACT_SIZE ? openRowsOf(rules) : undefined;
  const attempts: Attempt[] = [];
  for (const seed of seeds) {
    const outcome = yield* open
      ? worker.searches().solveExactly(open, seed)
      : solveLocally(worker.kernel(), puzzle, seed, false);
    attempts.push(outcome.status === "solved" ? checked(rules, outcome.columns) : outcome.status);
    yield;
  }
  return attempts;
}

function checked(puzzle: Puzzle, columns: Uint32Array): Found {
  if (!isCompletion(puzzle, columns)) throw errorOf("failed", "solver_wrong");
  return { columns, fingerprint: fingerprintOf(columns) };
}

function unflatten({ n, queens, blocks, diagonals }: FlatPuzzle): Puzzle {
  const pairs = (flat: Uint32Array): Square[] =>
    Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index], flat[2 * index + 1]]);
  return {
    n,
    queens: pairs(queens),
    blocks: Array.from(blocks, (square) => [Math.floor(square / n), square % n]),
    diagonals: pairs(diagonals).map(([value, kind]) => [value, kind === 0 ? 0 : 1]),
  };
}
