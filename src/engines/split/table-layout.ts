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
import { fullSet, half, highest, lowest, reversed } from "./line-sets.js";
import { type Panel, cellIn, endOf, panelAt, slotsOf } from "./panel.js";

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
    return cellIn(this.panels[pSet !== 0 && (moved >>> this.lastOddColumn) & 1 ? 0 : 1], qSet, pSet);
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

/** Both colours' layouts, where the first takes these half-sets as columns, and the second the rest. */
export function layoutsOf(
  layer: Layer,
  qSets: readonly number[],
  pSets: readonly number[],
): [first: TableLayout, second: TableLayout] {
  const rest = (sets: readonly number[], width: number): number[] => sets.map((set) => set ^ fullSet(width));
  return [
    new TableLayout(layer, qSets, pSets),
    new TableLayout(layer, rest(qSets, layer.evens), rest(pSets, layer.odds)),
  ];
}

/** Starts at the first column, and is no greater than its reflection. */
function isCanonical(qSet: number): boolean {
  return qSet === 0 || (qSet % 2 === 1 && qSet <= reversed(qSet, highest(qSet) + 1));
}
