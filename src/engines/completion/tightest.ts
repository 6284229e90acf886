// The search that branches on the tightest line, in WASM and in TypeScript.

import { type PackedBoards, lowest, sizeOf } from "../../board/index.js";
import { MAX_WANTED } from "../backtrack/walk.js";
import type { Kernel } from "../wasm/kernel.js";
import type { OpenRows } from "./open-rows.js";

export interface Found {
  readonly found: number;
  /** In no order; none unless they were asked for. */
  readonly boards: PackedBoards;
}

/** Yields every few milliseconds, with the completions met since. */
export type OpenSearch = (rows: OpenRows, keep: boolean) => Iterable<Found>;

export const TIGHTEST_STEPS_PER_CALL = 20_000;
/** A search of this many rows takes a few milliseconds in TypeScript. */
const ROWS_PER_YIELD = 10;

export function tightestInWasm(kernel: Kernel): OpenSearch {
  return function* (rows, keep) {
    kernel.completion.startTightest(rows, 0n);
    for (let isOver = false; !isOver;) {
      const result = kernel.completion.runTightest(rows.length, TIGHTEST_STEPS_PER_CALL, keep ? MAX_WANTED : 0);
      isOver = result.isOver;
      yield result;
    }
  };
}

/** The twin of assembly/solve/tightest.ts for up to 32 rows. It branches on rows alone. */
export const tightestInTypeScript: OpenSearch = function* (rows, keep) {
  const n = rows.length;
  const frames = [...rows, 0n].map(() => Int32Array.from(rows, (open) => Number(BigInt.asIntN(32, open))));
  const queens = new Uint8Array(n);
  let [found, boards]: [number, number[]] = [0, []];

  function tightest(frame: Int32Array, empty: number): number {
    let [best, fewest] = [0, Infinity];
    for (let rest = empty; rest !== 0; rest &= rest - 1) {
      const y = lowest(rest);
      const squares = sizeOf(frame[y]);
      if (squares < fewest) [best, fewest] = [y, squares];
    }
    return best;
  }
  function place(depth: number, y: number, free: number): void {
    const queen = free & -free;
    queens[y] = lowest(queen);
    for (let row = 0; row < n; row++) {
      const distance = Math.abs(row - y);
      frames[depth + 1][row] = frames[depth][row] & ~(queen | (queen << distance) | (queen >>> distance));
    }
  }
  function search(depth: number, empty: number): void {
    if (empty === 0) {
      found++;
      if (keep) boards.push(...queens);
      return;
    }
    const y = tightest(frames[depth], empty);
    for (let free = frames[depth][y]; free !== 0; free &= free - 1) {
      place(depth, y, free);
      search(depth + 1, empty ^ (1 << y));
    }
  }
  function* searchInSteps(depth: number, empty: number): Generator<Found> {
    if (n - depth <= ROWS_PER_YIELD) search(depth, empty);
    yield { found, boards: new Uint8Array(boards) };
    [found, boards] = [0, []];
    if (n - depth <= ROWS_PER_YIELD) return;
    const y = tightest(frames[depth], empty);
    for (let free = frames[depth][y]; free !== 0; free &= free - 1) {
      place(depth, y, free);
      yield* searchInSteps(depth + 1, empty ^ (1 << y));
    }
  }
  yield* searchInSteps(0, (-1 >>> (32 - n)) | 0);
};
