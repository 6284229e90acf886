// The exact search for a board with closed squares. It branches on the row or column with the fewest
// open squares. Each depth has a frame, whose rows are those still empty, packed and in no order:
//
//   frame   │ choices │ columns │ line │ … │ row │ row │ row │ …
//   row                                    │ open squares │ y │ rank │
//
// The frames are the whole state, so a search stops after any step and goes on in the next call.
// src/engines/completion/tightest.ts is its twin.

import { randomBelow, seedRandom } from "./random";

const MAX_SIZE = 64;


@unmanaged
class Row {
  open: u64;
  /** Eight times y: its offset in a line of SPARED. */
  offset: u32;
  /** Among equally tight rows, the lowest goes first. */
  rank: u32;
}


@unmanaged
class Frame {
  /** The squares of the line not yet tried: columns of a row, or places among the rows for a column. */
  choices: u64;
  /** The empty columns. */
  columns: u64;
  /** A place among the rows, or a column. */
  line: u32;
  isColumn: u32;
  /** The choices are tried from this bit upwards, and round. */
  turn: u64;
}

const ROW_BYTES: usize = offsetof<Row>();
const ROWS: usize = offsetof<Frame>();
const FRAME_BYTES: usize = ROWS + usize(MAX_SIZE) * ROW_BYTES;
const FRAMES = memory.data((MAX_SIZE + 1) * i32(FRAME_BYTES), 16);

/** For a queen's column and a row's distance from hers, −63 to 64: the squares that she leaves open. */
const SPARED_LINE_BYTES: usize = 2 * MAX_SIZE * 8;
const SPARED = memory.data(MAX_SIZE * i32(SPARED_LINE_BYTES), 16);

/** A key orders rows by their open squares, then by rank. Its low bits are the row's offset in its frame. */
const COUNT_SHIFT = 20;
const RANK_SHIFT = 12;
const PLACE_MASK: u32 = (1 << RANK_SHIFT) - 1;

/** For each row, a u64 of its open squares. It is set before each search. */
export const OPEN_ROWS = memory.data(MAX_SIZE * 8, 8);
const QUEENS = memory.data(MAX_SIZE, 16);
const FINDS_CAPACITY = 1024;
export const FINDS = memory.data(FINDS_CAPACITY * MAX_SIZE, 16);

/** The rows that the current frame has yet to fill; above the size once the search is over. */
export let emptyRows = 0;
let size = 0;
let isShuffled = false;

/** With a seed of 0, each line's squares are tried in order. */
export function startTightest(n: i32, seed: u64): void {
  assert(n >= 1 && n <= MAX_SIZE, "the search is outside the board");
  if (load<u64>(SPARED) == 0) fillSpared();
  seedRandom(seed);
  isShuffled = seed != 0;
  size = emptyRows = n;
  const frame = frameOf(n);
  for (let y = 0; y < n; y++) {
    const row = rowAt(frame, y);
    row.open = load<u64>(y << 3, OPEN_ROWS);
    row.offset = y << 3;
    row.rank = rankOf(y);
  }
  frame.columns = u64.MAX_VALUE >> (MAX_SIZE - n);
  chooseLine(frame, n);
}

/** Returns how many solutions it met in `budget` steps. It keeps them, up to `wanted`; 0 keeps none. */
export function runTightest(budget: i32, wanted: i32): i32 {
  assert(wanted <= FINDS_CAPACITY, "the batch is too large");
  let rows = emptyRows;
  let found = 0;
  while (rows <= size && budget > 0) {
    const frame = frameOf(rows);
    const choices = frame.choices;
    if (!choices) {
      rows++;
      continue;
    }
    budget--;
    const choice = u32((ctz(rotr(choices, frame.turn)) + frame.turn) & 63);
    frame.choices = choices ^ (u64(1) << choice);
    const row = rowAt(frame, select(choice, frame.line, frame.isColumn));
    const x = select(frame.line, choice, frame.isColumn);
    store<u8>(row.offset >> 3, x, QUEENS);
    if (rows > 1) {
      if (place(frame, rows, row, x)) rows--;
    } else {
      if (wanted) keepFind(found);
      if (++found == wanted) break;
    }
  }
  emptyRows = rows;
  return found;
}

/** Fills the next frame in one pass, which also finds a line with no square or only one. False at a dead end. */
// @ts-ignore: decorator
@inline
function place(frame: Frame, rows: i32, row: Row, x: u32): bool {
  const next = frameOf(rows - 1);
  const spared = SPARED + usize(x) * SPARED_LINE_BYTES + ((MAX_SIZE - 1) << 3) - row.offset;
  // For the pass, the last row stands in for the one that is filled.
  const filled = v128.load(changetype<usize>(row));
  v128.store(changetype<usize>(row), v128.load(changetype<usize>(rowAt(frame, rows - 1))));
  let once: u64 = 0;
  let twice: u64 = 0;
  let best = u32.MAX_VALUE;
  const first = changetype<usize>(frame) + ROWS;
  for (let at: usize = 0, end = usize(rows - 1) * ROW_BYTES; at < end; at += ROW_BYTES) {
    const from = changetype<Row>(first + at);
    const to = changetype<Row>(first + at - FRAME_BYTES);
    const label = load<u64>(changetype<usize>(from), offsetof<Row>("offset"));
    const open = from.open & load<u64>(spared + u32(label));
    to.open = open;
    store<u64>(changetype<usize>(to), label, offsetof<Row>("offset"));
    twice |= once & open;
    once |= open;
    best = min(best, keyOf(open, u32(label >> 32) | u32(at)));
  }
  v128.store(changetype<usize>(row), filled);

  const columns = frame.columns ^ (u64(1) << x);
  const fewest = best >> COUNT_SHIFT;
  if (fewest == 0 || once != columns) return false;
  next.columns = columns;
  if (fewest == 1) chooseRow(next, best);
  else if (twice != columns) chooseColumn(next, rows - 1, mostCentral(columns ^ twice));
  else chooseLine(next, rows - 1);
  return true;
}

/** Sets the tightest row against the tightest column. A column's squares are counted up to four. */
function chooseLine(frame: Frame, rows: i32): void {
  let once: u64 = 0;
  let twice: u64 = 0;
  let thrice: u64 = 0;
  let often: u64 = 0;
  let best = u32.MAX_VALUE;
  for (let index: u32 = 0; index < u32(rows); index++) {
    const row = rowAt(frame, index);
    const open = row.open;
    often |= thrice & open;
    thrice |= twice & open;
    twice |= once & open;
    once |= open;
    best = min(best, keyOf(open, row.rank | (index * u32(ROW_BYTES))));
  }
  const columns = frame.columns;
  const squares: u32 = once != columns ? 0 : twice != columns ? 1 : thrice != columns ? 2 : 3;
  const tight = columns ^ (squares == 0 ? once : squares == 1 ? twice : squares == 2 ? thrice : often);
  const x = mostCentral(tight);
  if (tight && ((squares << COUNT_SHIFT) | rankOf(x)) < best) chooseColumn(frame, rows, x);
  else chooseRow(frame, best);
}

/** A queen near the middle attacks the most, so going there first halves the search. */
// @ts-ignore: decorator
@inline
function rankOf(line: i32): u32 {
  return abs(2 * line + 1 - size) << RANK_SHIFT;
}

// @ts-ignore: decorator
@inline
function mostCentral(columns: u64): i32 {
  const leftHalf = (u64(1) << (size >> 1)) - 1;
  const left = 63 - i32(clz(columns & leftHalf));
  const right = i32(ctz(columns & ~leftHalf));
  return select(left, right, rankOf(left) < rankOf(right));
}

// @ts-ignore: decorator
@inline
function keyOf(open: u64, rankAndPlace: u32): u32 {
  return (u32(popcnt(open)) << COUNT_SHIFT) | rankAndPlace;
}

// @ts-ignore: decorator
@inline
function chooseRow(frame: Frame, key: u32): void {
  const index = (key & PLACE_MASK) / u32(ROW_BYTES);
  branch(frame, index, false, rowAt(frame, index).open);
}

function chooseColumn(frame: Frame, rows: i32, x: u32): void {
  let choices: u64 = 0;
  for (let index = rows - 1; index >= 0; index--) choices = (choices << 1) | ((rowAt(frame, index).open >> x) & 1);
  branch(frame, x, true, choices);
}

// @ts-ignore: decorator
@inline
function branch(frame: Frame, line: u32, isColumn: bool, choices: u64): void {
  frame.line = line;
  frame.isColumn = u32(isColumn);
  frame.choices = choices;
  frame.turn = isShuffled && choices & (choices - 1) ? randomBelow(size) : 0;
}

function keepFind(index: i32): void {
  // Whole vectors avoid a call; the next board overwrites the excess.
  for (let y = 0; y < size; y += 16) v128.store(index * size + y, v128.load(y, QUEENS), FINDS);
}

function fillSpared(): void {
  for (let x: usize = 0; x < usize(MAX_SIZE); x++) {
    const queen = u64(1) << x;
    for (let distance = 1 - MAX_SIZE; distance < MAX_SIZE; distance++) {
      const attacked = queen | (queen << abs(distance)) | (queen >> abs(distance));
      store<u64>(x * SPARED_LINE_BYTES + ((distance + MAX_SIZE - 1) << 3), ~attacked, SPARED);
    }
  }
}

// @ts-ignore: decorator
@inline
function frameOf(rows: i32): Frame {
  return changetype<Frame>(FRAMES + usize(rows) * FRAME_BYTES);
}

// @ts-ignore: decorator
@inline
function rowAt(frame: Frame, index: u32): Row {
  return changetype<Row>(changetype<usize>(frame) + ROWS + usize(index) * ROW_BYTES);
}
