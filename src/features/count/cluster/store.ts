// A cluster's counts in Redis. Any key may be lost and any command may run twice, so no total is kept: only each
// block's sum, which is a fact. All else is a hint, and lies in the same key as the facts that it describes.
//
//   queens:counts            a set of the counts' names
//   queens:count:NAME        a hash: the count's checkpoint at its start, and its block size
//   queens:sums:NAME:SIZE    a hash: each block's sum; who counted; and the progress, as hints
//   queens:cancelled         a hash: for a name, a mark that changes each time it is cancelled
//
// The first release kept one sum in queens:count:NAME, with a bit for each of its blocks in queens:done:NAME.

import { message } from "../../../text/index.js";
import type { Checkpoint, Contributor } from "../checkpoint/checkpoint.js";
import { checkpointText, parseCheckpoint } from "../checkpoint/file.js";
import type { RedisConnection } from "./connection.js";
import { type ClusterCount, type Facts, type Lump, lumpOf } from "./facts.js";

export interface CountRecord extends ClusterCount {
  readonly doneBlocks: number;
  /** The estimated share of the work that is done, and the threads' time for it. */
  readonly share: number;
  readonly busySeconds: number;
}

export interface BlockResult {
  readonly sum: bigint;
  readonly share: number;
  readonly busySeconds: number;
  readonly by: Contributor;
}

const COUNTS = "queens:counts";
const CANCELLED = "queens:cancelled";
const CONTRIBUTOR = "by ";

// Each of these scripts has the keys that `run` gives it.
const CREATE = `
  if (redis.call('hget', KEYS[5], ARGV[1]) or ARGV[2]) ~= ARGV[2] then return end
  redis.call('sadd', KEYS[4], ARGV[1])
  if redis.call('hexists', KEYS[1], 'start') == 1 then return end
  redis.call('del', KEYS[1], KEYS[3])
  redis.call('hset', KEYS[1], 'start', ARGV[3], 'blockUnits', ARGV[4], 'blocks', ARGV[5])`;
const IF_CURRENT = `if redis.call('hget', KEYS[1], 'blockUnits') ~= ARGV[1] then return {} end`;
const RECORD = `${IF_CURRENT}
  local earlier = redis.call('hget', KEYS[2], ARGV[2])
  if earlier == ARGV[3] then return {} end
  local sign = earlier and '-' or ''
  redis.call('hincrby', KEYS[2], 'done', sign .. 1)
  redis.call('hincrbyfloat', KEYS[2], 'share', sign .. ARGV[4])
  if earlier then
    redis.call('hdel', KEYS[2], ARGV[2])
    return {earlier}
  end
  redis.call('hincrbyfloat', KEYS[2], 'busySeconds', ARGV[5])
  redis.call('hset', KEYS[2], ARGV[2], ARGV[3], '${CONTRIBUTOR}' .. ARGV[6], '', 'last', ARGV[6])
  redis.call('sadd', KEYS[4], ARGV[7])
  return {}`;
const TAKE_NEXT = `${IF_CURRENT}
  local at = redis.call('hmget', KEYS[2], 'next', 'done')
  local from, to = tonumber(at[1] or 0), math.min((at[2] or 0) + ARGV[2], ARGV[3])
  local taken = {}
  for block = from, to - 1 do
    if redis.call('hexists', KEYS[2], block) == 0 then taken[#taken + 1] = block end
  end
  if to > from then redis.call('hset', KEYS[2], 'next', to) end
  return taken`;
/** A Redis that is full takes this, as it begins by deleting. */
const CANCEL = `
  redis.call('del', KEYS[1], KEYS[2], KEYS[3])
  redis.call('srem', KEYS[4], ARGV[1])
  redis.call('hset', KEYS[5], ARGV[1], ARGV[2])`;

const countKey = (name: string): string => `queens:count:${name}`;
const bitsKey = (name: string): string => `queens:done:${name}`;
const sumsKey = ({ name, blockUnits }: ClusterCount): string => `queens:sums:${name}:${blockUnits}`;

export class CountStore {
  private readonly redis: RedisConnection["redis"];

  constructor({ redis }: RedisConnection) {
    this.redis = redis;
  }

  /** Does nothing if the count is there already, or was cancelled since its mark was read. */
  async create(name: string, start: Checkpoint, blockUnits: number, mark = ""): Promise<void> {
    const blocks = Math.ceil(start.plan.units / blockUnits);
    await this.run(CREATE, { name, start, blockUnits, blocks }, name, mark, checkpointText(start), blockUnits, blocks);
  }

  async cancel(count: ClusterCount): Promise<void> {
    await this.run(CANCEL, count, count.name, crypto.randomUUID());
  }

  async cancelMark(name: string): Promise<string | undefined> {
    return (await this.redis.hget(CANCELLED, name)) ?? undefined;
  }

  async readAll(): Promise<CountRecord[]> {
    const names = (await this.redis.smembers(COUNTS)).toSorted();
    return (await Promise.all(names.map((name) => this.read(name)))).filter((count) => count !== undefined);
  }

  async read(name: string): Promise<CountRecord | undefined> {
    const fields = await this.redis.hgetall(countKey(name));
    if (!fields.start) return undefined;
    const start = parseCheckpoint(fields.start, message("the_cluster_count", { name }));
    const count = { name, start, blockUnits: Number(fields.blockUnits), blocks: Number(fields.blocks) };
    const lump = fields.doneBlocks ? await this.lump(name) : undefined;
    const [done, share, busy] = (await this.redis.hmget(sumsKey(count), "done", "share", "busySeconds")).map(Number);
    return {
      ...count,
      lump,
      doneBlocks: done + (lump?.blocks.size ?? 0),
      share: Math.max(0, Math.min(1, share + (lump?.share ?? 0))),
      busySeconds: busy + (lump?.busySeconds ?? 0),
    };
  }

  /** Reads every block's sum. */
  async facts(count: ClusterCount): Promise<Facts> {
    const fields = await this.redis.hgetall(sumsKey(count));
    const names = Object.keys(fields);
    const contributors = names.filter((name) => name.startsWith(CONTRIBUTOR));
    return {
      sumOf: (block) => fields[block],
      handedOut: Number(fields.next ?? 0),
      countedBy: contributors.map((name) => JSON.parse(name.slice(CONTRIBUTOR.length))),
      last: fields.last && JSON.parse(fields.last),
    };
  }

  async isDone(count: ClusterCount, block: number): Promise<boolean> {
    return count.lump?.blocks.has(block) || (await this.redis.hexists(sumsKey(count), String(block))) === 1;
  }

  /** If the block already has another sum, neither is kept, and that one is returned. */
  async record(
    count: ClusterCount,
    block: number,
    { sum, share, busySeconds, by }: BlockResult,
  ): Promise<string | undefined> {
    const values = [String(sum), share.toFixed(15), busySeconds.toFixed(6), JSON.stringify(by)];
    const [earlier] = await this.run<string[]>(RECORD, count, count.blockUnits, block, ...values, count.name);
    return earlier;
  }

  /** The blocks to hand out, so that this many are under way. */
  async takeNext(count: ClusterCount, window: number): Promise<number[]> {
    const { blockUnits, blocks, lump } = count;
    const taken = await this.run<number[]>(TAKE_NEXT, count, blockUnits, window + (lump?.blocks.size ?? 0), blocks);
    return taken.filter((block) => !lump?.blocks.has(block));
  }

  /** In one step, as a worker of the first release may still be adding to it. */
  private async lump(name: string): Promise<Lump | undefined> {
    const replies = await this.redis.multi().hgetall(countKey(name)).getBuffer(bitsKey(name)).exec();
    const [fields, bits] = replies!.map(([, reply]) => reply);
    return lumpOf((fields ?? {}) as Record<string, string>, (bits ?? new Uint8Array()) as Uint8Array);
  }

  private run<Reply>(script: string, count: ClusterCount, ...values: (string | number)[]): Promise<Reply> {
    const keys = [countKey(count.name), sumsKey(count), bitsKey(count.name), COUNTS, CANCELLED];
    return this.redis.eval(script, keys.length, ...keys, ...values) as Promise<Reply>;
  }
}
