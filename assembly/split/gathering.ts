// Copies the entries of a dense P list that leave a mask free, so that each block of that mask reads them in one run.

import { MAX_SLOTS, SLOTS_AT_ONCE, VECTOR_BYTES, checkedSize } from "./layout";
import { entryBytes } from "./lengths";
import { PList } from "./p-list";
import { PICKED, SPAN_ENTRIES, pick } from "./picking";

const ENDS = memory.data((MAX_SLOTS + SLOTS_AT_ONCE + 1) * 4, 4);

let gathered: usize = 0;
let capacity: usize = 0;

/** Returns the slots' ends, as in a PList. They last until the next call. */
export function gather(p: PList, mask: u32): usize {
  const bytes: usize = entryBytes(p.pairs);
  const endBytes = (p.slotCount + SLOTS_AT_ONCE + 1) << 2;
  reserve(checkedSize(u64(p.count) * bytes + VECTOR_BYTES));
  memory.fill(ENDS, 0, endBytes);
  let out = gathered;
  for (let span = 0; span < p.count; span += SPAN_ENTRIES) {
    out = copyPicked(pick(p, span, mask), p.entries + usize(span) * bytes, bytes, out);
  }
  // An empty slot ends where the last one did.
  for (let at = 0, end = gathered; at < endBytes; at += 4) {
    end = max(end, load<usize>(at, ENDS));
    store<usize>(at, end, ENDS);
  }
  return ENDS;
}

function copyPicked(end: usize, entries: usize, bytes: usize, out: usize): usize {
  for (let at = PICKED; at < end; at += 2) {
    const entry = entries + usize(load<u16>(at)) * bytes;
    v128.store(out, v128.load(entry));
    out += bytes;
    store<usize>(usize(load<u16>(entry)) << 2, out, ENDS + 4);
  }
  return out;
}

function reserve(bytes: usize): void {
  if (bytes <= capacity) return;
  heap.free(gathered);
  capacity = bytes + (bytes >> 2);
  gathered = heap.alloc(capacity);
}
