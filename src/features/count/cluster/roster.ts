// Who is working: queens:workers is a hash of each worker's threads, and when it was last seen.

import type { RedisConnection } from "./connection.js";

export interface Heartbeat {
  readonly name: string;
  readonly threads: number;
}

const KEY = "queens:workers";
const SILENCE_SECONDS = 8;

/** It goes by Redis's clock, as the machines' own may differ. */
export class Roster {
  /** Those of all the workers, when they were last read. */
  threads = 0;
  private readonly redis: RedisConnection["redis"];

  constructor({ redis }: RedisConnection) {
    this.redis = redis;
  }

  async beat({ name, threads }: Heartbeat): Promise<void> {
    await this.redis.hset(KEY, name, `${threads} ${(await this.redis.time())[0]}`);
  }

  async leave(name: string): Promise<void> {
    await this.redis.hdel(KEY, name);
  }

  async workers(): Promise<Heartbeat[]> {
    const [[now], heartbeats] = await Promise.all([this.redis.time(), this.redis.hgetall(KEY)]);
    const workers: Heartbeat[] = [];
    for (const [name, heartbeat] of Object.entries(heartbeats)) {
      const [threads, seen] = heartbeat.split(" ").map(Number);
      if (Number(now) - seen <= SILENCE_SECONDS) workers.push({ name, threads });
      else await this.leave(name);
    }
    this.threads = threadsOf(workers);
    return workers;
  }
}

export function threadsOf(workers: readonly Heartbeat[]): number {
  return workers.reduce((sum, { threads }) => sum + threads, 0);
}
