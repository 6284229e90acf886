import type { OpenRows } from "./completion/open-rows.js";
import type { Counter, Resources } from "./counter.js";
import type { Plan } from "./plan.js";
import type { PlanName, Subject } from "./plans.js";
import type { AdapterInfo } from "./split/gpu/adapter.js";

export type EngineName = "arrays-ts" | "arrays-wasm" | "arrays-simd" | "bits-ts" | "bits-wasm" | "split" | "split-gpu";

/** How an engine counts one kind of subject: a size, or a puzzle's open rows. */
export interface Method<Given> {
  readonly planName: PlanName;
  /** It is given any version of its plan, and the name of the adapter that the user chose. */
  counter(plan: Plan, resources: Resources, gpu?: string): Counter | Promise<Counter>;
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
  /** The TypeScript engine that stands in where WASM cannot run. */
  readonly withoutWasm?: EngineName;
  /** The engine that takes over if this one fails. It also counts unless this one is asked for by name. */
  readonly fallback?: EngineName;
  /** The pool that it must run in, and the most threads that it can use. */
  readonly pool?: "gpu";
  readonly maxThreads?: number;
  /** How long a range of its units should take, if not the usual time. */
  readonly rangeSeconds?: number;
  /** Its real speed may be a thousand times more or less than is typical. */
  readonly isSpeedUnknown?: boolean;
  /** Finds the hardware that it would count on, where there is a choice. */
  adapter?(resources: Resources, name?: string): Promise<AdapterInfo>;
}

/** An engine's method, with its subject given. */
export function methodFor(engine: Engine, { n, open }: Subject): Required<Method<void>> {
  const bound = <Given>(method: Method<Given>, given: Given): Required<Method<void>> => ({
    ...method,
    typicalSeconds: () => method.typicalSeconds(given),
    typicalBytes: () => method.typicalBytes?.(given) ?? 0,
  });
  return open ? bound(engine.puzzles!, open) : bound(engine, n);
}
