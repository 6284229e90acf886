// The A/B/C/H search: the twin of assembly/search/arrays.ts, where the arrays are drawn.

import { MAX_SEARCH_SIZE } from "../../board/size.js";
import type { WalkRequest, WalkResult } from "./walk.js";

// Constant arrays let the compiler fix their addresses and lengths.
const A = new Uint8Array(3 * MAX_SEARCH_SIZE - 2);
const B = new Uint8Array(3 * MAX_SEARCH_SIZE - 2);
const C = new Uint8Array(3 * MAX_SEARCH_SIZE - 2);
const H = new Uint8Array(MAX_SEARCH_SIZE);

const TAKEN = 1;
const FREE = 0;

// `| 0` spares the compiler a check for overflow in each sum.
function mark(n: number, x: number, y: number, value: number): void {
  A[(x + n - 1) | 0] = value;
  B[(x + y + n - 1) | 0] = value;
  C[(x - y + n - 1) | 0] = value;
}

function isAttacked(n: number, x: number, y: number): boolean {
  return (A[(x + n - 1) | 0] | B[(x + y + n - 1) | 0] | C[(x - y + n - 1) | 0]) !== 0;
}

export function walkArrays({ n, cursor, floor, goal, budget, wanted }: WalkRequest): WalkResult {
  for (const array of [A, B, C]) array.fill(FREE);
  H.set(cursor);
  let y = cursor.length - 1;
  for (let row = 0; row < y; row++) mark(n, H[row], row, TAKEN);

  const boards = new Uint8Array(wanted * goal);
  let x = H[y];
  let found = 0;
  for (;;) {
    while (x < n && isAttacked(n, x, y)) x++;
    if (x >= n) {
      if (--y < floor) break;
      x = H[y];
      mark(n, x++, y, FREE);
    } else if (y + 1 < goal) {
      H[y] = x;
      mark(n, x, y++, TAKEN);
      x = 0;
      if (--budget === 0) break;
    } else {
      H[y] = x++;
      if (wanted !== 0) boards.set(H.subarray(0, goal), found * goal);
      if (++found === wanted) break;
    }
  }
  return { found, boards: boards.slice(0, found * goal), cursor: y < floor ? null : [...H.subarray(0, y), x] };
}
