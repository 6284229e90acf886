// Makes each engine's counters. Only workers need them, so they are kept apart from the list in registry.ts.

import { walkArrays } from "./backtrack/arrays.js";
import { countBits } from "./backtrack/bits.js";
import { belowByBits, belowByWalk, prefixCounter } from "./backtrack/prefix-counter.js";
import type { PrefixPlan } from "./backtrack/prefix-plan.js";
import type { Walk } from "./backtrack/walk.js";
import { branchCounter, countBySearch } from "./completion/branch-counters.js";
import type { BranchPlan } from "./completion/branch-plan.js";
import type { FoldedPlan } from "./completion/folded-plan.js";
import { countBySifting } from "./completion/sifting.js";
import { tightestInTypeScript, tightestInWasm } from "./completion/tightest.js";
import type { Counter, EngineName, Resources } from "./engine.js";
import type { Plan } from "./plan.js";
import { openCounter } from "./split/constrained/tally-counter.js";
import type { TallyPlan } from "./split/constrained/tally-plan.js";
import { SplitCounter } from "./split/plain/split-counter.js";
import type { TilePlan } from "./split/plain/tile-plan.js";
import { rowSetCounter } from "./split/row-set/row-set-counter.js";
import { RowSetPlan } from "./split/row-set/row-set-plan.js";
import type { Kernel } from "./wasm/kernel.js";

/** Each is given any version of its plan. `gpu` is the name of the adapter that the user chose. */
interface Counters {
  plain(plan: Plan, resources: Resources, gpu?: string): Counter | Promise<Counter>;
  puzzle?(plan: Plan, resources: Resources): Counter;
}

function arraysCounters(walk: (kernel: () => Kernel) => Walk): Counters {
  return {
    plain: (plan: PrefixPlan, { kernel }) => prefixCounter(plan, belowByWalk(walk(kernel))),
    puzzle: (plan: BranchPlan | FoldedPlan, { kernel }) => branchCounter(plan, countBySifting(walk(kernel))),
  };
}

export const COUNTERS: Readonly<Record<EngineName, Counters>> = {
  "arrays-ts": arraysCounters(() => walkArrays),
  "arrays-wasm": arraysCounters((kernel) => (request) => kernel().backtrack.walkArrays(request)),
  "arrays-simd": arraysCounters((kernel) => (request) => kernel().backtrack.walkArraysSimd(request)),
  "bits-ts": {
    plain: (plan: PrefixPlan) => prefixCounter(plan, belowByBits(countBits)),
    puzzle: (plan: BranchPlan | FoldedPlan) => branchCounter(plan, countBySearch(tightestInTypeScript)),
  },
  "bits-wasm": {
    plain: (plan: PrefixPlan, { kernel }) => prefixCounter(plan, belowByBits(kernel().backtrack.countBits)),
    puzzle: (plan: BranchPlan | FoldedPlan, { kernel }) => branchCounter(plan, countBySearch(tightestInWasm(kernel()))),
  },
  split: {
    plain: (plan: TilePlan, { kernel }) => new SplitCounter(plan, kernel()),
    puzzle: (plan: TallyPlan | RowSetPlan, { kernel }) =>
      plan instanceof RowSetPlan ? rowSetCounter(plan, kernel()) : openCounter(plan, kernel()),
  },
  "split-gpu": { plain: (plan, resources, name) => resources.gpu(name).counter(plan) },
};
