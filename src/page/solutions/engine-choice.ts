import { type Signal, signal } from "@preact/signals";
import {
  DEFAULT_ENGINE,
  type EngineName,
  type Estimate,
  GPU_ENGINE,
  engineNamed,
  estimate,
  requestAdapter,
  requestHardwareAdapter,
} from "../../features/count/index.js";
import type { Runtime } from "../../runtime/index.js";
import { type Message, message } from "../../text/index.js";
import type { PageCountRequest } from "./requests.js";

/** The least size for which the GPU is tried. A smaller count is over before both could be sampled. */
const MIN_GPU_SIZE = 21;

/** Chooses between the CPU and a hardware GPU by sampling both. */
export class EngineChoice {
  /** Which GPU counts, or why it no longer does. */
  readonly note: Signal<Message | undefined> = signal();
  private readonly runtime: Runtime;
  private readonly estimates = new Map<string, Estimate>();
  private hasFailed = false;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  async quickest(request: PageCountRequest, abort: AbortSignal): Promise<Estimate> {
    const asked = await this.estimateOf(request, abort);
    const onGpu = (await this.mayTryGpu(request))
      ? await this.estimateOf({ ...request, engine: GPU_ENGINE }, abort).catch(() => undefined)
      : undefined;
    abort.throwIfAborted();
    return onGpu && onGpu.estimatedSeconds < asked.estimatedSeconds ? onGpu : asked;
  }

  async engineFor(request: PageCountRequest, abort: AbortSignal): Promise<EngineName | undefined> {
    const engine = (await this.mayTryGpu(request)) ? (await this.quickest(request, abort)).engine : request.engine;
    const adapter = await requestAdapter(this.runtime, engineNamed(engine ?? DEFAULT_ENGINE));
    abort.throwIfAborted();
    if (adapter)
      this.note.value = message(adapter.isSoftware ? "gpu_in_use_software" : "gpu_in_use", { name: adapter.name });
    return engine;
  }

  giveUpGpu(reason: Message): void {
    this.hasFailed = true;
    this.note.value = reason;
  }

  private async mayTryGpu({ n, mayUseGpu }: PageCountRequest): Promise<boolean> {
    return (
      mayUseGpu === true &&
      n >= MIN_GPU_SIZE &&
      !this.hasFailed &&
      (await requestHardwareAdapter(this.runtime)) !== undefined
    );
  }

  private async estimateOf(request: PageCountRequest, abort: AbortSignal): Promise<Estimate> {
    const key = [request.n, request.engine, request.threads].join();
    if (!this.estimates.has(key)) this.estimates.set(key, await estimate(this.runtime, request, { signal: abort }));
    return this.estimates.get(key)!;
  }
}
