// The three ways to learn where solutions stand in their order: count them all, tally a row, or walk past them.

import {
  type Board,
  MAX_SEARCH_SIZE,
  MAX_KNOWN_SIZE,
  type PackedBoards,
  checkSize,
  fullSet,
  isSafeBelow,
} from "../../../board/index.js";
import type { Cursor } from "../../../engines/backtrack/walk.js";
import { openBoardOf } from "../../../engines/split/constrained/open-board.js";
import { TallyPlan } from "../../../engines/split/constrained/tally-plan.js";
import { listingSeconds, openSplitBytes, tallySeconds } from "../../../engines/costs.js";
import { type JobOptions, checkThreads, defaultThreads } from "../../../runtime/job.js";
import { runPlan } from "../../../runtime/run-plan.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { ProgressMeter, StagedProgress } from "../../../runtime/progress-meter.js";
import { badInput } from "../../../text/index.js";
import { type SizeCache, cacheFor, count, engineNamed } from "../../count/index.js";
import { streamBatches } from "../batches.js";
import type { ListTasks } from "../worker.js";

export interface IndexRequest {
  readonly n: number;
  readonly threads?: number;
}

/** One thread's seconds, or infinity for what cannot be done. They choose the way, and never change an answer. */
interface Costs {
  readonly count: number;
  /** For counting the solutions under each square of a row, below a prefix. */
  tally(row: number): number;
  /** For listing so many solutions. */
  walk(boards: number): number;
}

/** The most open rows of a tally. With more, its tables would take gigabytes. */
const MAX_TALLY_ROWS = 24;
/** The fewest open rows of a tally. With fewer, listing takes milliseconds. */
const MIN_TALLY_ROWS = 12;
/** The most boards that are taken from the interactive worker, which no long job holds up. */
const FEW_BOARDS = 1000;

export class SolutionIndex {
  readonly n: number;
  costs: Costs;
  readonly known: SizeCache;
  private readonly runtime: Runtime;
  private readonly threads?: number;
  private readonly stages: StagedProgress;

  constructor(runtime: Runtime, { n, threads }: IndexRequest, costs: Costs, options: JobOptions = {}) {
    this.runtime = runtime;
    this.n = n;
    this.threads = threads;
    this.costs = costs;
    this.known = cacheFor(runtime, n);
    this.stages = new StagedProgress(options);
  }

  static async of(runtime: Runtime, request: IndexRequest, options?: JobOptions): Promise<SolutionIndex> {
    checkSize(request.n, MAX_SEARCH_SIZE);
    if (request.threads !== undefined) checkThreads(request.threads);
    return new SolutionIndex(runtime, request, costsOf(request.n, (await runtime.wasm()).module !== null), options);
  }

  /** Work that chose its way by the costs begins again, with other costs, if WASM turns out to have no memory. */
  evenWithoutWasm<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.runtime.evenWithoutWasm((hasWasm) => {
      if (!hasWasm) this.costs = costsOf(this.n, false);
      return work();
    });
  }

  /** The time on the clock for so much of one thread's work. */
  secondsFor(cost: number): number {
    return cost / Math.min(this.threads ?? Infinity, defaultThreads(this.runtime.cores));
  }

  /** Tells the progress how much work is still to begin. */
  expect(cost: number): void {
    this.stages.expect(this.secondsFor(cost));
  }

  knownTotal(unique = false): bigint | undefined {
    return unique ? this.known.classes : this.known.all;
  }

  totalCost(unique = false): number {
    return this.knownTotal(unique) === undefined ? this.costs.count : 0;
  }

  async total(unique = false): Promise<bigint> {
    const { n, threads, runtime } = this;
    if (n > MAX_KNOWN_SIZE) throw badInput("total_out_of_reach", { n, max: MAX_KNOWN_SIZE });
    const known = this.knownTotal(unique);
    const request = { n, unique, threads, mayBeSlow: true };
    return known ?? (await count(runtime, request, this.stage(this.costs.count), "listing")).count;
  }

  tallyCost(row: number): number {
    return row === 0 && this.known.topRow ? 0 : this.costs.tally(row);
  }

  /** The solutions under each square of the row below `prefix`; right at least for those left of `end`. */
  async tally(prefix: Board, end: number = this.n): Promise<readonly bigint[]> {
    if (prefix.length > 0) return this.tallyColumns(prefix, fullSet(end));
    // A square of the top row counts the same as its mirror image. Squares of one colour are the least work.
    const { n } = this;
    const columns = n % 2 === 0 ? 0x55555555 : fullSet((n + 1) / 2);
    const mirrored = (sums: bigint[]): bigint[] => sums.map((sum, x) => ((columns >> x) & 1 ? sum : sums[n - 1 - x]));
    return (this.known.topRow ??= mirrored(await this.tallyColumns([], columns)));
  }

  /** The solutions from a cursor on, for a reader who needs about `wanted` of them. */
  async *walk(from: Cursor, wanted: number, unique = false): AsyncGenerator<PackedBoards, void, void> {
    const { n, runtime } = this;
    const cost = this.walkCost(wanted, unique);
    const options = this.stage(cost);
    const meter = new ProgressMeter(wanted, this.secondsFor(cost), options);
    const parts =
      wanted <= FEW_BOARDS && !unique
        ? streamBatches(
            runtime,
            { n, from, limit: Infinity, batchSize: Math.ceil(wanted), jobSeconds: cost },
            options.signal,
          )
        : // It is loaded on demand, as the page's first view needs only a few boards.
          (await import("../stream.js")).streamBoards(
            runtime,
            { n, from, unique, threads: this.threadsFor(cost), jobSeconds: cost },
            options.signal,
          );
    for await (const boards of parts) {
      yield boards;
      meter.add(boards.length / n);
    }
  }

  /** A class has eight boards, but the search for the least ones meets about half of them. */
  walkCost(boards: number, unique = false): number {
    return this.costs.walk(unique ? 4 * boards : boards);
  }

  /** The same for the columns of a bit mask, in as much less time as they are fewer. */
  async tallyColumns(prefix: Board, columns: number): Promise<bigint[]> {
    const tally = { n: this.n, prefix, columns };
    const cost = this.costs.tally(prefix.length);
    const total = Array.from({ length: this.n }, () => 0n);
    await runPlan(
      {
        lane: this.runtime.listing.serving<ListTasks>(),
        plan: new TallyPlan(openBoardOf(tally)),
        threads: this.threadsFor(cost, openSplitBytes(this.n - prefix.length)),
        typicalSeconds: cost,
        send: (workers, task, run) => workers.run("tally", { ...task, ...tally }, run),
        add: (sums) => sums.forEach((sum, column) => (total[column] += sum)),
      },
      this.stage(cost),
    );
    return total;
  }

  private threadsFor(cost: number, workBytes = 0): number {
    return this.threads ?? this.runtime.threadsFor(cost, workBytes);
  }

  private stage(cost: number): JobOptions {
    return this.stages.next(this.secondsFor(cost));
  }
}

function costsOf(n: number, hasWasm: boolean): Costs {
  const canTally = (row: number): boolean => hasWasm && n - row <= MAX_TALLY_ROWS && n - row >= MIN_TALLY_ROWS;
  return {
    count: n > MAX_KNOWN_SIZE ? Infinity : engineNamed(hasWasm ? "split" : "bits-ts").typicalSeconds(n),
    tally: (row) => (canTally(row) && n <= MAX_KNOWN_SIZE ? tallySeconds(n, row) : Infinity),
    walk: (boards) => boards * listingSeconds(n, hasWasm),
  };
}

/** The safe squares of the row below `prefix`. */
export function safeColumns(n: number, prefix: Board): number[] {
  return Array.from({ length: n }, (_, column) => column).filter((column) => isSafeBelow(prefix, column));
}
