// A P list: the placements on odd columns, sorted by slot. layout.ts draws it.

import { writeFreeBitmaps } from "./bitmaps";
import { BITSET_BYTES, BLOCK_ENTRIES, DIAGONALS, allocateList, bodyOf, roundUp } from "./layout";
import { placedRows, placedWidth, placementAt, slotOf, slotStart, sortBySlot } from "./placements";

@unmanaged
export class PList {
  bytes: usize;
  rows: i32;
  width: i32;
  /** How many lookups in the pair table test an entry: one for each two rows. */
  pairs: i32;
  size: i32;
  entries: usize;
  bitmaps: usize;
  bitmapBytes: usize;
}

export const ENTRY_PAIRS = 2;

// @ts-ignore: decorator
@inline
export function entryBytes(pairs: i32): i32 {
  return ENTRY_PAIRS + 2 * pairs;
}

/** Builds the list from the last `findPlacements`. */
export function buildPList(slots: usize, slotCount: i32): PList {
  const order = sortBySlot(slots, slotCount);
  const size = slotStart(slotCount);
  const pairs = max(1, (popcnt(placedRows) + 1) >> 1);
  const bitmapBytes = roundUp(size, BLOCK_ENTRIES) >> 3;
  const bytes = u64(bitmapBytes) * DIAGONALS + u64(size) * entryBytes(pairs);

  const list = changetype<PList>(allocateList(offsetof<PList>(), bytes));
  list.bytes = usize(bytes);
  list.rows = placedRows;
  list.width = placedWidth;
  list.pairs = pairs;
  list.size = size;
  list.bitmapBytes = bitmapBytes;
  list.bitmaps = bodyOf(changetype<usize>(list), offsetof<PList>());
  list.entries = list.bitmaps + bitmapBytes * DIAGONALS;
  writeEntries(list, order, slots);
  writeFreeBitmaps(list.bitmaps, bitmapBytes, order, 0, size);
  heap.free(order);
  return list;
}

function writeEntries(list: PList, order: usize, slots: usize): void {
  const pairs = list.pairs;
  const width = list.width;
  for (let index = 0; index < list.size; index++) {
    const placement = placementAt(order, index);
    const entry = list.entries + index * entryBytes(pairs);
    store<u16>(entry, slotOf(placement, slots));
    let path = placement.path;
    for (let pair = 0; pair < pairs; pair++, path >>= 8) {
      const first = i32(path) & 15;
      const second = i32(path >> 4) & 15;
      store<u16>(entry + (pair << 1), (second * width + first) * BITSET_BYTES, ENTRY_PAIRS);
    }
  }
}
