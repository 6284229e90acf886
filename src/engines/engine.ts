// What an engine must offer: a description of itself, and in counters.ts a counter for the units of its plan.

import type { OpenRows } from "./completion/open-rows.js";
import type { Plan, UnitRange } from "./plan.js";
import type { PlanChoice, Subject } from "./plans.js";
import type { AdapterInfo } from "./split/gpu/adapter.js";
import { rowSetIn } from "./split/row-set/row-set.js";
import type { Steps } from "./steps.js";
import type { Kernel } from "./wasm/kernel.js";

export type EngineName = "arrays-ts" | "arrays-wasm" | "arrays-simd" | "bits-ts" | "bits-wasm" | "split" | "split-gpu";

/** Counts units of one plan. It may keep tables between calls until it is released. */
export interface Counter<Sum = bigint> {
  count(ranges: readonly UnitRange[]): Steps<Sum> | Promise<Sum>;
  /** The most memory that it has held, where that is not the kernel's. */
  peakBytes?(): number;
  release(): void;
}

export interface Gpu {
  adapter(): Promise<AdapterInfo>;
  counter(plan: Plan): Promise<Counter>;
}

/** What a worker has for a counter to use. Each is made when it is first asked for. */
export interface Resources {
  kernel(): Kernel;
  /** The adapter of this name, or the quickest. */
  gpu(name?: string): Gpu;
}

/** How an engine counts one kind of subject: a size, or a puzzle's open rows. */
export interface Method<Given> extends PlanChoice {
  /** Roughly how long one thread takes; used until the count has a speed of its own. */
  typicalSeconds(given: Given): number;
  /** Roughly the most memory that a counter takes, if that is much. */
  typicalBytes?(given: Given): number;
}

export interface Engine extends Method<number> {
  readonly name: EngineName;
  readonly algorithm: "arrays" | "arrays-simd" | "bits" | "split";
  readonly runsAs: "TypeScript" | "WASM" | "WASM SIMD" | "WebGPU";
  readonly maxSize: number;
  readonly puzzles?: Method<OpenRows>;
  /** For the puzzles that are row sets, if it has a quicker way for those. */
  readonly rowSets?: Method<OpenRows>;
  /** The TypeScript engine that stands in where WASM cannot run. */
  readonly withoutWasm?: EngineName;
  /** The engine that takes over if this one fails. It also counts unless this one is asked for by name. */
  readonly fallback?: EngineName;
  /** The lane that it must run in, and the most threads that it can use. */
  readonly lane?: "gpu";
  readonly maxThreads?: number;
  /** How long a range of its units should take, if not the usual time. */
  readonly rangeSeconds?: number;
  /** Its real speed may be a thousand times more or less than is typical. */
  readonly isSpeedUnknown?: boolean;
  /** Finds the hardware that it would count on, where there is a choice. */
  adapter?(resources: Resources, name?: string): Promise<AdapterInfo>;
}

type BoundMethod = Method<void> & { typicalBytes(): number };

/** Picks the engine's method for a size or for a puzzle, with its estimates bound to that subject. */
export function methodFor(engine: Engine, { n, open }: Subject): BoundMethod {
  const bound = <Given>(method: Method<Given>, given: Given): BoundMethod => ({
    ...method,
    typicalSeconds: () => method.typicalSeconds(given),
    typicalBytes: () => method.typicalBytes?.(given) ?? 0,
  });
  if (!open) return bound(engine, n);
  return bound(engine.rowSets && rowSetIn(open) !== undefined ? engine.rowSets : engine.puzzles!, open);
}
