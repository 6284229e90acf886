// Picks the P entries that avoid the diagonals which all entries of a Q block use.

import { listBits, takeBits } from "./bit-positions";
import { BITSET_BYTES, DIAGONALS, FALLING, PRESENT } from "./layout";
import { PList } from "./p-list";

/** P is picked from in spans of this many bytes of its bitmaps, so that positions fit a u16. */
export const SPAN_BYTES = 1024;
/** Up to this many filters, about one entry in ten passes. */
const FEW_FILTERS = 5;

const FILTERS = memory.data(DIAGONALS * 4, 4);
const CANDIDATES = memory.data(SPAN_BYTES, 16);
const QUEUE = memory.data((SPAN_BYTES / 8 + 8) * 2, 16);
/** The picked entries as u16, counted from the start of the span. */
export const PICKED = memory.data((SPAN_BYTES * 8 + 8) * 2, 16);

let filterCount = 0;

/** Notes P's bitmap for each shared diagonal. The offsets undo those of the pair table. */
export function chooseFilters(shared: u64, p: PList, shift: i32): void {
  store<usize>(FILTERS, p.bitmaps + p.bitmapBytes * PRESENT);
  filterCount = 1;
  for (; shared; shared &= shared - 1) {
    const direction = i32(ctz(shared)) & FALLING;
    const diagonal = i32(ctz(shared)) - direction + (direction ? shift : -shift - 1);
    if (u32(diagonal) >= u32(PRESENT)) continue;
    store<usize>(filterCount++ << 2, p.bitmaps + p.bitmapBytes * (direction + diagonal), FILTERS);
  }
}

/** Returns the end of PICKED. */
export function pick(span: usize, bytes: usize): usize {
  intersectFilters(span, bytes);
  return filterCount <= FEW_FILTERS ? listBits(CANDIDATES, bytes, PICKED) : takeBits(CANDIDATES, bytes, QUEUE, PICKED);
}

function intersectFilters(span: usize, bytes: usize): void {
  // Any other filter leaves out the padding as PRESENT does.
  const first = filterCount > 1 ? FILTERS + 4 : FILTERS;
  const end = FILTERS + (filterCount << 2);
  for (let at: usize = 0; at < bytes; at += BITSET_BYTES) {
    let bits = load<usize>(first) + span + at;
    let a = v128.load(bits);
    let b = v128.load(bits, 16);
    let c = v128.load(bits, 32);
    let d = v128.load(bits, 48);
    for (let filter = first + 4; filter < end; filter += 4) {
      bits = load<usize>(filter) + span + at;
      a = v128.and(a, v128.load(bits));
      b = v128.and(b, v128.load(bits, 16));
      c = v128.and(c, v128.load(bits, 32));
      d = v128.and(d, v128.load(bits, 48));
    }
    v128.store(at, a, CANDIDATES);
    v128.store(at, b, CANDIDATES + 16);
    v128.store(at, c, CANDIDATES + 32);
    v128.store(at, d, CANDIDATES + 48);
  }
}
