import { sizeOf } from "../board/line-sets.js";
import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE } from "../board/size.js";
import { choiceNamed } from "../text/choice.js";
import { walkArrays } from "./backtrack/arrays.js";
import { countBits } from "./backtrack/bits.js";
import { type CountBelow, belowByBits, belowByWalk, prefixCounter } from "./backtrack/prefix-counter.js";
import { PrefixPlan } from "./backtrack/prefix-plan.js";
import { branchCounter } from "./completion/branch-counters.js";
import { BranchPlan } from "./completion/branch-plan.js";
import { searchByWalk } from "./completion/by-walk.js";
import { estimateOf } from "./completion/estimate.js";
import { type OpenSearch, tightestInTypeScript, tightestInWasm } from "./completion/tightest.js";
import type { Engine, EngineName } from "./engine.js";
import { openBoardIn } from "./split/constrained/open-board.js";
import { openCounter } from "./split/constrained/tally-counter.js";
import { TallyPlan } from "./split/constrained/tally-plan.js";
import { openBytes, openSeconds, plainBytes, plainSeconds } from "./split/cost-model.js";
import { SplitCounter } from "./split/plain/split-counter.js";
import { TilePlan } from "./split/plain/tile-plan.js";
import type { Kernel } from "./wasm/kernel.js";

interface Search extends Pick<Engine, "name" | "method" | "runsAs" | "fallback"> {
  readonly secondsAt14: number;
  countBelow(kernel: () => Kernel): CountBelow;
  openSearch(kernel: () => Kernel): OpenSearch;
  /** Its time for a puzzle, against that of bits-wasm. */
  readonly puzzleFactor: number;
}

function searchEngine({ secondsAt14, countBelow, openSearch, puzzleFactor, ...description }: Search): Engine {
  return {
    ...description,
    maxSize: MAX_SEARCH_SIZE,
    planName: "prefixes",
    plan: (n) => new PrefixPlan(n),
    counter: (n, kernel) => prefixCounter(n, countBelow(kernel)),
    // The tree grows 6.3-fold from 14 to 15, and that factor itself grows by 5% a size.
    typicalSeconds: (n) => secondsAt14 * (6.3 * 1.025 ** (n - 15)) ** (n - 14),
    puzzles: {
      planName: "branches",
      plan: (rows) => new BranchPlan(rows),
      counter: (rows, kernel) => branchCounter(rows, openSearch(kernel)),
      typicalSeconds: (rows) => puzzleFactor * estimateOf(rows).seconds,
    },
  };
}

/** Those that run on the CPU, from slowest to fastest. */
export const ENGINES: readonly Engine[] = [
  searchEngine({
    name: "arrays-ts",
    method: "the A/B/C/H loop",
    runsAs: "TypeScript",
    secondsAt14: 0.65,
    countBelow: () => belowByWalk(walkArrays),
    openSearch: () => searchByWalk(walkArrays),
    puzzleFactor: 50,
  }),
  searchEngine({
    name: "arrays-wasm",
    method: "the A/B/C/H loop",
    runsAs: "WASM",
    fallback: "arrays-ts",
    secondsAt14: 0.36,
    countBelow: (kernel) => belowByWalk((request) => kernel().walkArrays(request)),
    openSearch: (kernel) => searchByWalk((request) => kernel().walkArrays(request)),
    puzzleFactor: 30,
  }),
  searchEngine({
    name: "arrays-simd",
    method: "A/B/C/H, 16 squares at once",
    runsAs: "WASM SIMD",
    fallback: "arrays-ts",
    secondsAt14: 0.15,
    countBelow: (kernel) => belowByWalk((request) => kernel().walkArraysSimd(request)),
    openSearch: (kernel) => searchByWalk((request) => kernel().walkArraysSimd(request)),
    puzzleFactor: 15,
  }),
  searchEngine({
    name: "bits-ts",
    method: "bit masks",
    runsAs: "TypeScript",
    secondsAt14: 0.115,
    countBelow: () => belowByBits(countBits),
    openSearch: () => tightestInTypeScript,
    puzzleFactor: 6,
  }),
  searchEngine({
    name: "bits-wasm",
    method: "bit masks",
    runsAs: "WASM",
    fallback: "bits-ts",
    secondsAt14: 0.1,
    countBelow: (kernel) => belowByBits(kernel().countBits),
    openSearch: (kernel) => tightestInWasm(kernel()),
    puzzleFactor: 1,
  }),
  {
    name: "split",
    method: "the colour split",
    runsAs: "WASM SIMD",
    fallback: "bits-ts",
    maxSize: MAX_SPLIT_SIZE,
    planName: "tiles",
    plan: (n) => new TilePlan(n),
    counter: (n, kernel) => new SplitCounter(n, kernel()),
    typicalSeconds: plainSeconds,
    typicalBytes: plainBytes,
    puzzles: {
      planName: "open-tiles",
      plan: (rows) => new TallyPlan(openBoardIn(rows)),
      counter: (rows, kernel) => openCounter(openBoardIn(rows), kernel()),
      typicalSeconds: (rows) => openSeconds(openBoardIn(rows)),
      typicalBytes: (rows) => openBytes(sizeOf(openBoardIn(rows).rows)),
    },
  },
];

/** It has the plan of `split`, whose counter is what takes over from it. A worker runs it through engines/gpu/. */
export const GPU_ENGINE: Engine = {
  ...ENGINES.at(-1)!,
  name: "split-gpu",
  runsAs: "WebGPU",
  // A guess for a laptop's GPU, which holds only until the first units are measured.
  typicalSeconds: (n) => plainSeconds(n) / 4,
};

export const ALL_ENGINES: readonly Engine[] = [...ENGINES, GPU_ENGINE];

export const DEFAULT_ENGINE: EngineName = "split";

export function engineNamed(name: string): Engine {
  return choiceNamed(ALL_ENGINES, name, "engine");
}
