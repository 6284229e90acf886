// For one Q block: for each two rows of P, and each two columns for their queens, the bitset of
// the entries that neither queen attacks. A P entry is then tested with one lookup a pair.

import { BITSET_BYTES, CACHE_LINE, FALLING, MAX_PAIRS, MAX_WIDTH, PRESENT, fallingOf, risingOf } from "./layout";
import { ENTRY_PAIRS, pairsOf } from "./p-entry";
import { PList } from "./p-list";
import { BLOCK_FREE } from "./q-list";

const PAIR_BYTES = MAX_WIDTH * MAX_WIDTH * BITSET_BYTES;
const PAIR_TABLE = (memory.data(MAX_PAIRS * PAIR_BYTES + CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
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
    v128.store(out, v128.and(v128.load(rising), v128.load(falling)));
    v128.store(out, v128.and(v128.load(rising, 16), v128.load(falling, 16)), 16);
    v128.store(out, v128.and(v128.load(rising, 32), v128.load(falling, 32)), 32);
    v128.store(out, v128.and(v128.load(rising, 48), v128.load(falling, 48)), 48);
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

/** The address of the bitset for one pair of a P entry; 0 past the entry's last pair. */
// @ts-ignore: decorator
@inline
export function lookUp<Entry>(entry: usize, pair: i32): usize {
  if (pair >= pairsOf<Entry>()) return 0;
  return PAIR_TABLE + pair * PAIR_BYTES + load<u16>(entry + ENTRY_PAIRS + 2 * pair);
}

/** One vector of the Q entries that fit a P entry, from what `lookUp` gave for each of its pairs. */
// @ts-ignore: decorator
@inline
export function fitting<Entry>(at: usize, a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, g: usize): v128 {
  let fit = v128.load(a + at);
  if (pairsOf<Entry>() > 1) fit = v128.and(fit, v128.load(b + at));
  if (pairsOf<Entry>() > 2) fit = v128.and(fit, v128.load(c + at));
  if (pairsOf<Entry>() > 3) fit = v128.and(fit, v128.load(d + at));
  if (pairsOf<Entry>() > 4) fit = v128.and(fit, v128.load(e + at));
  if (pairsOf<Entry>() > 5) fit = v128.and(fit, v128.load(f + at));
  if (pairsOf<Entry>() > 6) fit = v128.and(fit, v128.load(g + at));
  return fit;
}
