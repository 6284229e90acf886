// The bit-mask search for long lists. A depth-first search spends most of its time on branches that
// the processor guesses wrong, so this one expands a buffer of nodes at a time, without any:
//
//   row y       │ node │ node │ node │ …      each has a free square left
//                  │ ╲      │
//   row y + 1   │ node │ node │ node │ …      when this is full, it is searched before row y goes on
//
// Children are written in the order of their parents, so solutions come in lexicographic order.

import { MAX_SIZE } from "./state";


@unmanaged
class Node {
  open: u32;
  rising: u32;
  falling: u32;
  /** The free squares of its row that are not yet tried. */
  untried: u32;
  /** A node of the row above, or in the top buffer its prefix. */
  parent: usize;
}

const NODE_BYTES: usize = offsetof<Node>();
/** The two buffers in use stay in the first-level cache. */
const BUFFER_BYTES: usize = 400 * NODE_BYTES;
const MAX_ROWS = 12;
const BUFFERS = memory.data(MAX_ROWS * i32(BUFFER_BYTES), 16);

/** The solutions of the last search, packed. */
export let listed: usize = 0;
let listedBytes: usize = 0;
let capacity: usize = 0;

let size = 0;
let depth = 0;

/** Finds the solutions under `count` packed prefixes of `rows` queens, and returns their length in bytes. */
export function listUnder(n: i32, prefixes: usize, count: i32, rows: i32): usize {
  assert(n <= MAX_SIZE && rows >= 0 && rows < n && n - rows <= MAX_ROWS, "the search is outside the board");
  size = n;
  depth = rows;
  listedBytes = 0;
  let end = BUFFERS;
  for (let index = 0; index < count; index++) {
    end = addRoot(end, prefixes + index * rows);
    if (end < BUFFERS + BUFFER_BYTES && index + 1 < count) continue;
    search(rows, BUFFERS, end);
    end = BUFFERS;
  }
  return listedBytes;
}

function addRoot(at: usize, prefix: usize): usize {
  let open = u32.MAX_VALUE >> (32 - size);
  let rising: u32 = 0;
  let falling: u32 = 0;
  for (let y = 0; y < depth; y++) {
    const column: u32 = load<u8>(prefix + y);
    const queen: u32 = 1 << column;
    open ^= queen;
    rising = (rising | queen) >> 1;
    falling = (falling | queen) << 1;
  }
  return addNode(at, open, rising, falling, prefix);
}

/** A dead end is written too, and then overwritten. */
// @ts-ignore: decorator
@inline
function addNode(at: usize, open: u32, rising: u32, falling: u32, parent: usize): usize {
  const node = changetype<Node>(at);
  const free = open & ~(rising | falling);
  node.open = open;
  node.rising = rising;
  node.falling = falling;
  node.untried = free;
  node.parent = parent;
  return at + select<usize>(NODE_BYTES, 0, free);
}

function search(y: i32, buffer: usize, end: usize): void {
  if (y + 1 == size) return keepSolutions(buffer, end);
  const children = buffer + BUFFER_BYTES;
  for (let at = buffer; at < end;) {
    let out = children;
    do {
      const node = changetype<Node>(at);
      const untried = node.untried;
      const rest = untried & (untried - 1);
      const queen = untried ^ rest;
      node.untried = rest;
      out = addNode(out, node.open ^ queen, (node.rising | queen) >> 1, (node.falling | queen) << 1, at);
      at += select<usize>(0, NODE_BYTES, rest);
    } while (at < end && out < children + BUFFER_BYTES);
    search(y + 1, children, out);
  }
}

/** Each row's queen is the column that is open in its node, and not in the child. */
function keepSolutions(at: usize, end: usize): void {
  reserve(((end - at) / NODE_BYTES) * size);
  for (; at < end; at += NODE_BYTES, listedBytes += size) {
    const board = listed + listedBytes;
    let above = at;
    let openBelow: u32 = 0;
    for (let y = size - 1; y >= depth; y--) {
      const node = changetype<Node>(above);
      store<u8>(board + y, ctz(node.open ^ openBelow));
      openBelow = node.open;
      above = node.parent;
    }
    for (let y = 0; y < depth; y++) store<u8>(board + y, load<u8>(above + y));
  }
}

function reserve(bytes: usize): void {
  if (listedBytes + bytes <= capacity) return;
  capacity = 2 * (listedBytes + bytes);
  listed = listed ? heap.realloc(listed, capacity) : heap.alloc(capacity);
}
