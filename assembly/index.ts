// Everything that the bindings in src/engines/wasm/ may call.

export { H, BOARDS, stoppedRow } from "./search/state";
export { searchArrays } from "./search/arrays";
export { searchArraysSimd } from "./search/arrays-simd";
export { countBits } from "./search/bits";
export { listUnder, listed } from "./search/levels";

export { OPEN_SQUARES, findLeads, beginPlacements, addPlacements } from "./split/placements";
export { buildPList } from "./split/p-list";
export { buildQList, blockCount } from "./split/q-list";
export { joinDense } from "./split/dense-join";
export { joinSparse } from "./split/sparse-join";
export { addLowBytes } from "./split/tally";
export { bindTerms, sumProducts } from "./split/products";

export { OPEN_ROWS, FINDS, emptyRows, startTightest, runTightest } from "./solve/tightest";
export { localScratchBytes, startLocal, excludeDiagonal, runLocal } from "./solve/local";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function release(pointer: usize): void {
  heap.free(pointer);
}
