// Has the GPU find lists of placements. A list may be larger than any buffer, so it is written in parts.

import { highest, lowest } from "../split/line-sets.js";
import { type Device, gpuFailed } from "./device.js";
import { Pacer } from "./pacer.js";
import shader from "./shaders/list.wgsl?raw";

export interface List {
  /** From the middle outwards. */
  readonly rows: readonly number[];
  readonly width: number;
  /** Where its column sets begin among the slots. */
  readonly slots: number;
  /** Known once it is measured. */
  parts?: readonly Part[];
}

/** A list's entries under some consecutive prefixes. */
export interface Part {
  readonly list: List;
  readonly firstPrefix: number;
  readonly counts: Uint32Array;
  readonly entries: number;
}

interface Span {
  readonly list: List;
  readonly firstPrefix: number;
  readonly length: number;
}

export const ENTRY_BYTES = 16;
/** As in list.wgsl. */
const [PREFIX_ROWS, THREADS] = [3, 32];
const PREFIXES_PER_SEARCH = 256;
const FIRST_BUDGET = 1e6;

/** The middle rows have the busiest diagonals, so entries that begin alike have much in common. */
export function listOf(shape: number, width: number, slots: number): List {
  const distance = (row: number): number => Math.abs(2 * row - lowest(shape) - highest(shape));
  const rows = Array.from({ length: highest(shape) + 1 }, (_, row) => row).filter((row) => (shape >> row) & 1);
  return { rows: rows.toSorted((a, b) => distance(a) - distance(b)), width, slots };
}

/** The rows as nibbles in two words, their number, and the width. */
export function wordsOf({ rows, width }: List): number[] {
  const nibbles = (some: readonly number[]): number =>
    some.reduce((word, row, index) => word | (row << (4 * index)), 0);
  return [nibbles(rows.slice(0, 8)), nibbles(rows.slice(8)), rows.length, width];
}

export class Lister {
  readonly pacer: Pacer;
  private readonly device: Device;

  constructor(device: Device) {
    this.device = device;
    this.pacer = new Pacer(device, FIRST_BUDGET);
  }

  /** Gives each list its parts, of at most `maxEntries`. */
  async measure(lists: readonly List[], slots: GPUBuffer, maxEntries: number): Promise<void> {
    if (lists.length === 0) return;
    const { device } = this;
    const spans = lists.map((list) => ({
      list,
      firstPrefix: 0,
      length: list.width ** Math.min(PREFIX_ROWS, list.rows.length),
    }));
    const [marks, none] = [device.buffer(4 * spans.reduce((sum, { length }) => sum + length, 0)), device.buffer(0)];
    await this.search(spans, false, [slots, marks, none]);
    const counts = await device.read(marks);
    device.release(marks, none);
    let at = 0;
    for (const { list, length } of spans) list.parts = partsOf(list, counts.subarray(at, (at += length)), maxEntries);
  }

  /** Writes the parts one after another. */
  async write(parts: readonly Part[], slots: GPUBuffer, entries: GPUBuffer): Promise<void> {
    const starts = new Uint32Array(parts.reduce((sum, { counts }) => sum + counts.length, 0));
    let [at, start] = [0, 0];
    for (const { counts } of parts) {
      for (let prefix = 0; prefix < counts.length; start += counts[prefix++]) starts[at++] = start;
    }
    const marks = this.device.buffer(starts);
    await this.search(
      parts.map(({ list, firstPrefix, counts }) => ({ list, firstPrefix, length: counts.length })),
      true,
      [slots, marks, entries],
    );
    this.device.release(marks);
  }

  private async search(spans: readonly Span[], writes: boolean, buffers: readonly GPUBuffer[]): Promise<void> {
    const pipeline = await this.device.pipeline(shader, { WRITES: Number(writes) });
    const searches: { record: number[]; work: number }[] = [];
    let mark = 0;
    for (const { list, firstPrefix, length } of spans) {
      const words = [...wordsOf(list), list.slots];
      // Each further row has about half its columns free.
      const nodes = list.rows
        .slice(PREFIX_ROWS)
        .reduce((product, _, depth) => product * Math.max(1.5, (list.width - PREFIX_ROWS - depth) / 2), 4);
      for (let from = 0; from < length; from += PREFIXES_PER_SEARCH) {
        const count = Math.min(PREFIXES_PER_SEARCH, length - from);
        searches.push({ record: [...words, firstPrefix + from, count, mark + from], work: count * nodes });
      }
      mark += length;
    }
    await this.pacer.run(searches, (group) =>
      this.device.dispatch(
        pipeline,
        group.map(({ record }) => record),
        buffers,
        PREFIXES_PER_SEARCH / THREADS,
      ),
    );
  }
}

function partsOf(list: List, counts: Uint32Array, maxEntries: number): Part[] {
  const parts: Part[] = [];
  for (let from = 0, to = 0; from < counts.length; from = to) {
    let entries = 0;
    while (to < counts.length && entries + counts[to] <= maxEntries) entries += counts[to++];
    if (to === from) throw gpuFailed("a list does not fit its memory");
    if (entries > 0) parts.push({ list, firstPrefix: from, counts: counts.subarray(from, to), entries });
  }
  return parts;
}
