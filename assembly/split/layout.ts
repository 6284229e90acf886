// The memory of the colour split; docs/algorithms.md has the method.
//
// A class lives on a half-board: every other row i and every other column j, at most 14 of each.
// Its diagonals are the bits of one u64:
//
//   63      58            32  31       26             0
//   │ unused │ falling j − i │ PRESENT │ … │ rising i + j │
//
// A bitset has one bit for each of the 512 entries of a Q block, in four vectors.
//
//   QList    │ header │ QBlock │ QBlock │ …
//   QBlock   │ header │ 64 bitsets: the entries that leave a diagonal free │ 512 table lines │
//   PList    │ header │ entries │ 64 bitmaps: the entries that leave a diagonal free │
//   P entry  │ slot │ pair 0 │ pair 1 │ …   a u16 each; a pair is an offset into the pair table
//   table    a u32 for each Q slot (the line) and P slot (the place in the line)

export const MAX_WIDTH = 14;
export const MAX_PAIRS = MAX_WIDTH / 2;
/** The most column sets of one size: 14 choose 7. */
export const MAX_SLOTS = 3432;

export const DIAGONALS = 64;
export const FALLING = 32;
/** No queen stands on this diagonal, so the entries that leave it free are all that exist. */
export const PRESENT = 31;

export const BLOCK_ENTRIES = 512;
export const BITSET_BYTES = BLOCK_ENTRIES / 8;
export const CELL_BYTES = 4;
/** The dense join adds this many cells to a line at once, so lines are padded to a multiple. */
export const SLOTS_AT_ONCE = 8;

// @ts-ignore: decorator
@inline
export function risingOf(i: i32, j: i32): i32 {
  return i + j;
}

/** Counted from bit FALLING. */
// @ts-ignore: decorator
@inline
export function fallingOf(i: i32, j: i32): i32 {
  return j - i + (MAX_WIDTH - 1);
}

// @ts-ignore: decorator
@inline
export function roundUp(value: usize, multiple: usize): usize {
  return (value + multiple - 1) & ~(multiple - 1);
}

/** A bitset that starts on a cache line fills just that one. */
export const CACHE_LINE = 64;
const MAX_ALLOCATION: u64 = (1 << 30) - 1024;

/** Sizes are worked out in 64 bits, so that one too large is refused rather than wrapped. */
export function checkedSize(bytes: u64): usize {
  assert(bytes <= MAX_ALLOCATION, "a list needs more than 1 GiB");
  return usize(bytes);
}

/** Allocates a header and a body. `bodyOf` finds the body, which starts on a cache line. */
export function allocateList(headerBytes: usize, bodyBytes: u64): usize {
  return heap.alloc(checkedSize(bodyBytes + headerBytes + CACHE_LINE));
}

export function bodyOf(list: usize, headerBytes: usize): usize {
  return roundUp(list + headerBytes, CACHE_LINE);
}
