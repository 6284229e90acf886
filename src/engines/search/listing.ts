import type { PackedBoards } from "../../board/board.js";
import { walkArrays } from "./arrays.js";
import { ROWS_PER_CALL } from "./prefix-counter.js";
import { type Cursor, MAX_WANTED, NO_BUDGET } from "./walk.js";

/** The units of a list: placements of the top `depth` rows, in order. */
export interface Prefixes {
  readonly n: number;
  readonly depth: number;
  readonly count: number;
  readonly packed: PackedBoards;
}

/** Deep enough that the search under one prefix takes milliseconds. */
export function listingDepth(n: number): number {
  return Math.min(n - 1, Math.max(2, n - ROWS_PER_CALL));
}

/** What the kernel's `listUnder` gives, for where WASM did not load. */
export function listUnderByArrays({ n, depth, count, packed }: Prefixes): PackedBoards {
  const rows: number[] = [];
  for (let index = 0; index < count; index++) {
    let cursor: Cursor | null = [...packed.subarray(index * depth, (index + 1) * depth), 0];
    while (cursor) {
      const result = walkArrays({ n, cursor, floor: depth, goal: n, budget: NO_BUDGET, wanted: MAX_WANTED });
      for (const column of result.boards) rows.push(column);
      cursor = result.cursor;
    }
  }
  return new Uint8Array(rows);
}
