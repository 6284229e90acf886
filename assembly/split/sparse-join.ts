// The join for classes whose pairs seldom fit. For each Q block:
//
//   1. pick    the P entries that avoid the diagonals which the whole block uses;
//   2. test    each against the block, queueing the 64-bit words of the result that are not zero;
//   3. tally   the bits of those words in the table.
//
// No step branches on the data: a wrong guess costs more than a whole test.

import { BITSET_BYTES, CACHE_LINE, CELL_BYTES, DIAGONALS, FALLING, PRESENT } from "./layout";
import { Entry1, Entry2, Entry3, Entry4, Entry5, Entry6, Entry7, entryBytes } from "./p-entry";
import { PList } from "./p-list";
import { fillPairTable, fitting, lookUp } from "./pair-table";
import { BLOCK_LINES, BLOCK_SHARED, QList, blockAt } from "./q-list";

/** P is picked from in spans, and tested in batches, that stay in the first-level cache. */
const SPAN_BYTES: usize = 512;
const BATCH = 128;
const WORDS = BITSET_BYTES / 8;

const FILTERS = memory.data(DIAGONALS * 4, 4);
const CANDIDATES = memory.data(BITSET_BYTES, 16);
const PICKED = memory.data((i32(SPAN_BYTES) * 8 + 8) * 2, 16);
const RESULTS = (memory.data(BATCH * BITSET_BYTES + CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
const RESULT_SLOTS = memory.data(BATCH * 2, 16);
const QUEUE = memory.data((BATCH * WORDS + 8) * 2, 16);

/** For each byte, the positions of its set bits as eight u16. */
const BIT_POSITIONS = memory.data(256 * 16, 16);
for (let byte = 0; byte < 256; byte++) {
  for (let rest = byte, at = byte << 4; rest; rest &= rest - 1, at += 2) {
    store<u16>(at, ctz(rest), BIT_POSITIONS);
  }
}

/** Adds to the table the pairs that fit, from blocks `from…to` of Q. */
export function joinSparse(q: QList, from: i32, to: i32, p: PList, shift: i32, table: usize): void {
  for (let index = from; index < to; index++) {
    const block = blockAt(q, index);
    const filtersEnd = chooseFilters(load<u64>(block, BLOCK_SHARED), p, shift);
    fillPairTable(block, p, shift);
    for (let span: usize = 0; span < p.bitmapBytes; span += SPAN_BYTES) {
      const pickedEnd = pick(filtersEnd, span, min(span + SPAN_BYTES, p.bitmapBytes));
      const entries = p.entries + span * 8 * entryBytes(p.pairs);
      for (let batch = PICKED; batch < pickedEnd; batch += BATCH * 2) {
        tally(test(p.pairs, entries, batch, min(batch + BATCH * 2, pickedEnd)), block, table);
      }
    }
  }
}

/** Lists in FILTERS the bitmaps of P for the block's shared diagonals, and returns the list's end. */
function chooseFilters(shared: u64, p: PList, shift: i32): usize {
  store<usize>(FILTERS, p.bitmaps + p.bitmapBytes * PRESENT);
  let end = FILTERS + 4;
  for (; shared; shared &= shared - 1) {
    const direction = i32(ctz(shared)) & FALLING;
    const diagonal = i32(ctz(shared)) - direction + (direction ? shift : -shift - 1);
    if (u32(diagonal) >= u32(PRESENT)) continue;
    store<usize>(end, p.bitmaps + p.bitmapBytes * (direction + diagonal));
    end += 4;
  }
  return end;
}

/** Appends `first` plus the position of each set bit of `byte`; writes eight, keeps those. */
// @ts-ignore: decorator
@inline
function appendPositions(out: usize, byte: u32, first: v128): usize {
  v128.store(out, i16x8.add(first, v128.load(byte << 4, BIT_POSITIONS)));
  return out + (popcnt(byte) << 1);
}

/** Lists in PICKED the entries that pass every filter, counted from the start of the span. */
function pick(filtersEnd: usize, from: usize, to: usize): usize {
  const eight = i16x8.splat(8);
  let first = i16x8.splat(0);
  let out = PICKED;
  for (let at = from; at < to; at += BITSET_BYTES) {
    intersectFilters(filtersEnd, at);
    for (let byte = 0; byte < BITSET_BYTES; byte += 4) {
      out = appendPositions(out, load<u8>(byte, CANDIDATES), first);
      first = i16x8.add(first, eight);
      out = appendPositions(out, load<u8>(byte, CANDIDATES + 1), first);
      first = i16x8.add(first, eight);
      out = appendPositions(out, load<u8>(byte, CANDIDATES + 2), first);
      first = i16x8.add(first, eight);
      out = appendPositions(out, load<u8>(byte, CANDIDATES + 3), first);
      first = i16x8.add(first, eight);
    }
  }
  return out;
}

// @ts-ignore: decorator
@inline
function intersectFilters(filtersEnd: usize, offset: usize): void {
  let a = i8x16.splat(-1);
  let b = a;
  let c = a;
  let d = a;
  for (let filter = FILTERS; filter < filtersEnd; filter += 4) {
    const bits = load<usize>(filter) + offset;
    a = v128.and(a, v128.load(bits));
    b = v128.and(b, v128.load(bits, 16));
    c = v128.and(c, v128.load(bits, 32));
    d = v128.and(d, v128.load(bits, 48));
  }
  v128.store(CANDIDATES, a);
  v128.store(CANDIDATES, b, 16);
  v128.store(CANDIDATES, c, 32);
  v128.store(CANDIDATES, d, 48);
}

/** Returns the end of the queue. There is one copy of the loop for each number of pairs. */
function test(pairs: i32, entries: usize, from: usize, to: usize): usize {
  if (pairs == 1) return testWith<Entry1>(entries, from, to);
  if (pairs == 2) return testWith<Entry2>(entries, from, to);
  if (pairs == 3) return testWith<Entry3>(entries, from, to);
  if (pairs == 4) return testWith<Entry4>(entries, from, to);
  if (pairs == 5) return testWith<Entry5>(entries, from, to);
  if (pairs == 6) return testWith<Entry6>(entries, from, to);
  return testWith<Entry7>(entries, from, to);
}

function testWith<Entry>(entries: usize, from: usize, to: usize): usize {
  const step = i16x8.splat(i16(WORDS));
  let firstWord = i16x8.splat(0);
  let out = QUEUE;
  for (let at: usize = 0; at < to - from; at += 2) {
    const entry = entries + usize(load<u16>(from + at)) * offsetof<Entry>();
    store<u16>(at, load<u16>(entry), RESULT_SLOTS);
    const p1 = lookUp<Entry>(entry, 0);
    const p2 = lookUp<Entry>(entry, 1);
    const p3 = lookUp<Entry>(entry, 2);
    const p4 = lookUp<Entry>(entry, 3);
    const p5 = lookUp<Entry>(entry, 4);
    const p6 = lookUp<Entry>(entry, 5);
    const p7 = lookUp<Entry>(entry, 6);
    // Storing each vector before the next keeps V8 from loading them all first, and spilling.
    const result = at * (BITSET_BYTES / 2);
    const a = fitting<Entry>(0, p1, p2, p3, p4, p5, p6, p7);
    v128.store(result, a, RESULTS);
    const b = fitting<Entry>(16, p1, p2, p3, p4, p5, p6, p7);
    v128.store(result, b, RESULTS + 16);
    const c = fitting<Entry>(32, p1, p2, p3, p4, p5, p6, p7);
    v128.store(result, c, RESULTS + 32);
    const d = fitting<Entry>(48, p1, p2, p3, p4, p5, p6, p7);
    v128.store(result, d, RESULTS + 48);
    out = appendPositions(out, nonZeroWords(a, b, c, d), firstWord);
    firstWord = i16x8.add(firstWord, step);
  }
  return out;
}

/** A bit for each 64-bit word. Narrowing saturates, so what is not zero stays so. */
// @ts-ignore: decorator
@inline
function nonZeroWords(a: v128, b: v128, c: v128, d: v128): u32 {
  const halves = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
  const words = i8x16.narrow_i16x8_s(halves, halves);
  return ~i8x16.bitmask(i8x16.eq(words, i8x16.splat(0))) & 0xff;
}

/** Each round tallies one bit of every queued word, and keeps the words that have more. */
function tally(end: usize, block: usize, table: usize): void {
  while (end > QUEUE) {
    let kept = QUEUE;
    for (let at = QUEUE; at < end; at += 2) {
      const word: usize = load<u16>(at);
      const bits = load<u64>(word << 3, RESULTS);
      const qEntry = ((word % WORDS) << 6) + usize(ctz(bits));
      const pSlot: usize = load<u16>((word / WORDS) << 1, RESULT_SLOTS);
      const cell = table + load<u32>(block + (qEntry << 2), BLOCK_LINES) + pSlot * CELL_BYTES;
      const count = load<u32>(cell) + 1;
      if (!count) unreachable(); // a cell never wraps unnoticed
      store<u32>(cell, count);

      const rest = bits & (bits - 1);
      store<u64>(word << 3, rest, RESULTS);
      store<u16>(kept, word);
      kept += usize(rest != 0) << 1;
    }
    end = kept;
  }
}
