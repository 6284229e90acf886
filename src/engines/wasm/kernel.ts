// The one module that knows WASM pointers. The rest of the project holds opaque blocks.

import { instantiateSync } from "@assemblyscript/loader";
import type { PackedBoards } from "../../board/board.js";
import { MAX_SPLIT_SIZE } from "../../board/size.js";
import type { RowMasks } from "../backtrack/bits.js";
import type { Prefixes } from "../backtrack/listing.js";
import type { WalkRequest, WalkResult } from "../backtrack/walk.js";
import type { OpenRows } from "../completion/open-rows.js";
import type { FlatPuzzle } from "../completion/solvers.js";

const POINTER: unique symbol = Symbol("pointer");
const MAX_HALF_WIDTH = Math.ceil(MAX_SPLIT_SIZE / 2);

/** A piece of linear memory, to be given back with `release`. */
export interface Block {
  readonly [POINTER]: number;
  readonly bytes: number;
}

/** A Q list against a P list, added to the panel at `offset` in `table`. */
export interface Join {
  readonly q: Block;
  readonly p: Block;
  readonly shift: number;
  readonly table: Block;
  readonly offset: number;
  readonly dense: boolean;
}

export interface LocalSearch {
  /** Returns how many rows are not yet known to be safe. */
  run(moves: number): number;
  columns(): Uint32Array;
  release(): void;
}

type SearchExport = (n: number, floor: number, goal: number, row: number, budget: number, wanted: number) => number;
type JoinExport = (q: number, from: number, to: number, p: number, shift: number, table: number) => void;

/** What assembly/index.ts exports. */
type Exports = {
  memory: WebAssembly.Memory;
  H: WebAssembly.Global;
  BOARDS: WebAssembly.Global;
  stoppedRow: WebAssembly.Global;
  searchArrays: SearchExport;
  searchArraysSimd: SearchExport;
  countBits(...masks: RowMasks): number;
  listUnder(n: number, prefixes: number, count: number, rows: number): number;
  listed: WebAssembly.Global;
  OPEN_SQUARES: WebAssembly.Global;
  findLeads(table: number, width: number): void;
  beginPlacements(rows: number, width: number, leads: number): void;
  addPlacements(prefixRows: number, prefix: number): number;
  buildPList(slots: number, slotCount: number, dense: boolean): number;
  buildQList(slots: number, slotCount: number, lineBytes: number, dense: boolean): number;
  blockCount(q: number): number;
  joinDense: JoinExport;
  joinSparse: JoinExport;
  bindTerms(terms: number, bytes: number, first: number, second: number): void;
  sumProducts(terms: number, bytes: number): bigint;
  OPEN_ROWS: WebAssembly.Global;
  FINDS: WebAssembly.Global;
  emptyRows: WebAssembly.Global;
  startTightest(n: number, seed: bigint): void;
  runTightest(budget: number, wanted: number): number;
  localScratchBytes(n: number): number;
  startLocal(n: number, board: number, scratch: number, blocks: number, count: number, seed: bigint): void;
  excludeDiagonal(value: number, isRising: number): void;
  runLocal(budget: number): number;
  allocate(bytes: number): number;
  release(pointer: number): void;
};

/** One instance of the WASM module, with its own memory. */
export class Kernel {
  readonly countBits: (...masks: RowMasks) => number;
  private readonly wasm: Exports;

  constructor(module: WebAssembly.Module) {
    // The loader supplies `abort`, which turns a failed assertion into an error with its message.
    // Its own exports wrap each call, so the calls go to the instance.
    this.wasm = instantiateSync(module, {}).instance.exports as Exports;
    this.countBits = this.wasm.countBits;
  }

  /** Linear memory never shrinks, so this is also the most that was ever in use. */
  get memoryBytes(): number {
    return this.wasm.memory.buffer.byteLength;
  }

  walkArrays(request: WalkRequest): WalkResult {
    return this.walk(this.wasm.searchArrays, request);
  }

  walkArraysSimd(request: WalkRequest): WalkResult {
    return this.walk(this.wasm.searchArraysSimd, request);
  }

  listUnder({ n, depth, count, packed }: Prefixes): PackedBoards {
    const prefixes = this.store(packed);
    const bytes = this.wasm.listUnder(n, prefixes[POINTER], count, depth);
    this.release(prefixes);
    return this.view(this.wasm.listed.value >>> 0, bytes).slice();
  }

  startTightest(rows: OpenRows, seed: bigint): void {
    new BigUint64Array(this.wasm.memory.buffer, this.wasm.OPEN_ROWS.value, rows.length).set(rows);
    this.wasm.startTightest(rows.length, seed);
  }

  runTightest(n: number, budget: number, wanted: number): { found: number; boards: PackedBoards; isOver: boolean } {
    const found = this.wasm.runTightest(budget, wanted);
    const boards = this.view(this.wasm.FINDS.value, wanted === 0 ? 0 : found * n).slice();
    return { found, boards, isOver: this.wasm.emptyRows.value > n };
  }

  startLocal({ n, queens, blocks, diagonals }: FlatPuzzle, seed: bigint): LocalSearch {
    const { wasm } = this;
    const held = [this.allocate(wasm.localScratchBytes(n)), this.allocate(4 * n), this.store(blocks)];
    const [scratch, board, sortedBlocks] = held.map((block) => block[POINTER]);
    const columns = (): Uint32Array => new Uint32Array(wasm.memory.buffer, board, n);
    this.clear(held[0]);
    const start = columns().fill(-1);
    for (let at = 0; at < queens.length; at += 2) start[queens[at]] = queens[at + 1];
    wasm.startLocal(n, board, scratch, sortedBlocks, blocks.length, seed);
    for (let at = 0; at < diagonals.length; at += 2) wasm.excludeDiagonal(diagonals[at], diagonals[at + 1]);
    return {
      run: wasm.runLocal,
      columns: () => columns().slice(),
      release: () => held.forEach((block) => this.release(block)),
    };
  }

  allocate(bytes: number): Block {
    return { [POINTER]: this.wasm.allocate(bytes) >>> 0, bytes };
  }

  store(values: ArrayBufferView): Block {
    const block = this.allocate(values.byteLength);
    this.view(block[POINTER], block.bytes).set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    return block;
  }

  clear(block: Block): void {
    this.view(block[POINTER], block.bytes).fill(0);
  }

  release(block: Block): void {
    this.wasm.release(block[POINTER]);
  }

  /** The table by which a search finds the placements on these column sets, and no others. */
  storeLeads(sets: readonly number[], width: number): Block {
    const isWanted = new Uint16Array(2 ** width);
    for (const set of sets) isWanted[set] = 1;
    const leads = this.store(isWanted);
    this.wasm.findLeads(leads[POINTER], width);
    return leads;
  }

  /** Begins the placements from which the next lists are built. `open` has each row's allowed columns. */
  beginPlacements(rows: number, width: number, leads: Block, open: readonly number[] = []): void {
    new Uint16Array(this.wasm.memory.buffer, this.wasm.OPEN_SQUARES.value, MAX_HALF_WIDTH).fill(0xffff).set(open);
    this.wasm.beginPlacements(rows, width, leads[POINTER]);
  }

  /** Adds those whose first `prefixRows` columns are the digits of `prefix`, and returns how many there are in all. */
  addPlacements(prefixRows: number, prefix: number): number {
    return this.wasm.addPlacements(prefixRows, prefix);
  }

  buildPList(slots: Block, slotCount: number, dense: boolean): Block {
    return this.listAt(this.wasm.buildPList(slots[POINTER], slotCount, dense));
  }

  buildQList(slots: Block, slotCount: number, lineBytes: number, dense: boolean): Block {
    return this.listAt(this.wasm.buildQList(slots[POINTER], slotCount, lineBytes, dense));
  }

  blockCount(q: Block): number {
    return this.wasm.blockCount(q[POINTER]);
  }

  /** Takes blocks `from…to` of the Q list. */
  join({ q, p, shift, table, offset, dense }: Join, from: number, to: number): void {
    const join = dense ? this.wasm.joinDense : this.wasm.joinSparse;
    join(q[POINTER], from, to, p[POINTER], shift, table[POINTER] + offset);
  }

  /** `cells` holds pairs of byte offsets, into the first table and into the second. */
  storeTerms(cells: Uint32Array, first: Block, second: Block): Block {
    const terms = this.store(cells);
    this.wasm.bindTerms(terms[POINTER], terms.bytes, first[POINTER], second[POINTER]);
    return terms;
  }

  sumProducts(terms: Block): bigint {
    return BigInt.asUintN(64, this.wasm.sumProducts(terms[POINTER], terms.bytes));
  }

  private walk(search: SearchExport, { n, cursor, floor, goal, budget, wanted }: WalkRequest): WalkResult {
    const h = this.view(this.wasm.H.value, n);
    h.set(cursor);
    const found = search(n, floor, goal, cursor.length - 1, budget, wanted);
    const row: number = this.wasm.stoppedRow.value;
    return {
      found,
      boards: this.view(this.wasm.BOARDS.value, wanted === 0 ? 0 : found * goal).slice(),
      cursor: row < floor ? null : [...h.subarray(0, row + 1)],
    };
  }

  /** Both kinds of list begin with their size. */
  private listAt(signedPointer: number): Block {
    const pointer = signedPointer >>> 0;
    return { [POINTER]: pointer, bytes: new DataView(this.wasm.memory.buffer).getUint32(pointer, true) };
  }

  /** Growing the memory detaches views, so none is kept. */
  private view(pointer: number, bytes: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer, pointer, bytes);
  }
}
