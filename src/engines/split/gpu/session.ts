import { runCooperatively } from "../../../runtime/cooperatively.js";
import { QueensError, messageOf } from "../../../text/errors.js";
import type { RangeReply } from "../../../worker/tasks.js";
import type { UnitRange } from "../../plan.js";
import type { Kernel } from "../../wasm/kernel.js";
import type { AdapterInfo, FoundAdapter, GpuSource } from "./adapter.js";
import type { Device } from "./device.js";
import type { GpuCounter } from "./gpu-counter.js";

/** A worker's GPU. It is opened and tested at its first count, and its shaders are fetched only then. */
export class GpuSession {
  private readonly source: GpuSource;
  private readonly name?: string;
  private readonly prepared = new Map<number, Promise<void>>();
  private found?: Promise<FoundAdapter>;
  private opened?: Promise<{ device: Device; counter: GpuCounter }>;
  private lastEnd = 0;

  constructor(source: GpuSource, name?: string) {
    this.source = source;
    this.name = name;
  }

  async info(): Promise<AdapterInfo> {
    const { name, isSoftware } = await this.find();
    return { name, isSoftware };
  }

  /** Counts overlap, so each one's time runs from the end of the last. */
  async count(n: number, ranges: readonly UnitRange[], kernel: Kernel): Promise<RangeReply<bigint>> {
    try {
      const { device, counter } = await (this.opened ??= this.open(kernel));
      if (!this.prepared.has(n)) this.prepared.set(n, counter.prepare(n));
      await this.prepared.get(n);
      const asked = performance.now();
      const sum = await counter.count(n, ranges);
      const start = Math.max(asked, this.lastEnd);
      this.lastEnd = performance.now();
      return { sum, seconds: (this.lastEnd - start) / 1000, memoryBytes: device.peakBytes };
    } catch (error) {
      throw error instanceof QueensError
        ? error
        : new QueensError("gpu-failed", `The GPU failed: ${messageOf(error).split("\n")[0]}`);
    }
  }

  private find(): Promise<FoundAdapter> {
    return (this.found ??= this.source(this.name));
  }

  private async open(kernel: Kernel): Promise<{ device: Device; counter: GpuCounter }> {
    const found = await this.find();
    const engine = await import("./index.js");
    const device = await engine.Device.open(found.adapter);
    const tuning = engine.tuningFor(found);
    await engine.testDevice(device, kernel, tuning);
    return { device, counter: new engine.GpuCounter(device, kernel, tuning, runCooperatively) };
  }
}
