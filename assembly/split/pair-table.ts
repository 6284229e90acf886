// For one Q block: for each two rows of P, and each two columns for their queens, the bitset of
// the entries that neither queen attacks. A P entry is then tested with one lookup a pair.
// The table covers every square, because leaving out those that P never uses is no quicker.

import { CACHE_LINE, DENSE_BYTES, FALLING, MAX_PAIRS, MAX_WIDTH, PRESENT, fallingOf, nibble, risingOf } from "./layout";
import { ENTRY_PAIRS, pairsOf, vectorsOf } from "./lengths";
import { PList } from "./p-list";
import { QBlock, bitsetsOf } from "./q-list";

const PAIR_BYTES = MAX_WIDTH * MAX_WIDTH * DENSE_BYTES;
const PAIR_TABLE = (memory.data(MAX_PAIRS * PAIR_BYTES + CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
const FIRST_ROW = memory.data(MAX_WIDTH * DENSE_BYTES, 16);

/** P's row i lies just below Q's row i + shift. The lines are `stride` bytes apart, as P's entries expect. */
export function fillPairTable<Bitset>(block: QBlock, p: PList, shift: i32, stride: usize): void {
  const bitsets = bitsetsOf(block);
  for (let depth = 0, pair = PAIR_TABLE; depth < 2 * p.pairs; depth += 2, pair += PAIR_BYTES) {
    if (depth >= p.rowCount) {
      memory.copy(pair, freeBitset<Bitset>(bitsets, 0, PRESENT), offsetof<Bitset>());
      continue;
    }
    const isAlone = depth + 1 == p.rowCount;
    fillRow<Bitset>(isAlone ? pair : FIRST_ROW, bitsets, nibble(p.rowOrder, depth) + shift, p.width, stride);
    if (!isAlone) combineRows<Bitset>(pair, bitsets, nibble(p.rowOrder, depth + 1) + shift, p.width, stride);
  }
}

function fillRow<Bitset>(out: usize, bitsets: usize, i: i32, width: i32, stride: usize): void {
  for (let j = 0; j < width; j++, out += stride) {
    const rising = risingBitset<Bitset>(bitsets, i, j);
    storeBoth<Bitset>(
      out,
      fallingBitset<Bitset>(bitsets, i, j),
      v128.load(rising),
      vectorOf<Bitset>(rising, 1),
      vectorOf<Bitset>(rising, 2),
      vectorOf<Bitset>(rising, 3),
    );
  }
}

/** Pairs each square of row i with each of FIRST_ROW. */
function combineRows<Bitset>(out: usize, bitsets: usize, i: i32, width: i32, stride: usize): void {
  const firstEnd = FIRST_ROW + usize(width) * stride;
  for (let j = 0; j < width; j++) {
    const rising = risingBitset<Bitset>(bitsets, i, j);
    const falling = fallingBitset<Bitset>(bitsets, i, j);
    const a = v128.and(v128.load(rising), v128.load(falling));
    const b = v128.and(vectorOf<Bitset>(rising, 1), vectorOf<Bitset>(falling, 1));
    const c = v128.and(vectorOf<Bitset>(rising, 2), vectorOf<Bitset>(falling, 2));
    const d = v128.and(vectorOf<Bitset>(rising, 3), vectorOf<Bitset>(falling, 3));
    for (let first = FIRST_ROW; first < firstEnd; first += stride, out += stride)
      storeBoth<Bitset>(out, first, a, b, c, d);
  }
}

/** P stands half a step down and right of Q: that is one rising diagonal, and no falling one. */
// @ts-ignore: decorator
@inline
function risingBitset<Bitset>(bitsets: usize, i: i32, j: i32): usize {
  return freeBitset<Bitset>(bitsets, 0, risingOf(i, j) + 1);
}

// @ts-ignore: decorator
@inline
function fallingBitset<Bitset>(bitsets: usize, i: i32, j: i32): usize {
  return freeBitset<Bitset>(bitsets, FALLING, fallingOf(i, j));
}

/** A diagonal that misses Q's half-board attacks nothing. */
// @ts-ignore: decorator
@inline
function freeBitset<Bitset>(bitsets: usize, direction: i32, diagonal: i32): usize {
  return bitsets + offsetof<Bitset>() * (direction + min<u32>(diagonal, PRESENT));
}

// @ts-ignore: decorator
@inline
function vectorOf<Bitset>(bitset: usize, index: i32): v128 {
  return index < vectorsOf<Bitset>() ? v128.load(bitset + index * 16) : i8x16.splat(0);
}

/** Stores the entries that are both in `bitset` and in the vectors a to d. */
// @ts-ignore: decorator
@inline
function storeBoth<Bitset>(out: usize, bitset: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, v128.and(a, v128.load(bitset)));
  if (vectorsOf<Bitset>() > 1) v128.store(out, v128.and(b, v128.load(bitset, 16)), 16);
  if (vectorsOf<Bitset>() > 2) v128.store(out, v128.and(c, v128.load(bitset, 32)), 32);
  if (vectorsOf<Bitset>() > 3) v128.store(out, v128.and(d, v128.load(bitset, 48)), 48);
}

/** The offset of one pair of a P entry; 0 past its last pair. */
// @ts-ignore: decorator
@inline
export function pairOf<Entry>(entry: usize, pair: i32): usize {
  return pair < pairsOf<Entry>() ? load<u16>(entry + 2 * pair, ENTRY_PAIRS) : 0;
}

/** The Q entries that fit a P entry with pairs a to g, in the last vector of a `Bitset`. */
// @ts-ignore: decorator
@inline
export function fitting<Entry, Bitset>(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, g: usize): v128 {
  const TABLE = PAIR_TABLE + offsetof<Bitset>() - sizeof<v128>();
  let fit = v128.load(a, TABLE);
  if (pairsOf<Entry>() > 1) fit = v128.and(fit, v128.load(b, TABLE + PAIR_BYTES));
  if (pairsOf<Entry>() > 2) fit = v128.and(fit, v128.load(c, TABLE + PAIR_BYTES * 2));
  if (pairsOf<Entry>() > 3) fit = v128.and(fit, v128.load(d, TABLE + PAIR_BYTES * 3));
  if (pairsOf<Entry>() > 4) fit = v128.and(fit, v128.load(e, TABLE + PAIR_BYTES * 4));
  if (pairsOf<Entry>() > 5) fit = v128.and(fit, v128.load(f, TABLE + PAIR_BYTES * 5));
  if (pairsOf<Entry>() > 6) fit = v128.and(fit, v128.load(g, TABLE + PAIR_BYTES * 6));
  return fit;
}
