// Shares out the GPU's memory among the streams, and groups a batch's joins into rounds that fit a stream's share.

import type { Layer } from "../layers.js";
import { layoutsOf } from "../plain/table-layout.js";
import { GROWTH } from "./command-stream.js";
import type { Device } from "./device.js";
import type { List } from "./list.js";
import { spanOf } from "./shaders/layout.js";
import type { Tuning } from "./tuning.js";

/** What one stream may hold. */
export interface Room {
  readonly tableCells: number;
  /** The entries of all the lists of one round, and of one list or part. */
  readonly entries: number;
  readonly partEntries: number;
}

const MEBIBYTE = 2 ** 20;
/** The memory that any adapter is taken to have. */
const LEAST_BYTES = 1024 * MEBIBYTE;
/** The share of the memory for the layers' slots and the streams' small buffers. */
const OTHER_SHARE = 0.05;
/** The share of a stream's memory for tables. Of 1 GiB in three streams, it holds those of any row choice of n = 30. */
const TABLE_SHARE = 0.6;
/** An entry takes 8 bytes in each of three buffers, and up to 2 for sorting and passing over. */
const ENTRY_BYTES = { eachBuffer: 8, all: 26 };

export function roomOf({ limits, maxBufferBytes }: Device, tuning: Tuning): Room {
  const bytes = Math.min(tuning.memoryMebibytes * MEBIBYTE, Math.max(LEAST_BYTES, limits.maxBufferSize));
  const streamBytes = (bytes * (1 - OTHER_SHARE)) / tuning.streams / GROWTH;
  const tableBytes = Math.min(tuning.tableMebibytes * MEBIBYTE, maxBufferBytes, TABLE_SHARE * streamBytes);
  const span = spanOf(tuning);
  const all = Math.min((streamBytes - tableBytes) / ENTRY_BYTES.all, maxBufferBytes / ENTRY_BYTES.eachBuffer);
  // P's lists begin on a span, and each list is padded to at most one.
  const entries = Math.floor(all) - span;
  const partEntries = Math.min(tuning.partEntries, Math.floor(entries / 2) - span);
  if (partEntries < 1) throw new RangeError("This tuning leaves no room for lists.");
  return {
    tableCells: Math.floor(tableBytes / Uint32Array.BYTES_PER_ELEMENT),
    entries,
    partEntries,
  };
}

/** The most that both tables of one of the layer's row choices take. They must be in one buffer. */
export function tableBytesOf(layer: Layer): number {
  const [first, second] = layoutsOf(layer, layer.qFamilies.flat(), layer.pFamilies.flat());
  return first.bytes + second.bytes;
}

/** A Q list against a P list, added to the panel that begins at cell `panel`. */
export interface Join {
  readonly q: List;
  readonly p: List;
  readonly panel: number;
  readonly line: number;
}

/** Joins whose lists are in memory together. Most batches need only one round. */
export interface Round {
  readonly joins: Join[];
  readonly lists: Set<List>;
}

/** Groups the joins into rounds that fit the room, by the lists' lengths as they are known now. */
export function roundsOf(joins: readonly Join[], { entries, partEntries }: Room): Round[] {
  const rounds: Round[] = [];
  let used = 0;
  const add = (join: Join): void => {
    const { q, p } = join;
    let round = rounds.at(-1);
    const more = (round?.lists.has(q) ? 0 : q.paddedLength) + (round?.lists.has(p) ? 0 : p.paddedLength);
    used += more;
    if (!round || used > entries) {
      round = { joins: [], lists: new Set() };
      rounds.push(round);
      used = q.paddedLength + p.paddedLength;
    }
    round.joins.push(join);
    round.lists.add(q).add(p);
  };
  for (const join of joins) {
    if (!join.q.isTooLong(partEntries) && !join.p.isTooLong(partEntries)) add(join);
    else
      for (const q of join.q.partsWithin(partEntries))
        for (const p of join.p.partsWithin(partEntries)) add({ ...join, q, p });
  }
  return rounds;
}
