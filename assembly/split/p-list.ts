// A P list: the placements on odd columns, as offsets into the pair table. layout.ts draws it.
//
// The tree of windows has a u32 for each entry, and above each eight nodes one with the diagonals that all of them use.
// A sparse list is sorted by key, so most entries that a mask rules out are ruled out high in the tree.

import { MAX_KEY_BITS, middleFalling, middleRising, windowOf } from "./keys";
import { DENSE_BYTES, MAX_PAIRS, SLOTS_AT_ONCE, SPARSE_BYTES, VECTOR_BYTES, checkedSize, roundUp } from "./layout";
import { ENTRY_PAIRS, entryBytes } from "./lengths";
import { columnCount, rowCount, rowOrder } from "./placements";
import { bucketEnd, placementAt, selectInOrder, selected, slotOf, sortByBucket, useKeys } from "./selection";

export const BRANCHES = 8;
export const LEVELS = 4;
/** The sparse join seldom has a shorter entry, so it has no code for one. */
const LEAST_SPARSE_PAIRS = 3;


@unmanaged
export class PList {
  bytes: usize;
  rowCount: i32;
  rowOrder: u64;
  width: i32;
  /** How many lookups in the pair table test an entry: one for each two rows. */
  pairs: i32;
  slotCount: i32;
  count: i32;
  entries: usize;
  /** For the dense join: a pointer to the first entry, then one to each slot's end. Further slots are empty. */
  ends: usize;
  /** The middle of its windows. */
  rising: i32;
  falling: i32;
  /** The entries' own windows. The levels above follow in turn. */
  windows: usize;
}

/** Builds the list from the last placements. */
export function buildPList(slots: usize, slotCount: i32, dense: bool): PList {
  assert(rowCount <= 2 * MAX_PAIRS, "too many queens in P");
  const selection = dense ? sortByBucket(selectInOrder(slots, slotCount), slotCount, 1) : selectByKey(slots, slotCount);
  const pairs = max(dense ? 1 : LEAST_SPARSE_PAIRS, (rowCount + 1) >> 1);
  const endCount = dense ? slotCount + SLOTS_AT_ONCE + 1 : 0;
  const headerBytes = roundUp(offsetof<PList>(), VECTOR_BYTES);
  const treeBytes = levelOffset(selected, LEVELS);
  // An entry is copied as a whole vector.
  const bytes = checkedSize(
    u64(selected) * entryBytes(pairs) + headerBytes + treeBytes + (endCount << 2) + VECTOR_BYTES,
  );

  const list = changetype<PList>(heap.alloc(bytes));
  list.bytes = bytes;
  list.rowCount = rowCount;
  list.rowOrder = rowOrder;
  list.width = columnCount;
  list.pairs = pairs;
  list.slotCount = slotCount;
  list.count = selected;
  list.rising = middleRising();
  list.falling = middleFalling();
  list.windows = changetype<usize>(list) + headerBytes;
  list.ends = list.windows + treeBytes;
  list.entries = list.ends + (endCount << 2);

  for (let index = 0; index < endCount; index++) {
    const end = index == 0 ? 0 : index > slotCount ? selected : bucketEnd(index - 1);
    store<usize>(list.ends + (index << 2), list.entries + end * entryBytes(pairs));
  }
  memory.fill(list.windows, 0xff, treeBytes);
  writeEntries(list, selection, slots, dense ? DENSE_BYTES : SPARSE_BYTES);
  writeTree(list);
  heap.free(selection);
  return list;
}

/** Where a level of the tree begins. Each is padded to whole branchings. */
export function levelOffset(count: i32, level: i32): usize {
  let offset: usize = 0;
  for (let nodes: usize = count; level > 0; level--, nodes /= BRANCHES) {
    nodes = roundUp(nodes, BRANCHES);
    offset += nodes << 2;
  }
  return offset;
}

function selectByKey(slots: usize, slotCount: i32): usize {
  const unsorted = selectInOrder(slots, slotCount);
  const bits = min(MAX_KEY_BITS, 32 - clz(selected));
  useKeys(unsorted, selected, bits);
  return sortByBucket(unsorted, 1 << bits, 1);
}

function writeEntries(list: PList, selection: usize, slots: usize, lineBytes: i32): void {
  const width = list.width;
  const pairs = list.pairs;
  const rising = list.rising;
  const falling = list.falling;
  const windows = list.windows;
  for (let index = 0, count = selected, entry = list.entries; index < count; index++, entry += entryBytes(pairs)) {
    const placement = placementAt(selection, index);
    store<u32>(windows + (index << 2), windowOf(placement.diagonals, rising, falling));
    store<u16>(entry, slotOf(placement, slots));
    let path = placement.path;
    for (let pair = 0; pair < pairs; pair++, path >>= 8) {
      const first = i32(path) & 15;
      const second = i32(path >> 4) & 15;
      store<u16>(entry + (pair << 1), (second * width + first) * lineBytes, ENTRY_PAIRS);
    }
  }
}

function writeTree(list: PList): void {
  for (let level = 1, at = list.windows; level < LEVELS; level++) {
    const end = list.windows + levelOffset(list.count, level);
    for (let parent = end; at < end; at += BRANCHES * sizeof<u32>(), parent += sizeof<u32>()) {
      const fours = v128.and(v128.load(at), v128.load(at, VECTOR_BYTES));
      const twos = i64x2.extract_lane(fours, 0) & i64x2.extract_lane(fours, 1);
      store<u32>(parent, u32(twos) & u32(twos >> 32));
    }
  }
}
