// Long runs of solutions, from the level-by-level search on several workers. The units are prefixes,
// and their boards are passed on in order, so the stream is the same for any number of threads.

import { type PackedBoards, countBefore } from "../board/board.js";
import { cancelled } from "../board/errors.js";
import { type Prefixes, listingDepth } from "../engines/search/listing.js";
import { type Cursor, MAX_WANTED, STEPS_PER_CALL } from "../engines/search/walk.js";
import type { Runtime } from "../workers/runtime.js";

export interface StreamRequest {
  readonly n: number;
  /** The first board that may be returned. */
  readonly from: Cursor;
  /** Keeps only the least board of each symmetry class. */
  readonly unique: boolean;
  readonly threads: number;
}

/** Long enough to hide a message's cost. Nothing need end a worker to cancel so short a task. */
const TASK_SECONDS = 0.01;
/** One more task runs ahead after every so many, so that a short list starts few workers. */
const TASKS_PER_STEP = 4;

/** Runs a few tasks ahead of its reader, and no further. A part may be empty. */
export async function* streamBoards(
  runtime: Runtime,
  request: StreamRequest,
  signal?: AbortSignal,
): AsyncGenerator<PackedBoards, void, void> {
  const { n, from, threads } = request;
  const least = Array.from({ length: n }, (_, row) => from[row] ?? 0);
  const tasks = new ListTasks(runtime, request);
  const ahead: Promise<PackedBoards>[] = [];
  try {
    ahead.push(tasks.next());
    for (let passed = 0; ahead.length > 0; passed++) {
      const boards = await ahead.shift()!;
      if (signal?.aborted) throw cancelled();
      const room = Math.min(2 * threads, 1 + Math.floor(passed / TASKS_PER_STEP));
      while (ahead.length < room && !tasks.isOver) ahead.push(tasks.next());
      yield passed === 0 ? boards.subarray(n * countBefore(boards, least)) : boards;
    }
  } finally {
    tasks.stop();
  }
}

class ListTasks {
  private readonly runtime: Runtime;
  private readonly request: StreamRequest;
  private readonly depth: number;
  /** The last task of each thread. */
  private readonly lanes: Promise<unknown>[] = [];
  private lastPrefixes: Promise<unknown> = Promise.resolve();
  private cursor: Cursor | null;
  private prefixesPerTask = 1;
  private isStopped = false;

  constructor(runtime: Runtime, request: StreamRequest) {
    this.runtime = runtime;
    this.request = request;
    this.depth = listingDepth(request.n);
    this.cursor = request.from.slice(0, this.depth);
  }

  get isOver(): boolean {
    return this.cursor === null;
  }

  next(): Promise<PackedBoards> {
    const prefixes = this.lastPrefixes.then(() => this.takePrefixes());
    this.lastPrefixes = prefixes;
    const turn = this.lanes.length < this.request.threads ? undefined : this.lanes.shift();
    const task = Promise.all([prefixes, turn]).then(([taken]) => this.listUnder(taken));
    // A failure is reported in its turn, or not at all if the reader stops before it.
    this.lanes.push(task.catch(() => {}));
    return task;
  }

  stop(): void {
    this.isStopped = true;
  }

  private async takePrefixes(): Promise<Prefixes | null> {
    const { depth, cursor } = this;
    const { n, unique } = this.request;
    if (!cursor || this.isStopped) return null;
    if (depth === 0) {
      this.cursor = null;
      return { n, depth, count: 1, packed: new Uint8Array() };
    }
    const walk = { n, cursor, floor: 0, goal: depth, budget: STEPS_PER_CALL, wanted: this.prefixesPerTask };
    const { found, boards, cursor: next } = await this.runtime.spare.run("walk", walk);
    // A board that starts in the right half has its mirror image before it.
    this.cursor = unique && next && 2 * next[0] >= n ? null : next;
    return { n, depth, count: found, packed: boards };
  }

  private async listUnder(prefixes: Prefixes | null): Promise<PackedBoards> {
    if (!prefixes || this.isStopped) return new Uint8Array();
    const { unique, threads } = this.request;
    const { boards, seconds } = await this.runtime.side.run("list", { ...prefixes, unique }, { threads });
    const fitting = Math.ceil((prefixes.count * TASK_SECONDS) / Math.max(seconds, Number.EPSILON));
    this.prefixesPerTask = Math.max(1, Math.min(fitting, 2 * this.prefixesPerTask, MAX_WANTED));
    return boards;
  }
}
