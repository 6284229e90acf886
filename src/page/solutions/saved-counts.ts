// Long counts in the browser's storage, as the same text that a checkpoint file holds.

import { type UseStore, createStore, del, get, set } from "idb-keyval";
import { type Checkpoint, checkpointText, parseCheckpoint } from "../../features/count/checkpoint/index.js";
import { message } from "../../text/index.js";

/** Any call rejects where the browser has no storage, or no locks. */
export interface SavedCounts {
  load(key: string): Promise<Checkpoint | undefined>;
  save(key: string, checkpoint: Checkpoint): Promise<void>;
  remove(key: string): Promise<void>;
  /** Takes the count's lock, and gives the function that releases it; or nothing, if another tab has it. */
  lock(key: string): Promise<(() => void) | undefined>;
}

export function keyOf({ job, plan }: Checkpoint): string {
  return `${job.n} ${plan.name} ${plan.version}`;
}

export function browserCounts(): SavedCounts {
  let store: UseStore | undefined;
  const counts = (): UseStore => {
    store ??= createStore("queens", "counts");
    return store;
  };
  let persisted: Promise<unknown> | undefined;
  return {
    async load(key) {
      const text = await get<string>(key, counts());
      return text === undefined ? undefined : parseCheckpoint(text, message("the_saved_count"));
    },
    async save(key, checkpoint) {
      await set(key, checkpointText(checkpoint), counts());
      // Otherwise the browser may drop weeks of work when its disk runs low.
      persisted ??= navigator.storage?.persist?.().catch(() => {});
    },
    remove: async (key) => del(key, counts()),
    // The browser frees a lock when its tab closes or crashes.
    lock: (key) =>
      new Promise((resolve, reject) => {
        const hold = (lock: Lock | null): Promise<void> | void =>
          lock ? new Promise((release) => resolve(release)) : resolve(undefined);
        navigator.locks.request(`queens-count ${key}`, { ifAvailable: true }, hold).catch(reject);
      }),
  };
}
