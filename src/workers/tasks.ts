import type { PackedBoards } from "../board/board.js";
import { QueensError } from "../board/errors.js";
import { leastOfClasses } from "../board/symmetry.js";
import type { Counter, EngineName } from "../engines/engine.js";
import { Kernel } from "../engines/kernel.js";
import type { UnitRange } from "../engines/plan.js";
import { engineNamed } from "../engines/registry.js";
import { walkArrays } from "../engines/search/arrays.js";
import { type Prefixes, listUnderByArrays } from "../engines/search/listing.js";
import { turnCounter } from "../engines/search/turns.js";
import type { WalkRequest, WalkResult } from "../engines/search/walk.js";
import type { Tally } from "../engines/tally/open-board.js";
import { TallyCounter } from "../engines/tally/tally-counter.js";
import { runBreathing } from "./breathe.js";
import { type Sample, sample } from "./sample.js";

export interface RangeTask {
  /** A worker keeps its tables for as long as its ranges come from one job. */
  readonly job: number;
  readonly range: UnitRange;
}

export interface RangeReply<Sum> {
  readonly sum: Sum;
  readonly seconds: number;
  readonly memoryBytes: number;
}

export interface ListReply {
  readonly boards: PackedBoards;
  readonly seconds: number;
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
  private current?: { job: number; counter: Counter<unknown> };

  constructor(module: WebAssembly.Module | null) {
    this.module = module;
  }

  count(task: RangeTask & { engine: EngineName; n: number }): Promise<RangeReply<bigint>> {
    return this.countRange(task, () => engineNamed(task.engine).counter(task.n, () => this.kernel()));
  }

  tally(task: RangeTask & Tally): Promise<RangeReply<bigint[]>> {
    return this.countRange(task, () => new TallyCounter(task, this.kernel()));
  }

  turns(task: RangeTask & { n: number }): Promise<RangeReply<bigint>> {
    return this.countRange(task, () => turnCounter(task.n));
  }

  list(task: Prefixes & { unique: boolean }): ListReply {
    const start = performance.now();
    const all = this.module ? this.kernel().listUnder(task) : listUnderByArrays(task);
    return { boards: task.unique ? leastOfClasses(all, task.n) : all, seconds: (performance.now() - start) / 1000 };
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

  private async countRange<Sum>({ job, range }: RangeTask, makeCounter: () => Counter<Sum>): Promise<RangeReply<Sum>> {
    const start = performance.now();
    if (this.current?.job !== job) {
      this.current?.counter.release();
      this.current = { job, counter: makeCounter() };
    }
    const sum = (await runBreathing(this.current.counter.count(range))) as Sum;
    return { sum, seconds: (performance.now() - start) / 1000, memoryBytes: this.instance?.memoryBytes ?? 0 };
  }

  private kernel(): Kernel {
    if (!this.module) throw new QueensError("wasm-unavailable", "This engine needs WebAssembly, which did not load.");
    return (this.instance ??= new Kernel(this.module));
  }
}
