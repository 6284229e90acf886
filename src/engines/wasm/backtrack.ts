// The binding of assembly/search/.

import type { PackedBoards } from "../../board/index.js";
import type { RowMasks } from "../backtrack/bits.js";
import type { Prefixes, WalkRequest, WalkResult } from "../backtrack/walk.js";
import { Memory, pointerOf } from "./memory.js";

type SearchExport = (n: number, floor: number, goal: number, row: number, budget: number, wanted: number) => number;

export interface BacktrackExports {
  H: WebAssembly.Global;
  BOARDS: WebAssembly.Global;
  stoppedRow: WebAssembly.Global;
  searchArrays: SearchExport;
  searchArraysSimd: SearchExport;
  countBits(...masks: RowMasks): number;
  listUnder(n: number, prefixes: number, count: number, rows: number): number;
  listed: WebAssembly.Global;
}

export class BacktrackKernel {
  readonly countBits: (...masks: RowMasks) => number;
  private readonly wasm: BacktrackExports;
  private readonly memory: Memory;

  constructor(wasm: BacktrackExports, memory: Memory) {
    this.wasm = wasm;
    this.memory = memory;
    this.countBits = wasm.countBits;
  }

  walkArrays(request: WalkRequest): WalkResult {
    return this.walk(this.wasm.searchArrays, request);
  }

  walkArraysSimd(request: WalkRequest): WalkResult {
    return this.walk(this.wasm.searchArraysSimd, request);
  }

  listUnder({ n, depth, count, packed }: Prefixes): PackedBoards {
    const prefixes = this.memory.store(packed);
    const bytes = this.wasm.listUnder(n, pointerOf(prefixes), count, depth);
    this.memory.release(prefixes);
    return this.memory.bytesAt(this.wasm.listed.value, bytes).slice();
  }

  private walk(search: SearchExport, { n, cursor, floor, goal, budget, wanted }: WalkRequest): WalkResult {
    const h = this.memory.bytesAt(this.wasm.H.value, n);
    h.set(cursor);
    const found = search(n, floor, goal, cursor.length - 1, budget, wanted);
    const row: number = this.wasm.stoppedRow.value;
    return {
      found,
      boards: this.memory.bytesAt(this.wasm.BOARDS.value, wanted === 0 ? 0 : found * goal).slice(),
      cursor: row < floor ? null : [...h.subarray(0, row + 1)],
    };
  }
}
