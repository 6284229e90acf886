// A P list: the placements on odd columns, as offsets into the pair table. layout.ts draws it.

import { writeFreeBitmaps } from "./bitmaps";
import { BITSET_BYTES, BLOCK_ENTRIES, CACHE_LINE, DIAGONALS, SLOTS_AT_ONCE, checkedSize, roundUp } from "./layout";
import { ENTRY_PAIRS, entryBytes } from "./lengths";
import { columnCount, rowCount, rowOrder } from "./placements";
import { placementAt, selectBySlot, selectInOrder, selected, slotOf, slotStart } from "./selection";


@unmanaged
export class PList {
  bytes: usize;
  rowCount: i32;
  rowOrder: u64;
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
  const selection = dense ? selectBySlot(slots, slotCount, 1) : selectInOrder(slots, slotCount);
  const pairs = max(1, (rowCount + 1) >> 1);
  const bitmapBytes: usize = dense ? 0 : roundUp(selected, BLOCK_ENTRIES) >> 3;
  const startCount = dense ? slotCount + SLOTS_AT_ONCE : 0;
  const body = u64(bitmapBytes) * DIAGONALS + (startCount << 2) + u64(selected) * entryBytes(pairs);
  const bytes = checkedSize(body + offsetof<PList>() + CACHE_LINE);

  const list = changetype<PList>(heap.alloc(bytes));
  list.bytes = bytes;
  list.rowCount = rowCount;
  list.rowOrder = rowOrder;
  list.width = columnCount;
  list.pairs = pairs;
  list.slotCount = slotCount;
  list.bitmapBytes = bitmapBytes;
  list.bitmaps = roundUp(changetype<usize>(list) + offsetof<PList>(), CACHE_LINE);
  list.starts = list.bitmaps + bitmapBytes * DIAGONALS;
  list.entries = list.starts + (startCount << 2);

  writeFreeBitmaps(list.bitmaps, bitmapBytes, selection, selected);
  for (let slot = 0; slot < startCount; slot++) {
    store<usize>(list.starts + (slot << 2), list.entries + slotStart(min(slot, slotCount)) * entryBytes(pairs));
  }
  writeEntries(list.entries, pairs, selection, slots);
  heap.free(selection);
  return list;
}

function writeEntries(entry: usize, pairs: i32, selection: usize, slots: usize): void {
  const width = columnCount;
  for (let index = 0, count = selected; index < count; index++, entry += entryBytes(pairs)) {
    const placement = placementAt(selection, index);
    store<u16>(entry, slotOf(placement, slots));
    let path = placement.path;
    for (let pair = 0; pair < pairs; pair++, path >>= 8) {
      const first = i32(path) & 15;
      const second = i32(path >> 4) & 15;
      store<u16>(entry + (pair << 1), (second * width + first) * BITSET_BYTES, ENTRY_PAIRS);
    }
  }
}
