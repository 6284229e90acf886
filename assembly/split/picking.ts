// Picks the P entries that avoid the diagonals which all entries of a Q block use. It goes down P's tree of windows a
// level at a time, and keeps the children that leave the mask free.

import { appendPositions } from "./bit-positions";
import { PADDING_BIT, windowOf } from "./keys";
import { VECTOR_BYTES } from "./layout";
import { BRANCHES, LEVELS, PList, levelOffset } from "./p-list";
import { QBlock } from "./q-list";

/** P is picked from in spans of so many entries, so that their positions fit a u16. */
export const SPAN_ENTRIES = 32768;
/** The entries below one branching of the top level. */
const TOP_ENTRIES = 4096;
const BRANCHING_BYTES = BRANCHES * sizeof<u32>();

/** The picked entries as u16, counted from the start of the span. The levels above use both buffers in turn. */
export const PICKED = memory.data((SPAN_ENTRIES + BRANCHES) * 2, 16);
const PARENTS = memory.data((SPAN_ENTRIES / BRANCHES + BRANCHES) * 2, 16);

/** The block's shared diagonals in P's window. The offsets undo those of the pair table. */
export function maskOf(block: QBlock, p: PList, shift: i32): u32 {
  return windowOf(block.shared, p.rising + shift + 1, p.falling - shift) | PADDING_BIT;
}

/** Returns the end of PICKED. */
export function pick(p: PList, span: i32, mask: u32): usize {
  let from = LEVELS % 2 == 0 ? PICKED : PARENTS;
  let end = from;
  for (let top = 0; top * TOP_ENTRIES < min(SPAN_ENTRIES, p.count - span); top++, end += 2) store<u16>(end, top);
  for (let level = LEVELS - 1; level >= 0; level--) {
    const to = PICKED + PARENTS - from;
    const windows = p.windows + levelOffset(p.count, level) + ((span >> (3 * level)) << 2);
    end = pickChildren(from, end, windows, mask, to);
    from = to;
  }
  return end;
}

function pickChildren(at: usize, end: usize, windows: usize, mask: u32, out: usize): usize {
  const masks = i32x4.splat(mask);
  const none = i32x4.splat(0);
  for (; at < end; at += 2) {
    const children = windows + usize(load<u16>(at)) * BRANCHING_BYTES;
    const low = v128.and(v128.load(children), masks);
    const high = v128.and(v128.load(children, VECTOR_BYTES), masks);
    // Narrowing saturates, so what is not zero stays so.
    const free = i16x8.bitmask(i16x8.eq(i16x8.narrow_i32x4_s(low, high), none));
    out = appendPositions(out, free, i16x8.shl(v128.load16_splat(at), 3));
  }
  return out;
}
