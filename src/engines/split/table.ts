// A table in WASM memory, with the lists that fill its panels.
// One Q list for many sets of rows would be quicker to join, but making it costs more than that saves.

import type { Steps } from "../steps.js";
import type { Kernel } from "../wasm/kernel.js";
import type { Block } from "../wasm/memory.js";
import { CELL_BYTES } from "../wasm/split.js";
import { type ClassRows, LIST_LIMITS, ListCache, type ListLimits } from "./list-cache.js";
import { type Panel, type Slots, endOf } from "./panel.js";

export interface TableShape {
  readonly panels: readonly Panel[];
  /** How many columns Q has to choose from, and how many P. */
  readonly evens: number;
  readonly odds: number;
  readonly dense: boolean;
  /** How many lists one set of rows may have. */
  readonly variants?: number;
  readonly limits?: ListLimits;
  /** From this size on, the sparse join counts in a byte for each cell. */
  readonly largeBytes?: number;
}

/** Keeps a call to a few milliseconds: Q blocks times the bytes of the P list. */
const WORK_PER_CALL = 2 ** 24;
/** A table of this size is far beyond a core's own cache. */
const LARGE_BYTES = 2 ** 21;

export class Table {
  readonly cells: Block;
  private readonly kernel: Kernel;
  private readonly shape: TableShape;
  private readonly lowBytes?: Block;
  private readonly slots: readonly Block[];
  private readonly qLists: ListCache;
  private readonly pLists: ListCache;

  constructor(kernel: Kernel, shape: TableShape) {
    const { panels, evens, odds, dense, variants = 1, limits = LIST_LIMITS, largeBytes = LARGE_BYTES } = shape;
    this.kernel = kernel;
    this.shape = shape;
    this.cells = kernel.memory.allocate(endOf(panels.at(-1)!));
    if (!dense && this.cells.bytes >= largeBytes) this.lowBytes = kernel.memory.allocate(this.cells.bytes / CELL_BYTES);
    const qSlots = panels.map(({ q }) => kernel.memory.store(q.bySet));
    const pSlots = panels.map(({ p }) => kernel.memory.store(p.bySet));
    this.slots = [...qSlots, ...pSlots];
    const cacheOf = (width: number, sides: readonly Slots[], build: () => Block[]): ListCache =>
      new ListCache(kernel, { width, sets: sides.flatMap(({ sets }) => sets), variants, build }, limits);
    this.qLists = cacheOf(
      evens,
      panels.map(({ q }) => q),
      () => panels.map(({ q, lineBytes }, index) => kernel.split.buildQList(qSlots[index], q.count, lineBytes, dense)),
    );
    this.pLists = cacheOf(
      odds,
      panels.map(({ p }) => p),
      () => panels.map(({ p }, index) => kernel.split.buildPList(pSlots[index], p.count, dense)),
    );
  }

  clear(): void {
    this.kernel.memory.clear(this.cells);
  }

  /** Adds the pairs that fit. P's row i lies just below Q's row i + shift. */
  *add(qRows: ClassRows, pRows: ClassRows, shift: number): Steps<void> {
    const { kernel, qLists, pLists, cells, lowBytes } = this;
    const { panels, dense } = this.shape;
    if (lowBytes) kernel.memory.clear(lowBytes);
    let qPrefix = 0;
    do {
      const qPart = qLists.kept(qRows, qPrefix) ?? (yield* qLists.make(qRows, qPrefix));
      let pPrefix = 0;
      do {
        const pPart = pLists.kept(pRows, pPrefix) ?? (yield* pLists.make(pRows, pPrefix));
        for (let panel = 0; panel < panels.length; panel++) {
          const join = {
            q: qPart.lists[panel],
            p: pPart.lists[panel],
            shift,
            table: cells,
            offset: panels[panel].offset,
            lowBytes,
            dense,
          };
          const blocks = kernel.split.blockCount(join.q);
          const step = Math.ceil(WORK_PER_CALL / join.p.bytes);
          for (let from = 0; from < blocks; from += step) {
            kernel.split.join(join, from, Math.min(blocks, from + step));
            yield;
          }
        }
        pPrefix = pPart.next;
      } while (pPrefix !== 0);
      qPrefix = qPart.next;
    } while (qPrefix !== 0);
    if (lowBytes) kernel.split.addLowBytes(cells, lowBytes);
  }

  release(): void {
    this.qLists.release();
    this.pLists.release();
    for (const block of [this.cells, ...this.slots]) this.kernel.memory.release(block);
    if (this.lowBytes) this.kernel.memory.release(this.lowBytes);
  }
}
