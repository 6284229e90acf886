// The join for classes whose pairs often fit. Each byte of a Q block (a lane) holds entries of one
// slot, so counting the bits of each byte tallies the pairs without visiting any. For each block:
//
//   1. gather  the P entries that leave its mask free, unless the last block had that mask too;
//   2. count   for each of eight P slots, the fitting entries in each of the 64 lanes;
//   3. add     those 8 × 64 counts to the lanes' lines of the table.

import { PADDING_BIT } from "./keys";
import { COUNTS, addCounts } from "./lane-counts";
import { CELL_BYTES, DENSE_BYTES, SLOTS_AT_ONCE } from "./layout";
import {
  Bitset1,
  Bitset2,
  Bitset3,
  Bitset4,
  Entry1,
  Entry2,
  Entry3,
  Entry4,
  lastVectorOf,
  pairsOf,
  vectorsOf,
} from "./lengths";
import { gather } from "./gathering";
import { PList } from "./p-list";
import { fillPairTable, fitting, pairOf } from "./pair-table";
import { maskOf } from "./picking";
import { QBlock, QList, blockAt, linesOf } from "./q-list";

/** An entry adds up to 8 to a lane, so this many never fill a byte. */
const SAFE_ENTRIES = 31;

/** The gathered entries last from call to call, within one join. */
let lastMask: u32 = 0;
let ends: usize = 0;

/** Adds to the table the pairs that fit, from blocks `from…to` of Q. A join's calls come in order, from 0. */
export function joinDense(q: QList, from: i32, to: i32, p: PList, shift: i32, table: usize): void {
  assert(p.pairs <= pairsOf<Entry4>(), "too many queens for the dense join");
  for (let index = from; index < to; index++) {
    const block = blockAt(q, index);
    const mask = maskOf(block, p, shift);
    if (index == 0 || mask != lastMask) ends = mask == PADDING_BIT ? p.ends : gather(p, mask);
    lastMask = mask;
    if (block.bitsetBytes == offsetof<Bitset4>()) joinBlock<Bitset4>(block, p, shift, table);
    else if (block.bitsetBytes == offsetof<Bitset3>()) joinBlock<Bitset3>(block, p, shift, table);
    else if (block.bitsetBytes == offsetof<Bitset2>()) joinBlock<Bitset2>(block, p, shift, table);
    else joinBlock<Bitset1>(block, p, shift, table);
  }
}

function joinBlock<Bitset>(block: QBlock, p: PList, shift: i32, table: usize): void {
  fillPairTable<Bitset>(block, p, shift, DENSE_BYTES);
  if (p.pairs == 1) joinSlots<Entry1, Bitset>(linesOf(block), p.slotCount, table);
  else if (p.pairs == 2) joinSlots<Entry2, Bitset>(linesOf(block), p.slotCount, table);
  else if (p.pairs == 3) joinSlots<Entry3, Bitset>(linesOf(block), p.slotCount, table);
  else joinSlots<Entry4, Bitset>(linesOf(block), p.slotCount, table);
}

function joinSlots<Entry, Bitset>(lines: usize, slotCount: i32, table: usize): void {
  const SAFE_BYTES = SAFE_ENTRIES * offsetof<Entry>();
  for (let slot = 0; slot < slotCount; slot += SLOTS_AT_ONCE) {
    const slotEnds = ends + (slot << 2);
    const cells = table + slot * CELL_BYTES;
    const bytes = load<usize>(slotEnds, SLOTS_AT_ONCE << 2) - load<usize>(slotEnds);
    if (countSlots<Entry, Bitset>(slotEnds, 0, bytes)) {
      addCounts(offsetof<Bitset>(), lines, cells);
      continue;
    }
    // Seldom: a lane is full, so the slots are counted again, a few entries at a time.
    for (let skipped: usize = 0; skipped < longestSlot(slotEnds); skipped += SAFE_BYTES) {
      countSlots<Entry, Bitset>(slotEnds, skipped, SAFE_BYTES);
      addCounts(offsetof<Bitset>(), lines, cells);
    }
  }
}

function longestSlot(slotEnds: usize): usize {
  let longest: usize = 0;
  for (let at = slotEnds; at < slotEnds + (SLOTS_AT_ONCE << 2); at += 4) {
    longest = max(longest, load<usize>(at, 4) - load<usize>(at));
  }
  return longest;
}

/**
 * Takes up to `bytes` of each slot's entries, after the `skipped` ones. Returns false if a lane has reached 255.
 * A popcount costs twice a test, so entries go through a full adder two at a time, and only its carries are counted.
 * A second plane of counters is no quicker.
 */
function countSlots<Entry, Bitset>(slotEnds: usize, skipped: usize, bytes: usize): bool {
  const ENTRY = offsetof<Entry>();
  let most = i8x16.splat(0);
  for (let out = COUNTS; out < COUNTS + SLOTS_AT_ONCE * DENSE_BYTES; out += DENSE_BYTES, slotEnds += 4) {
    const end = min(load<usize>(slotEnds, 4), load<usize>(slotEnds) + skipped + bytes);
    let entry = min(end, load<usize>(slotEnds) + skipped);
    // An odd entry out is the adder's first input.
    const odd = ((end - entry) / ENTRY) & 1;
    const oddMask = i32x4.splat(-i32(odd));
    let a = begin<Entry, Bitset1>(entry, oddMask);
    let b = vectorsOf<Bitset>() > 1 ? begin<Entry, Bitset2>(entry, oddMask) : a;
    let c = vectorsOf<Bitset>() > 2 ? begin<Entry, Bitset3>(entry, oddMask) : a;
    let d = vectorsOf<Bitset>() > 3 ? begin<Entry, Bitset4>(entry, oddMask) : a;
    for (entry += odd * ENTRY; entry < end; entry += 2 * ENTRY) {
      const p1 = pairOf<Entry>(entry, 0);
      const p2 = pairOf<Entry>(entry, 1);
      const p3 = pairOf<Entry>(entry, 2);
      const p4 = pairOf<Entry>(entry, 3);
      const r1 = pairOf<Entry>(entry + ENTRY, 0);
      const r2 = pairOf<Entry>(entry + ENTRY, 1);
      const r3 = pairOf<Entry>(entry + ENTRY, 2);
      const r4 = pairOf<Entry>(entry + ENTRY, 3);
      a = addTwo<Entry, Bitset1>(a, p1, p2, p3, p4, r1, r2, r3, r4);
      if (vectorsOf<Bitset>() > 1) b = addTwo<Entry, Bitset2>(b, p1, p2, p3, p4, r1, r2, r3, r4);
      if (vectorsOf<Bitset>() > 2) c = addTwo<Entry, Bitset3>(c, p1, p2, p3, p4, r1, r2, r3, r4);
      if (vectorsOf<Bitset>() > 3) d = addTwo<Entry, Bitset4>(d, p1, p2, p3, p4, r1, r2, r3, r4);
    }
    most = i8x16.max_u(most, finish<Bitset1>(out, a));
    if (vectorsOf<Bitset>() > 1) most = i8x16.max_u(most, finish<Bitset2>(out, b));
    if (vectorsOf<Bitset>() > 2) most = i8x16.max_u(most, finish<Bitset3>(out, c));
    if (vectorsOf<Bitset>() > 3) most = i8x16.max_u(most, finish<Bitset4>(out, d));
  }
  return i8x16.all_true(v128.not(most));
}

/** A u8 for each lane. In registers they would not fit, and each store here keeps V8 from loading too far ahead. */
const CARRIES = memory.data(DENSE_BYTES, 16);

// @ts-ignore: decorator
@inline
function begin<Entry, Bitset>(entry: usize, oddMask: v128): v128 {
  v128.store(CARRIES + lastVectorOf<Bitset>(), i8x16.splat(0));
  const fits = fitting<Entry, Bitset>(
    pairOf<Entry>(entry, 0),
    pairOf<Entry>(entry, 1),
    pairOf<Entry>(entry, 2),
    pairOf<Entry>(entry, 3),
    0,
    0,
    0,
  );
  return v128.and(fits, oddMask);
}

/** Takes the pairs p and r of two entries, and returns the new bits of weight one. */
// @ts-ignore: decorator
@inline
function addTwo<Entry, Bitset>(
  ones: v128,
  p1: usize,
  p2: usize,
  p3: usize,
  p4: usize,
  r1: usize,
  r2: usize,
  r3: usize,
  r4: usize,
): v128 {
  const first = fitting<Entry, Bitset>(p1, p2, p3, p4, 0, 0, 0);
  const second = fitting<Entry, Bitset>(r1, r2, r3, r4, 0, 0, 0);
  const either = v128.xor(first, second);
  const carries = v128.or(v128.and(first, second), v128.and(either, ones));
  const at = CARRIES + lastVectorOf<Bitset>();
  v128.store(at, i8x16.add_sat_u(v128.load(at), i8x16.popcnt(carries)));
  return v128.xor(ones, either);
}

// @ts-ignore: decorator
@inline
function finish<Bitset>(out: usize, ones: v128): v128 {
  const carries = v128.load(CARRIES + lastVectorOf<Bitset>());
  const counts = i8x16.add_sat_u(i8x16.add_sat_u(carries, carries), i8x16.popcnt(ones));
  v128.store(out + lastVectorOf<Bitset>(), counts);
  return counts;
}
