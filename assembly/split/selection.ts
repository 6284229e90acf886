// Chooses the placements that go into a list. A selection is an array of pointers to them, which
// its caller frees. `slots` has a u16 for each column set: its slot, or `slotCount` for none.

import { MAX_SLOTS, roundUp } from "./layout";
import { PLACEMENT_BYTES, Placement, placements, placementsEnd } from "./placements";

/** The length of the last selection. */
export let selected = 0;

const STARTS = memory.data((MAX_SLOTS + 1) * 4, 4);
const NEXT = memory.data(MAX_SLOTS * 4, 4);

// @ts-ignore: decorator
@inline
export function placementAt(selection: usize, index: i32): Placement {
  return load<Placement>(selection + (index << 2));
}

// @ts-ignore: decorator
@inline
export function slotOf(placement: Placement, slots: usize): i32 {
  return load<u16>(slots + (placement.columns << 1));
}

/** Keeps the order of the search. */
export function selectInOrder(slots: usize, slotCount: i32): usize {
  assert(slotCount <= MAX_SLOTS, "too many column sets");
  const selection = heap.alloc(((placementsEnd - placements) / PLACEMENT_BYTES) << 2);
  let count = 0;
  for (let at = placements, end = placementsEnd; at < end; at += PLACEMENT_BYTES) {
    store<usize>(selection + (count << 2), at);
    count += i32(slotOf(changetype<Placement>(at), slots) < slotCount);
  }
  selected = count;
  return selection;
}

/** Sorts by slot, and pads each slot with nulls to a multiple of `multiple`, a power of two. */
export function selectBySlot(slots: usize, slotCount: i32, multiple: i32): usize {
  const unsorted = selectInOrder(slots, slotCount);
  const count = selected;
  memory.fill(NEXT, 0, slotCount << 2);
  for (let index = 0; index < count; index++) advance(slotOf(placementAt(unsorted, index), slots));

  let total = 0;
  for (let slot = 0; slot < slotCount; slot++) {
    const size = load<i32>(slot << 2, NEXT);
    store<i32>(slot << 2, total, STARTS);
    store<i32>(slot << 2, total, NEXT);
    total += i32(roundUp(size, multiple));
  }
  store<i32>(slotCount << 2, total, STARTS);

  const sorted = heap.alloc(total << 2);
  memory.fill(sorted, 0, total << 2);
  for (let index = 0; index < count; index++) {
    const placement = placementAt(unsorted, index);
    store<usize>(sorted + (advance(slotOf(placement, slots)) << 2), changetype<usize>(placement));
  }
  heap.free(unsorted);
  selected = total;
  return sorted;
}

/** Where a slot begins in the last selection by slot. */
// @ts-ignore: decorator
@inline
export function slotStart(slot: i32): i32 {
  return load<i32>(slot << 2, STARTS);
}

// @ts-ignore: decorator
@inline
function advance(slot: i32): i32 {
  const index = load<i32>(slot << 2, NEXT);
  store<i32>(slot << 2, index + 1, NEXT);
  return index;
}
