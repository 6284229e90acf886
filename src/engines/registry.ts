import { choiceNamed } from "../board/choice.js";
import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE } from "../board/size.js";
import type { Engine, EngineName } from "./engine.js";
import type { Kernel } from "./kernel.js";
import { walkArrays } from "./search/arrays.js";
import { countBits } from "./search/bits.js";
import { type CountBelow, belowByBits, belowByWalk, prefixCounter } from "./search/prefix-counter.js";
import { PrefixPlan } from "./search/prefix-plan.js";
import { SplitCounter } from "./split/split-counter.js";
import { TilePlan } from "./split/tile-plan.js";

interface Search extends Pick<Engine, "name" | "method" | "runsAs" | "fallback"> {
  readonly secondsAt14: number;
  countBelow(kernel: () => Kernel): CountBelow;
}

function searchEngine({ secondsAt14, countBelow, ...description }: Search): Engine {
  return {
    ...description,
    maxSize: MAX_SEARCH_SIZE,
    plan: (n) => new PrefixPlan(n),
    counter: (n, kernel) => prefixCounter(n, countBelow(kernel)),
    // The tree grows 6.3-fold from 14 to 15, and that factor itself grows by 5% a size.
    typicalSeconds: (n) => secondsAt14 * (6.3 * 1.025 ** (n - 15)) ** (n - 14),
  };
}

export const ENGINES: readonly Engine[] = [
  searchEngine({
    name: "arrays-ts",
    method: "the A/B/C/H loop",
    runsAs: "TypeScript",
    secondsAt14: 0.65,
    countBelow: () => belowByWalk(walkArrays),
  }),
  searchEngine({
    name: "arrays-wasm",
    method: "the A/B/C/H loop",
    runsAs: "WASM",
    fallback: "arrays-ts",
    secondsAt14: 0.36,
    countBelow: (kernel) => belowByWalk((request) => kernel().walkArrays(request)),
  }),
  searchEngine({
    name: "arrays-simd",
    method: "A/B/C/H, 16 squares at once",
    runsAs: "WASM SIMD",
    fallback: "arrays-ts",
    secondsAt14: 0.15,
    countBelow: (kernel) => belowByWalk((request) => kernel().walkArraysSimd(request)),
  }),
  searchEngine({
    name: "bits-ts",
    method: "bit masks",
    runsAs: "TypeScript",
    secondsAt14: 0.115,
    countBelow: () => belowByBits(countBits),
  }),
  searchEngine({
    name: "bits-wasm",
    method: "bit masks",
    runsAs: "WASM",
    fallback: "bits-ts",
    secondsAt14: 0.1,
    countBelow: (kernel) => belowByBits(kernel().countBits),
  }),
  {
    name: "split",
    method: "the colour split",
    runsAs: "WASM SIMD",
    fallback: "bits-ts",
    maxSize: MAX_SPLIT_SIZE,
    plan: (n) => new TilePlan(n),
    counter: (n, kernel) => new SplitCounter(n, kernel()),
    // The first term is the row choices' upkeep, and the second the joins. An odd board shares
    // fewer tables between choices, so it costs more than its size suggests.
    typicalSeconds: (n) => 0.003 * 2 ** (n - 12) + 18 * (5.5 * 1.034 ** (n - 20)) ** (n - 20) * (n % 2 === 1 ? 1.7 : 1),
  },
];

export const DEFAULT_ENGINE: EngineName = "split";

export function engineNamed(name: string): Engine {
  return choiceNamed(ENGINES, name, "engine");
}
