import type { Kernel } from "./kernel.js";
import type { Plan, UnitRange } from "./plan.js";

export type EngineName = "arrays-ts" | "arrays-wasm" | "arrays-simd" | "bits-ts" | "bits-wasm" | "split";

/** Work that yields every few milliseconds, so that whoever runs it can stop it. */
export type Steps<Result> = Generator<void, Result, void>;

/** Counts units of one plan. It may keep tables between ranges until it is released. */
export interface Counter<Sum = bigint> {
  count(range: UnitRange): Steps<Sum>;
  release(): void;
}

export interface Engine {
  readonly name: EngineName;
  readonly method: string;
  readonly runsAs: "TypeScript" | "WASM" | "WASM SIMD";
  /** The TypeScript engine that stands in where WASM cannot load. */
  readonly fallback?: EngineName;
  readonly maxSize: number;
  plan(n: number): Plan;
  /** `kernel` is called only by the engines that run as WASM. */
  counter(n: number, kernel: () => Kernel): Counter;
  /** Roughly how long one thread takes; used until the count has a speed of its own. */
  typicalSeconds(n: number): number;
}

/** Runs the steps to their end without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
