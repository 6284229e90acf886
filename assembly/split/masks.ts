// Arranges Q in groups whose entries all use some busy diagonals: the group's mask. Only the P entries that leave those
// free are tested against it. A mask is some bits of a key, and those with the most bits choose their entries first.
// Each takes only whole blocks or lanes, so what it leaves goes to a smaller mask.

import { MAX_KEY_BITS } from "./keys";
import { LANE_ENTRIES, SPARSE_BYTES, VECTOR_BITS, VECTOR_BYTES, roundUp } from "./layout";
import {
  bucketEnd,
  bucketStart,
  placementAt,
  selectInOrder,
  selected,
  setBucketEnd,
  sortByBucket,
  useKeys,
} from "./selection";

const SPARSE_ENTRIES = 8 * SPARSE_BYTES;
/** A smaller dense group would not repay the picking of its P entries. */
const LEAST_LANES = 64;
/** How many more bits a key has than it takes to number the blocks, or the lanes of a slot. */
const SPARSE_EXTRA_BITS = 6;
const DENSE_EXTRA_BITS = 6;
const MAX_DENSE_BITS = 13;

/** An i32 for each key: the entries that are still to be taken. */
const LEFT = memory.data((1 << MAX_KEY_BITS) * 4, 16);
/** An i32 for each mask: how many of those it could take. */
const USERS = memory.data((1 << MAX_KEY_BITS) * 4, 16);

/** The result: a selection, and an i32 for each group's end in it. The caller frees both. */
export let arranged: usize = 0;
export let groupEnds: usize = 0;
export let groupCount = 0;
let arrangedCount = 0;

let sorted: usize = 0;
let keyCount = 0;
/** For a dense list: a u16 beside each pointer of `sorted`, with 0 in a slot's empty places. */
let keys: usize = 0;
let slotCount = 0;

export function arrangeSparse(slots: usize, count: i32): void {
  const unsorted = selectInOrder(slots, count);
  const blocks = selected / SPARSE_ENTRIES;
  const bits = blocks == 0 ? 0 : min(MAX_KEY_BITS, 31 - clz(blocks) + SPARSE_EXTRA_BITS);
  useKeys(unsorted, selected, bits);
  sorted = sortByBucket(unsorted, 1 << bits, 1);
  begin(bits);
  for (let key = 0; key < keyCount; key++) store<i32>(key << 2, bucketEnd(key) - bucketStart(key), LEFT);
  offerMasks(bits, SPARSE_ENTRIES, takeBlocks);
  takeUsers(0, selected - arrangedCount);
  heap.free(sorted);
}

export function arrangeDense(slots: usize, count: i32): void {
  slotCount = count;
  sorted = sortByBucket(selectInOrder(slots, slotCount), slotCount, LANE_ENTRIES);
  const lanes = selected / LANE_ENTRIES;
  const hasChoice = lanes >= 2 * LEAST_LANES && lanes >= 2 * slotCount;
  const bits = hasChoice ? min(MAX_DENSE_BITS, 31 - clz(lanes / slotCount) + DENSE_EXTRA_BITS) : 0;
  begin(bits);
  if (hasChoice) {
    noteKeys(bits);
    offerMasks(bits, LEAST_LANES * LANE_ENTRIES, takeLanes);
    heap.free(keys);
  }
  for (let slot = 0; slot < slotCount; slot++) {
    const size = bucketEnd(slot) - bucketStart(slot);
    append(bucketStart(slot), i32(roundUp(size, LANE_ENTRIES)));
  }
  endGroup();
  heap.free(sorted);
}

function begin(bits: i32): void {
  keyCount = 1 << bits;
  arranged = heap.alloc(selected << 2);
  groupEnds = heap.alloc((selected / VECTOR_BITS + 1) << 2);
  arrangedCount = 0;
  groupCount = 0;
}

function append(from: i32, count: i32): void {
  for (let index = 0; index < count; index++) {
    store<usize>(arranged + ((arrangedCount + index) << 2), load<usize>(sorted + ((from + index) << 2)));
  }
  arrangedCount += count;
}

function endGroup(): void {
  store<i32>(groupEnds + (groupCount++ << 2), arrangedCount);
}

/** Among masks of one size, the busier diagonals come first. Ordering all masks by their weight gains nothing. */
function offerMasks(bits: i32, least: i32, take: (mask: i32) => void): void {
  let countedAt = -1;
  for (let size = bits; size > 0; size--) {
    if (countedAt != arrangedCount) countUsers();
    countedAt = arrangedCount;
    for (let mask = keyCount - 1; mask > 0; mask--) {
      if (load<i32>(mask << 2, USERS) >= least && popcnt(mask) == size) take(mask);
    }
  }
}

/** Adds to each mask the keys that hold it, one bit at a time. The lowest two are within a vector. */
function countUsers(): void {
  const bytes = keyCount << 2;
  for (let at = 0; at < bytes; at += VECTOR_BYTES) v128.store(at, usersAmongFour(v128.load(at, LEFT)), USERS);
  for (let bit = VECTOR_BYTES; bit < bytes; bit <<= 1) {
    for (let at = 0; at < bytes; at = (at + bit + VECTOR_BYTES) & ~bit) {
      v128.store(at, i32x4.add(v128.load(at, USERS), v128.load(at + bit, USERS)), USERS);
    }
  }
}

// @ts-ignore: decorator
@inline
function usersAmongFour(left: v128): v128 {
  const twos = i32x4.add(left, i64x2.shr_u(left, 32));
  return i32x4.add(twos, v128.shuffle<u64>(twos, i32x4.splat(0), 1, 2));
}

/** USERS may be stale by now, so the mask's are counted again. */
function takeBlocks(mask: i32): void {
  const first = (mask << 2) & -VECTOR_BYTES;
  let left = i32x4.splat(0);
  for (let at = first, end = keyCount << 2; at < end; at = (at + VECTOR_BYTES) | first) {
    left = i32x4.add(left, v128.load(at, LEFT));
  }
  v128.store(first, usersAmongFour(left), USERS);
  const users = load<i32>(mask << 2, USERS);
  if (users >= SPARSE_ENTRIES) takeUsers(mask, users & -SPARSE_ENTRIES);
}

function takeUsers(mask: i32, wanted: i32): void {
  for (let key = mask; wanted > 0; key = (key + 1) | mask) {
    const left = load<i32>(key << 2, LEFT);
    if (left == 0) continue;
    const count = min(left, wanted);
    append(bucketStart(key) + left - count, count);
    store<i32>(key << 2, left - count, LEFT);
    wanted -= count;
  }
  endGroup();
}

function noteKeys(bits: i32): void {
  useKeys(sorted, selected, bits);
  keys = heap.alloc(selected << 1);
  memory.fill(LEFT, 0, keyCount << 2);
  for (let index = 0; index < selected; index++) {
    const placement = placementAt(sorted, index);
    const key: i32 = changetype<usize>(placement) ? placement.bucket : 0;
    store<u16>(keys + (index << 1), key);
    store<i32>(key << 2, load<i32>(key << 2, LEFT) + 1, LEFT);
  }
}

function takeLanes(mask: i32): void {
  let lanes = 0;
  for (let slot = 0; slot < slotCount; slot++) lanes += lanesIn(slot, mask);
  if (lanes < LEAST_LANES) return;
  lanes &= -VECTOR_BYTES;
  for (let slot = 0; lanes > 0; slot++) {
    const count = min(lanes, lanesIn(slot, mask));
    if (count > 0) takeFromSlot(slot, mask, count * LANE_ENTRIES);
    lanes -= count;
  }
  endGroup();
}

function lanesIn(slot: i32, mask: i32): i32 {
  const masks = i16x8.splat(i16(mask));
  let users = 0;
  for (let at = keys + (bucketStart(slot) << 1), end = keys + (bucketEnd(slot) << 1); at < end; at += VECTOR_BYTES) {
    users += popcnt(i16x8.bitmask(i16x8.eq(v128.and(v128.load(at), masks), masks)));
  }
  return users / LANE_ENTRIES;
}

/** The slot's last entry fills each gap. */
function takeFromSlot(slot: i32, mask: i32, wanted: i32): void {
  let end = bucketEnd(slot);
  for (let index = end - 1; wanted > 0; index--) {
    const key: i32 = load<u16>(keys + (index << 1));
    if ((key & mask) != mask) continue;
    append(index, 1);
    store<i32>(key << 2, load<i32>(key << 2, LEFT) - 1, LEFT);
    wanted--;
    end--;
    store<u16>(keys + (index << 1), load<u16>(keys + (end << 1)));
    store<usize>(sorted + (index << 2), load<usize>(sorted + (end << 2)));
    store<u16>(keys + (end << 1), 0);
    store<usize>(sorted + (end << 2), 0);
  }
  setBucketEnd(slot, end);
}
