// Finds every placement of one class on a set of rows. The lists are built from the result.

import { FALLING, MAX_WIDTH, checkedSize, fallingOf, nibble, risingOf } from "./layout";


@unmanaged
export class Placement {
  diagonals: u64;
  /** A nibble for each row of `rowOrder`: its queen's column. */
  path: u64;
  columns: u32;
}

export const PLACEMENT_BYTES: usize = offsetof<Placement>();

/** For each row, a u16 with the columns where a queen may stand. It is set before each search. */
export const OPEN_SQUARES = memory.data(MAX_WIDTH * 2, 2);

/** The rows of the last search, a nibble each, in the order in which it filled them. */
export let rowOrder: u64 = 0;
export let rowCount = 0;
export let columnCount = 0;

/** The result, in the order of the search: placements that begin alike lie together. */
export let placements: usize = 0;
export let placementsEnd: usize = 0;
let capacityEnd: usize = 0;

export function findPlacements(rows: i32, width: i32): void {
  assert(width <= MAX_WIDTH && rows >>> MAX_WIDTH == 0, "the half-board is too large");
  rowOrder = fromMiddleOutwards(rows);
  rowCount = popcnt(rows);
  columnCount = width;
  for (let at = 0; at < MAX_WIDTH * 2; at += 2) {
    store<u16>(at, u32(load<u16>(at, OPEN_SQUARES)) & ((1 << width) - 1), OPEN_SQUARES);
  }
  placementsEnd = placements;
  reserve();
  if (rowCount > 1) placeFrom(0, 0, 0, 0);
  else if (rowCount == 1) placeLast(0, 0, 0);
  else placementsEnd = record(placementsEnd, 0, 0, 0);
}

/** The middle rows have the busiest diagonals: they end a search soonest, and filter best. */
function fromMiddleOutwards(rows: i32): u64 {
  const twiceMiddle = ctz(rows) + 31 - clz(rows);
  let order: u64 = 0;
  for (let distance = MAX_WIDTH; distance >= 0; distance--) {
    for (let rest = rows; rest; rest &= rest - 1) {
      if (abs(2 * ctz(rest) - twiceMiddle) == distance) order = (order << 4) | ctz(rest);
    }
  }
  return order;
}

function placeFrom(depth: i32, columns: u32, diagonals: u64, path: u64): void {
  const i = nibble(rowOrder, depth);
  const isLastButOne = depth + 2 == rowCount;
  if (isLastButOne) reserve();
  for (let free = freeSquares(i, columns, diagonals); free; free &= free - 1) {
    const j = ctz(free);
    const nextColumns = columns | (1 << j);
    const nextDiagonals = diagonals | (firstSquare(i) << j);
    const nextPath = path | (u64(j) << (depth << 2));
    if (isLastButOne) placeLast(nextColumns, nextDiagonals, nextPath);
    else placeFrom(depth + 1, nextColumns, nextDiagonals, nextPath);
  }
}

// @ts-ignore: decorator
@inline
function placeLast(columns: u32, diagonals: u64, path: u64): void {
  const depth = rowCount - 1;
  const i = nibble(rowOrder, depth);
  const square = firstSquare(i);
  let end = placementsEnd;
  for (let free = freeSquares(i, columns, diagonals); free; free &= free - 1) {
    const j = ctz(free);
    end = record(end, columns | (1 << j), diagonals | (square << j), path | (u64(j) << (depth << 2)));
  }
  placementsEnd = end;
}

/** The diagonals of the square in column 0 of row i. Each column further is one bit higher. */
// @ts-ignore: decorator
@inline
function firstSquare(i: i32): u64 {
  return (u64(1) << risingOf(i, 0)) | (u64(1) << (FALLING + fallingOf(i, 0)));
}

// @ts-ignore: decorator
@inline
function freeSquares(i: i32, columns: u32, diagonals: u64): u32 {
  const attacked = u32((diagonals >> risingOf(i, 0)) | (diagonals >> (FALLING + fallingOf(i, 0))));
  return ~(columns | attacked) & u32(load<u16>(i << 1, OPEN_SQUARES));
}

// @ts-ignore: decorator
@inline
function record(at: usize, columns: u32, diagonals: u64, path: u64): usize {
  const placement = changetype<Placement>(at);
  placement.diagonals = diagonals;
  placement.path = path;
  placement.columns = columns;
  return at + PLACEMENT_BYTES;
}

/** Makes room for all that the last two rows can add. */
function reserve(): void {
  if (capacityEnd - placementsEnd >= PLACEMENT_BYTES * MAX_WIDTH * MAX_WIDTH) return;
  const used = placementsEnd - placements;
  const bytes = checkedSize(u64(used) + (used >> 1) + 65536);
  placements = placements ? heap.realloc(placements, bytes) : heap.alloc(bytes);
  placementsEnd = placements + used;
  capacityEnd = placements + bytes;
}
