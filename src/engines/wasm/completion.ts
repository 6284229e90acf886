// The binding of assembly/solve/.

import type { PackedBoards } from "../../board/index.js";
import type { OpenRows } from "../completion/open-rows.js";
import { Memory, pointerOf } from "./memory.js";

/** A large puzzle in flat arrays, which reach a worker quickly. */
export interface FlatPuzzle {
  readonly n: number;
  /** Pairs of a row and a column. They must not clash. */
  readonly queens: Uint32Array;
  /** Each is row × n + column, in ascending order. */
  readonly blocks: Float64Array;
  readonly diagonals: Uint32Array;
}

export interface LocalSearch {
  /** Returns how many rows are not yet known to be safe. */
  run(moves: number): number;
  columns(): Uint32Array;
  release(): void;
}

export interface CompletionExports {
  OPEN_ROWS: WebAssembly.Global;
  FINDS: WebAssembly.Global;
  emptyRows: WebAssembly.Global;
  startTightest(n: number, seed: bigint): void;
  runTightest(budget: number, wanted: number): number;
  localScratchBytes(n: number): number;
  startLocal(n: number, board: number, scratch: number, blocks: number, count: number, seed: bigint): void;
  excludeDiagonal(value: number, isRising: number): void;
  runLocal(budget: number): number;
}

export class CompletionKernel {
  private readonly wasm: CompletionExports;
  private readonly memory: Memory;

  constructor(wasm: CompletionExports, memory: Memory) {
    this.wasm = wasm;
    this.memory = memory;
  }

  startTightest(rows: OpenRows, seed: bigint): void {
    new BigUint64Array(this.memory.buffer, this.wasm.OPEN_ROWS.value, rows.length).set(rows);
    this.wasm.startTightest(rows.length, seed);
  }

  runTightest(n: number, budget: number, wanted: number): { found: number; boards: PackedBoards; isOver: boolean } {
    const found = this.wasm.runTightest(budget, wanted);
    const boards = this.memory.bytesAt(this.wasm.FINDS.value, wanted === 0 ? 0 : found * n).slice();
    return { found, boards, isOver: this.wasm.emptyRows.value > n };
  }

  startLocal({ n, queens, blocks, diagonals }: FlatPuzzle, seed: bigint): LocalSearch {
    const { wasm } = this;
    const held = [
      this.memory.allocate(wasm.localScratchBytes(n)),
      this.memory.allocate(4 * n),
      this.memory.store(blocks),
    ];
    const [scratch, board, sortedBlocks] = held.map(pointerOf);
    const columns = (): Uint32Array => new Uint32Array(this.memory.buffer, board, n);
    this.memory.clear(held[0]);
    const start = columns().fill(-1);
    for (let at = 0; at < queens.length; at += 2) start[queens[at]] = queens[at + 1];
    wasm.startLocal(n, board, scratch, sortedBlocks, blocks.length, seed);
    for (let at = 0; at < diagonals.length; at += 2) wasm.excludeDiagonal(diagonals[at], diagonals[at + 1]);
    return {
      run: wasm.runLocal,
      columns: () => columns().slice(),
      release: () => held.forEach((block) => this.memory.release(block)),
    };
  }
}
