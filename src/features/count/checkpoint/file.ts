// A checkpoint as text; docs/long-counts.md has the format. Every later release must read what this writes.

import { MAX_SEARCH_SIZE } from "../../../board/index.js";
import { ENGINES } from "../../../engines/registry.js";
import { parseShard, positionsIn, shardName } from "../../../engines/shard.js";
import { type Param, badInput, decoderFor, toJson } from "../../../text/index.js";
import type { Checkpoint, CountJob } from "./checkpoint.js";

const FORMAT = "queens checkpoint";
const VERSION = 1;
/** A checkpoint has a few ranges for each thread, so a larger file is something else. */
export const MAX_CHECKPOINT_BYTES = 2 ** 20;

interface Stored {
  format: string;
  version: number;
  job: { n: number; open?: string[]; unique: boolean; shard: string };
  plan: Checkpoint["plan"];
  engine: string;
  seconds: number;
  done: { from: number; to: number; sum: string }[];
  checksum: string;
}

export function checkpointText({ job, plan, engine, seconds, done }: Checkpoint): string {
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
    done,
  };
  return toJson({ ...body, checksum: checksumOf(JSON.parse(toJson(body))) }, 2);
}

/** `name` says what is read, as the start of a sentence. */
export function parseCheckpoint(content: Uint8Array | string, name: Param): Checkpoint {
  const refuse = (cause: "empty" | "foreign" | "cut" | "altered" | "unfit"): never => {
    throw badInput(`checkpoint_${cause}`, { name });
  };
  const text =
    typeof content === "string" ? content : decoderFor(content).decode(content.subarray(0, MAX_CHECKPOINT_BYTES));
  if (!text.includes(FORMAT)) refuse(text.trim() === "" ? "empty" : "foreign");
  const { checksum, ...body } = attempt((): Stored => JSON.parse(text)) ?? refuse("cut");
  if (body.version > VERSION) throw badInput("checkpoint_later", { name, version: Number(body.version) });
  if (checksum !== attempt(() => checksumOf(body))) refuse("altered");
  return attempt(() => checkpointOf(body)) ?? refuse("unfit");
}

function checkpointOf({ job: stored, plan, engine, seconds, done }: Omit<Stored, "checksum">): Checkpoint | undefined {
  const { n, open, unique, shard } = stored;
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
  if (!isInOrder || !isBoard || !done.every(({ sum }) => /^\d+$/.test(sum))) return undefined;
  return {
    job,
    plan: { name: plan.name, version: plan.version, units: plan.units },
    done: done.map(({ from, to, sum }) => ({ from, to, sum: BigInt(sum) })),
    engine: ENGINES.find(({ name }) => name === engine)!.name,
    seconds: Number(seconds),
  };
}

/** FNV-1a in 64 bits, of the JSON with sorted keys and no spaces. So line ends and layout may change. */
export function checksumOf(body: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(body, sorted)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
