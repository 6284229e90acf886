import type { PackedBoards } from "../board/board.js";
import type { Puzzle } from "../board/puzzle.js";
import { MAX_SEARCH_SIZE } from "../board/size.js";
import { leastOfClasses } from "../board/symmetry.js";
import { walkArrays } from "../engines/backtrack/arrays.js";
import { type Prefixes, listUnderByArrays } from "../engines/backtrack/listing.js";
import { turnCounter } from "../engines/backtrack/turns.js";
import type { WalkRequest, WalkResult } from "../engines/backtrack/walk.js";
import { heatCounter } from "../engines/completion/branch-counters.js";
import { completionsOf } from "../engines/completion/completions.js";
import type { OpenRows } from "../engines/completion/open-rows.js";
import {
  type FlatPuzzle,
  type Verdict,
  solveExactly,
  solveInTypeScript,
  solveLocally,
} from "../engines/completion/solvers.js";
import { type OpenSearch, tightestInTypeScript, tightestInWasm } from "../engines/completion/tightest.js";
import { type Counter, type EngineName, type Subject, methodFor } from "../engines/engine.js";
import type { UnitRange } from "../engines/plan.js";
import { GPU_ENGINE, engineNamed } from "../engines/registry.js";
import { type Shard, WHOLE, shardCounter, unitsAt } from "../engines/shard.js";
import { type Tally, openBoardOf } from "../engines/split/constrained/open-board.js";
import { TallyCounter } from "../engines/split/constrained/tally-counter.js";
import type { AdapterInfo, GpuSource } from "../engines/split/gpu/adapter.js";
import { GpuSession } from "../engines/split/gpu/session.js";
import { Kernel } from "../engines/wasm/kernel.js";
import { Checker } from "../features/check/checker.js";
import type { Findings } from "../features/check/findings.js";
import type { Hints } from "../features/check/reading.js";
import { type Sample, sample } from "../features/compare/sample.js";
import { parsePuzzle } from "../formats/puzzle/puzzle-file.js";
import { runCooperatively } from "../runtime/cooperatively.js";
import { QueensError } from "../text/errors.js";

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

/** Everything that a worker does. It runs one task at a time, unless they are the GPU's. */
export class Tasks {
  private readonly module: WebAssembly.Module | null;
  private readonly gpuSource: GpuSource;
  private readonly runSteps: typeof runCooperatively;
  private readonly gpus = new Map<string | undefined, GpuSession>();
  private checker?: Checker;
  private instance?: Kernel;
  private current?: { job: number; counter: Counter<unknown> };

  constructor(module: WebAssembly.Module | null, gpuSource: GpuSource, runSteps = runCooperatively) {
    this.runSteps = runSteps;
    this.gpuSource = gpuSource;
    this.module = module;
  }

  count(task: RangeTask & Subject & { engine: EngineName; shard?: Shard; gpu?: string }): Promise<RangeReply<bigint>> {
    if (task.engine === GPU_ENGINE.name)
      return this.gpuNamed(task.gpu).count(task.n, unitsAt(task.shard ?? WHOLE, task.range), this.kernel());
    const method = methodFor(engineNamed(task.engine), task);
    return this.countRange(task, () =>
      shardCounter(
        method.counter(undefined, () => this.kernel()),
        task.shard ?? WHOLE,
      ),
    );
  }

  adapter({ gpu }: { gpu?: string }): Promise<AdapterInfo> {
    return this.gpuNamed(gpu).info();
  }

  tally(task: RangeTask & Tally): Promise<RangeReply<bigint[]>> {
    return this.countRange(task, () => new TallyCounter(openBoardOf(task), this.kernel()));
  }

  turns(task: RangeTask & { n: number }): Promise<RangeReply<bigint>> {
    return this.countRange(task, () => turnCounter(task.n));
  }

  heat(task: RangeTask & { open: OpenRows }): Promise<RangeReply<Float64Array>> {
    return this.countRange(task, () => heatCounter(task.open, this.openSearch()));
  }

  completions({ open, capacity }: { open: OpenRows; capacity: number }): Promise<PackedBoards | null> {
    return this.runSteps(completionsOf(open, capacity, this.openSearch()));
  }

  solveExactly({ open, seed }: { open: OpenRows; seed: number }): Promise<Verdict> {
    const canDoWithout = !this.module && open.length <= MAX_SEARCH_SIZE;
    return this.runSteps(canDoWithout ? solveInTypeScript(open) : solveExactly(this.kernel(), open, seed));
  }

  solveLocally({ puzzle, seed, persists }: { puzzle: FlatPuzzle; seed: number; persists: boolean }): Promise<Verdict> {
    return this.runSteps(solveLocally(this.kernel(), puzzle, seed, persists));
  }

  readPuzzle(content: Uint8Array): Puzzle {
    return parsePuzzle(content);
  }

  checkWhole({ hints, bytes }: { hints: Hints; bytes: Uint8Array[] }): Promise<Findings> {
    this.beginCheck(hints);
    for (const chunk of bytes) this.checkMore(chunk);
    return this.finishCheck();
  }

  beginCheck(hints: Hints): void {
    // If there is no memory for WASM, that shows now, while the task can still move to another worker.
    if (this.module) this.kernel();
    this.checker = new Checker(hints);
  }

  checkMore(bytes: Uint8Array): void {
    this.begunChecker().write(bytes);
  }

  finishCheck(): Promise<Findings> {
    const checker = this.begunChecker();
    this.checker = undefined;
    return this.runSteps(checker.finish((request) => this.walk(request)));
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
      const sum = await this.runSteps(counter.count(range));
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
    const sum = (await this.runSteps(this.current.counter.count(range))) as Sum;
    return { sum, seconds: (performance.now() - start) / 1000, memoryBytes: this.instance?.memoryBytes ?? 0 };
  }

  /** A task runs again on a new worker when its own has died, and that one has not seen the text so far. */
  private begunChecker(): Checker {
    if (!this.checker)
      throw new QueensError("failed", "The worker that checks the text died, perhaps for want of memory.");
    return this.checker;
  }

  private gpuNamed(name?: string): GpuSession {
    if (!this.gpus.has(name)) this.gpus.set(name, new GpuSession(this.gpuSource, name));
    return this.gpus.get(name)!;
  }

  private openSearch(): OpenSearch {
    return this.module ? tightestInWasm(this.kernel()) : tightestInTypeScript;
  }

  private kernel(): Kernel {
    if (!this.module) throw new QueensError("wasm-unavailable", "This needs WebAssembly, which did not load.");
    try {
      return (this.instance ??= new Kernel(this.module));
    } catch {
      // Nothing else can fail in a module that has compiled.
      throw new QueensError("wasm-unavailable", "A worker could not get memory for WebAssembly.");
    }
  }
}
