// Chooses and sorts the placements that go into a list. A selection is an array of pointers to them, which
// its caller frees. `slots` has a u16 for each column set: its slot, or `slotCount` for none.

import { MAX_KEY_BITS, keyOf, middleFalling, middleRising, windowOf } from "./keys";
import { MAX_SLOTS, roundUp } from "./layout";
import { PLACEMENT_BYTES, Placement, placements, placementsEnd } from "./placements";

/** The length of the last selection. */
export let selected = 0;

/** An i32 for each bucket of the last sort. */
const STARTS = memory.data(((1 << MAX_KEY_BITS) + 1) * 4, 4);
const ENDS = memory.data((1 << MAX_KEY_BITS) * 4, 4);

// @ts-ignore: decorator
@inline
export function placementAt(selection: usize, index: i32): Placement {
  return load<Placement>(selection + (index << 2));
}

// @ts-ignore: decorator
@inline
export function slotOf(placement: Placement, slots: usize): i32 {
  return load<u16>(slots + (u32(placement.columns) << 1));
}

/** Keeps the order of the search. Each placement's bucket is its slot. */
export function selectInOrder(slots: usize, slotCount: i32): usize {
  assert(slotCount <= MAX_SLOTS, "too many column sets");
  const selection = heap.alloc(((placementsEnd - placements) / PLACEMENT_BYTES) << 2);
  let count = 0;
  for (let at = placements, end = placementsEnd; at < end; at += PLACEMENT_BYTES) {
    const slot = slotOf(changetype<Placement>(at), slots);
    changetype<Placement>(at).bucket = u16(slot);
    store<usize>(selection + (count << 2), at);
    count += i32(slot < slotCount);
  }
  selected = count;
  return selection;
}

/** Makes each placement's bucket the top `bits` of its key. */
export function useKeys(selection: usize, count: i32, bits: i32): void {
  const rising = middleRising();
  const falling = middleFalling();
  for (let index = 0; index < count; index++) {
    const placement = placementAt(selection, index);
    if (changetype<usize>(placement))
      placement.bucket = u16(keyOf(windowOf(placement.diagonals, rising, falling), bits));
  }
}

/** Replaces the last selection. Each bucket is padded with nulls to a multiple of `multiple`, a power of two. */
export function sortByBucket(unsorted: usize, buckets: i32, multiple: i32): usize {
  const count = selected;
  memory.fill(ENDS, 0, buckets << 2);
  for (let index = 0; index < count; index++) advance(placementAt(unsorted, index).bucket);

  let total = 0;
  for (let bucket = 0; bucket < buckets; bucket++) {
    const size = bucketEnd(bucket);
    store<i32>(bucket << 2, total, STARTS);
    setBucketEnd(bucket, total);
    total += i32(roundUp(size, multiple));
  }

  const sorted = heap.alloc(total << 2);
  if (multiple > 1) memory.fill(sorted, 0, total << 2);
  for (let index = 0; index < count; index++) {
    const placement = placementAt(unsorted, index);
    store<usize>(sorted + (advance(placement.bucket) << 2), changetype<usize>(placement));
  }
  heap.free(unsorted);
  selected = total;
  return sorted;
}

// @ts-ignore: decorator
@inline
export function bucketStart(bucket: i32): i32 {
  return load<i32>(bucket << 2, STARTS);
}

/** Before its padding. */
// @ts-ignore: decorator
@inline
export function bucketEnd(bucket: i32): i32 {
  return load<i32>(bucket << 2, ENDS);
}

// @ts-ignore: decorator
@inline
export function setBucketEnd(bucket: i32, end: i32): void {
  store<i32>(bucket << 2, end, ENDS);
}

// @ts-ignore: decorator
@inline
function advance(bucket: i32): i32 {
  const index = bucketEnd(bucket);
  setBucketEnd(bucket, index + 1);
  return index;
}
