// A cluster's counts in Redis. Any key may be lost and any command may run twice, so no total is kept: only the sums
// of units, which are facts. All else is a hint, and lies in the same key as the facts that it describes.
//
//   queens:counts            a set of the counts' names
//   queens:count:NAME        a hash: the count's checkpoint at its start, its block size, and whether it is stopped
//   queens:sums:NAME:SIZE    a hash: the base; each block's sum, and the number of who counted it; who has each
//                            number; and the progress, as hints
//   queens:doubts:NAME       a hash: the contributors and the units whose sums no checkpoint may bring back
//   queens:cancelled         a hash: for a name, a mark that changes each time it is cancelled
//
// Release 0.2 gave its contributors no numbers.
// Release 0.1 kept one sum in queens:count:NAME, with a bit for each of its blocks in queens:done:NAME.

import type { UnitRange } from "../../../engines/plan.js";
import { message } from "../../../text/index.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { type Contributor, contributor } from "../checkpoint/contributor.js";
import { checkpointText, parseCheckpoint } from "../checkpoint/file.js";
import type { RedisConnection } from "./connection.js";
import { type Base, type ClusterCount, type Facts, baseOf, lumpOf, unitsOf } from "./facts.js";

export interface CountRecord extends ClusterCount {
  readonly isStopped: boolean;
  readonly doneBlocks: number;
  /** The estimated share of the work that is done. */
  readonly share: number;
  /** The share that is in the blocks that are done, and the threads' time for them. */
  readonly blockShare: number;
  readonly busySeconds: number;
}

export interface BlockResult {
  readonly sum: bigint;
  readonly share: number;
  readonly busySeconds: number;
  readonly by: Contributor;
}

/** It has one of these. */
export interface Doubt {
  /** One run of a worker, whose GPU was caught giving a wrong number. */
  readonly run?: string;
  /** A contributor whose sums the user has dropped. */
  readonly by?: Contributor;
  /** A block that got two sums. */
  readonly ranges?: readonly UnitRange[];
}

const COUNTS = "queens:counts";
const CANCELLED = "queens:cancelled";
const CONTRIBUTOR = "by ";
const FORGOTTEN = "forgotten ";

// Each script begins with these names for what `run` gives it. Its own arguments follow, from ARGV[4].
const NAMES = `
  local count, sums, bits, doubts, counts, cancelled = unpack(KEYS)
  local name, blockUnits, baseId = unpack(ARGV)`;
const IF_CURRENT = `
  if redis.call('hget', count, 'blockUnits') ~= blockUnits then return end
  if (redis.call('hget', sums, 'baseId') or '') ~= baseId then return end`;
const OPEN = `
  local mark, start = unpack(ARGV, 4)
  if (redis.call('hget', cancelled, name) or mark) ~= mark then return end
  redis.call('sadd', counts, name)
  redis.call('hdel', count, 'stopped')
  if redis.call('hexists', count, 'start') == 1 then return end
  redis.call('del', count, bits)
  redis.call('hset', count, 'start', start, 'blockUnits', blockUnits)`;
const RECORD = `${IF_CURRENT}
  local block, sum, share, busySeconds, by, doubt = unpack(ARGV, 4)
  local field = baseId .. block
  local earlier = string.match(redis.call('hget', sums, field) or '', '^%d+')
  if earlier == sum then return end
  local sign = earlier and '-' or ''
  redis.call('hincrby', sums, 'done', sign .. 1)
  redis.call('hincrbyfloat', sums, 'share', sign .. share)
  if earlier then
    redis.call('hdel', sums, field)
    redis.call('hset', doubts, field, doubt)
    return earlier
  end
  redis.call('hincrbyfloat', sums, 'busySeconds', busySeconds)
  local who = '${CONTRIBUTOR}' .. by
  local number = tonumber(redis.call('hget', sums, who) or '') or redis.call('hincrby', sums, 'contributors', 1)
  redis.call('hset', sums, field, sum .. ' ' .. number, who, number, 'last', by)
  redis.call('sadd', counts, name)`;
const TAKE_NEXT = `${IF_CURRENT}
  if redis.call('hexists', count, 'stopped') == 1 then return end
  local window, blocks = unpack(ARGV, 4)
  local at = redis.call('hmget', sums, 'next', 'done')
  local from, to = tonumber(at[1] or 0), math.min((at[2] or 0) + window, blocks)
  local taken = {}
  for block = from, to - 1 do
    if redis.call('hexists', sums, baseId .. block) == 0 then taken[#taken + 1] = block end
  end
  if to > from then redis.call('hset', sums, 'next', to) end
  return taken`;
const REPLACE_SUMS = `${IF_CURRENT}
  local newId, base, share = unpack(ARGV, 4)
  redis.call('del', sums)
  return redis.call('hset', sums, 'baseId', newId, 'base', base, 'baseShare', share)`;
// A Redis that is full takes these two, as they begin by deleting.
const STOP = `
  redis.call('hdel', sums, 'next')
  redis.call('hset', count, 'stopped', 1)
  redis.call('hset', cancelled, name, ARGV[4])`;
const FORGET = `
  redis.call('del', count, sums, bits)
  redis.call('srem', counts, name)
  redis.call('hset', cancelled, name, ARGV[4])`;

type Named = Pick<ClusterCount, "name" | "blockUnits"> & { readonly base: Pick<Base, "id"> };

const countKey = (name: string): string => `queens:count:${name}`;
const bitsKey = (name: string): string => `queens:done:${name}`;
const doubtsKey = (name: string): string => `queens:doubts:${name}`;
const sumsKey = (name: string, blockUnits: number): string => `queens:sums:${name}:${blockUnits}`;
const fieldOf = ({ run, by }: Doubt): string => run ?? CONTRIBUTOR + JSON.stringify(by);

/** Whether the cancel that left this mark also deleted the sums. */
export function isForgetMark(mark: string): boolean {
  return mark.startsWith(FORGOTTEN);
}

export class CountStore {
  private readonly redis: RedisConnection["redis"];
  /** The last base that was read for each name, as a base may be large. */
  private readonly bases = new Map<string, Base>();

  constructor({ redis }: RedisConnection) {
    this.redis = redis;
  }

  /** Makes the count, or lets a stopped one go on. It does nothing if the count was cancelled since its mark was read. */
  async open(name: string, start: Checkpoint, blockUnits: number, mark = ""): Promise<void> {
    await this.run(OPEN, { name, blockUnits, base: { id: "" } }, mark, checkpointText(start));
  }

  async stop(count: ClusterCount): Promise<void> {
    await this.run(STOP, count, crypto.randomUUID());
  }

  async forget(count: ClusterCount): Promise<void> {
    await this.run(FORGET, count, FORGOTTEN + crypto.randomUUID());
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
    const blockUnits = Number(fields.blockUnits);
    const key = sumsKey(name, blockUnits);
    const [baseId, ...hints] = await this.redis.hmget(key, "baseId", "done", "share", "baseShare", "busySeconds");
    const base = baseId ? await this.base(name, blockUnits, baseId) : baseOf("", start, blockUnits);
    if (!base) return this.read(name);
    const bits = fields.doneBlocks && !baseId && (await this.redis.getBuffer(bitsKey(name)));
    const lump = bits ? lumpOf(fields, bits) : undefined;
    const [done, share, baseShare, busySeconds] = hints.map(Number);
    const blockShare = share + (lump?.share ?? 0);
    return {
      name,
      start,
      blockUnits,
      base,
      lump,
      isStopped: "stopped" in fields,
      doneBlocks: done + (lump?.blocks.size ?? 0),
      share: Math.max(0, Math.min(1, baseShare + blockShare)),
      blockShare,
      busySeconds: busySeconds + (lump?.busySeconds ?? 0),
    };
  }

  /** Reads every block's sum. */
  async facts({ name, blockUnits, base }: ClusterCount): Promise<Facts> {
    const fields = await this.redis.hgetall(sumsKey(name, blockUnits));
    const byNumber = new Map<string, Contributor[]>();
    for (const field of Object.keys(fields).filter((it) => it.startsWith(CONTRIBUTOR))) {
      const who = contributor(JSON.parse(field.slice(CONTRIBUTOR.length)));
      byNumber.set(fields[field], [...(byNumber.get(fields[field]) ?? []), who]);
    }
    return {
      has: (block) => base.id + block in fields,
      resultOf: (block) => {
        const [sum, number = ""] = fields[base.id + block].split(" ");
        return { sum: BigInt(sum), by: byNumber.get(number) ?? [] };
      },
      handedOut: Math.min(base.blocks, Number(fields.next ?? 0)),
      last: fields.last && JSON.parse(fields.last),
    };
  }

  async isDone({ name, blockUnits, base, lump }: ClusterCount, block: number): Promise<boolean> {
    return lump?.blocks.has(block) || (await this.redis.hexists(sumsKey(name, blockUnits), base.id + block)) === 1;
  }

  /** If the block already has another sum, neither is kept, and that one is returned. */
  async record(
    count: ClusterCount,
    block: number,
    { sum, share, busySeconds, by }: BlockResult,
  ): Promise<string | undefined> {
    const doubt: Doubt = { ranges: [unitsOf(count, block)] };
    const values = [String(sum), share.toFixed(15), busySeconds.toFixed(6), JSON.stringify(by), JSON.stringify(doubt)];
    return this.run<string>(RECORD, count, block, ...values);
  }

  /** The blocks to hand out, so that this many are under way. */
  async takeNext(count: ClusterCount, window: number): Promise<number[]> {
    const { base, lump } = count;
    const taken = await this.run<number[]>(TAKE_NEXT, count, window + (lump?.blocks.size ?? 0), base.blocks);
    return taken?.filter((block) => !lump?.blocks.has(block)) ?? [];
  }

  /** Makes this checkpoint the count's base, and all that it has. False if the count has changed since it was read. */
  async replaceSums(count: ClusterCount, checkpoint: Checkpoint, share: number): Promise<boolean> {
    // The id begins the field of each block's sum, so it is short.
    const id = `${crypto.randomUUID().slice(0, 8)}:`;
    return (await this.run(REPLACE_SUMS, count, id, checkpointText(checkpoint), share)) !== undefined;
  }

  async doubts(name: string): Promise<Doubt[]> {
    return (await this.redis.hvals(doubtsKey(name))).map((text) => JSON.parse(text));
  }

  async hasDoubt(name: string, doubt: Doubt): Promise<boolean> {
    return (await this.redis.hexists(doubtsKey(name), fieldOf(doubt))) === 1;
  }

  async addDoubts(name: string, doubts: readonly Doubt[]): Promise<void> {
    await this.redis.hset(doubtsKey(name), new Map(doubts.map((doubt) => [fieldOf(doubt), JSON.stringify(doubt)])));
  }

  /** None if the count has another base by now. */
  private async base(name: string, blockUnits: number, id: string): Promise<Base | undefined> {
    if (this.bases.get(name)?.id === id) return this.bases.get(name);
    const [storedId, text] = await this.redis.hmget(sumsKey(name, blockUnits), "baseId", "base");
    if (storedId !== id) return undefined;
    const base = baseOf(id, parseCheckpoint(text ?? "", message("the_cluster_count", { name })), blockUnits);
    this.bases.set(name, base);
    return base;
  }

  private async run<Reply>(
    script: string,
    { name, blockUnits, base }: Named,
    ...values: (string | number)[]
  ): Promise<Reply | undefined> {
    const keys = [countKey(name), sumsKey(name, blockUnits), bitsKey(name), doubtsKey(name), COUNTS, CANCELLED];
    const reply = await this.redis.eval(NAMES + script, keys.length, ...keys, name, blockUnits, base.id, ...values);
    return (reply ?? undefined) as Reply | undefined;
  }
}
