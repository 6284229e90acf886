// The memory of the colour split; docs/colour-split.md has the method.
//
// A class lives on a half-board: every other row i and every other column j, at most 15 of each.
// Q may have a sixteenth column, which overhangs the board.
// Its diagonals are the bits of one u64:
//
//   63    62 61           32    31    30 29           0
//   │       │ falling j − i │ PRESENT │ │ rising i + j │
//
// A Q block holds up to 512 entries. A bitset has a bit for each of them, in one to four vectors.
//
//   QList     │ header │ pointers to the blocks │ QBlock │ QBlock │ …
//   QBlock    │ header │ for each diagonal, the bitset of entries that leave it free │ lines │
//   PList     │ header │ the tree of windows │ the slots' ends │ entries │
//   P entry   │ slot │ pair 1 │ pair 2 │ …   a u16 each; a pair is an offset into the pair table
//   table     a line for each Q slot, and in it a u32 for each P slot
//
// A slot is the index of a set of columns along one side of a table. No number overflows up to n = 30:
//
//   what                     bits   why it fits
//   a set of lines             31   30 lines, and one more when they are reflected
//   a class's diagonals        64   a half-board has at most 30 each way; asserted
//   a class's rows, columns    64   15 rows, or their queens' columns, of 4 bits each
//   a slot                     16   MAX_SLOTS; asserted
//   a pair's offset            16   15² lines of 64 bytes are 14,400 bytes
//   a picked entry's place     16   P is picked from in spans that fit
//   a cell's offset            32   6,435 lines of 6,440 cells take 166 MB
//   a dense lane                8   it saturates, and is then counted again 31 entries at a time
//   a dense cell               32   the join takes only classes for which 16 tables × q! × p! is less
//   a sparse cell              32   every addition is checked, and a wrap traps
//   a sum of products          64   fewer than 2^17 are added at once, so each may have 47 bits; asserted
//   a list's bytes             64   over 1 GiB is refused
//
// Larger sums are bigints in the caller. test/engines/largest-board.test.ts tests the bounds that n = 30 reaches.

export const MAX_WIDTH = 15;
/** Q may overhang the board by a column. */
export const MAX_Q_WIDTH = MAX_WIDTH + 1;
/** P has at most 14 queens: the plans leave out the layer with 15, which holds no solution. */
export const MAX_PAIRS = 7;
/** The most column sets of one size: 15 choose 8, and 14 choose 7 that overhang. */
export const MAX_SLOTS = 9867;

export const DIAGONALS = 64;
export const FALLING = 32;
/** No queen stands on this diagonal, so the entries that leave it free are all that exist. */
export const PRESENT = 31;

export const VECTOR_BYTES = 16;
export const VECTOR_BITS = 128;
/** The widest bitset of each join. A dense one fills a cache line. */
export const DENSE_BYTES = 64;
export const SPARSE_BYTES = 32;
export const CACHE_LINE = 64;
/** A lane is one byte of a dense bitset. Its entries have one slot. Lanes of four entries are no quicker. */
export const LANE_ENTRIES = 8;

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

/** The columns of row i that lie on these diagonals. Its bits past the row's width mean nothing. */
// @ts-ignore: decorator
@inline
export function attackedIn(i: i32, diagonals: u64): u32 {
  return u32((diagonals >> risingOf(i, 0)) | (diagonals >> (FALLING + fallingOf(i, 0))));
}

/** Up to 15 rows or columns are packed into a u64, four bits each, the first lowest. */
// @ts-ignore: decorator
@inline
export function nibble(packed: u64, index: i32): i32 {
  return i32(packed >> (index << 2)) & 15;
}

// @ts-ignore: decorator
@inline
export function roundUp(value: usize, multiple: usize): usize {
  return (value + multiple - 1) & ~(multiple - 1);
}

const MAX_ALLOCATION: u64 = (1 << 30) - 1024;

/** Sizes are worked out in 64 bits, so that one too large is refused rather than wrapped. */
export function checkedSize(bytes: u64): usize {
  assert(bytes <= MAX_ALLOCATION, "a list needs more than 1 GiB");
  return usize(bytes);
}
