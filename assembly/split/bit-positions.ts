// Lists where the bits of a byte are, as u16, without branching on the data: a wrong guess costs more than a whole test.

/** For each byte, the positions of its set bits as eight u16. */
const BYTE_POSITIONS = memory.data(256 * 16, 16);
for (let byte = 0; byte < 256; byte++) {
  for (let rest = byte, at = byte << 4; rest; rest &= rest - 1, at += 2) {
    store<u16>(at, ctz(rest), BYTE_POSITIONS);
  }
}

/** Counts from `first`, which has one number eight times. It may write 8 positions past the end that it returns. */
// @ts-ignore: decorator
@inline
export function appendPositions(out: usize, byte: u32, first: v128): usize {
  v128.store(out, i16x8.add(first, v128.load(byte << 4, BYTE_POSITIONS)));
  return out + (popcnt(byte) << 1);
}
