// Finding one completion: exactly on a small board, and by local search on a large one.

import { MAX_SEARCH_SIZE, type Puzzle } from "../../board/index.js";
import { needsWasm } from "../../text/index.js";
import type { Steps } from "../steps.js";
import type { FlatPuzzle } from "../wasm/completion.js";
import type { Kernel } from "../wasm/kernel.js";
import type { OpenRows } from "./open-rows.js";
import { TIGHTEST_STEPS_PER_CALL, tightestInTypeScript } from "./tightest.js";

export type SolveOutcome =
  | { readonly status: "solved"; readonly columns: Uint32Array }
  | { readonly status: "impossible" | "unknown"; readonly columns?: undefined };

/** An early wrong choice can hide an easy board's solutions for hours, so short searches with other seeds come first. */
const RESTART_STEPS = [...Array.from({ length: 16 }, () => 500), 2000, 2000, 2000, 8000];
const MOVES_PER_CALL = 50_000;
/** How many calls may leave no fewer queens attacked before local search gives up: a second or two. */
const PATIENT_CALLS = 400;

export function* solveExactly(kernel: Kernel, rows: OpenRows, seed: number): Steps<SolveOutcome> {
  for (let attempt = 0; ; attempt++) {
    kernel.completion.startTightest(rows, (BigInt(attempt + 1) << 56n) + BigInt(seed));
    for (let left = RESTART_STEPS[attempt] ?? Infinity; left > 0; left -= TIGHTEST_STEPS_PER_CALL) {
      const { found, boards, isOver } = kernel.completion.runTightest(
        rows.length,
        Math.min(left, TIGHTEST_STEPS_PER_CALL),
        1,
      );
      if (found > 0) return { status: "solved", columns: Uint32Array.from(boards) };
      if (isOver) return { status: "impossible" };
      yield;
    }
  }
}

/** For where WASM did not load. It has no seed. */
export function* solveInTypeScript(rows: OpenRows): Steps<SolveOutcome> {
  if (rows.length > MAX_SEARCH_SIZE) throw needsWasm();
  for (const { found, boards } of tightestInTypeScript(rows, true)) {
    if (found > 0) return { status: "solved", columns: Uint32Array.from(boards.subarray(0, rows.length)) };
    yield;
  }
  return { status: "impossible" };
}

export function flatten({ n, queens = [], blocks = [], diagonals = [] }: Puzzle): FlatPuzzle {
  const pairs = (list: readonly (readonly number[])[]): Uint32Array =>
    new Uint32Array(2 * list.length).map((_, index) => list[index >> 1][index & 1]);
  const keys = Float64Array.from(blocks, ([row, column]) => row * n + column);
  return { n, queens: pairs(queens), blocks: keys.toSorted(), diagonals: pairs(diagonals) };
}

/** With `persists`, it never gives up: its caller has a time limit. */
export function* solveLocally(
  kernel: Kernel,
  puzzle: FlatPuzzle,
  seed: number,
  persists: boolean,
): Steps<SolveOutcome> {
  const search = kernel.completion.startLocal(puzzle, BigInt(seed));
  const patience = persists ? Infinity : PATIENT_CALLS;
  try {
    for (let fewest = Infinity, idleCalls = 0; idleCalls < patience; idleCalls++) {
      const unsettled = search.run(MOVES_PER_CALL);
      if (unsettled === 0) return { status: "solved", columns: search.columns() };
      if (unsettled < fewest) [fewest, idleCalls] = [unsettled, 0];
      yield;
    }
    return { status: "unknown" };
  } finally {
    search.release();
  }
}
