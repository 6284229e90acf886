import { type Signal, signal } from "@preact/signals";
import { type Checkpoint, unitsDoneIn } from "../../features/count/checkpoint/index.js";
import { type Message, hasCode, message, reasonOf } from "../../text/index.js";
import { type SavedCounts, keyOf } from "./saved-counts.js";

/** Takes the newest checkpoint, to be saved soon. */
export type Keep = (checkpoint: Checkpoint) => void;

const SAVE_GAP_MS = 500;

/** Keeps checkpoints in storage where that works, and in memory in any case. */
export class CheckpointStore {
  readonly problem: Signal<Message | undefined> = signal();
  private readonly store: SavedCounts;
  private readonly inMemory = new Map<string, Checkpoint>();
  /** The end of this tab's queue for locks, so that it never takes its own lock for another tab's. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(store: SavedCounts) {
    this.store = store;
  }

  /** The last checkpoint that this tab has seen, without reading storage. */
  remembered(key: string): Checkpoint | undefined {
    return this.inMemory.get(key);
  }

  /** The further of what is stored and what this tab remembers. */
  async load(key: string): Promise<Checkpoint | undefined> {
    const stored = await this.store.load(key).catch((error) => this.report(error));
    const remembered = this.inMemory.get(key);
    if (stored && (!remembered || unitsDoneIn(stored) > unitsDoneIn(remembered))) this.inMemory.set(key, stored);
    return this.inMemory.get(key);
  }

  /** Runs `work` under the count's lock, and saves what it keeps. Undefined if another tab has the lock. */
  withLock<Result>(key: string, work: (keep: Keep) => Promise<Result>): Promise<{ result: Result } | undefined> {
    const turn = this.queue.then(async () => {
      const release = await this.lock(key);
      if (!release) return undefined;
      let lastSave = -Infinity;
      const keep = (checkpoint: Checkpoint): void => {
        this.inMemory.set(keyOf(checkpoint), checkpoint);

        if (performance.now() - lastSave < SAVE_GAP_MS) return;
        lastSave = performance.now();
        void this.save(key);
      };
      try {
        return { result: await work(keep) };
      } finally {
        if (lastSave > -Infinity) await this.save(key);
        release();
      }
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** Removes a checkpoint. Call it only within `withLock`. */
  async forget(key: string): Promise<void> {
    this.inMemory.delete(key);
    await this.store.remove(key).catch((error) => this.report(error));
  }

  /** Where the browser has no locks, as on plain HTTP, the count goes on without one, and is still saved. */
  private lock(key: string): ReturnType<SavedCounts["lock"]> {
    return this.store.lock(key).catch(() => () => {});
  }

  private async save(key: string): Promise<void> {
    const checkpoint = this.inMemory.get(key);
    if (checkpoint) await this.store.save(key, checkpoint).catch((error) => this.report(error));
  }

  private report(error: unknown): undefined {
    this.problem.value = hasCode(error, "bad-input")
      ? message("count_replaces_saved", { problem: reasonOf(error) })
      : message("count_not_saved");
  }
}
