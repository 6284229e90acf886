// A Q list: the placements on even columns, in bit-sliced blocks. layout.ts draws it.

import { writeFreeBitmaps } from "./bitmaps";
import {
  DENSE_BYTES,
  DIAGONALS,
  LANE_ENTRIES,
  SPARSE_BYTES,
  VECTOR_BITS,
  VECTOR_BYTES,
  checkedSize,
  roundUp,
} from "./layout";
import { arrangeDense, arrangeSparse, arranged, groupCount, groupEnds } from "./masks";
import { placementAt, slotOf } from "./selection";


@unmanaged
export class QList {
  bytes: usize;
  blockCount: i32;
}


@unmanaged
export class QBlock {
  /** The diagonals that all its entries use. */
  shared: u64;
  bitsetBytes: u32;
  /** Keeps the bitsets aligned. */
  unused: u32;
}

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

/** Offsets of lines in the table: a u32 for each entry of a sparse block, or each lane of a dense one. */
// @ts-ignore: decorator
@inline
export function linesOf(block: QBlock): usize {
  return bitsetsOf(block) + block.bitsetBytes * DIAGONALS;
}

/** Builds the list from the last placements, for a table whose lines have `lineBytes`. */
export function buildQList(slots: usize, slotCount: i32, lineBytes: i32, dense: bool): QList {
  if (dense) arrangeDense(slots, slotCount);
  else arrangeSparse(slots, slotCount);
  const most = 8 * (dense ? DENSE_BYTES : SPARSE_BYTES);
  let count = 0;
  let body: u64 = 0;
  for (let group = 0, from = 0; group < groupCount; group++) {
    for (const end = load<i32>(groupEnds + (group << 2)); from < end; from = min(end, from + most), count++) {
      body += blockBytes(bitsetBytesFor(min(most, end - from), dense), dense);
    }
  }

  const headerBytes = roundUp(offsetof<QList>() + (count << 2), VECTOR_BYTES);
  const bytes = checkedSize(body + headerBytes);
  const list = changetype<QList>(heap.alloc(bytes));
  list.bytes = bytes;
  list.blockCount = count;
  let at = changetype<usize>(list) + headerBytes;
  for (let group = 0, from = 0, index = 0; group < groupCount; group++) {
    for (const end = load<i32>(groupEnds + (group << 2)); from < end; from = min(end, from + most), index++) {
      const block = changetype<QBlock>(at);
      store<usize>(changetype<usize>(list) + (index << 2), at, offsetof<QList>());
      writeBlock(block, arranged + (from << 2), min(most, end - from), dense);
      writeLines(block, arranged + (from << 2), min(most, end - from), dense ? LANE_ENTRIES : 1, slots, lineBytes);
      at += blockBytes(block.bitsetBytes, dense);
    }
  }
  heap.free(arranged);
  heap.free(groupEnds);
  return list;
}

function bitsetBytesFor(entries: i32, dense: bool): u32 {
  return dense ? u32(roundUp(entries, VECTOR_BITS)) >> 3 : SPARSE_BYTES;
}

function blockBytes(bitsetBytes: u32, dense: bool): u32 {
  const lineBytesPerLane = u32(sizeof<u32>()) * (dense ? 1 : LANE_ENTRIES);
  return u32(offsetof<QBlock>()) + bitsetBytes * (DIAGONALS + lineBytesPerLane);
}

function writeBlock(block: QBlock, entries: usize, count: i32, dense: bool): void {
  let shared = u64.MAX_VALUE;
  for (let index = 0; index < count; index++) {
    const placement = placementAt(entries, index);
    if (changetype<usize>(placement)) shared &= placement.diagonals;
  }
  block.shared = shared;
  block.bitsetBytes = bitsetBytesFor(count, dense);
  writeFreeBitmaps(bitsetsOf(block), block.bitsetBytes, entries, count);
}

/** One for every `step` entries. The padding gets the first line, and adds nothing to it. */
function writeLines(block: QBlock, entries: usize, count: i32, step: i32, slots: usize, lineBytes: i32): void {
  for (let index = 0, at = linesOf(block); index < i32(8 * block.bitsetBytes); index += step, at += sizeof<u32>()) {
    store<u32>(at, index < count ? slotOf(placementAt(entries, index), slots) * lineBytes : 0);
  }
}
