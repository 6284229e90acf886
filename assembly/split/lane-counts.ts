// Adds a dense block's counts to the table. They are held slot by slot, and a line needs them lane by lane, so each
// 8 slots × 16 lanes are transposed by three rounds of zipping.

import { DENSE_BYTES, SLOTS_AT_ONCE, VECTOR_BYTES } from "./layout";

/** For each of eight slots, a u8 for each lane. */
export const COUNTS = memory.data(SLOTS_AT_ONCE * DENSE_BYTES, 16);

const LINE_BYTES = 4;

/** `lines` has each lane's offset from `cells`. */
export function addCounts(lanes: usize, lines: usize, cells: usize): void {
  for (let at: usize = 0; at < lanes; at += VECTOR_BYTES, lines += VECTOR_BYTES * LINE_BYTES) {
    const s0 = v128.load(at, COUNTS);
    const s1 = v128.load(at, COUNTS + DENSE_BYTES);
    const s2 = v128.load(at, COUNTS + 2 * DENSE_BYTES);
    const s3 = v128.load(at, COUNTS + 3 * DENSE_BYTES);
    const s4 = v128.load(at, COUNTS + 4 * DENSE_BYTES);
    const s5 = v128.load(at, COUNTS + 5 * DENSE_BYTES);
    const s6 = v128.load(at, COUNTS + 6 * DENSE_BYTES);
    const s7 = v128.load(at, COUNTS + 7 * DENSE_BYTES);
    addEightLanes(lines, cells, zipLow8(s0, s1), zipLow8(s2, s3), zipLow8(s4, s5), zipLow8(s6, s7));
    addEightLanes(
      lines + 8 * LINE_BYTES,
      cells,
      zipHigh8(s0, s1),
      zipHigh8(s2, s3),
      zipHigh8(s4, s5),
      zipHigh8(s6, s7),
    );
  }
}

/** Each vector has two slots' counts. */
// @ts-ignore: decorator
@inline
function addEightLanes(lines: usize, cells: usize, s01: v128, s23: v128, s45: v128, s67: v128): void {
  addFourLanes(lines, cells, zipLow16(s01, s23), zipLow16(s45, s67));
  addFourLanes(lines + 4 * LINE_BYTES, cells, zipHigh16(s01, s23), zipHigh16(s45, s67));
}

/** Each vector has four slots' counts. */
// @ts-ignore: decorator
@inline
function addFourLanes(lines: usize, cells: usize, s0123: v128, s4567: v128): void {
  const none = i8x16.splat(0);
  addTwoLanes(lines, cells, zipLow8(s0123, none), zipLow8(s4567, none));
  addTwoLanes(lines + 2 * LINE_BYTES, cells, zipHigh8(s0123, none), zipHigh8(s4567, none));
}

/** The counts are u16 by now. */
// @ts-ignore: decorator
@inline
function addTwoLanes(lines: usize, cells: usize, s0123: v128, s4567: v128): void {
  const none = i8x16.splat(0);
  addLane(cells + load<u32>(lines), zipLow16(s0123, none), zipLow16(s4567, none));
  addLane(cells + load<u32>(lines, LINE_BYTES), zipHigh16(s0123, none), zipHigh16(s4567, none));
}

// @ts-ignore: decorator
@inline
function addLane(line: usize, s0123: v128, s4567: v128): void {
  v128.store(line, i32x4.add(v128.load(line), s0123));
  v128.store(line, i32x4.add(v128.load(line, VECTOR_BYTES), s4567), VECTOR_BYTES);
}

// @ts-ignore: decorator
@inline
function zipLow8(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @ts-ignore: decorator
@inline
function zipHigh8(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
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
