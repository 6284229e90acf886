import { cancelled } from "../text/index.js";
import type { Pool } from "./pool.js";

export interface OwnWorker {
  readonly pool: Pool;
  /** A worker that is not kept is ended, which gives its memory back. */
  giveBack(isKept: boolean): void;
}

/** Lends workers to jobs that keep their state there. Jobs beyond the limit wait their turn. */
export class OwnWorkers {
  private readonly idle: Pool[];
  private readonly waiting = new Set<(pool: Pool) => void>();

  /** A pool starts no worker until it is used. */
  constructor(pools: Pool[]) {
    this.idle = pools;
  }

  async borrow(signal?: AbortSignal): Promise<OwnWorker> {
    const pool = this.idle.pop() ?? (await this.nextFree(signal));
    const giveBack = (isKept: boolean): void => {
      if (!isKept) pool.trim();
      const [next] = this.waiting;
      if (this.waiting.delete(next)) next(pool);
      else this.idle.push(pool);
    };
    return { pool, giveBack };
  }

  private nextFree(signal?: AbortSignal): Promise<Pool> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.waiting.delete(take);
        reject(cancelled());
      };
      const take = (pool: Pool): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(pool);
      };
      this.waiting.add(take);
      if (signal?.aborted) giveUp();
      else signal?.addEventListener("abort", giveUp, { once: true });
    });
  }
}
