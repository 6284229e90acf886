// Lists where the bits of a bitmap are, as u16, without branching on the data: a wrong guess costs
// more than a whole test. Each function may write 8 positions past the end that it returns.

import { BITSET_BYTES } from "./layout";

/** For each byte, the positions of its set bits as eight u16. */
const BYTE_POSITIONS = memory.data(256 * 16, 16);
for (let byte = 0; byte < 256; byte++) {
  for (let rest = byte, at = byte << 4; rest; rest &= rest - 1, at += 2) {
    store<u16>(at, ctz(rest), BYTE_POSITIONS);
  }
}

const EIGHTS = memory.data<u16>([8, 8, 8, 8, 8, 8, 8, 8], 16);

// @ts-ignore: decorator
@inline
function appendPositions(out: usize, byte: u32, first: v128): usize {
  v128.store(out, i16x8.add(first, v128.load(byte << 4, BYTE_POSITIONS)));
  return out + (popcnt(byte) << 1);
}

/** Lists every set bit, a byte at a time: the quickest way when there are many. */
export function listBits(bitmap: usize, bytes: usize, out: usize): usize {
  const eight = v128.load(EIGHTS); // V8 would build a constant anew on every turn
  let first = i16x8.splat(0);
  for (const end = bitmap + bytes; bitmap < end; bitmap += 4) {
    out = appendPositions(out, load<u8>(bitmap), first);
    first = i16x8.add(first, eight);
    out = appendPositions(out, load<u8>(bitmap, 1), first);
    first = i16x8.add(first, eight);
    out = appendPositions(out, load<u8>(bitmap, 2), first);
    first = i16x8.add(first, eight);
    out = appendPositions(out, load<u8>(bitmap, 3), first);
    first = i16x8.add(first, eight);
  }
  return out;
}

/** Lists the 64-bit words that are not zero. `bytes` is a multiple of 64. */
export function listNonZeroWords(bitmap: usize, bytes: usize, out: usize): usize {
  const eight = v128.load(EIGHTS);
  let first = i16x8.splat(0);
  for (const end = bitmap + bytes; bitmap < end; bitmap += BITSET_BYTES) {
    // Narrowing saturates, so what is not zero stays so.
    const low = i16x8.narrow_i32x4_s(v128.load(bitmap), v128.load(bitmap, 16));
    const high = i16x8.narrow_i32x4_s(v128.load(bitmap, 32), v128.load(bitmap, 48));
    const zeroWords = i16x8.eq(i8x16.narrow_i16x8_s(low, high), i16x8.splat(0));
    out = appendPositions(out, i16x8.bitmask(zeroWords) ^ 0xff, first);
    first = i16x8.add(first, eight);
  }
  return out;
}

/**
 * Lists every set bit, and clears the bitmap: the quickest way when there are few. Each round takes
 * one bit from every word in `queue`, and keeps the words that have more.
 */
export function takeBits(bitmap: usize, bytes: usize, queue: usize, out: usize): usize {
  let end = listNonZeroWords(bitmap, bytes, queue);
  while (end > queue) {
    let kept = queue;
    for (let at = queue; at < end; at += 2, out += 2) {
      const word: usize = load<u16>(at);
      const bits = load<u64>(bitmap + (word << 3));
      const rest = bits & (bits - 1);
      store<u16>(out, (word << 6) + usize(ctz(bits)));
      store<u64>(bitmap + (word << 3), rest);
      store<u16>(kept, word);
      kept += usize(rest != 0) << 1;
    }
    end = kept;
  }
  return out;
}
