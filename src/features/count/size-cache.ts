import type { Runtime } from "../../runtime/runtime.js";

/** What a runtime has already computed about one size, so that a jump need not count it again. */
export interface SizeCache {
  all?: bigint;
  classes?: bigint;
  /** The solutions for each column of the top row. */
  topRow?: readonly bigint[];
}

const byRuntime = new WeakMap<Runtime, SizeCache[]>();

export function cacheFor(runtime: Runtime, n: number): SizeCache {
  const bySize = byRuntime.get(runtime) ?? [];
  byRuntime.set(runtime, bySize);
  return (bySize[n] ??= {});
}
