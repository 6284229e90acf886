// The join for classes whose pairs seldom fit. For each Q block:
//
//   1. pick    the P entries that leave its mask free;
//   2. sift    out those that fit none of its entries, while most of them prove so;
//   3. test    each against the block, which gives a bitset of the entries that fit it;
//   4. list    the cells of the few bits in those results, for tally.ts to count.

import { appendPositions } from "./bit-positions";
import { CACHE_LINE, CELL_BYTES, SPARSE_BYTES, VECTOR_BYTES } from "./layout";
import { Bitset1, Bitset2, Entry3, Entry4, Entry5, Entry6, Entry7 } from "./lengths";
import { PList } from "./p-list";
import { fillPairTable, fitting, pairOf } from "./pair-table";
import { PICKED, SPAN_ENTRIES, maskOf, pick } from "./picking";
import { QBlock, QList, blockAt, linesOf } from "./q-list";
import { MAX_NEW_CELLS, beginTally, countListed, listCellsTo, listEnd } from "./tally";

const WORDS_PER_RESULT = SPARSE_BYTES / 8;
/** The results of a batch of tests stay in the first-level cache. */
const BATCH_ENTRIES = MAX_NEW_CELLS / WORDS_PER_RESULT;
const RESULT_BYTES = BATCH_ENTRIES * SPARSE_BYTES;
const RESULTS = (memory.data(RESULT_BYTES + 2 * CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
/** A u16 for each 64-bit word of the results that has bits left. */
const QUEUE = memory.data((RESULT_BYTES / 8 + 8) * 2, 16);
/** A u32 for each result: the offset of its P entry's cell within a line. */
const CELLS = memory.data((BATCH_ENTRIES + 1) * 4, 4);
const EIGHTS = memory.data<u16>([8, 8, 8, 8, 8, 8, 8, 8], 16);

/** Sifting pays while it keeps less than one in so many. It has this many bytes of PICKED to show that. */
const SIFTED_PER_SURVIVOR = 3;
const TRIAL_BYTES = 256;
/** In bytes of PICKED, for the call in hand. */
let sifted: usize = 0;
let survivors: usize = 0;

/** Adds to the table the pairs that fit, from blocks `from…to` of Q. `lowBytes` may be 0. */
export function joinSparse(q: QList, from: i32, to: i32, p: PList, shift: i32, table: usize, lowBytes: usize): void {
  sifted = survivors = 0;
  beginTally(table, lowBytes);
  for (let index = from; index < to; index++) {
    const block = blockAt(q, index);
    const mask = maskOf(block, p, shift);
    fillPairTable<Bitset2>(block, p, shift, SPARSE_BYTES);
    if (p.pairs == 3) joinBlock<Entry3>(block, p, mask);
    else if (p.pairs == 4) joinBlock<Entry4>(block, p, mask);
    else if (p.pairs == 5) joinBlock<Entry5>(block, p, mask);
    else if (p.pairs == 6) joinBlock<Entry6>(block, p, mask);
    else joinBlock<Entry7>(block, p, mask);
  }
  countListed();
}

function joinBlock<Entry>(block: QBlock, p: PList, mask: u32): void {
  for (let span = 0; span < p.count; span += SPAN_ENTRIES) {
    const entries = p.entries + span * offsetof<Entry>();
    let end = pick(p, span, mask);
    if (survivors * SIFTED_PER_SURVIVOR <= sifted + TRIAL_BYTES) {
      sifted += end - PICKED;
      end = sift<Entry>(entries, end);
      survivors += end - PICKED;
    }
    for (let batch = PICKED; batch < end; batch += 2 * BATCH_ENTRIES) {
      listCells(testEntries<Entry>(entries, batch, min(batch + 2 * BATCH_ENTRIES, end)), linesOf(block));
    }
  }
}

/**
 * Keeps the picked entries that fit any of the block's, and the last few untested. Returns their end.
 * It makes all of an entry's lookups at once, because a first pass with fewer of them is no quicker.
 */
function sift<Entry>(entries: usize, end: usize): usize {
  let out = PICKED;
  let at = PICKED;
  for (; at + 6 < end; at += 8) {
    const four = load<u64>(at);
    out = keepIfFitting<Entry>(entries, u16(four), out);
    out = keepIfFitting<Entry>(entries, u32(four) >> 16, out);
    out = keepIfFitting<Entry>(entries, u16(four >> 32), out);
    out = keepIfFitting<Entry>(entries, u32(four >> 48), out);
  }
  store<u64>(out, load<u64>(at));
  return out + end - at;
}

// @ts-ignore: decorator
@inline
function keepIfFitting<Entry>(entries: usize, position: usize, out: usize): usize {
  const entry = entries + position * offsetof<Entry>();
  const a = pairOf<Entry>(entry, 0);
  const b = pairOf<Entry>(entry, 1);
  const c = pairOf<Entry>(entry, 2);
  const d = pairOf<Entry>(entry, 3);
  const e = pairOf<Entry>(entry, 4);
  const f = pairOf<Entry>(entry, 5);
  const g = pairOf<Entry>(entry, 6);
  const fits = v128.or(fitting<Entry, Bitset1>(a, b, c, d, e, f, g), fitting<Entry, Bitset2>(a, b, c, d, e, f, g));
  store<u16>(out, position);
  return out + (usize(v128.any_true(fits)) << 1);
}

/** Writes a bitset to RESULTS for each picked entry, and queues the words that are not zero. Returns the queue's end. */
function testEntries<Entry>(entries: usize, picked: usize, end: usize): usize {
  const eight = v128.load(EIGHTS); // V8 would build a constant anew on every turn
  const none = i16x8.splat(0);
  const words = ((end - picked) / 2) * WORDS_PER_RESULT;
  let first = none;
  let queue = QUEUE;
  // Two entries make eight words. Any entry will do as the partner of an odd one out.
  if ((end - picked) & 2) store<u16>(end, 0);
  for (let at: usize = 0, bytes = end - picked; at < bytes; at += 4) {
    const one = entries + usize(load<u16>(picked + at)) * offsetof<Entry>();
    const other = entries + usize(load<u16>(picked + at, 2)) * offsetof<Entry>();
    store<u32>(at << 1, u32(load<u16>(one)) * CELL_BYTES, CELLS);
    store<u32>(at << 1, u32(load<u16>(other)) * CELL_BYTES, CELLS + 4);
    const low = testEntry<Entry>(one, at * (SPARSE_BYTES / 2));
    const high = testEntry<Entry>(other, at * (SPARSE_BYTES / 2) + SPARSE_BYTES);
    queue = appendPositions(queue, i16x8.bitmask(i16x8.eq(i8x16.narrow_i16x8_s(low, high), none)) ^ 0xff, first);
    first = i16x8.add(first, eight);
  }
  while (queue > QUEUE && load<u16>(queue - 2) >= words) queue -= 2;
  return queue;
}

/** Returns the result at half its width. Narrowing saturates, so what is not zero stays so. */
// @ts-ignore: decorator
@inline
function testEntry<Entry>(entry: usize, out: usize): v128 {
  const a = pairOf<Entry>(entry, 0);
  const b = pairOf<Entry>(entry, 1);
  const c = pairOf<Entry>(entry, 2);
  const d = pairOf<Entry>(entry, 3);
  const e = pairOf<Entry>(entry, 4);
  const f = pairOf<Entry>(entry, 5);
  const g = pairOf<Entry>(entry, 6);
  const low = fitting<Entry, Bitset1>(a, b, c, d, e, f, g);
  const high = fitting<Entry, Bitset2>(a, b, c, d, e, f, g);
  v128.store(out, low, RESULTS);
  v128.store(out, high, RESULTS + VECTOR_BYTES);
  return i16x8.narrow_i32x4_s(low, high);
}

/** Each round lists one bit of every queued word, and keeps the words that have more. */
function listCells(end: usize, lines: usize): void {
  while (end > QUEUE) {
    let kept = QUEUE;
    let out = listEnd;
    for (let at = QUEUE; at < end; at += 2, out += sizeof<u32>()) {
      const word: usize = load<u16>(at);
      const bits = load<u64>(word << 3, RESULTS);
      const qEntry = ((word % WORDS_PER_RESULT) << 6) + usize(ctz(bits));
      store<u32>(out, load<u32>((word / WORDS_PER_RESULT) << 2, CELLS) + load<u32>(lines + (qEntry << 2)));

      const rest = bits & (bits - 1);
      store<u64>(word << 3, rest, RESULTS);
      store<u16>(kept, word);
      kept += usize(rest != 0) << 1;
    }
    listCellsTo(out);
    end = kept;
  }
}
