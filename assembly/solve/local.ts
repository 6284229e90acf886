// Local search for a large board, after R. Sosič and J. Gu (1994). The queens that may move keep one
// row and one column each, and swap columns:
//
//   1. Row by row, a queen draws from the columns that are left until one is safe. That settles all but
//      the last few rows.
//   2. A queen who is still attacked swaps with a random other, if that makes nothing worse, or by chance.
//
//   columns   │ u32 a row │       the answer; a row that may move starts as EMPTY
//   movable   │ u32 … │           those rows
//   rising, falling   │ u8 … │    the queens on each diagonal; an excluded one starts with 1
//   suspects  │ u32 … │           rows that may be attacked: of any two that clash, at least one

import { randomBelow, seedRandom } from "./random";

const EMPTY = u32.MAX_VALUE;
/** Enough draws that a long run of rows is not left to the second stage by bad luck. */
const MAX_DRAWS = 200;
/** A swap that adds a fault is made once in this many times, plus the number of queens that may move. */
const MIN_RARITY: u32 = 8;

let size: u32 = 0;
let columns: usize = 0;
let movable: usize = 0;
let movableCount: u32 = 0;
let rising: usize = 0;
let falling: usize = 0;
let suspects: usize = 0;
let isSuspect: usize = 0;
let blocks: usize = 0;
let blockCount: u32 = 0;
let settled: u32 = 0;
let suspectCount: u32 = 0;

/** The bytes that a search needs beside its columns. */
export function localScratchBytes(n: u32): usize {
  return 13 * n;
}

/** `sortedBlocks` holds row × n + column as f64. The scratch must be zero. */
export function startLocal(n: u32, board: usize, scratch: usize, sortedBlocks: usize, count: u32, seed: u64): void {
  size = n;
  columns = board;
  movable = scratch;
  suspects = scratch + 4 * n;
  rising = scratch + 8 * n;
  falling = scratch + 10 * n;
  isSuspect = scratch + 12 * n;
  blocks = sortedBlocks;
  blockCount = count;
  settled = suspectCount = movableCount = 0;
  seedRandom(seed);

  // The suspects' flags first serve to mark the columns that are taken.
  for (let y: u32 = 0; y < n; y++) {
    const x = columnOf(y);
    if (x == EMPTY) store<u32>(movable + 4 * movableCount++, y);
    else {
      store<u8>(isSuspect + x, 1);
      occupy(x, y, 1);
    }
  }
  for (let x: u32 = 0, index: u32 = 0; x < n; x++) if (!load<u8>(isSuspect + x)) setColumn(movableRow(index++), x);
  memory.fill(isSuspect, 0, n);
}

export function excludeDiagonal(value: u32, isRising: bool): void {
  store<u8>((isRising ? rising : falling) + value, 1);
}

/** Makes about `budget` moves. Returns how many rows are not yet known to be safe. */
export function runLocal(budget: i32): u32 {
  while (settled < movableCount && budget > 0) budget -= settle(settled++);
  while (settled == movableCount && suspectCount > 0 && budget-- > 0) repair(randomBelow(suspectCount));
  return movableCount - settled + suspectCount;
}

/** Returns the number of draws. */
function settle(index: u32): i32 {
  const y = movableRow(index);
  let draws = 0;
  let other: u32;
  let isSafe: bool;
  do {
    other = movableRow(index + randomBelow(movableCount - index));
    isSafe = queensOn(columnOf(other), y) == 0 && !isBlocked(columnOf(other), y);
  } while (++draws < MAX_DRAWS && !isSafe);
  const x = columnOf(other);
  setColumn(other, columnOf(y));
  setColumn(y, x);
  occupy(x, y, 1);
  if (!isSafe) suspect(y);
  return draws;
}

function repair(index: u32): void {
  const y = load<u32>(suspects + 4 * index);
  const x = columnOf(y);
  if (faultsAt(x, y) == 2) {
    store<u8>(isSuspect + y, 0);
    store<u32>(suspects + 4 * index, load<u32>(suspects + 4 * --suspectCount));
    return;
  }
  const otherY = movableRow(randomBelow(movableCount));
  const otherX = columnOf(otherY);
  if (otherY == y) return;
  const before = lift(x, y) + lift(otherX, otherY);
  const after = drop(otherX, y) + drop(x, otherY);
  if (isWorthIt(after - before)) {
    setColumn(y, otherX);
    setColumn(otherY, x);
    suspect(otherY);
  } else {
    occupy(otherX, y, -1);
    occupy(x, otherY, -1);
    occupy(x, y, 1);
    occupy(otherX, otherY, 1);
  }
}

/** A step uphill now and then leads out of a hollow. The more swaps there are to try, the fewer are needed. */
function isWorthIt(addedFaults: i32): bool {
  for (; addedFaults > 0; addedFaults--) if (randomBelow(MIN_RARITY + movableCount)) return false;
  return true;
}

/** Takes a queen off her diagonals, and returns the faults that go with her. */
function lift(x: u32, y: u32): i32 {
  occupy(x, y, -1);
  return faultsAt(x, y);
}

function drop(x: u32, y: u32): i32 {
  const faults = faultsAt(x, y);
  occupy(x, y, 1);
  return faults;
}

/** A queen who stands there counts herself twice. */
function faultsAt(x: u32, y: u32): i32 {
  return queensOn(x, y) + i32(isBlocked(x, y));
}

function suspect(y: u32): void {
  if (load<u8>(isSuspect + y)) return;
  store<u8>(isSuspect + y, 1);
  store<u32>(suspects + 4 * suspectCount++, y);
}

function isBlocked(x: u32, y: u32): bool {
  const key = f64(y) * size + x;
  for (let low: u32 = 0, high = blockCount; low < high;) {
    const middle = (low + high) >> 1;
    const block = load<f64>(blocks + 8 * middle);
    if (block == key) return true;
    if (block < key) low = middle + 1;
    else high = middle;
  }
  return false;
}

// @ts-ignore: decorator
@inline
function queensOn(x: u32, y: u32): i32 {
  return i32(load<u8>(rising + x + y)) + i32(load<u8>(falling + y - x + size - 1));
}

// @ts-ignore: decorator
@inline
function occupy(x: u32, y: u32, change: i32): void {
  const up = rising + x + y;
  const down = falling + y - x + size - 1;
  store<u8>(up, load<u8>(up) + change);
  store<u8>(down, load<u8>(down) + change);
}

// @ts-ignore: decorator
@inline
function movableRow(index: u32): u32 {
  // Without fixed queens, this saves a miss of the cache.
  return movableCount == size ? index : load<u32>(movable + 4 * index);
}

// @ts-ignore: decorator
@inline
function columnOf(y: u32): u32 {
  return load<u32>(columns + 4 * y);
}

// @ts-ignore: decorator
@inline
function setColumn(y: u32, x: u32): void {
  store<u32>(columns + 4 * y, x);
}
