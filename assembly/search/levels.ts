// The bit-mask search for long lists. A depth-first search spends most of its time on branches that
// the processor guesses wrong, so this one expands a level of nodes at a time, four to a vector:
//
//   row y       │ a b c d │ e f g h │ …     a pass puts a queen on each node's lowest untried square
//   row y       │ a d f g │ …               the nodes with another square close ranks, for the next pass
//   row y + 1   │ a′ b′ d′ e′ │ h′ …        the children that may live; searched before they could overflow
//
// Passes find the solutions out of order, so they are kept as keys and sorted.

import { MAX_ROOTS, MAX_ROWS, addKey, clearListed, keyPart, listKeys, listedBytes, rootPart } from "./listed";
import { MAX_SIZE } from "./state";

export { listed } from "./listed";

const LANE_BYTES: usize = sizeof<u32>();
const VECTOR_BYTES: usize = sizeof<v128>();
const LANES = 4;
/** A level holds as many nodes as a search has roots. The two levels in use then stay in the first-level cache. */
const FULL_BYTES: usize = usize(MAX_ROOTS) * LANE_BYTES;
/** A whole vector is stored after the last node. */
const FIELD_BYTES: usize = FULL_BYTES + VECTOR_BYTES;

// A level is an array for each field, and a node is its address in the first. These fields move with the node:
const OPEN: usize = 0;
const RISING: usize = 1 * FIELD_BYTES;
const FALLING: usize = 2 * FIELD_BYTES;
/** The free squares of its row that are not yet tried. */
const UNTRIED: usize = 3 * FIELD_BYTES;
/** The address at which the node was first written. */
const HOME: usize = 4 * FIELD_BYTES;
// These stay at its home, to trace a solution back:
const HOME_OPEN: usize = 5 * FIELD_BYTES;
/** The parent's home, or in the top level the index of the prefix. */
const PARENT: usize = 6 * FIELD_BYTES;
/** One word: the address after the level's last node. */
const END: usize = 7 * FIELD_BYTES;
const LEVEL_BYTES: usize = END + VECTOR_BYTES;
const LEVELS = memory.data(MAX_ROWS * i32(LEVEL_BYTES), 16);

/** For each set of dropped lanes, the swizzle that moves the others to the front. */
const PACKINGS = memory.data((1 << LANES) * i32(VECTOR_BYTES), 16);
for (let dropped: usize = 0; dropped < 1 << LANES; dropped++) {
  let to = PACKINGS + dropped * VECTOR_BYTES;
  for (let byte: usize = 0; byte < VECTOR_BYTES; byte++) {
    if (!((dropped >> (byte / LANE_BYTES)) & 1)) store<u8>(to++, byte);
  }
}

/** Finds the solutions under `count` packed prefixes of `rows` queens, and returns their length in bytes. */
export function listUnder(n: i32, prefixes: usize, count: i32, rows: i32): usize {
  assert(n <= MAX_SIZE && rows >= 0 && rows < n && n - rows <= MAX_ROWS, "the search is outside the board");
  clearListed();
  for (let first = 0; first < count; first += MAX_ROOTS) {
    const roots = prefixes + first * rows;
    store<usize>(LEVELS, LEVELS, END);
    for (let index = 0; index < min(count - first, MAX_ROOTS); index++) addRoot(n, roots + index * rows, rows, index);
    search(LEVELS, n - rows);
    listKeys(n, roots, rows);
  }
  return listedBytes;
}

function addRoot(n: i32, prefix: usize, rows: i32, index: i32): void {
  let open = u32.MAX_VALUE >> (32 - n);
  let rising: u32 = 0;
  let falling: u32 = 0;
  for (let y = 0; y < rows; y++) {
    const column: u32 = load<u8>(prefix + y);
    const queen: u32 = 1 << column;
    open ^= queen;
    rising = (rising | queen) >> 1;
    falling = (falling | queen) << 1;
  }
  const free = open & ~(rising | falling);
  if (!free) return;
  const node = load<usize>(LEVELS, END);
  store<u32>(node, open, OPEN);
  store<u32>(node, rising, RISING);
  store<u32>(node, falling, FALLING);
  store<u32>(node, free, UNTRIED);
  store<usize>(node, node, HOME);
  store<u32>(node, open, HOME_OPEN);
  store<u32>(node, index, PARENT);
  store<usize>(LEVELS, node + LANE_BYTES, END);
}

/** Searches under all the nodes of a level, which leaves it empty. */
function search(level: usize, rowsLeft: i32): void {
  if (rowsLeft == 1) return keepSolutions(level);
  const children = level + LEVEL_BYTES;
  store<usize>(children, children, END);
  while (usedBytes(level)) {
    expand(level, rowsLeft > 2);
    const isLastPass = !usedBytes(level);
    if (isLastPass || usedBytes(level) + usedBytes(children) > FULL_BYTES) search(children, rowsLeft - 1);
  }
}

function usedBytes(level: usize): usize {
  return load<usize>(level, END) - level;
}

/** One pass: at most one child for each node. With `looksAhead`, a child needs a free square in two rows. */
function expand(level: usize, looksAhead: bool): void {
  const zero = i32x4.splat(0);
  const laneOffsets = i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(i32(LANE_BYTES)));
  const end = load<usize>(level, END);
  let kept = level;
  let child = load<usize>(level, LEVEL_BYTES + END);
  // The lanes past the end get no squares, so both they and their children are dropped.
  v128.store(end, zero, OPEN);
  v128.store(end, zero, UNTRIED);
  for (let node = level; node < end; node += VECTOR_BYTES) {
    const open = v128.load(node, OPEN);
    const rising = v128.load(node, RISING);
    const falling = v128.load(node, FALLING);
    const untried = v128.load(node, UNTRIED);
    const home = v128.load(node, HOME);
    const queen = v128.and(untried, i32x4.neg(untried));
    const rest = v128.xor(untried, queen);

    const spent = i32x4.bitmask(i32x4.eq(rest, zero));
    const keep = packing(spent);
    v128.store(kept, i8x16.swizzle(open, keep), OPEN);
    v128.store(kept, i8x16.swizzle(rising, keep), RISING);
    v128.store(kept, i8x16.swizzle(falling, keep), FALLING);
    v128.store(kept, i8x16.swizzle(rest, keep), UNTRIED);
    v128.store(kept, i8x16.swizzle(home, keep), HOME);
    kept += packedBytes(spent);

    const childOpen = v128.xor(open, queen);
    const childRising = i32x4.shr_u(v128.or(rising, queen), 1);
    const childFalling = i32x4.shl(v128.or(falling, queen), 1);
    const free = v128.andnot(childOpen, v128.or(childRising, childFalling));
    const freeBelow = v128.andnot(childOpen, v128.or(i32x4.shr_u(childRising, 1), i32x4.shl(childFalling, 1)));
    const dead = i32x4.bitmask(i32x4.eq(looksAhead ? i32x4.min_u(free, freeBelow) : free, zero));
    const live = packing(dead);
    const liveOpen = i8x16.swizzle(childOpen, live);
    v128.store(child, liveOpen, OPEN);
    v128.store(child, i8x16.swizzle(childRising, live), RISING);
    v128.store(child, i8x16.swizzle(childFalling, live), FALLING);
    v128.store(child, i8x16.swizzle(free, live), UNTRIED);
    v128.store(child, i32x4.add(i32x4.splat(i32(child)), laneOffsets), HOME);
    v128.store(child, liveOpen, HOME_OPEN);
    v128.store(child, i8x16.swizzle(home, live), PARENT);
    child += packedBytes(dead);
  }
  store<usize>(level, kept, END);
  store<usize>(level, child, LEVEL_BYTES + END);
}

// @ts-ignore: decorator
@inline
function packing(dropped: i32): v128 {
  return v128.load(usize(dropped) * VECTOR_BYTES, PACKINGS);
}

// @ts-ignore: decorator
@inline
function packedBytes(dropped: i32): usize {
  return VECTOR_BYTES - usize(popcnt(dropped)) * LANE_BYTES;
}

/** A node of the last row is a solution. A row's queen is the column that is open in its node, and not in the child. */
function keepSolutions(level: usize): void {
  const lastRow = i32((level - LEVELS) / LEVEL_BYTES);
  const end = load<usize>(level, END);
  for (let leaf = level; leaf < end; leaf += LANE_BYTES) {
    let key: u64 = 0;
    let node = leaf;
    let openBelow = load<u32>(node, HOME_OPEN);
    for (let row = lastRow - 1; row >= 0; row--) {
      node = load<usize>(node, PARENT);
      const open = load<u32>(node, HOME_OPEN);
      key |= keyPart(row, ctz(open ^ openBelow));
      openBelow = open;
    }
    addKey(key | rootPart(load<u32>(node, PARENT)));
  }
  store<usize>(level, level, END);
}
