import { hasCode, messageOf } from "../board/errors.js";
import type { AdapterInfo } from "../engines/gpu/adapter.js";
import type { Runtime } from "../workers/runtime.js";

const adapters = new WeakMap<Runtime, Promise<AdapterInfo>>();

/** Rejects, with a sentence on what to do, where there is none. */
export function adapterOf(runtime: Runtime): Promise<AdapterInfo> {
  if (!adapters.has(runtime)) adapters.set(runtime, runtime.gpu.run("adapter", undefined));
  return adapters.get(runtime)!;
}

/** A software adapter is used only when the engine is chosen by name. */
export async function hardwareAdapterOf(runtime: Runtime): Promise<AdapterInfo | undefined> {
  const adapter = await adapterOf(runtime).catch(() => undefined);
  return adapter?.isSoftware ? undefined : adapter;
}

/** The sentence for a failure after which the CPU takes over; undefined for any other. */
export function handOverSentence(error: unknown): string | undefined {
  const isGpus = (["gpu-failed", "gpu-unavailable", "worker-failed"] as const).some((code) => hasCode(error, code));
  return isGpus ? `${messageOf(error)} The count goes on with the CPU, and nothing is lost.` : undefined;
}
