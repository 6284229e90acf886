import type { Steps } from "../engine.js";
import type { Join, Kernel } from "../kernel.js";

/** Keeps a call near a millisecond: Q blocks times the bytes of the P list. */
const WORK_PER_CALL = 2 ** 23;

/** Adds the pairs that fit to the table, in short calls. */
export function* join(kernel: Kernel, lists: Join): Steps<void> {
  const blocks = kernel.blockCount(lists.q);
  const step = Math.ceil(WORK_PER_CALL / (lists.p.bytes + 1));
  for (let from = 0; from < blocks; from += step) {
    kernel.join(lists, from, Math.min(blocks, from + step));
    yield;
  }
}
