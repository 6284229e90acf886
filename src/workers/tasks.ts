import { QueensError } from "../board/errors.js";
import type { Counter, EngineName } from "../engines/engine.js";
import { Kernel } from "../engines/kernel.js";
import type { UnitRange } from "../engines/plan.js";
import { engineNamed } from "../engines/registry.js";
import { walkArrays } from "../engines/search/arrays.js";
import type { WalkRequest, WalkResult } from "../engines/search/walk.js";
import { runBreathing } from "./breathe.js";
import { type Sample, sample } from "./sample.js";

export interface CountTask {
  /** A worker keeps its tables for as long as its ranges come from one job. */
  readonly job: number;
  readonly engine: EngineName;
  readonly n: number;
  readonly range: UnitRange;
}

export interface CountReply {
  readonly sum: bigint;
  readonly seconds: number;
  readonly memoryBytes: number;
}

export interface TimeTask {
  readonly engine: EngineName;
  readonly n: number;
  readonly minMs: number;
}

/** Everything that a worker does. It runs one task at a time. */
export class Tasks {
  private readonly module: WebAssembly.Module | null;
  private instance?: Kernel;
  private current?: { job: number; counter: Counter };

  constructor(module: WebAssembly.Module | null) {
    this.module = module;
  }

  async count({ job, engine, n, range }: CountTask): Promise<CountReply> {
    const start = performance.now();
    if (this.current?.job !== job) {
      this.current?.counter.release();
      this.current = { job, counter: engineNamed(engine).counter(n, () => this.kernel()) };
    }
    const sum = await runBreathing(this.current.counter.count(range));
    return { sum, seconds: (performance.now() - start) / 1000, memoryBytes: this.instance?.memoryBytes ?? 0 };
  }

  /** Times whole counts here, so that no message is part of the figure. */
  time({ engine: name, n, minMs }: TimeTask): Promise<Sample> {
    const engine = engineNamed(name);
    const range = { from: 0, to: engine.plan(n).units };
    return sample(minMs, async () => {
      const counter = engine.counter(n, () => this.kernel());
      const sum = await runBreathing(counter.count(range));
      counter.release();
      return sum;
    });
  }

  walk(request: WalkRequest): WalkResult {
    return this.module ? this.kernel().walkArraysSimd(request) : walkArrays(request);
  }

  private kernel(): Kernel {
    if (!this.module) throw new QueensError("wasm-unavailable", "This engine needs WebAssembly, which did not load.");
    return (this.instance ??= new Kernel(this.module));
  }
}
