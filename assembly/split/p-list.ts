// A P list: the placements on odd columns, sorted by slot. layout.ts draws it.

import { writeFreeBitmaps } from "./bitmaps";
import { BITSET_BYTES, BLOCK_ENTRIES, DIAGONALS, SLOTS_AT_ONCE, allocateList, bodyOf, roundUp } from "./layout";
import { ENTRY_PAIRS, entryBytes } from "./p-entry";
import { placedRows, placedWidth, placementAt, slotOf, slotStart, sortBySlot } from "./placements";

@unmanaged
export class PList {
  bytes: usize;
  rows: i32;
  width: i32;
  /** How many lookups in the pair table test an entry: one for each two rows. */
  pairs: i32;
  slotCount: i32;
  entries: usize;
  /** For the dense join: a pointer to each slot's first entry. Further slots are empty. */
  starts: usize;
  /** For the sparse join. */
  bitmaps: usize;
  bitmapBytes: usize;
}

/** Builds the list from the last `findPlacements`. */
export function buildPList(slots: usize, slotCount: i32, dense: bool): PList {
  const order = sortBySlot(slots, slotCount);
  const size = slotStart(slotCount);
  const pairs = max(1, (popcnt(placedRows) + 1) >> 1);
  const bitmapBytes: usize = dense ? 0 : roundUp(size, BLOCK_ENTRIES) >> 3;
  const startCount = dense ? slotCount + SLOTS_AT_ONCE : 0;
  const bytes = u64(bitmapBytes) * DIAGONALS + (startCount << 2) + u64(size) * entryBytes(pairs);

  const list = changetype<PList>(allocateList(offsetof<PList>(), bytes));
  list.bytes = usize(bytes);
  list.rows = placedRows;
  list.width = placedWidth;
  list.pairs = pairs;
  list.slotCount = slotCount;
  list.bitmapBytes = bitmapBytes;
  list.bitmaps = bodyOf(changetype<usize>(list), offsetof<PList>());
  list.starts = list.bitmaps + bitmapBytes * DIAGONALS;
  list.entries = list.starts + (startCount << 2);
  writeFreeBitmaps(list.bitmaps, bitmapBytes, order, size);
  for (let slot = 0; slot < startCount; slot++) {
    store<usize>(list.starts + (slot << 2), list.entries + slotStart(min(slot, slotCount)) * entryBytes(pairs));
  }
  writeEntries(list, order, size, slots);
  heap.free(order);
  return list;
}

function writeEntries(list: PList, order: usize, size: i32, slots: usize): void {
  const pairs = list.pairs;
  const width = list.width;
  for (let index = 0; index < size; index++) {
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
