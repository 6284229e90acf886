import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE, sizeOf } from "../board/index.js";
import { choiceNamed, message } from "../text/index.js";
import { walkArrays } from "./backtrack/arrays.js";
import { countBits } from "./backtrack/bits.js";
import { type CountBelow, belowByBits, belowByWalk, prefixCounter } from "./backtrack/prefix-counter.js";
import { PrefixPlan } from "./backtrack/prefix-plan.js";
import { branchCounter } from "./completion/branch-counters.js";
import { BranchPlan } from "./completion/branch-plan.js";
import { searchByWalk } from "./completion/by-walk.js";
import { estimateTree } from "./completion/estimate.js";
import { type OpenSearch, tightestInTypeScript, tightestInWasm } from "./completion/tightest.js";
import type { Engine, EngineName } from "./engine.js";
import { openBoardIn } from "./split/constrained/open-board.js";
import { openCounter } from "./split/constrained/tally-counter.js";
import { TallyPlan } from "./split/constrained/tally-plan.js";
import { openBytes, openSeconds, plainBytes, plainSeconds } from "./split/cost-model.js";
import { SplitCounter } from "./split/plain/split-counter.js";
import { TilePlan } from "./split/plain/tile-plan.js";
import type { Kernel } from "./wasm/kernel.js";

interface Search extends Pick<Engine, "name" | "algorithm" | "runsAs" | "withoutWasm"> {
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
    counter: (plan: PrefixPlan, { kernel }) => prefixCounter(plan, countBelow(kernel)),
    // The tree grows 6.3-fold from 14 to 15, and that factor itself grows by 5% a size.
    typicalSeconds: (n) => secondsAt14 * (6.3 * 1.025 ** (n - 15)) ** (n - 14),
    puzzles: {
      planName: "branches",
      counter: (plan: BranchPlan, { kernel }) => branchCounter(plan, openSearch(kernel)),
      typicalSeconds: (rows) => puzzleFactor * estimateTree(rows).seconds,
    },
  };
}

const SPLIT: Engine = {
  name: "split",
  algorithm: "split",
  runsAs: "WASM SIMD",
  withoutWasm: "bits-ts",
  maxSize: MAX_SPLIT_SIZE,
  planName: "tiles",
  counter: (plan: TilePlan, { kernel }) => new SplitCounter(plan, kernel()),
  typicalSeconds: plainSeconds,
  typicalBytes: plainBytes,
  puzzles: {
    planName: "open-tiles",
    counter: (plan: TallyPlan, { kernel }) => openCounter(plan, kernel()),
    typicalSeconds: (rows) => openSeconds(openBoardIn(rows)),
    typicalBytes: (rows) => openBytes(sizeOf(openBoardIn(rows).rows)),
  },
};

export const DEFAULT_ENGINE: EngineName = "split";
/** The engine of someone who asks for the GPU. */
export const GPU_ENGINE: EngineName = "split-gpu";

/** From slowest to fastest. */
export const ENGINES: readonly Engine[] = [
  searchEngine({
    name: "arrays-ts",
    algorithm: "arrays",
    runsAs: "TypeScript",
    secondsAt14: 0.65,
    countBelow: () => belowByWalk(walkArrays),
    openSearch: () => searchByWalk(walkArrays),
    puzzleFactor: 50,
  }),
  searchEngine({
    name: "arrays-wasm",
    algorithm: "arrays",
    runsAs: "WASM",
    withoutWasm: "arrays-ts",
    secondsAt14: 0.36,
    countBelow: (kernel) => belowByWalk((request) => kernel().backtrack.walkArrays(request)),
    openSearch: (kernel) => searchByWalk((request) => kernel().backtrack.walkArrays(request)),
    puzzleFactor: 30,
  }),
  searchEngine({
    name: "arrays-simd",
    algorithm: "arrays-simd",
    runsAs: "WASM SIMD",
    withoutWasm: "arrays-ts",
    secondsAt14: 0.15,
    countBelow: (kernel) => belowByWalk((request) => kernel().backtrack.walkArraysSimd(request)),
    openSearch: (kernel) => searchByWalk((request) => kernel().backtrack.walkArraysSimd(request)),
    puzzleFactor: 15,
  }),
  searchEngine({
    name: "bits-ts",
    algorithm: "bits",
    runsAs: "TypeScript",
    secondsAt14: 0.115,
    countBelow: () => belowByBits(countBits),
    openSearch: () => tightestInTypeScript,
    puzzleFactor: 6,
  }),
  searchEngine({
    name: "bits-wasm",
    algorithm: "bits",
    runsAs: "WASM",
    withoutWasm: "bits-ts",
    secondsAt14: 0.1,
    countBelow: (kernel) => belowByBits(kernel().backtrack.countBits),
    openSearch: (kernel) => tightestInWasm(kernel()),
    puzzleFactor: 1,
  }),
  SPLIT,
  {
    ...SPLIT,
    name: GPU_ENGINE,
    runsAs: "WebGPU",
    counter: (plan, resources, name) => resources.gpu(name).counter(plan),
    adapter: (resources, name) => resources.gpu(name).adapter(),
    // A guess for a laptop's GPU.
    typicalSeconds: (n) => plainSeconds(n) / 4,
    isSpeedUnknown: true,
    // Several batches, and far longer than a wait for an answer.
    rangeSeconds: 0.5,
    pool: "gpu",
    maxThreads: 1,
    fallback: "split",
    puzzles: undefined,
  },
];

/** Those that count without being asked for by name. */
export const USUAL_ENGINES: readonly Engine[] = ENGINES.filter(({ fallback }) => !fallback);

export function engineNamed(name: string): Engine {
  return choiceNamed(ENGINES, name, message("kind_engine"));
}
