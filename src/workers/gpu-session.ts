import { QueensError, messageOf } from "../board/errors.js";
import { type GpuSource, requestAdapter } from "../engines/gpu/adapter.js";
import type { GpuCounter } from "../engines/gpu/gpu-counter.js";
import type { Kernel } from "../engines/kernel.js";
import type { UnitRange } from "../engines/plan.js";
import type { RangeReply } from "./tasks.js";

/** A worker's GPU. It is opened and proved at its first count, and its shaders are fetched only then. */
export class GpuSession {
  private readonly source: GpuSource;
  private opened?: Promise<{ counter: GpuCounter; peakBytes(): number }>;

  constructor(source: GpuSource) {
    this.source = source;
  }

  async count(n: number, ranges: readonly UnitRange[], kernel: Kernel): Promise<RangeReply<bigint>> {
    try {
      const { counter, peakBytes } = await (this.opened ??= this.open(kernel));
      const start = performance.now();
      const sum = await counter.count(n, ranges);
      return { sum, seconds: (performance.now() - start) / 1000, memoryBytes: peakBytes() };
    } catch (error) {
      throw error instanceof QueensError
        ? error
        : new QueensError("gpu-failed", `The GPU failed: ${messageOf(error).split("\n")[0]}`);
    }
  }

  private async open(kernel: Kernel): Promise<{ counter: GpuCounter; peakBytes(): number }> {
    const adapter = await requestAdapter(this.source);
    const [{ Device }, { GpuCounter: Counter }] = await Promise.all([
      import("../engines/gpu/device.js"),
      import("../engines/gpu/gpu-counter.js"),
    ]);
    const device = await Device.open(adapter);
    const counter = new Counter(device, kernel);
    await counter.prove();
    return { counter, peakBytes: () => device.peakBytes };
  }
}
