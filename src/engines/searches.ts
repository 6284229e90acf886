// The searches that any job may use, in WASM or in TypeScript. A worker takes one set when it starts.

import type { PackedBoards } from "../board/index.js";
import { walkArrays } from "./backtrack/arrays.js";
import { listUnderByArrays } from "./backtrack/listing.js";
import type { Prefixes, Walk } from "./backtrack/walk.js";
import type { OpenRows } from "./completion/open-rows.js";
import { type SolveOutcome, solveExactly, solveInTypeScript } from "./completion/solvers.js";
import { type OpenSearch, tightestInTypeScript, tightestInWasm } from "./completion/tightest.js";
import type { Steps } from "./steps.js";
import { Kernel } from "./wasm/kernel.js";

export interface Searches {
  readonly walk: Walk;
  readonly completions: OpenSearch;
  listUnder(prefixes: Prefixes): PackedBoards;
  solveExactly(rows: OpenRows, seed: number): Steps<SolveOutcome>;
}

export function searchesInWasm(kernel: Kernel): Searches {
  return {
    walk: (request) => kernel.backtrack.walkArraysSimd(request),
    completions: tightestInWasm(kernel),
    listUnder: (prefixes) => kernel.backtrack.listUnder(prefixes),
    solveExactly: (rows, seed) => solveExactly(kernel, rows, seed),
  };
}

export const SEARCHES_IN_TYPESCRIPT: Searches = {
  walk: walkArrays,
  completions: tightestInTypeScript,
  listUnder: listUnderByArrays,
  solveExactly: solveInTypeScript,
};
