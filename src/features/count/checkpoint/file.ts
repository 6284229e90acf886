// A checkpoint as text; docs/formats.md has the format. Every later release must read what this writes.

import { MAX_SEARCH_SIZE } from "../../../board/index.js";
import { ENGINES } from "../../../engines/registry.js";
import { parseShard, positionsIn, shardName } from "../../../engines/shard.js";
import { type Param, badInput, decoderFor } from "../../../text/index.js";
import { type Checkpoint, type CountJob, contributorsOf } from "./checkpoint.js";
import { type Contributor, contributor } from "./contributor.js";

const FORMAT = "queens checkpoint";
const VERSION = 1;
/** The largest counts have a few megabytes, even with many machines in each part. A larger file is something else. */
export const MAX_CHECKPOINT_BYTES = 32 * 2 ** 20;

interface Stored {
  format: string;
  version: number;
  job: { n: number; open?: string[]; unique: boolean; shard: string };
  plan: Checkpoint["plan"];
  engine: string;
  seconds: number;
  countedBy?: Contributor[];
  /** `by` has indexes into `countedBy`. */
  done: { from: number; to: number; sum: string; by?: number[] }[];
  checksum: string;
}

export function checkpointText({ job, plan, engine, seconds, done }: Checkpoint): string {
  const countedBy = contributorsOf({ done });
  const indexes = new Map(countedBy.map((it, index) => [it, index]));
  const stored = {
    n: job.n,
    open: job.open?.map((row) => row.toString(16)),
    unique: job.unique,
    shard: shardName(job.shard),
  };
  const body = {
    format: FORMAT,
    version: VERSION,
    job: stored,
    plan,
    engine,
    seconds: Math.round(seconds * 1000) / 1000,
    countedBy,
    done: done.map(({ from, to, sum, by }) => ({ from, to, sum: String(sum), by: by.map((it) => indexes.get(it)) })),
  };
  const fields = Object.entries({ ...body, checksum: checksumOf(body) });
  return `{\n${fields.map(([name, value]) => `  "${name}": ${fieldText(value)}`).join(",\n")}\n}\n`;
}

/** A list has a line for each item, which keeps the file small, and easy to search and compare. */
function fieldText(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  return `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`;
}

export function isCheckpoint(text: string): boolean {
  return text.includes(FORMAT);
}

/** `name` says what is read, as the start of a sentence. */
export function parseCheckpoint(content: Uint8Array | string, name: Param): Checkpoint {
  const refuse = (cause: "empty" | "foreign" | "cut" | "altered" | "unfit"): never => {
    throw badInput(`checkpoint_${cause}`, { name });
  };
  const text =
    typeof content === "string" ? content : decoderFor(content).decode(content.subarray(0, MAX_CHECKPOINT_BYTES));
  if (!isCheckpoint(text)) refuse(text.trim() === "" ? "empty" : "foreign");
  const { checksum, ...body } = attempt((): Stored => JSON.parse(text)) ?? refuse("cut");
  if (body.version > VERSION) throw badInput("checkpoint_later", { name, version: Number(body.version) });
  if (checksum !== attempt(() => checksumOf(body))) refuse("altered");
  return attempt(() => checkpointOf(body)) ?? refuse("unfit");
}

function checkpointOf(stored: Omit<Stored, "checksum">): Checkpoint | undefined {
  const { plan, engine, seconds, done, countedBy = [{ engine }] } = stored;
  const { n, open, unique, shard } = stored.job;
  const job: CountJob = {
    n,
    open: open?.map((row) => BigInt(`0x${row}`)),
    unique: unique === true,
    shard: parseShard(shard),
  };
  const bounds = [0, ...done.flatMap(({ from, to }) => [from, to]), positionsIn(job.shard, plan.units)];
  const isInOrder = bounds.every(
    (bound, index) => Number.isInteger(bound) && (index === 0 || bound >= bounds[index - 1]),
  );
  const isBoard = Number.isInteger(n) && n >= 1 && n <= MAX_SEARCH_SIZE && (open === undefined || open.length === n);
  const isSummed = done.every(({ from, to, sum }) => /^\d+$/.test(sum) && (from < to || Number(sum) === 0));
  const isNamed = countedBy.every((it) => it.engine && Object.values(it).every((name) => typeof name === "string"));
  const isCredited = done.every(({ by = [] }) => by.every((index) => Number.isInteger(index) && index in countedBy));
  if (!isInOrder || !isBoard || !isSummed || !isNamed || !isCredited) return undefined;
  const everyone = countedBy.map(contributor);
  return {
    job,
    plan: { name: plan.name, version: plan.version, units: plan.units },
    done: done
      .filter(({ from, to }) => from < to)
      .map(({ from, to, sum, by }) => ({
        from,
        to,
        sum: BigInt(sum),
        by: by?.map((index) => everyone[index]) ?? everyone,
      })),
    engine: ENGINES.find(({ name }) => name === engine)!.name,
    seconds: Number(seconds),
  };
}

/** FNV-1a in 64 bits, of the JSON with sorted keys and no spaces. So line ends and layout may change. */
export function checksumOf(body: object): string {
  // In two halves, as a bigint for each byte would take 30 ms for a large checkpoint. The prime is 2^40 + 0x1b3.
  let [high, low] = [0xcbf29ce4, 0x84222325];
  const bytes = new TextEncoder().encode(JSON.stringify(withSortedKeys(body)));
  for (let at = 0; at < bytes.length; at++) {
    const mixed = (low ^ bytes[at]) >>> 0;
    high = (Math.imul(high, 0x1b3) + (mixed << 8) + Math.floor((mixed * 0x1b3) / 2 ** 32)) >>> 0;
    low = (mixed * 0x1b3) >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!value || typeof value !== "object") return value;
  const sorted: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value).toSorted()) sorted[key] = withSortedKeys(value[key as keyof object]);
  return sorted;
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
