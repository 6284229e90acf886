// For one Q block: for each two rows of P, and each two columns for their queens, the bitset of
// the entries that neither queen attacks. A P entry is then tested with one lookup a pair.

import { BITSET_BYTES, FALLING, MAX_PAIRS, MAX_WIDTH, PRESENT, fallingOf, risingOf } from "./layout";
import { ENTRY_PAIRS, PList } from "./p-list";
import { BLOCK_FREE } from "./q-list";

const PAIR_BYTES = MAX_WIDTH * MAX_WIDTH * BITSET_BYTES;
const PAIR_TABLE = memory.data(MAX_PAIRS * PAIR_BYTES, 16);
const FIRST_ROW = memory.data(MAX_WIDTH * BITSET_BYTES, 16);
const SECOND_ROW = memory.data(MAX_WIDTH * BITSET_BYTES, 16);

/** P's row i lies just below Q's row i + shift. */
export function fillPairTable(block: usize, p: PList, shift: i32): void {
  const width = p.width;
  if (!p.rows) memory.copy(PAIR_TABLE, freeBitset(block, 0, PRESENT), BITSET_BYTES);
  for (let rows = p.rows, pair = PAIR_TABLE; rows; pair += PAIR_BYTES) {
    const first = ctz(rows) + shift;
    rows &= rows - 1;
    if (!rows) return fillRow(pair, block, first, width);
    fillRow(FIRST_ROW, block, first, width);
    fillRow(SECOND_ROW, block, ctz(rows) + shift, width);
    rows &= rows - 1;
    combineRows(pair, width);
  }
}

function fillRow(out: usize, block: usize, i: i32, width: i32): void {
  for (let j = 0; j < width; j++, out += BITSET_BYTES) {
    // P stands half a step down and right of Q: that is one rising diagonal, and no falling one.
    const rising = freeBitset(block, 0, risingOf(i, j) + 1);
    const falling = freeBitset(block, FALLING, fallingOf(i, j));
    for (let at = 0; at < BITSET_BYTES; at += 16) {
      v128.store(out + at, v128.and(v128.load(rising + at), v128.load(falling + at)));
    }
  }
}

/** A diagonal that misses Q's half-board attacks nothing. */
// @ts-ignore: decorator
@inline
function freeBitset(block: usize, direction: i32, diagonal: i32): usize {
  return block + BLOCK_FREE + (u32(diagonal) < u32(PRESENT) ? direction + diagonal : PRESENT) * BITSET_BYTES;
}

function combineRows(out: usize, width: i32): void {
  const rowBytes: usize = width * BITSET_BYTES;
  for (let second: usize = 0; second < rowBytes; second += BITSET_BYTES) {
    const a = v128.load(second, SECOND_ROW);
    const b = v128.load(second, SECOND_ROW + 16);
    const c = v128.load(second, SECOND_ROW + 32);
    const d = v128.load(second, SECOND_ROW + 48);
    for (let first: usize = 0; first < rowBytes; first += BITSET_BYTES, out += BITSET_BYTES) {
      v128.store(out, v128.and(a, v128.load(first, FIRST_ROW)));
      v128.store(out, v128.and(b, v128.load(first, FIRST_ROW + 16)), 16);
      v128.store(out, v128.and(c, v128.load(first, FIRST_ROW + 32)), 32);
      v128.store(out, v128.and(d, v128.load(first, FIRST_ROW + 48)), 48);
    }
  }
}

/**
 * One vector of the bitset of the Q entries that fit a P entry. `pairs` and `vector` must be
 * constants: the lookups then unroll, and the four calls for one entry share their offsets.
 */
// @ts-ignore: decorator
@inline
export function fitting(entry: usize, pairs: i32, vector: i32): v128 {
  let fit = lookUp(entry, 0, vector);
  if (pairs > 1) fit = v128.and(fit, lookUp(entry, 1, vector));
  if (pairs > 2) fit = v128.and(fit, lookUp(entry, 2, vector));
  if (pairs > 3) fit = v128.and(fit, lookUp(entry, 3, vector));
  if (pairs > 4) fit = v128.and(fit, lookUp(entry, 4, vector));
  if (pairs > 5) fit = v128.and(fit, lookUp(entry, 5, vector));
  if (pairs > 6) fit = v128.and(fit, lookUp(entry, 6, vector));
  return fit;
}

// @ts-ignore: decorator
@inline
function lookUp(entry: usize, pair: i32, vector: i32): v128 {
  const offset: usize = load<u16>(entry + ENTRY_PAIRS + 2 * pair);
  return v128.load(offset + (PAIR_TABLE + pair * PAIR_BYTES + vector * 16));
}
