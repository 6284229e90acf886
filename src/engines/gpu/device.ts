// The one module that speaks to a GPUDevice.

import { QueensError, messageOf } from "../../board/errors.js";
import entry from "./shaders/entry.wgsl?raw";

/** As in the WebGPU standard. Node has no global names for them. */
const USAGE = { mapRead: 1, copySource: 4, copyTarget: 8, storage: 128 };
const READ = 1;
const RAISED_LIMITS = ["maxComputeWorkgroupStorageSize", "maxStorageBufferBindingSize", "maxBufferSize"] as const;

export class Device {
  /** What is allocated now, and the most that ever was. */
  bytes = 0;
  peakBytes = 0;
  private readonly device: GPUDevice;
  private readonly pipelines = new Map<string, Promise<GPUComputePipeline>>();
  private failure?: string;

  constructor(device: GPUDevice) {
    this.device = device;
    void device.lost.then(
      ({ message }) => (this.failure ??= `it was lost (${message.split("\n")[0] || "no reason given"})`),
    );
    // Errors are asked for at each reading, so that no result after one is believed.
    this.watchErrors();
  }

  static async open(adapter: GPUAdapter, raisesLimits = true): Promise<Device> {
    const requiredLimits = Object.fromEntries(
      raisesLimits ? RAISED_LIMITS.map((name) => [name, adapter.limits[name]]) : [],
    );
    return new Device(await adapter.requestDevice({ requiredLimits }));
  }

  get workgroupBytes(): number {
    return this.device.limits.maxComputeWorkgroupStorageSize;
  }

  get maxBufferBytes(): number {
    return Math.min(this.device.limits.maxStorageBufferBindingSize, this.device.limits.maxBufferSize);
  }

  /** Zeros, or a copy of the words. */
  buffer(
    content: number | Uint32Array,
    usage: number = USAGE.storage | USAGE.copySource | USAGE.copyTarget,
  ): GPUBuffer {
    const size = Math.max(64, typeof content === "number" ? content : content.byteLength);
    const buffer = this.device.createBuffer({ size, usage });
    if (typeof content !== "number") this.write(buffer, 0, content);
    this.peakBytes = Math.max(this.peakBytes, (this.bytes += size));
    return buffer;
  }

  write(buffer: GPUBuffer, offset: number, words: Uint32Array): void {
    if (words.length > 0) this.device.queue.writeBuffer(buffer, offset, words);
  }

  /** Work that is already submitted still has them. */
  release(...buffers: GPUBuffer[]): void {
    for (const buffer of buffers) {
      this.bytes -= buffer.size;
      buffer.destroy();
    }
  }

  pipeline(shader: string, constants: Record<string, number> = {}): Promise<GPUComputePipeline> {
    const key = JSON.stringify(constants) + shader;
    if (!this.pipelines.has(key)) {
      const module = this.device.createShaderModule({ code: entry + shader });
      this.pipelines.set(
        key,
        this.device.createComputePipelineAsync({ layout: "auto", compute: { module, constants } }),
      );
    }
    return this.pipelines.get(key)!;
  }

  /** Runs `across` workgroups for each record. The records are binding 0, and the buffers follow. */
  dispatch(
    pipeline: GPUComputePipeline,
    records: readonly (readonly number[])[],
    buffers: readonly GPUBuffer[],
    across: number,
  ): void {
    const { device } = this;
    const words = new Uint32Array(records.length * records[0].length);
    records.forEach((record, index) => words.set(record, index * record.length));
    const table = this.buffer(words);
    const entries = [table, ...buffers].map((buffer, binding) => ({ binding, resource: { buffer } }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(Math.max(1, across), records.length);
    pass.end();
    device.queue.submit([encoder.finish()]);
    this.release(table);
  }

  async finish(): Promise<void> {
    await this.device.queue.onSubmittedWorkDone();
    this.checkAlive();
  }

  async read(source: GPUBuffer): Promise<Uint32Array> {
    const copy = this.buffer(source.size, USAGE.mapRead | USAGE.copyTarget);
    const encoder = this.device.createCommandEncoder();
    encoder.copyBufferToBuffer(source, 0, copy, 0, source.size);
    this.device.queue.submit([encoder.finish()]);
    const errors = Promise.all([this.device.popErrorScope(), this.device.popErrorScope(), this.device.popErrorScope()]);
    this.watchErrors();
    const [[memory, ...others], refusal] = await Promise.all([errors, copy.mapAsync(READ).catch(messageOf)]);
    this.failure ??= memory
      ? "it is out of memory"
      : (others.find(Boolean)?.message.split("\n")[0] ?? (refusal || undefined));
    this.checkAlive();
    const words = new Uint32Array(copy.getMappedRange().slice(0));
    this.release(copy);
    return words;
  }

  destroy(): void {
    this.device.destroy();
  }

  private watchErrors(): void {
    for (const kind of ["internal", "validation", "out-of-memory"] as const) this.device.pushErrorScope(kind);
  }

  private checkAlive(): void {
    if (this.failure) throw gpuFailed(this.failure);
  }
}

export function gpuFailed(cause: string): QueensError {
  return new QueensError("gpu-failed", `The GPU failed: ${cause.replace(/\.$/, "")}.`);
}
