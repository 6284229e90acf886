// The binding of assembly/split/.

import { MAX_SPLIT_SIZE } from "../../board/index.js";
import { type Block, Memory, blockAt, pointerOf } from "./memory.js";

export const CELL_BYTES = 4;
const MAX_HALF_WIDTH = Math.ceil(MAX_SPLIT_SIZE / 2);

/** A Q list against a P list, added to the panel at `offset` in `table`. */
export interface Join {
  readonly q: Block;
  readonly p: Block;
  readonly shift: number;
  readonly table: Block;
  readonly offset: number;
  /** A byte for each cell of the table, in which the sparse join then counts. */
  readonly lowBytes?: Block;
  readonly dense: boolean;
}

export interface SplitExports {
  OPEN_SQUARES: WebAssembly.Global;
  findLeads(table: number, width: number): void;
  beginPlacements(rows: number, width: number, leads: number): void;
  addPlacements(prefixRows: number, prefix: number): number;
  buildPList(slots: number, slotCount: number, dense: boolean): number;
  buildQList(slots: number, slotCount: number, lineBytes: number, dense: boolean): number;
  blockCount(q: number): number;
  joinDense(q: number, from: number, to: number, p: number, shift: number, table: number): void;
  joinSparse(q: number, from: number, to: number, p: number, shift: number, table: number, lowBytes: number): void;
  addLowBytes(table: number, lowBytes: number, count: number): void;
  bindTerms(terms: number, bytes: number, first: number, second: number): void;
  sumProducts(terms: number, bytes: number): bigint;
}

export class SplitKernel {
  private readonly wasm: SplitExports;
  private readonly memory: Memory;

  constructor(wasm: SplitExports, memory: Memory) {
    this.wasm = wasm;
    this.memory = memory;
  }

  /** The table by which a search finds the placements on these column sets, and no others. */
  storeLeads(sets: readonly number[], width: number): Block {
    const isWanted = new Uint16Array(2 ** width);
    for (const set of sets) isWanted[set] = 1;
    const leads = this.memory.store(isWanted);
    this.wasm.findLeads(pointerOf(leads), width);
    return leads;
  }

  /** Begins the placements from which the next lists are built. `open` has each row's allowed columns. */
  beginPlacements(rows: number, width: number, leads: Block, open: readonly number[] = []): void {
    new Uint16Array(this.memory.buffer, this.wasm.OPEN_SQUARES.value, MAX_HALF_WIDTH).fill(0xffff).set(open);
    this.wasm.beginPlacements(rows, width, pointerOf(leads));
  }

  /** Adds those whose first `prefixRows` columns are the digits of `prefix`, and returns how many there are in all. */
  addPlacements(prefixRows: number, prefix: number): number {
    return this.wasm.addPlacements(prefixRows, prefix);
  }

  buildPList(slots: Block, slotCount: number, dense: boolean): Block {
    return this.listAt(this.wasm.buildPList(pointerOf(slots), slotCount, dense));
  }

  buildQList(slots: Block, slotCount: number, lineBytes: number, dense: boolean): Block {
    return this.listAt(this.wasm.buildQList(pointerOf(slots), slotCount, lineBytes, dense));
  }

  blockCount(q: Block): number {
    return this.wasm.blockCount(pointerOf(q));
  }

  /** Takes blocks `from…to` of the Q list. */
  join({ q, p, shift, table, offset, lowBytes, dense }: Join, from: number, to: number): void {
    const cells = pointerOf(table) + offset;
    const bytes = lowBytes ? pointerOf(lowBytes) + offset / CELL_BYTES : 0;
    try {
      if (dense) this.wasm.joinDense(pointerOf(q), from, to, pointerOf(p), shift, cells);
      else this.wasm.joinSparse(pointerOf(q), from, to, pointerOf(p), shift, cells, bytes);
    } catch (cause) {
      throw joinFailure(cause);
    }
  }

  addLowBytes(table: Block, lowBytes: Block): void {
    try {
      this.wasm.addLowBytes(pointerOf(table), pointerOf(lowBytes), lowBytes.bytes);
    } catch (cause) {
      throw joinFailure(cause);
    }
  }

  /** `cells` holds pairs of byte offsets, into the first table and into the second. */
  storeTerms(cells: Uint32Array, first: Block, second: Block): Block {
    const terms = this.memory.store(cells);
    this.wasm.bindTerms(pointerOf(terms), terms.bytes, pointerOf(first), pointerOf(second));
    return terms;
  }

  sumProducts(terms: Block): bigint {
    return BigInt.asUintN(64, this.wasm.sumProducts(pointerOf(terms), terms.bytes));
  }

  /** Both kinds of list begin with their size. */
  private listAt(pointer: number): Block {
    return blockAt(pointer, new DataView(this.memory.buffer).getUint32(pointer >>> 0, true));
  }
}

/** A cell that wraps has the same trap as the allocator, and must not pass for a lack of memory. */
function joinFailure(cause: unknown): Error {
  return new Error(`A join of the colour split failed: ${String(cause)}`, { cause });
}
