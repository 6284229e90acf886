// A Q list: the placements on even columns, in bit-sliced blocks. layout.ts draws it.

import { writeFreeBitmaps } from "./bitmaps";
import { groupByDiagonals } from "./grouping";
import { BITSET_BYTES, BLOCK_ENTRIES, DIAGONALS, allocateList, bodyOf } from "./layout";
import { placementAt, slotOf, slotStart, sortBySlot } from "./placements";

@unmanaged
export class QList {
  bytes: usize;
  blockCount: i32;
  blocks: usize;
}

/** The diagonals that every entry of the block uses. */
export const BLOCK_SHARED = 0;
export const BLOCK_FREE = BITSET_BYTES;
export const BLOCK_LINES = BLOCK_FREE + DIAGONALS * BITSET_BYTES;
const BLOCK_BYTES = BLOCK_LINES + BLOCK_ENTRIES * 4;

export function blockCount(list: QList): i32 {
  return list.blockCount;
}

export function blockAt(list: QList, index: i32): usize {
  assert(u32(index) < u32(list.blockCount), "no such block");
  return list.blocks + index * BLOCK_BYTES;
}

/** Builds the list from the last `findPlacements`, for a table whose lines have `lineBytes`. */
export function buildQList(slots: usize, slotCount: i32, lineBytes: i32): QList {
  const order = sortBySlot(slots, slotCount);
  const size = slotStart(slotCount);
  groupByDiagonals(order, 0, size);
  const list = allocateBlocks(size);
  for (let from = 0; from < size; from += BLOCK_ENTRIES) {
    const block = blockAt(list, from / BLOCK_ENTRIES);
    const to = min(size, from + BLOCK_ENTRIES);
    let shared = u64.MAX_VALUE;
    for (let index = from; index < to; index++) {
      const placement = placementAt(order, index);
      shared &= placement.diagonals;
      store<u32>(block + ((index - from) << 2), slotOf(placement, slots) * lineBytes, BLOCK_LINES);
    }
    store<u64>(block, shared, BLOCK_SHARED);
    writeFreeBitmaps(block + BLOCK_FREE, BITSET_BYTES, order, from, to);
  }
  heap.free(order);
  return list;
}

function allocateBlocks(entries: i32): QList {
  const count = (entries + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES;
  const bytes = u64(count) * BLOCK_BYTES;
  const list = changetype<QList>(allocateList(offsetof<QList>(), bytes));
  list.bytes = usize(bytes);
  list.blockCount = count;
  list.blocks = bodyOf(changetype<usize>(list), offsetof<QList>());
  return list;
}
