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

export const BLOCK_FREE = BITSET_BYTES;
const BLOCK_TAIL = BLOCK_FREE + DIAGONALS * BITSET_BYTES;
const BLOCK_BYTES = BLOCK_TAIL + BLOCK_ENTRIES * 4;

// A sparse block has the diagonals that all its entries use, and each entry's line in the table.
export const BLOCK_SHARED = 0;
export const BLOCK_LINES = BLOCK_TAIL;

// A dense block has runs: the lanes that belong to one slot, and that slot's line in the table.
export const BLOCK_RUN_COUNT = 0;
export const BLOCK_RUNS = BLOCK_TAIL;
export const RUN_LAST_LANE = 0;
export const RUN_LINE = 4;
export const RUN_BYTES = 8;
const LANE_ENTRIES = 8;

export function blockCount(list: QList): i32 {
  return list.blockCount;
}

export function blockAt(list: QList, index: i32): usize {
  assert(u32(index) < u32(list.blockCount), "no such block");
  return list.blocks + index * BLOCK_BYTES;
}

/** Builds the list from the last `findPlacements`, for a table whose lines have `lineBytes`. */
export function buildQList(slots: usize, slotCount: i32, lineBytes: i32, dense: bool): QList {
  let order = sortBySlot(slots, slotCount);
  let size = slotStart(slotCount);
  if (dense) {
    const sorted = order;
    order = heap.alloc((size + slotCount * LANE_ENTRIES) << 2);
    size = padToLanes(order, sorted, slotCount);
    heap.free(sorted);
  } else {
    groupByDiagonals(order, 0, size);
  }

  const list = allocateBlocks(size);
  for (let from = 0; from < size; from += BLOCK_ENTRIES) {
    const block = blockAt(list, from / BLOCK_ENTRIES);
    const entries = order + (from << 2);
    const count = min(size - from, BLOCK_ENTRIES);
    writeFreeBitmaps(block + BLOCK_FREE, BITSET_BYTES, entries, count);
    if (dense) describeRuns(block, entries, count, slots, lineBytes);
    else describeEntries(block, entries, count, slots, lineBytes);
  }
  heap.free(order);
  return list;
}

/** Copies the order, filling each slot's last lane with nulls. Returns the new size. */
function padToLanes(padded: usize, sorted: usize, slotCount: i32): i32 {
  let size = 0;
  for (let slot = 0; slot < slotCount; slot++) {
    for (let index = slotStart(slot); index < slotStart(slot + 1); index++) {
      store<usize>(padded + (size++ << 2), load<usize>(sorted + (index << 2)));
    }
    while (size % LANE_ENTRIES) store<usize>(padded + (size++ << 2), 0);
  }
  return size;
}

function describeRuns(block: usize, entries: usize, count: i32, slots: usize, lineBytes: i32): void {
  let runs = 0;
  let lastSlot = -1;
  for (let lane = 0; lane * LANE_ENTRIES < count; lane++) {
    const slot = slotOf(placementAt(entries, lane * LANE_ENTRIES), slots);
    runs += i32(slot != lastSlot);
    lastSlot = slot;
    const run = block + BLOCK_RUNS + (runs - 1) * RUN_BYTES;
    store<u32>(run, lane, RUN_LAST_LANE);
    store<u32>(run, slot * lineBytes, RUN_LINE);
  }
  store<u32>(block, runs, BLOCK_RUN_COUNT);
}

function describeEntries(block: usize, entries: usize, count: i32, slots: usize, lineBytes: i32): void {
  let shared = u64.MAX_VALUE;
  for (let index = 0; index < count; index++) {
    const placement = placementAt(entries, index);
    shared &= placement.diagonals;
    store<u32>(block + (index << 2), slotOf(placement, slots) * lineBytes, BLOCK_LINES);
  }
  store<u64>(block, shared, BLOCK_SHARED);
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
