// Which of the busiest diagonals a placement uses. Those pass near the middle of its class's rows and columns.
//
//   window   a u32: 16 rising diagonals around the middle in its low half, and 15 falling ones above them
//   key      a u16: the middle 8 of each kind, in turns, from the busiest in the top bit outwards

import { FALLING, fallingOf, nibble } from "./layout";
import { columnCount, rowCount, rowOrder } from "./placements";

export const MAX_KEY_BITS = 16;
/** No window has this bit but that of the padding, and every mask has it. */
export const PADDING_BIT: u32 = 1 << 31;

/** The middle diagonal is this bit of a half-window. */
const MIDDLE_BIT = 7;
/** Room below the diagonals, for a middle that lies before the first. */
const HEADROOM = 24;

/** For the middle byte of a half-window: its bits by their distance from the middle, with gaps between. */
const SPREAD = memory.data(256 * 2, 2);
for (let byte = 0; byte < 256; byte++) {
  let spread = 0;
  for (let bit = 0; bit < 8; bit++) {
    const rank = bit < 4 ? 2 * (3 - bit) : 2 * (bit - 4) + 1;
    spread |= ((byte >> bit) & 1) << (2 * (7 - rank));
  }
  store<u16>(byte << 1, spread, SPREAD);
}

/** The rising diagonal at or just before the middle of the last search's squares. */
export function middleRising(): i32 {
  return i32(floor(f32(columnCount - 1) / 2 + meanRow()));
}

export function middleFalling(): i32 {
  return i32(floor(f32(columnCount - 1) / 2 - meanRow())) + fallingOf(0, 0);
}

function meanRow(): f32 {
  let sum = 0;
  for (let depth = 0; depth < rowCount; depth++) sum += nibble(rowOrder, depth);
  return f32(sum) / f32(max(1, rowCount));
}

// @ts-ignore: decorator
@inline
export function windowOf(diagonals: u64, rising: i32, falling: i32): u32 {
  return (halfWindow(u32(diagonals), rising) | (halfWindow(u32(diagonals >> FALLING), falling) << 16)) & ~PADDING_BIT;
}

// @ts-ignore: decorator
@inline
function halfWindow(diagonals: u32, middle: i32): u32 {
  return u32((u64(diagonals) << HEADROOM) >> (middle + HEADROOM - MIDDLE_BIT)) & 0xffff;
}

/** The top `bits` of the key. */
// @ts-ignore: decorator
@inline
export function keyOf(window: u32, bits: i32): u32 {
  const rising: u32 = load<u16>(((window >> 4) & 255) << 1, SPREAD);
  const falling: u32 = load<u16>(((window >> 20) & 255) << 1, SPREAD);
  return ((rising << 1) | falling) >> (MAX_KEY_BITS - bits);
}
