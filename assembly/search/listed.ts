// Puts the solutions of the level search in order. Each is a 64-bit key, which sorts as its board does:
//
//   │ root: 9 bits │ first row below the prefix: 5 bits │ second │ … │ eleventh │
//
// The root says which prefix it has. The last row is left out, as only one column remains for it.

export const MAX_ROWS = 12;
const KEY_BITS = 64;
const COLUMN_BITS = 5;
const COLUMN_MASK = (1 << COLUMN_BITS) - 1;
const ROOT_SHIFT = (MAX_ROWS - 1) * COLUMN_BITS;
export const MAX_ROOTS = 1 << (KEY_BITS - ROOT_SHIFT);

const KEY_BYTES: usize = sizeof<u64>();
const BYTE_VALUES = 256;
const BUCKETS_BYTES: usize = BYTE_VALUES * sizeof<usize>();
/** For each value of a key's byte, how many bytes of keys have it, and then where the next of them goes. */
const BUCKETS = memory.data(i32(BUCKETS_BYTES), 16);

/** The solutions of the last search, packed. */
export let listed: usize = 0;
export let listedBytes: usize = 0;
let listedCapacity: usize = 0;

/** The keys not yet listed. The block has as much room again, for sorting. */
let keys: usize = 0;
let keysBytes: usize = 0;
let keysCapacity: usize = 0;

export function clearListed(): void {
  listedBytes = 0;
}

/** `row` counts from the first below the prefix. */
// @ts-ignore: decorator
@inline
export function keyPart(row: i32, column: u32): u64 {
  return u64(column) << rowShift(row);
}

// @ts-ignore: decorator
@inline
export function rootPart(root: u32): u64 {
  return u64(root) << ROOT_SHIFT;
}

// @ts-ignore: decorator
@inline
function rowShift(row: i32): u64 {
  return ROOT_SHIFT - (row + 1) * COLUMN_BITS;
}

export function addKey(key: u64): void {
  if (keysBytes == keysCapacity) {
    keysCapacity = 2 * (keysBytes + KEY_BYTES);
    keys = resized(keys, 2 * keysCapacity);
  }
  store<u64>(keys + keysBytes, key);
  keysBytes += KEY_BYTES;
}

/** Moves the keys to the end of `listed`, as boards in order. `roots` are their packed prefixes. */
export function listKeys(n: i32, roots: usize, rows: i32): void {
  if (!keysBytes) return;
  const needed = listedBytes + (keysBytes / KEY_BYTES) * n;
  if (needed > listedCapacity) {
    listedCapacity = 2 * needed;
    listed = resized(listed, listedCapacity);
  }
  for (let byte: usize = 0; byte < KEY_BYTES; byte += 2) {
    sortByByte(byte, keys, keys + keysCapacity);
    sortByByte(byte + 1, keys + keysCapacity, keys);
  }
  for (let at = keys; at < keys + keysBytes; at += KEY_BYTES) {
    writeBoard(listed + listedBytes, load<u64>(at), n, roots, rows);
    listedBytes += n;
  }
  keysBytes = 0;
}

/** One pass of a radix sort, which has no branch on the data either. */
function sortByByte(byte: usize, from: usize, to: usize): void {
  const end = from + keysBytes;
  memory.fill(BUCKETS, 0, BUCKETS_BYTES);
  for (let at = from; at < end; at += KEY_BYTES) advance(bucketOf(at, byte));
  for (let bucket = BUCKETS; bucket < BUCKETS + BUCKETS_BYTES; bucket += sizeof<usize>()) {
    const bytes = load<usize>(bucket);
    store<usize>(bucket, to);
    to += bytes;
  }
  for (let at = from; at < end; at += KEY_BYTES) store<u64>(advance(bucketOf(at, byte)), load<u64>(at));
}

// @ts-ignore: decorator
@inline
function bucketOf(key: usize, byte: usize): usize {
  return BUCKETS + usize(load<u8>(key + byte)) * sizeof<usize>();
}

/** Adds one key to a bucket, and returns what it held before. */
// @ts-ignore: decorator
@inline
function advance(bucket: usize): usize {
  const before = load<usize>(bucket);
  store<usize>(bucket, before + KEY_BYTES);
  return before;
}

function writeBoard(board: usize, key: u64, n: i32, roots: usize, rows: i32): void {
  const prefix = roots + usize(key >> ROOT_SHIFT) * rows;
  // The sum of all the columns, less those that are taken.
  let lastColumn = (n * (n - 1)) >> 1;
  for (let y = 0; y < rows; y++) {
    const column: i32 = load<u8>(prefix + y);
    store<u8>(board + y, column);
    lastColumn -= column;
  }
  for (let y = rows; y < n - 1; y++) {
    const column = i32(key >> rowShift(y - rows)) & COLUMN_MASK;
    store<u8>(board + y, column);
    lastColumn -= column;
  }
  store<u8>(board + n - 1, lastColumn);
}

function resized(block: usize, bytes: usize): usize {
  return block ? heap.realloc(block, bytes) : heap.alloc(bytes);
}
