// The state of the A/B/C/H search, a byte a cell. A queen in column x of row y sets:
//
//   A[x + n − 1]       her column
//   B[x + y + n − 1]   her rising diagonal
//   C[x − y + n − 1]   her falling diagonal
//   H[y] = x
//
// A search starts from H alone, and leaves in H the square to try next, so it resumes anywhere.

export const MAX_SIZE = 32;

// 3n − 2 cells, and room for a vector load that starts at the last one.
const ARRAY_BYTES = 3 * MAX_SIZE + 32;
export const A = memory.data(ARRAY_BYTES, 16);
export const B = memory.data(ARRAY_BYTES, 16);
export const C = memory.data(ARRAY_BYTES, 16);
export const H = memory.data(MAX_SIZE, 16);

/** The boards that a search kept, packed one after another. */
const BOARDS_CAPACITY = 1024;
export const BOARDS = memory.data(BOARDS_CAPACITY * MAX_SIZE, 16);

/** The row in which the last search stopped; below its floor when it ran to the end. */
export let stoppedRow = 0;

export const TAKEN: u8 = 0xff; // the top bit is what a SIMD bitmask reads
export const FREE: u8 = 0;

// @ts-ignore: decorator
@inline
export function mark(n: i32, x: i32, y: i32, value: u8): void {
  store<u8>(x + n - 1, value, A);
  store<u8>(x + y + n - 1, value, B);
  store<u8>(x - y + n - 1, value, C);
}

/** Rebuilds A, B and C from the queens of H above `row`. */
export function resume(n: i32, goal: i32, row: i32, wanted: i32): void {
  assert(0 <= row && row < goal && goal <= n && n <= MAX_SIZE, "the search is outside the board");
  assert(wanted <= BOARDS_CAPACITY, "the batch is too large");
  memory.fill(A, FREE, ARRAY_BYTES);
  memory.fill(B, FREE, ARRAY_BYTES);
  memory.fill(C, FREE, ARRAY_BYTES);
  for (let y = 0; y < row; y++) mark(n, load<u8>(y, H), y, TAKEN);
}

// @ts-ignore: decorator
@inline
export function keepBoard(index: i32, rows: i32): void {
  // Whole vectors avoid a call; the next board overwrites the excess.
  v128.store(index * rows, v128.load(H), BOARDS);
  v128.store(index * rows + 16, v128.load(H + 16), BOARDS);
}

export function stopAt(x: i32, y: i32): void {
  stoppedRow = y;
  if (y >= 0) store<u8>(y, x, H);
}
