// Finds every placement of one class on a set of rows. The lists are built from the result.

import { FALLING, MAX_SLOTS, MAX_WIDTH, checkedSize, fallingOf, risingOf } from "./layout";

@unmanaged
export class Placement {
  diagonals: u64;
  /** Four bits a queen: her column. The top row is lowest. */
  path: u64;
  columns: u32;
}

const PLACEMENT_BYTES: usize = offsetof<Placement>();

/** The rows and the number of columns of the last search. */
export let placedRows = 0;
export let placedWidth = 0;

let placements: usize = 0;
let placementsEnd: usize = 0;
let capacityEnd: usize = 0;

export function findPlacements(rows: i32, width: i32): void {
  assert(width <= MAX_WIDTH && rows >>> MAX_WIDTH == 0, "the half-board is too large");
  placedRows = rows;
  placedWidth = width;
  placementsEnd = placements;
  if (rows) {
    placeFrom(rows, (1 << width) - 1, 0, 0, 0);
  } else {
    reserveRow();
    record(0, 0, 0);
  }
}

function placeFrom(rows: i32, open: u32, diagonals: u64, path: u64, pathBits: u64): void {
  const i = ctz(rows);
  const rest = rows & (rows - 1);
  const rising = risingOf(i, 0);
  const falling = FALLING + fallingOf(i, 0);
  const firstSquare = (u64(1) << rising) | (u64(1) << falling);
  let free = open & ~u32((diagonals >> rising) | (diagonals >> falling));
  if (!rest) reserveRow();
  for (; free; free &= free - 1) {
    const j = ctz(free);
    const nextOpen = open ^ (1 << j);
    const nextDiagonals = diagonals | (firstSquare << j);
    const nextPath = path | (u64(j) << pathBits);
    if (rest) placeFrom(rest, nextOpen, nextDiagonals, nextPath, pathBits + 4);
    else record(nextOpen ^ ((1 << placedWidth) - 1), nextDiagonals, nextPath);
  }
}

// @ts-ignore: decorator
@inline
function record(columns: u32, diagonals: u64, path: u64): void {
  const placement = changetype<Placement>(placementsEnd);
  placement.diagonals = diagonals;
  placement.path = path;
  placement.columns = columns;
  placementsEnd += PLACEMENT_BYTES;
}

/** Makes room for a queen on each square of the last row. */
// @ts-ignore: decorator
@inline
function reserveRow(): void {
  if (capacityEnd - placementsEnd < PLACEMENT_BYTES * MAX_WIDTH) grow();
}

function grow(): void {
  const used = placementsEnd - placements;
  const bytes = checkedSize(u64(used) + (used >> 1) + 65536);
  placements = placements ? heap.realloc(placements, bytes) : heap.alloc(bytes);
  placementsEnd = placements + used;
  capacityEnd = placements + bytes;
}

/** Where each slot's placements start in the selection; two more for the end and the unwanted. */
const STARTS = memory.data((MAX_SLOTS + 3) * 4, 4);

// @ts-ignore: decorator
@inline
export function slotStart(slot: i32): i32 {
  return load<i32>(slot << 2, STARTS);
}

/** `slots` has a u16 for each column set: its slot, or `slotCount` if it is not wanted. */
// @ts-ignore: decorator
@inline
export function slotOf(placement: Placement, slots: usize): i32 {
  return load<u16>(slots + (placement.columns << 1));
}

/**
 * Sorts the placements by slot, and returns pointers to them, which the caller frees. The wanted
 * ones come first and end at `slotStart(slotCount)`.
 */
export function sortBySlot(slots: usize, slotCount: i32): usize {
  assert(slotCount <= MAX_SLOTS, "too many column sets");
  memory.fill(STARTS, 0, (slotCount + 3) << 2);
  for (let at = placements; at < placementsEnd; at += PLACEMENT_BYTES) {
    const tally = STARTS + ((slotOf(changetype<Placement>(at), slots) + 2) << 2);
    store<i32>(tally, load<i32>(tally) + 1);
  }
  for (let slot = 1; slot <= slotCount + 1; slot++) {
    store<i32>(slot << 2, slotStart(slot) + slotStart(slot - 1), STARTS);
  }
  // Each start stands one place late, and filling its slot moves it to the next slot's start.
  const order = heap.alloc(((placementsEnd - placements) / PLACEMENT_BYTES) << 2);
  for (let at = placements; at < placementsEnd; at += PLACEMENT_BYTES) {
    const next = STARTS + ((slotOf(changetype<Placement>(at), slots) + 1) << 2);
    const index = load<i32>(next);
    store<usize>(order + (index << 2), at);
    store<i32>(next, index + 1);
  }
  return order;
}

// @ts-ignore: decorator
@inline
export function placementAt(order: usize, index: i32): Placement {
  return load<Placement>(order + (index << 2));
}
