// Lays out a panel: a rectangle of a table's cells, with a slot on each side for each set of columns.

import { CELL_BYTES } from "../wasm/split.js";

/** The dense join writes this many cells of a line at once. */
const LINE_MULTIPLE = 8;

/** The column half-sets along one side of a panel. */
export interface Slots {
  readonly sets: readonly number[];
  readonly count: number;
  /** The slot of every half-set; `count` for those that are not in the panel. */
  readonly bySet: Uint16Array;
}

/** A line of cells for each Q slot, with a cell for each P slot. */
export interface Panel {
  readonly offset: number;
  readonly lineBytes: number;
  readonly q: Slots;
  readonly p: Slots;
}

export function slotsOf(sets: readonly number[], width: number): Slots {
  const bySet = new Uint16Array(2 ** width).fill(sets.length);
  sets.forEach((set, slot) => (bySet[set] = slot));
  return { sets, count: sets.length, bySet };
}

export function panelAt(offset: number, q: Slots, p: Slots): Panel {
  return { offset, lineBytes: Math.ceil(p.count / LINE_MULTIPLE) * LINE_MULTIPLE * CELL_BYTES, q, p };
}

export function endOf({ offset, lineBytes, q }: Panel): number {
  return offset + q.count * lineBytes;
}

/** The byte offset of a cell in the table. */
export function cellIn({ offset, lineBytes, q, p }: Panel, qSet: number, pSet: number): number {
  if (q.bySet[qSet] === q.count || p.bySet[pSet] === p.count) throw new Error("The table has no such cell.");
  return offset + q.bySet[qSet] * lineBytes + p.bySet[pSet] * CELL_BYTES;
}
