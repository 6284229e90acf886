// D. Knuth's estimate of a search tree (1975): go down at random, and multiply the numbers of choices.

import { isOwnMirrorImage } from "./branch-plan.js";
import { type OpenRows, columnsIn, tightestRow, withQueen } from "./open-rows.js";

export interface TreeEstimate {
  /** One thread's time for the search in WASM. */
  readonly seconds: number;
  readonly completions: number;
}

const PROBES = 40;
const SECONDS_PER_NODE = 35e-9;

const estimates = new WeakMap<OpenRows, TreeEstimate>();

/** The same rows give the same estimate. It steers choices and progress, and is never an answer. */
export function estimateTree(rows: OpenRows): TreeEstimate {
  if (!estimates.has(rows)) estimates.set(rows, probe(rows));
  return estimates.get(rows)!;
}

function probe(start: OpenRows): TreeEstimate {
  let [nodes, completions, random] = [1, 0, 1];
  for (let round = 0; round < PROBES; round++) {
    let [rows, empty, width] = [start, [...start.keys()], 1 / PROBES];
    while (empty.length > 0 && width > 0) {
      const y = tightestRow(rows, empty);
      const columns = columnsIn(rows[y]);
      width *= columns.length;
      nodes += width;
      random = (random * 48_271) % 0x7fffffff;
      rows = withQueen(rows, y, columns[random % columns.length] ?? 0);
      empty = empty.filter((row) => row !== y);
    }
    completions += width;
  }
  return { seconds: (nodes * SECONDS_PER_NODE) / (isOwnMirrorImage(start) ? 2 : 1), completions };
}
