// Turns "the diagonals of each entry" into "the entries that leave each diagonal free".

import { DIAGONALS } from "./layout";
import { placementAt } from "./placements";

const WORD_BITS = 64;
const SQUARE = memory.data(WORD_BITS * 8, 16);

/**
 * Writes a bitmap of `bitmapBytes` for each diagonal, from the first `count` placements of `order`.
 * A null placement, like the room after them, is padding and leaves nothing free.
 */
export function writeFreeBitmaps(bitmaps: usize, bitmapBytes: usize, order: usize, count: i32): void {
  let from = 0;
  for (let word: usize = 0; word < bitmapBytes; word += 8, from += WORD_BITS) {
    for (let bit = 0; bit < WORD_BITS; bit++) {
      const exists = from + bit < count && changetype<usize>(placementAt(order, from + bit)) != 0;
      store<u64>(bit << 3, exists ? ~placementAt(order, from + bit).diagonals : 0, SQUARE);
    }
    transposeSquare();
    for (let diagonal = 0; diagonal < DIAGONALS; diagonal++) {
      store<u64>(bitmaps + bitmapBytes * diagonal + word, load<u64>(diagonal << 3, SQUARE));
    }
  }
}

/** Transposes 64 × 64 bits: swaps the two off-diagonal quarters, then theirs, down to single bits. */
function transposeSquare(): void {
  let lowHalves: u64 = 0x00000000ffffffff;
  for (let half = WORD_BITS >> 1; half; half >>= 1, lowHalves ^= lowHalves << half) {
    for (let row = 0; row < WORD_BITS; row = (row + half + 1) & ~half) {
      const upper = load<u64>(row << 3, SQUARE);
      const lower = load<u64>((row + half) << 3, SQUARE);
      const swapped = ((upper >> half) ^ lower) & lowHalves;
      store<u64>(row << 3, upper ^ (swapped << half), SQUARE);
      store<u64>((row + half) << 3, lower ^ swapped, SQUARE);
    }
  }
}
