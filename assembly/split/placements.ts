// Finds every placement of one class on a set of rows. The lists are built from the result.
// Like search/levels.ts, it expands a buffer of nodes at a time, so that no branch hangs on the data.

import { FALLING, MAX_WIDTH, checkedSize, fallingOf, nibble, risingOf } from "./layout";


@unmanaged
export class Placement {
  diagonals: u64;
  /** A nibble for each row of `rowOrder`: its queen's column. */
  path: u64;
  columns: u32;
  /** During the search: the free squares of its next row that are not yet tried. */
  untried: u32;
}

export const PLACEMENT_BYTES: usize = offsetof<Placement>();
const BUFFER_BYTES: usize = 256 * PLACEMENT_BYTES;
const BUFFERS = memory.data(MAX_WIDTH * i32(BUFFER_BYTES), 16);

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
  placementsEnd = placements;
  reserve();
  const free = openSquares(nibble(rowOrder, 0));
  record(rows ? BUFFERS : placements, 0, 0, 0, free);
  if (!rows) placementsEnd += PLACEMENT_BYTES;
  else if (free) placeRow(0, BUFFERS, BUFFERS + PLACEMENT_BYTES);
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

/** Gives each partial placement in `at…end` its next queen, in every way. */
function placeRow(depth: i32, at: usize, end: usize): void {
  const isLast = depth + 1 == rowCount;
  const square = firstSquare(nibble(rowOrder, depth));
  const next = nibble(rowOrder, depth + 1);
  const open = openSquares(next);
  while (at < end) {
    if (isLast) reserve();
    const children = isLast ? placementsEnd : BUFFERS + usize(depth + 1) * BUFFER_BYTES;
    let out = children;
    do {
      const parent = changetype<Placement>(at);
      const untried = parent.untried;
      const j = ctz(untried);
      const columns = parent.columns | (1 << j);
      const diagonals = parent.diagonals | (square << j);
      const free = (open & ~(columns | attackedIn(next, diagonals))) | u32(isLast);
      // A dead end is written too, and then overwritten.
      record(out, columns, diagonals, parent.path | (u64(j) << (depth << 2)), free);
      out += select<usize>(PLACEMENT_BYTES, 0, free);
      const rest = untried & (untried - 1);
      parent.untried = rest;
      at += select<usize>(0, PLACEMENT_BYTES, rest);
    } while (at < end && out < children + BUFFER_BYTES);
    if (isLast) placementsEnd = out;
    else placeRow(depth + 1, children, out);
  }
}

/** The diagonals of the square in column 0 of row i. Each column further is one bit higher. */
// @ts-ignore: decorator
@inline
function firstSquare(i: i32): u64 {
  return (u64(1) << risingOf(i, 0)) | (u64(1) << (FALLING + fallingOf(i, 0)));
}

// @ts-ignore: decorator
@inline
function attackedIn(i: i32, diagonals: u64): u32 {
  return u32((diagonals >> risingOf(i, 0)) | (diagonals >> (FALLING + fallingOf(i, 0))));
}

function openSquares(i: i32): u32 {
  return u32(load<u16>(i << 1, OPEN_SQUARES)) & ((1 << columnCount) - 1);
}

// @ts-ignore: decorator
@inline
function record(at: usize, columns: u32, diagonals: u64, path: u64, untried: u32): void {
  const placement = changetype<Placement>(at);
  placement.diagonals = diagonals;
  placement.path = path;
  placement.columns = columns;
  placement.untried = untried;
}

/** Makes room for one more buffer of placements. */
function reserve(): void {
  if (capacityEnd - placementsEnd >= BUFFER_BYTES) return;
  const used = placementsEnd - placements;
  const bytes = checkedSize(u64(used) + (used >> 1) + 65536);
  placements = placements ? heap.realloc(placements, bytes) : heap.alloc(bytes);
  placementsEnd = placements + used;
  capacityEnd = placements + bytes;
}
