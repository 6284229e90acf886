import type { AdapterInfo } from "../../engines/split/gpu/adapter.js";
import type { Runtime } from "../../runtime/runtime.js";
import { hasCode, messageOf } from "../../text/errors.js";

/** A GPU's range is several batches, and far longer than a wait for its answer. */
export const GPU_RANGE_SECONDS = 0.5;

const adapters = new WeakMap<Runtime, Map<string | undefined, Promise<AdapterInfo>>>();

/** The adapter of this name, or the quickest. Rejects, with a sentence on what to do, where there is none. */
export function requestAdapter(runtime: Runtime, gpu?: string): Promise<AdapterInfo> {
  const byName = adapters.get(runtime) ?? new Map();
  adapters.set(runtime, byName);
  if (!byName.has(gpu)) byName.set(gpu, runtime.gpu.run("adapter", { gpu }));
  return byName.get(gpu);
}

/** A software adapter is used only when the engine is chosen by name. */
export async function requestHardwareAdapter(runtime: Runtime): Promise<AdapterInfo | undefined> {
  const adapter = await requestAdapter(runtime).catch(() => undefined);
  return adapter?.isSoftware ? undefined : adapter;
}

/** The sentence for a failure after which the CPU takes over; undefined for any other. */
export function handOverSentence(error: unknown): string | undefined {
  const isGpus = (["gpu-failed", "gpu-unavailable", "worker-failed"] as const).some((code) => hasCode(error, code));
  return isGpus ? `${messageOf(error)} The count goes on with the CPU, and nothing is lost.` : undefined;
}
