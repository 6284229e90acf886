// The search of arrays.ts, with a row tested 16 squares at a time. A row's squares are neighbours
// in all three arrays:
//
//   A + n − 1       │ x=0 │ x=1 │ … │ x=15 │
//   B + n − 1 + y   │ x=0 │ x=1 │ … │ x=15 │   OR, then one bit from each lane
//   C + n − 1 − y   │ x=0 │ x=1 │ … │ x=15 │

import { A, B, C, FREE, H, MAX_SIZE, TAKEN, keepBoard, mark, resume, stopAt } from "./state";

/** For each row above the current one, the free squares not yet tried. */
const UNTRIED = memory.data(MAX_SIZE * 4, 4);

/** Takes and returns the same as `searchArrays`. */
export function searchArraysSimd(n: i32, floor: i32, goal: i32, row: i32, budget: i32, wanted: i32): i32 {
  resume(n, goal, row, wanted);
  restoreUntried(n, floor, row);
  let y = row;
  let untried = freeSquares(n, y) & squaresFrom(load<u8>(y, H));
  let found = 0;
  while (true) {
    if (!untried) {
      if (--y < floor) break;
      mark(n, load<u8>(y, H), y, FREE);
      untried = load<u32>(y << 2, UNTRIED);
      continue;
    }
    const x = i32(ctz(untried));
    untried &= untried - 1;
    store<u8>(y, x, H);
    if (y + 1 < goal) {
      store<u32>(y << 2, untried, UNTRIED);
      mark(n, x, y++, TAKEN);
      untried = freeSquares(n, y);
      if (--budget == 0) break;
    } else {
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
    mark(n, x, y, TAKEN);
  }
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
  const diagonals = v128.or(v128.load(first + y, B), v128.load(first - y, C));
  return i8x16.bitmask(v128.or(v128.load(first, A), diagonals));
}
