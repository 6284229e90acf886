import type { OpenRows } from "./completion/open-rows.js";
import type { Plan, PlanName, UnitRange } from "./plan.js";
import type { Kernel } from "./wasm/kernel.js";

export type EngineName = "arrays-ts" | "arrays-wasm" | "arrays-simd" | "bits-ts" | "bits-wasm" | "split" | "split-gpu";

/** Work that yields every few milliseconds, so that whoever runs it can stop it. */
export type Steps<Result> = Generator<void, Result, void>;

/** Counts units of one plan. It may keep tables between ranges until it is released. */
export interface Counter<Sum = bigint> {
  count(range: UnitRange): Steps<Sum>;
  release(): void;
}

/** How an engine counts one kind of board: a size, or a puzzle's open rows. */
export interface Method<Given> {
  readonly planName: PlanName;
  plan(given: Given): Plan;
  /** `kernel` is called only by the engines that run as WASM. */
  counter(given: Given, kernel: () => Kernel): Counter;
  /** Roughly how long one thread takes; used until the count has a speed of its own. */
  typicalSeconds(given: Given): number;
  /** Roughly the most memory that a counter takes, if that is much. */
  typicalBytes?(given: Given): number;
}

export interface Engine extends Method<number> {
  readonly name: EngineName;
  readonly method: string;
  readonly runsAs: "TypeScript" | "WASM" | "WASM SIMD" | "WebGPU";
  /** The TypeScript engine that stands in where WASM cannot load. */
  readonly fallback?: EngineName;
  readonly maxSize: number;
  readonly puzzles: Method<OpenRows>;
}

/** Runs the steps to their end without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** What is counted: the plain board of size n, or the puzzle with these open rows. */
export interface Subject {
  readonly n: number;
  readonly open?: OpenRows;
}

/** An engine's method, with its subject given. */
export function methodFor(engine: Engine, { n, open }: Subject): Method<void> {
  const bound = <Given>(method: Method<Given>, given: Given): Method<void> => ({
    planName: method.planName,
    plan: () => method.plan(given),
    counter: (_, kernel) => method.counter(given, kernel),
    typicalSeconds: () => method.typicalSeconds(given),
    typicalBytes: () => method.typicalBytes?.(given) ?? 0,
  });
  return open ? bound(engine.puzzles, open) : bound(engine, n);
}
