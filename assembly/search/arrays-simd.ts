// The search of arrays.ts, with a row tested 16 squares at a time. A row's squares are neighbours
// in all three arrays:
//
//   A + n − 1       │ x=0 │ x=1 │ … │ x=15 │
//   B + n − 1 + y   │ x=0 │ x=1 │ … │ x=15 │   OR, then one bit from each lane
//   C + n − 1 − y   │ x=0 │ x=1 │ … │ x=15 │

import { A, B, C, FREE, H, MAX_SIZE, TAKEN, keepBoard, mark, resume, stopAt } from "./state";

// For each row above the current one, a bit a square: its free squares not yet tried, and the
// squares of the next row that the queens above it leave free.
const UNTRIED = memory.data(MAX_SIZE * 4, 4);
const BELOW = memory.data(MAX_SIZE * 4, 4);

/** Takes and returns the same as `searchArrays`. */
export function searchArraysSimd(n: i32, floor: i32, goal: i32, row: i32, budget: i32, wanted: i32): i32 {
  resume(n, goal, row, wanted);
  restoreUntried(n, floor, row);
  let y = row;
  let untried = freeSquares(n, y) & squaresFrom(load<u8>(y, H));
  let below = freeSquares(n, y + 1);
  let found = 0;
  while (true) {
    if (!untried) {
      if (--y < floor) break;
      mark(n, load<u8>(y, H), y, FREE);
      untried = load<u32>(y << 2, UNTRIED);
      below = load<u32>(y << 2, BELOW);
      continue;
    }
    const x = i32(ctz(untried));
    untried &= untried - 1;
    if (y + 1 < goal) {
      // Read before she is marked: a vector load would have to wait for the three byte stores.
      const nextBelow = freeSquares(n, y + 2) & ~attackedBy(x, 2);
      let next = below & ~attackedBy(x, 1);
      if (y + 2 < goal) next &= ~deadEnds(nextBelow);
      if (!next) continue;
      store<u8>(y, x, H);
      store<u32>(y << 2, untried, UNTRIED);
      store<u32>(y << 2, below, BELOW);
      below = nextBelow;
      mark(n, x, y++, TAKEN);
      untried = next;
      if (--budget == 0) break;
    } else {
      store<u8>(y, x, H);
      if (wanted) keepBoard(found, goal);
      if (++found == wanted) break;
    }
  }
  stopAt(min(n, i32(ctz(untried))), y);
  return found;
}

/** Lifts the queens from `floor` down and sets them again, noting what each row has left. */
function restoreUntried(n: i32, floor: i32, row: i32): void {
  for (let y = floor; y < row; y++) mark(n, load<u8>(y, H), y, FREE);
  for (let y = floor; y < row; y++) {
    const x: i32 = load<u8>(y, H);
    store<u32>(y << 2, freeSquares(n, y) & squaresFrom(x + 1), UNTRIED);
    store<u32>(y << 2, freeSquares(n, y + 1), BELOW);
    mark(n, x, y, TAKEN);
  }
}

/** The squares from which a queen attacks all of `below`: those above both its first and its last. */
// @ts-ignore: decorator
@inline
function deadEnds(below: u32): u32 {
  return select<u32>(attackedBy(ctz(below), 1) & attackedBy(31 - clz(below), 1), u32.MAX_VALUE, below);
}

/** The three squares that a queen in column x attacks, so many rows below her. */
// @ts-ignore: decorator
@inline
function attackedBy(x: i32, rows: i32): u32 {
  return u32((u64(1 | (1 << rows) | (1 << (2 * rows))) << x) >> rows);
}

// @ts-ignore: decorator
@inline
function squaresFrom(x: i32): u32 {
  return u32(u64.MAX_VALUE << x);
}

// @ts-ignore: decorator
@inline
function freeSquares(n: i32, y: i32): u32 {
  let attacked = attackedSquares(n - 1, y);
  if (n > 16) attacked |= attackedSquares(n - 1 + 16, y) << 16;
  return ~(attacked | squaresFrom(n));
}

// @ts-ignore: decorator
@inline
function attackedSquares(first: i32, y: i32): u32 {
  // The row under the last is read too, though never used. It starts a byte before C.
  const diagonals = v128.or(v128.load(first + y, B), v128.load(first - y + 1, C - 1));
  return i8x16.bitmask(v128.or(v128.load(first, A), diagonals));
}
