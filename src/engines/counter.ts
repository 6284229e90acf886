import type { Plan, UnitRange } from "./plan.js";
import type { AdapterInfo } from "./split/gpu/adapter.js";
import type { Steps } from "./steps.js";
import { Kernel } from "./wasm/kernel.js";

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
