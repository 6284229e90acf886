import { type Signal, signal } from "@preact/signals";
import { type Checkpoint, unitsDoneIn } from "../../features/count/checkpoint/index.js";
import { hasCode, reasonOf } from "../../text/errors.js";
import { type Message, message } from "../../text/message.js";
import { type SavedCounts, keyOf } from "./saved-counts.js";

const SAVE_GAP_MS = 500;

/** Keeps checkpoints in storage where that works, and in memory in any case. */
export class CheckpointStore {
  readonly problem: Signal<Message | undefined> = signal();
  private readonly store: SavedCounts;
  private readonly inMemory = new Map<string, Checkpoint>();
  /** This tab's own turns at a count, in order, so that it never takes itself for another tab. */
  private turns: Promise<unknown> = Promise.resolve();

  constructor(store: SavedCounts) {
    this.store = store;
  }

  /** What this tab last knew, at once. */
  remembered(key: string): Checkpoint | undefined {
    return this.inMemory.get(key);
  }

  /** The further of what is stored and what this tab remembers. */
  async load(key: string): Promise<Checkpoint | undefined> {
    const stored = await this.store.load(key).catch((error) => this.note(error));
    const remembered = this.inMemory.get(key);
    if (stored && (!remembered || unitsDoneIn(stored) > unitsDoneIn(remembered))) this.inMemory.set(key, stored);
    return this.inMemory.get(key);
  }

  /** Runs `work` with the count to itself, and saves what it tells. Undefined if another tab has the count. */
  alone<Result>(
    key: string,
    work: (keep: (checkpoint: Checkpoint) => void) => Promise<Result>,
  ): Promise<{ result: Result } | undefined> {
    const turn = this.turns.then(async () => {
      const release = await this.store.claim(key).catch((error) => (this.note(error), () => {}));
      if (!release) return undefined;
      let [lastSave, isKept] = [-Infinity, false];
      const keep = (checkpoint: Checkpoint): void => {
        this.inMemory.set(keyOf(checkpoint), checkpoint);
        isKept = true;
        if (performance.now() - lastSave < SAVE_GAP_MS) return;
        lastSave = performance.now();
        void this.save(key);
      };
      try {
        return { result: await work(keep) };
      } finally {
        if (isKept) await this.save(key);
        release();
      }
    });
    this.turns = turn.catch(() => {});
    return turn;
  }

  /** Only within `alone`. */
  async forget(key: string): Promise<void> {
    this.inMemory.delete(key);
    await this.store.remove(key).catch((error) => this.note(error));
  }

  private async save(key: string): Promise<void> {
    const checkpoint = this.inMemory.get(key);
    if (checkpoint) await this.store.save(key, checkpoint).catch((error) => this.note(error));
  }

  private note(error: unknown): undefined {
    this.problem.value = hasCode(error, "bad-input")
      ? message("count_replaces_saved", { problem: reasonOf(error) })
      : message("count_not_saved");
  }
}
