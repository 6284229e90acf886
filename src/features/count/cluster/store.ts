// A cluster's counts in Redis. BullMQ may run a job twice, or lose one with a restart, so the truth is kept apart:
//
//   queens:counts          a set of the counts' names
//   queens:count:NAME      a hash: the count's checkpoint at its start, its block size, and its sums so far
//   queens:done:NAME       a bit for each block of units; a block's sum is added only as its bit is set
//   queens:workers         a hash: each worker's threads, and when it was last seen

import type { Queue } from "bullmq";
import { message } from "../../../text/index.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { checkpointText, parseCheckpoint } from "../checkpoint/file.js";
import type { RedisConnection } from "./connection.js";

/** A BullMQ job: one block of one count. */
export interface BlockJob {
  readonly name: string;
  readonly block: number;
}

export interface CountRecord {
  readonly start: Checkpoint;
  readonly blockUnits: number;
  readonly blocks: number;
  readonly doneBlocks: number;
  /** The estimated share of the work that is done, and the threads' time for it. */
  readonly share: number;
  readonly busySeconds: number;
  readonly sum: bigint;
  readonly engine: string;
}

export interface Heartbeat {
  readonly name: string;
  readonly threads: number;
}

export const QUEUE = { name: "blocks", prefix: "queens" };
const SILENCE_SECONDS = 8;
const WINDOW = { perThread: 4, least: 64, most: 4096 };
/** Redis adds in 63 bits, so a sum is kept in three parts of 24. */
const LIMB_BITS = 24n;

const CREATE = `
  redis.call('sadd', KEYS[1], ARGV[1])
  if redis.call('exists', KEYS[2]) == 1 then return end
  redis.call('del', KEYS[3])
  redis.call('hset', KEYS[2], 'start', ARGV[2], 'blockUnits', ARGV[3], 'blocks', ARGV[4], 'next', 0, 'doneBlocks', 0)`;
const RECORD = `
  if redis.call('hget', KEYS[1], 'blockUnits') ~= ARGV[1] or redis.call('setbit', KEYS[2], ARGV[2], 1) == 1 then return end
  redis.call('hincrby', KEYS[1], 'doneBlocks', 1)
  for limb = 0, 2 do redis.call('hincrby', KEYS[1], 'sum' .. limb, ARGV[3 + limb]) end
  redis.call('hincrbyfloat', KEYS[1], 'share', ARGV[6])
  redis.call('hincrbyfloat', KEYS[1], 'busySeconds', ARGV[7])
  redis.call('hset', KEYS[1], 'engine', ARGV[8])`;
const TAKE_NEXT = `
  local at = redis.call('hmget', KEYS[1], 'next', 'doneBlocks', 'blocks')
  if not at[1] then return {0, 0} end
  local to = math.max(at[1], math.min(at[2] + ARGV[1], at[3]))
  redis.call('hset', KEYS[1], 'next', to)
  return {tonumber(at[1]), to}`;

const countKey = (name: string): string => `queens:count:${name}`;
const doneKey = (name: string): string => `queens:done:${name}`;

export class ClusterStore {
  private readonly redis: RedisConnection["redis"];
  private readonly queue: Queue<BlockJob>;
  private window = WINDOW.least;

  constructor({ bullmq, redis }: RedisConnection) {
    this.redis = redis;
    this.queue = new bullmq.Queue<BlockJob>(QUEUE.name, {
      connection: redis,
      prefix: QUEUE.prefix,
      streams: { events: { maxLen: 100 } },
    });
    // The connection reports its own troubles.
    this.queue.on("error", () => {});
  }

  /** Does nothing if the count is there already. */
  async create(name: string, start: Checkpoint, blockUnits: number): Promise<void> {
    const blocks = Math.ceil(start.plan.units / blockUnits);
    await this.redis.eval(
      CREATE,
      3,
      "queens:counts",
      countKey(name),
      doneKey(name),
      name,
      checkpointText(start),
      blockUnits,
      blocks,
    );
  }

  async names(): Promise<string[]> {
    return (await this.redis.smembers("queens:counts")).toSorted();
  }

  async read(name: string): Promise<CountRecord | undefined> {
    const fields = await this.redis.hgetall(countKey(name));
    if (!fields.start) return undefined;
    const [blockUnits, blocks, doneBlocks, share, busySeconds] = [
      "blockUnits",
      "blocks",
      "doneBlocks",
      "share",
      "busySeconds",
    ].map((field) => Number(fields[field] ?? 0));
    const sum = [2, 1, 0].reduce((total, limb) => (total << LIMB_BITS) + BigInt(fields[`sum${limb}`] ?? 0), 0n);
    const start = parseCheckpoint(fields.start, message("the_cluster_count", { name }));
    return { start, blockUnits, blocks, doneBlocks, share, busySeconds, sum, engine: fields.engine ?? start.engine };
  }

  async isDone({ name, block }: BlockJob): Promise<boolean> {
    return (await this.redis.getbit(doneKey(name), block)) === 1;
  }

  async record(
    { name, block }: BlockJob,
    { blockUnits, sum, share, busySeconds, engine }: Omit<CountRecord, "start" | "blocks" | "doneBlocks">,
  ): Promise<void> {
    const limbs = [
      BigInt.asUintN(Number(LIMB_BITS), sum),
      BigInt.asUintN(Number(LIMB_BITS), sum >> LIMB_BITS),
      sum >> (2n * LIMB_BITS),
    ];
    await this.redis.eval(
      RECORD,
      2,
      countKey(name),
      doneKey(name),
      blockUnits,
      block,
      ...limbs.map(String),
      share.toFixed(15),
      busySeconds,
      engine,
    );
  }

  /** Queues new blocks until the window is full. Workers do this too, so a count needs no `submit` to go on. */
  async refill(name: string): Promise<void> {
    const [from, to] = (await this.redis.eval(TAKE_NEXT, 1, countKey(name), this.window)) as [number, number];
    await this.enqueue(
      name,
      Array.from({ length: to - from }, (_, offset) => from + offset),
    );
  }

  /** Queues again any block that was lost between being taken and being queued. A job that still exists is left alone. */
  async repair(name: string): Promise<void> {
    const next = Number(await this.redis.hget(countKey(name), "next"));
    const bits = (await this.redis.getBuffer(doneKey(name))) ?? new Uint8Array();
    await this.enqueue(
      name,
      Array.from({ length: next }, (_, block) => block).filter((block) => !((bits[block >> 3] << (block & 7)) & 0x80)),
    );
  }

  async beat({ name, threads }: Heartbeat): Promise<void> {
    await this.redis.hset("queens:workers", name, `${threads} ${(await this.redis.time())[0]}`);
  }

  async leave({ name }: Heartbeat): Promise<void> {
    await this.redis.hdel("queens:workers", name);
  }

  /** By Redis's clock, as the machines' own may differ. The window follows their threads. */
  async workers(): Promise<Heartbeat[]> {
    const [[now], heartbeats] = await Promise.all([this.redis.time(), this.redis.hgetall("queens:workers")]);
    const workers: Heartbeat[] = [];
    for (const [name, heartbeat] of Object.entries(heartbeats)) {
      const [threads, seen] = heartbeat.split(" ").map(Number);
      if (Number(now) - seen <= SILENCE_SECONDS) workers.push({ name, threads });
      else await this.leave({ name, threads });
    }
    this.window = Math.min(WINDOW.most, Math.max(WINDOW.least, WINDOW.perThread * threadsOf(workers)));
    return workers;
  }

  private async enqueue(name: string, blocks: readonly number[]): Promise<void> {
    // A job fails when its worker leaves, so it is tried again without end.
    const opts = { attempts: 2 ** 30, removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 };
    if (blocks.length > 0)
      await this.queue.addBulk(
        blocks.map((block) => ({ name: "block", data: { name, block }, opts: { ...opts, jobId: `${name}-${block}` } })),
      );
  }
}

export function threadsOf(workers: readonly Heartbeat[]): number {
  return workers.reduce((sum, { threads }) => sum + threads, 0);
}
