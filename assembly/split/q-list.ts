// A Q list: the placements on even columns, in bit-sliced blocks. layout.ts draws it.

import { writeFreeBitmaps } from "./bitmaps";
import { BLOCK_ENTRIES, DIAGONALS, VECTOR_BITS, VECTOR_BYTES, checkedSize, roundUp } from "./layout";
import { placementAt, selectBySlot, selectInOrder, selected, slotOf } from "./selection";


@unmanaged
export class QList {
  bytes: usize;
  blockCount: i32;
}


@unmanaged
export class QBlock {
  /** For the sparse join: the diagonals that all entries use. */
  shared: u64;
  bitsetBytes: u32;
  /** For the dense join: how many slots the block holds. */
  runCount: i32;
}

/** The lanes (bytes of a bitset) that hold one slot of a dense block. */
@unmanaged
export class Run {
  lastLane: u32;
  line: u32;
}

const LANE_ENTRIES = 8;

export function blockCount(list: QList): i32 {
  return list.blockCount;
}

export function blockAt(list: QList, index: i32): QBlock {
  assert(u32(index) < u32(list.blockCount), "no such block");
  return load<QBlock>(changetype<usize>(list) + (index << 2), offsetof<QList>());
}

// @ts-ignore: decorator
@inline
export function bitsetsOf(block: QBlock): usize {
  return changetype<usize>(block) + offsetof<QBlock>();
}

/** Offsets of lines in the table: a u32 for each entry of a sparse block, or a dense block's runs. */
// @ts-ignore: decorator
@inline
export function linesOf(block: QBlock): usize {
  return bitsetsOf(block) + block.bitsetBytes * DIAGONALS;
}

/** Builds the list from the last `findPlacements`, for a table whose lines have `lineBytes`. */
export function buildQList(slots: usize, slotCount: i32, lineBytes: i32, dense: bool): QList {
  const selection = dense ? selectBySlot(slots, slotCount, LANE_ENTRIES) : selectInOrder(slots, slotCount);
  let count = 0;
  let body: u64 = 0;
  for (let from = 0, to = 0; from < selected; from = to, count++) {
    to = blockEnd(selection, from, dense);
    body += blockBytes(bitsetBytesFor(to - from), dense);
  }

  const headerBytes = offsetof<QList>() + roundUp(count << 2, VECTOR_BYTES) + 8;
  const bytes = checkedSize(body + headerBytes);
  const list = changetype<QList>(heap.alloc(bytes));
  list.bytes = bytes;
  list.blockCount = count;
  let at = changetype<usize>(list) + headerBytes;
  for (let from = 0, to = 0, index = 0; from < selected; from = to, index++) {
    to = blockEnd(selection, from, dense);
    const block = changetype<QBlock>(at);
    const entries = selection + (from << 2);
    store<usize>(changetype<usize>(list) + (index << 2), at, offsetof<QList>());
    block.bitsetBytes = bitsetBytesFor(to - from);
    writeFreeBitmaps(bitsetsOf(block), block.bitsetBytes, entries, to - from);
    if (dense) describeRuns(block, entries, to - from, slots, lineBytes);
    else describeEntries(block, entries, to - from, slots, lineBytes);
    at += blockBytes(block.bitsetBytes, dense);
  }
  heap.free(selection);
  return list;
}

/**
 * A sparse block is a whole branch of the search, the largest that fits. Its entries then have
 * their first queens in common, and a P entry that those attack is never tested against it.
 */
function blockEnd(selection: usize, from: i32, dense: bool): i32 {
  const limit = from + BLOCK_ENTRIES;
  if (dense || selected <= BLOCK_ENTRIES) return min(limit, selected);
  const path = placementAt(selection, from).path;
  // The branch must hold neither the entry before it, nor the first one that would not fit.
  let depth = 0;
  if (from > 0) depth = commonQueens(path, placementAt(selection, from - 1).path);
  if (limit < selected) depth = max(depth, commonQueens(path, placementAt(selection, limit).path));
  let to = from + 1;
  while (to < selected && commonQueens(path, placementAt(selection, to).path) > depth) to++;
  return to;
}

// @ts-ignore: decorator
@inline
function commonQueens(path: u64, other: u64): i32 {
  return i32(ctz(path ^ other)) >> 2;
}

function bitsetBytesFor(entries: i32): u32 {
  return u32(roundUp(entries, VECTOR_BITS)) >> 3;
}

function blockBytes(bitsetBytes: u32, dense: bool): u32 {
  const linesPerLane = u32(dense ? offsetof<Run>() : LANE_ENTRIES * sizeof<u32>());
  return u32(offsetof<QBlock>()) + bitsetBytes * (DIAGONALS + linesPerLane);
}

function describeRuns(block: QBlock, entries: usize, count: i32, slots: usize, lineBytes: i32): void {
  let runs = 0;
  let lastSlot = -1;
  for (let lane = 0; lane * LANE_ENTRIES < count; lane++) {
    const slot = slotOf(placementAt(entries, lane * LANE_ENTRIES), slots);
    runs += i32(slot != lastSlot);
    lastSlot = slot;
    const run = changetype<Run>(linesOf(block) + offsetof<Run>() * (runs - 1));
    run.lastLane = lane;
    run.line = slot * lineBytes;
  }
  block.runCount = runs;
}

function describeEntries(block: QBlock, entries: usize, count: i32, slots: usize, lineBytes: i32): void {
  const lines = linesOf(block);
  let shared = u64.MAX_VALUE;
  for (let index = 0; index < count; index++) {
    const placement = placementAt(entries, index);
    shared &= placement.diagonals;
    store<u32>(lines + (index << 2), slotOf(placement, slots) * lineBytes);
  }
  block.shared = shared;
}
