// Turns "the diagonals of each entry" into "the entries that leave each diagonal free".

import { DIAGONALS, VECTOR_BITS, VECTOR_BYTES } from "./layout";
import { placementAt } from "./selection";

/** Two squares of 64 × 64 bits side by side: row r has entry r on the left and 64 + r on the right. */
const SQUARES = memory.data(DIAGONALS * VECTOR_BYTES, 16);

/**
 * Writes a bitmap of `bitmapBytes` for each diagonal, from the first `count` of the selection.
 * A null placement, like the room after the last, is padding and leaves nothing free.
 */
export function writeFreeBitmaps(bitmaps: usize, bitmapBytes: usize, selection: usize, count: i32): void {
  let first = 0;
  for (let at = bitmaps; at < bitmaps + bitmapBytes; at += VECTOR_BYTES, first += VECTOR_BITS) {
    for (let row = 0; row < DIAGONALS; row++) {
      store<u64>(row * VECTOR_BYTES, freeDiagonals(selection, first + row, count), SQUARES);
      store<u64>(row * VECTOR_BYTES, freeDiagonals(selection, first + DIAGONALS + row, count), SQUARES + 8);
    }
    transposeSquares();
    for (let diagonal = 0; diagonal < DIAGONALS; diagonal++) {
      v128.store(at + bitmapBytes * diagonal, v128.load(diagonal * VECTOR_BYTES, SQUARES));
    }
  }
}

// @ts-ignore: decorator
@inline
function freeDiagonals(selection: usize, index: i32, count: i32): u64 {
  if (index >= count) return 0;
  const placement = placementAt(selection, index);
  return ~placement.diagonals & -u64(changetype<usize>(placement) != 0);
}

/** Swaps the two off-diagonal quarters of each square, then theirs, down to single bits. */
function transposeSquares(): void {
  let lowHalves: u64 = 0x00000000ffffffff;
  for (let half = DIAGONALS >> 1; half; half >>= 1, lowHalves ^= lowHalves << half) {
    const mask = i64x2.splat(lowHalves);
    const gap = half * VECTOR_BYTES;
    for (let at = 0; at < DIAGONALS * VECTOR_BYTES; at = (at + gap + VECTOR_BYTES) & ~gap) {
      const upper = v128.load(at, SQUARES);
      const lower = v128.load(at + gap, SQUARES);
      const swapped = v128.and(v128.xor(i64x2.shr_u(upper, half), lower), mask);
      v128.store(at, v128.xor(upper, i64x2.shl(swapped, half)), SQUARES);
      v128.store(at + gap, v128.xor(lower, swapped), SQUARES);
    }
  }
}
