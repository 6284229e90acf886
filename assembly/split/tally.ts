// Adds 1 to the cell of each pair that the sparse join finds. The cells lie all over the table, so most of the time goes
// in waiting for memory. Two things shorten the wait:
//
//   - The cells are listed first and counted later, in a loop so short that the processor fetches dozens at once.
//   - A large table is counted in a byte for each cell, which takes a quarter of the cache. A byte that wraps carries
//     256 into its cell, and `addLowBytes` adds what is left.

import { CELL_BYTES } from "./layout";

/** The most cells that may be listed between two calls of `listCellsTo`. */
export const MAX_NEW_CELLS = 2048;
const LIST_BYTES = MAX_NEW_CELLS * sizeof<u32>();
/** A u32 for each pair: its cell's offset in the table. */
const LISTED = memory.data(2 * LIST_BYTES, 16);

/** Where the next cell is listed. */
export let listEnd: usize = LISTED;
let table: usize = 0;
let lowBytes: usize = 0;

/** `bytes` is 0 for a table that is counted directly. */
export function beginTally(cells: usize, bytes: usize): void {
  table = cells;
  lowBytes = bytes;
  listEnd = LISTED;
}

// @ts-ignore: decorator
@inline
export function listCellsTo(end: usize): void {
  listEnd = end;
  if (end >= LISTED + LIST_BYTES) countListed();
}

export function countListed(): void {
  if (lowBytes) countInBytes(listEnd, table, lowBytes);
  else countInCells(listEnd, table);
  listEnd = LISTED;
}

function countInCells(end: usize, cells: usize): void {
  for (let at = LISTED; at < end; at += sizeof<u32>()) addToCell(cells + load<u32>(at), 1);
}

function countInBytes(end: usize, cells: usize, bytes: usize): void {
  for (let at = LISTED; at < end; at += sizeof<u32>()) {
    const offset = load<u32>(at);
    const count = u32(load<u8>(bytes + offset / CELL_BYTES)) + 1;
    store<u8>(bytes + offset / CELL_BYTES, count);
    if (count == 256) addToCell(cells + offset, 256);
  }
}

/** Adds each byte to its cell. */
export function addLowBytes(cells: usize, bytes: usize, count: usize): void {
  for (let index: usize = 0; index < count; index++) addToCell(cells + index * CELL_BYTES, load<u8>(bytes + index));
}

// @ts-ignore: decorator
@inline
function addToCell(cell: usize, amount: u32): void {
  const count = load<u32>(cell) + amount;
  if (count < amount) unreachable(); // a cell never wraps unnoticed
  store<u32>(cell, count);
}
