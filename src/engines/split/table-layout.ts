// A colour's table has a cell for each choice of its columns. Moving those columns two places
// sideways, or reflecting them about a column, does not change the count in the cell. So only two
// panels of the table are computed, and every other cell is found in one of them:
//
//                      P has the last odd column │ P has not
//   Q is canonical     ┌─────────────────────────┬─────────┐
//                      │         panel 0         │ panel 1 │
//   Q is not           │                         ├─────────┘
//                      └─────────────────────────┘

import type { Layer } from "./layers.js";
import { half, highest, lowest, reversed } from "./line-sets.js";

export const CELL_BYTES = 4;
/** The dense join writes this many cells of a line at once. */
const LINE_MULTIPLE = 8;

/** The column half-sets along one side of a panel. */
export interface Slots {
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

export class TableLayout {
  readonly panels: readonly Panel[];
  readonly bytes: number;
  private readonly lastOddColumn: number;

  constructor({ evens, odds }: Layer, qSets: readonly number[], pSets: readonly number[]) {
    this.lastOddColumn = 2 * odds - 1;
    const reachesLast = (pSet: number): boolean => pSet !== 0 && highest(pSet) === odds - 1;
    // An odd board has one more even column, which only a canonical Q ever needs.
    const besideLast = qSets.filter((qSet) => highest(qSet) < odds || isCanonical(qSet));
    const first = panelAt(0, slotsOf(besideLast, evens), slotsOf(pSets.filter(reachesLast), odds));
    const others = pSets.filter((pSet) => !reachesLast(pSet));
    const second = panelAt(endOf(first), slotsOf(qSets.filter(isCanonical), evens), slotsOf(others, odds));
    this.panels = [first, second];
    this.bytes = endOf(second);
  }

  /** The byte offset of the cell that holds the count for these columns. */
  cellOf(columns: number): number {
    const moved = this.movedIntoPanel(columns);
    const qSet = half(moved, 0);
    const pSet = half(moved, 1);
    const { offset, lineBytes, q, p } = this.panels[pSet !== 0 && (moved >>> this.lastOddColumn) & 1 ? 0 : 1];
    if (q.bySet[qSet] === q.count || p.bySet[pSet] === p.count) throw new Error("The table has no such cell.");
    return offset + q.bySet[qSet] * lineBytes + p.bySet[pSet] * CELL_BYTES;
  }

  private movedIntoPanel(columns: number): number {
    if (columns === 0) return 0;
    const low = lowest(columns);
    const high = highest(columns);
    if (high % 2 === 1) return columns << (this.lastOddColumn - high);
    const reflected = reversed(columns, high + 1);
    if (low % 2 === 1) return reflected << (this.lastOddColumn - (high - low));
    return isCanonical(half(columns >>> low, 0)) ? columns >>> low : reflected;
  }
}

/** Starts at the first column, and is no greater than its reflection. */
function isCanonical(qSet: number): boolean {
  return qSet === 0 || (qSet % 2 === 1 && qSet <= reversed(qSet, highest(qSet) + 1));
}

function slotsOf(sets: readonly number[], width: number): Slots {
  const bySet = new Uint16Array(2 ** width).fill(sets.length);
  sets.forEach((set, slot) => (bySet[set] = slot));
  return { count: sets.length, bySet };
}

function panelAt(offset: number, q: Slots, p: Slots): Panel {
  return { offset, lineBytes: Math.ceil(p.count / LINE_MULTIPLE) * LINE_MULTIPLE * CELL_BYTES, q, p };
}

function endOf({ offset, lineBytes, q }: Panel): number {
  return offset + q.count * lineBytes;
}
