// The join for classes whose pairs seldom fit. For each Q block:
//
//   1. pick    the P entries that the block's common queens do not attack;
//   2. test    each against the block, which gives a bitset of the entries that fit it;
//   3. tally   the few bits of those results in the table.

import { listNonZeroWords } from "./bit-positions";
import { BITSET_BYTES, CACHE_LINE, CELL_BYTES, roundUp } from "./layout";
import { Bitset1, Bitset2, Bitset3, Bitset4, vectorsOf } from "./lengths";
import { Entry3, Entry4, Entry5, Entry6, Entry7, entryBytes } from "./lengths";
import { PList } from "./p-list";
import { fillPairTable, fitting, pairOf } from "./pair-table";
import { PICKED, SPAN_BYTES, chooseFilters, pick } from "./picking";
import { QBlock, QList, blockAt, linesOf } from "./q-list";

/** The results of a batch of tests stay in the first-level cache. */
const RESULT_BYTES = 8192;
const RESULTS = (memory.data(RESULT_BYTES + 2 * CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
const QUEUE = memory.data((RESULT_BYTES / 8 + 8) * 2, 16);

/** Adds to the table the pairs that fit, from blocks `from…to` of Q. */
export function joinSparse(q: QList, from: i32, to: i32, p: PList, shift: i32, table: usize): void {
  assert(p.pairs >= 3, "too few queens for the sparse join");
  for (let index = from; index < to; index++) {
    const block = blockAt(q, index);
    if (block.bitsetBytes == offsetof<Bitset1>()) joinBlock<Bitset1>(block, p, shift, table);
    else if (block.bitsetBytes == offsetof<Bitset2>()) joinBlock<Bitset2>(block, p, shift, table);
    else if (block.bitsetBytes == offsetof<Bitset3>()) joinBlock<Bitset3>(block, p, shift, table);
    else joinBlock<Bitset4>(block, p, shift, table);
  }
}

function joinBlock<Bitset>(block: QBlock, p: PList, shift: i32, table: usize): void {
  const BATCH_BYTES = (RESULT_BYTES / offsetof<Bitset>()) * sizeof<u16>();
  chooseFilters(block.shared, p, shift);
  fillPairTable<Bitset>(block, p, shift);
  for (let span: usize = 0; span < p.bitmapBytes; span += SPAN_BYTES) {
    const pickedEnd = pick(span, min<usize>(SPAN_BYTES, p.bitmapBytes - span));
    const entries = p.entries + span * 8 * entryBytes(p.pairs);
    for (let batch = PICKED; batch < pickedEnd; batch += BATCH_BYTES) {
      const resultBytes = test<Bitset>(p.pairs, entries, batch, min(batch + BATCH_BYTES, pickedEnd));
      tally<Bitset>(queueResults(resultBytes), linesOf(block), batch, entries, entryBytes(p.pairs), table);
    }
  }
}

function test<Bitset>(pairs: i32, entries: usize, from: usize, to: usize): usize {
  if (pairs == 3) return testEntries<Entry3, Bitset>(entries, from, to);
  if (pairs == 4) return testEntries<Entry4, Bitset>(entries, from, to);
  if (pairs == 5) return testEntries<Entry5, Bitset>(entries, from, to);
  if (pairs == 6) return testEntries<Entry6, Bitset>(entries, from, to);
  return testEntries<Entry7, Bitset>(entries, from, to);
}

/** Writes a bitset to RESULTS for each picked entry, and returns their length in bytes. */
function testEntries<Entry, Bitset>(entries: usize, picked: usize, end: usize): usize {
  let out: usize = 0;
  for (; picked < end; picked += 2, out += offsetof<Bitset>()) {
    const entry = entries + usize(load<u16>(picked)) * offsetof<Entry>();
    const a = pairOf<Entry>(entry, 0);
    const b = pairOf<Entry>(entry, 1);
    const c = pairOf<Entry>(entry, 2);
    const d = pairOf<Entry>(entry, 3);
    const e = pairOf<Entry>(entry, 4);
    const f = pairOf<Entry>(entry, 5);
    const g = pairOf<Entry>(entry, 6);
    v128.store(out, fitting<Entry, Bitset1>(a, b, c, d, e, f, g), RESULTS);
    if (vectorsOf<Bitset>() > 1) v128.store(out, fitting<Entry, Bitset2>(a, b, c, d, e, f, g), RESULTS + 16);
    if (vectorsOf<Bitset>() > 2) v128.store(out, fitting<Entry, Bitset3>(a, b, c, d, e, f, g), RESULTS + 32);
    if (vectorsOf<Bitset>() > 3) v128.store(out, fitting<Entry, Bitset4>(a, b, c, d, e, f, g), RESULTS + 48);
  }
  return out;
}

/** What lies past the results is zero, as `tally` clears every word that it is given. */
// @ts-ignore: decorator
@inline
function queueResults(bytes: usize): usize {
  return listNonZeroWords(RESULTS, roundUp(bytes, BITSET_BYTES), QUEUE);
}

/** Each round tallies one bit of every queued word, and keeps the words that have more. */
function tally<Bitset>(end: usize, lines: usize, picked: usize, entries: usize, entryBytes: usize, table: usize): void {
  const WORDS = offsetof<Bitset>() / sizeof<u64>();
  while (end > QUEUE) {
    let kept = QUEUE;
    for (let at = QUEUE; at < end; at += 2) {
      const word: usize = load<u16>(at);
      const bits = load<u64>(word << 3, RESULTS);
      const qEntry = ((word % WORDS) << 6) + usize(ctz(bits));
      const pEntry = entries + entryBytes * load<u16>(picked + ((word / WORDS) << 1));
      const cell = table + load<u32>(lines + (qEntry << 2)) + usize(load<u16>(pEntry)) * CELL_BYTES;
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
