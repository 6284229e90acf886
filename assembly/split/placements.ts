// Finds the placements of one class on a set of rows. The lists are built from the result.
// Like search/levels.ts, it expands a buffer of nodes at a time, so that no branch hangs on the data.

import { FALLING, MAX_Q_WIDTH, MAX_WIDTH, attackedIn, checkedSize, fallingOf, nibble, risingOf } from "./layout";


@unmanaged
export class Placement {
  diagonals: u64;
  /** A nibble for each row of `rowOrder`: its queen's column. */
  path: u64;
  columns: u16;
  /** What it is sorted by, once it is selected for a list. */
  bucket: u16;
  /** During the search: the free squares of its next row that are not yet tried. */
  untried: u32;
}

export const PLACEMENT_BYTES: usize = offsetof<Placement>();
const BUFFER_BYTES: usize = 256 * PLACEMENT_BYTES;
const BUFFERS = memory.data(MAX_WIDTH * i32(BUFFER_BYTES), 16);

/** For each row, a u16 with the columns where a queen may stand. It is set before each search. */
export const OPEN_SQUARES = memory.data((MAX_WIDTH + 1) * 2, 2);
/** The same by depth, within the prefix in hand. Below the last row, everything is open. */
const OPEN_AT_DEPTH = memory.data((MAX_WIDTH + 1) * 2, 2);

/** The rows of the last search, a nibble each, in the order in which it filled them. */
export let rowOrder: u64 = 0;
export let rowCount = 0;
export let columnCount = 0;

/** The result, in the order of the search. */
export let placements: usize = 0;
export let placementsEnd: usize = 0;
let capacityEnd: usize = 0;

/** For each column set, a u16 with the columns that lead on from it to a wanted set. */
let leads: usize = 0;

/** Turns a u16 for each column set, which is 1 if the set is wanted, into its leads. */
export function findLeads(table: usize, width: i32): void {
  for (let set = (1 << width) - 1; set > 0; set--) {
    if (!load<u16>(table + (set << 1))) continue;
    for (let rest = set; rest; rest &= rest - 1) {
      const smaller = table + ((set ^ (rest & -rest)) << 1);
      store<u16>(smaller, load<u16>(smaller) | (rest & -rest));
    }
  }
}

/** Forgets the last placements. */
export function beginPlacements(rows: i32, width: i32, leadTable: usize): void {
  assert(width <= MAX_Q_WIDTH && rows >>> MAX_WIDTH == 0, "the half-board is too large");
  rowOrder = fromMiddleOutwards(rows);
  rowCount = popcnt(rows);
  columnCount = width;
  leads = leadTable;
  placementsEnd = placements;
}

/** Adds those whose first `prefixRows` columns are the digits of `prefix`, and returns how many there are in all. */
export function addPlacements(prefixRows: i32, prefix: i32): i32 {
  for (let depth = rowCount - 1; depth >= 0; depth--) {
    let open: u32 = load<u16>(nibble(rowOrder, depth) << 1, OPEN_SQUARES);
    if (depth < prefixRows) {
      open &= 1 << (prefix % columnCount);
      prefix /= columnCount;
    }
    store<u16>(depth << 1, open, OPEN_AT_DEPTH);
  }
  store<u16>(rowCount << 1, 0xffff, OPEN_AT_DEPTH);
  reserve();
  const free = load<u16>(OPEN_AT_DEPTH) & load<u16>(leads);
  record(rowCount ? BUFFERS : placementsEnd, 0, 0, 0, free);
  if (free && rowCount) placeRow(0, BUFFERS, BUFFERS + PLACEMENT_BYTES);
  else if (free) placementsEnd += PLACEMENT_BYTES;
  return i32((placementsEnd - placements) / PLACEMENT_BYTES);
}

/** The middle rows have the busiest diagonals, so they end a search soonest. */
function fromMiddleOutwards(rows: i32): u64 {
  const twiceMiddle = ctz(rows) + 31 - clz(rows);
  let order: u64 = 0;
  for (let distance = MAX_WIDTH; distance >= 0; distance--) {
    for (let rest = rows; rest; rest &= rest - 1) {
      if (abs(2 * ctz(rest) - twiceMiddle) == distance) order = (order << 4) | ctz(rest);
    }
  }
  return order;
}

/** Gives each partial placement in `at…end` its next queen, in every way. */
function placeRow(depth: i32, at: usize, end: usize): void {
  const isLast = depth + 1 == rowCount;
  const square = firstSquare(nibble(rowOrder, depth));
  const next = nibble(rowOrder, depth + 1);
  const open: u32 = load<u16>((depth + 1) << 1, OPEN_AT_DEPTH);
  const leadTable = leads;
  while (at < end) {
    if (isLast) reserve();
    const children = isLast ? placementsEnd : BUFFERS + usize(depth + 1) * BUFFER_BYTES;
    let out = children;
    do {
      const parent = changetype<Placement>(at);
      const untried = parent.untried;
      const j = ctz(untried);
      const columns = u32(parent.columns) | (1 << j);
      const diagonals = parent.diagonals | (square << j);
      const free = (open & load<u16>(leadTable + (columns << 1)) & ~attackedIn(next, diagonals)) | u32(isLast);
      // A dead end is written too, and then overwritten.
      record(out, columns, diagonals, parent.path | (u64(j) << (depth << 2)), free);
      out += select<usize>(PLACEMENT_BYTES, 0, free);
      const rest = untried & (untried - 1);
      parent.untried = rest;
      at += select<usize>(0, PLACEMENT_BYTES, rest);
    } while (at < end && out < children + BUFFER_BYTES);
    if (isLast) placementsEnd = out;
    else placeRow(depth + 1, children, out);
  }
}

/** The diagonals of the square in column 0 of row i. Each column further is one bit higher. */
// @ts-ignore: decorator
@inline
function firstSquare(i: i32): u64 {
  return (u64(1) << risingOf(i, 0)) | (u64(1) << (FALLING + fallingOf(i, 0)));
}

// @ts-ignore: decorator
@inline
function record(at: usize, columns: u32, diagonals: u64, path: u64, untried: u32): void {
  const placement = changetype<Placement>(at);
  placement.diagonals = diagonals;
  placement.path = path;
  placement.columns = u16(columns);
  placement.untried = untried;
}

/** Makes room for one more buffer of placements. */
function reserve(): void {
  if (capacityEnd - placementsEnd >= BUFFER_BYTES) return;
  const used = placementsEnd - placements;
  const bytes = checkedSize(u64(used) + (used >> 1) + 65536);
  placements = placements ? heap.realloc(placements, bytes) : heap.alloc(bytes);
  placementsEnd = placements + used;
  capacityEnd = placements + bytes;
}
