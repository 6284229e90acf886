// The join for classes whose pairs often fit. Each byte of a Q block (a lane) holds entries of one
// slot, so counting the bits of each byte tallies the pairs without visiting any.
//
//   1. count   for each of eight P slots, the fitting entries in each of the 64 lanes;
//   2. turn    those 8 × 64 counts into 64 vectors of running sums, one for each lane;
//   3. add     to the table's line for each Q slot the difference of two running sums.

import { BITSET_BYTES, CELL_BYTES, SLOTS_AT_ONCE } from "./layout";
import { Bitset1, Bitset2, Bitset3, Bitset4, Entry1, Entry2, Entry3, vectorsOf } from "./lengths";
import { PList } from "./p-list";
import { fillPairTable, fitting, pairOf } from "./pair-table";
import { QBlock, QList, Run, blockAt, linesOf } from "./q-list";

const LANES = BITSET_BYTES;
/** An entry adds up to 8 to a lane, and a byte holds 255. */
const ENTRIES_PER_PASS = 31;

/** A u16 for each lane, for each of the eight slots. Five queens a class give at most 5! × 5!. */
const SLOT_BYTES = LANES * 2;
const COUNTS = memory.data(SLOTS_AT_ONCE * SLOT_BYTES, 16);
const RUNNING_SUMS = memory.data(LANES * 16, 16);

/** Adds to the table the pairs that fit, from blocks `from…to` of Q. */
export function joinDense(q: QList, from: i32, to: i32, p: PList, shift: i32, table: usize): void {
  assert(p.rowCount <= 5, "too many queens for the dense join");
  for (let index = from; index < to; index++) {
    const block = blockAt(q, index);
    if (block.bitsetBytes == offsetof<Bitset4>()) joinBlock<Bitset4>(block, p, shift, table);
    else if (block.bitsetBytes == offsetof<Bitset3>()) joinBlock<Bitset3>(block, p, shift, table);
    else if (block.bitsetBytes == offsetof<Bitset2>()) joinBlock<Bitset2>(block, p, shift, table);
    else joinBlock<Bitset1>(block, p, shift, table);
  }
}

function joinBlock<Bitset>(block: QBlock, p: PList, shift: i32, table: usize): void {
  fillPairTable<Bitset>(block, p, shift);
  for (let slot = 0; slot < p.slotCount; slot += SLOTS_AT_ONCE) {
    const starts = p.starts + (slot << 2);
    if (p.pairs == 1) countSlots<Entry1, Bitset>(starts);
    else if (p.pairs == 2) countSlots<Entry2, Bitset>(starts);
    else countSlots<Entry3, Bitset>(starts);
    sumAlongLanes(offsetof<Bitset>());
    addRuns(block, table + slot * CELL_BYTES);
  }
}

function countSlots<Entry, Bitset>(starts: usize): void {
  for (let out = COUNTS; out < COUNTS + SLOTS_AT_ONCE * SLOT_BYTES; out += SLOT_BYTES, starts += 4) {
    let entry = load<usize>(starts);
    const end = load<usize>(starts, 4);
    let firstPass = true;
    do {
      let a = i8x16.splat(0);
      let b = a;
      let c = a;
      let d = a;
      const passEnd = min(end, entry + offsetof<Entry>() * ENTRIES_PER_PASS);
      for (; entry < passEnd; entry += offsetof<Entry>()) {
        const p1 = pairOf<Entry>(entry, 0);
        const p2 = pairOf<Entry>(entry, 1);
        const p3 = pairOf<Entry>(entry, 2);
        a = i8x16.add(a, i8x16.popcnt(fitting<Entry, Bitset1>(p1, p2, p3, 0, 0, 0, 0)));
        if (vectorsOf<Bitset>() > 1) b = i8x16.add(b, i8x16.popcnt(fitting<Entry, Bitset2>(p1, p2, p3, 0, 0, 0, 0)));
        if (vectorsOf<Bitset>() > 2) c = i8x16.add(c, i8x16.popcnt(fitting<Entry, Bitset3>(p1, p2, p3, 0, 0, 0, 0)));
        if (vectorsOf<Bitset>() > 3) d = i8x16.add(d, i8x16.popcnt(fitting<Entry, Bitset4>(p1, p2, p3, 0, 0, 0, 0)));
      }
      const earlier = firstPass ? NO_COUNTS : out;
      widen(out, earlier, a);
      if (vectorsOf<Bitset>() > 1) widen(out + 32, earlier + 32, b);
      if (vectorsOf<Bitset>() > 2) widen(out + 64, earlier + 64, c);
      if (vectorsOf<Bitset>() > 3) widen(out + 96, earlier + 96, d);
      firstPass = false;
    } while (entry < end);
  }
}

const NO_COUNTS = memory.data(SLOT_BYTES, 16);

// @ts-ignore: decorator
@inline
function widen(out: usize, earlier: usize, bytes: v128): void {
  v128.store(out, i16x8.add(v128.load(earlier), i16x8.extend_low_i8x16_u(bytes)));
  v128.store(out, i16x8.add(v128.load(earlier, 16), i16x8.extend_high_i8x16_u(bytes)), 16);
}

/** Transposes the counts, eight lanes at a time. The sums may wrap: only differences are used. */
function sumAlongLanes(lanes: usize): void {
  let sum = i16x8.splat(0);
  for (let at: usize = 0, out = RUNNING_SUMS; at < lanes * 2; at += 16, out += 128) {
    const s0 = v128.load(at, COUNTS);
    const s1 = v128.load(at, COUNTS + SLOT_BYTES);
    const s2 = v128.load(at, COUNTS + 2 * SLOT_BYTES);
    const s3 = v128.load(at, COUNTS + 3 * SLOT_BYTES);
    const s4 = v128.load(at, COUNTS + 4 * SLOT_BYTES);
    const s5 = v128.load(at, COUNTS + 5 * SLOT_BYTES);
    const s6 = v128.load(at, COUNTS + 6 * SLOT_BYTES);
    const s7 = v128.load(at, COUNTS + 7 * SLOT_BYTES);
    sum = sumFourLanes(out, sum, zipLow16(s0, s1), zipLow16(s2, s3), zipLow16(s4, s5), zipLow16(s6, s7));
    sum = sumFourLanes(out + 64, sum, zipHigh16(s0, s1), zipHigh16(s2, s3), zipHigh16(s4, s5), zipHigh16(s6, s7));
  }
}

/** Each argument has two slots' counts for four lanes. */
// @ts-ignore: decorator
@inline
function sumFourLanes(out: usize, sum: v128, s01: v128, s23: v128, s45: v128, s67: v128): v128 {
  sum = sumTwoLanes(out, sum, v128.shuffle<u32>(s01, s23, 0, 4, 1, 5), v128.shuffle<u32>(s45, s67, 0, 4, 1, 5));
  return sumTwoLanes(out + 32, sum, v128.shuffle<u32>(s01, s23, 2, 6, 3, 7), v128.shuffle<u32>(s45, s67, 2, 6, 3, 7));
}

/** Each argument has four slots' counts for two lanes. */
// @ts-ignore: decorator
@inline
function sumTwoLanes(out: usize, sum: v128, s0123: v128, s4567: v128): v128 {
  const first = i16x8.add(sum, v128.shuffle<u64>(s0123, s4567, 0, 2));
  const second = i16x8.add(first, v128.shuffle<u64>(s0123, s4567, 1, 3));
  v128.store(out, first);
  v128.store(out, second, 16);
  return second;
}

// @ts-ignore: decorator
@inline
function zipLow16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

// @ts-ignore: decorator
@inline
function zipHigh16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function addRuns(block: QBlock, cells: usize): void {
  let before = i16x8.splat(0);
  const end = linesOf(block) + offsetof<Run>() * block.runCount;
  for (let at = linesOf(block); at < end; at += offsetof<Run>()) {
    const run = changetype<Run>(at);
    const sum = v128.load(run.lastLane << 4, RUNNING_SUMS);
    const counts = i16x8.sub(sum, before);
    const line = cells + run.line;
    v128.store(line, i32x4.add(v128.load(line), i32x4.extend_low_i16x8_u(counts)));
    v128.store(line, i32x4.add(v128.load(line, 16), i32x4.extend_high_i16x8_u(counts)), 16);
    before = sum;
  }
}
