// A colour's table has a cell for each choice of its columns. Moving those columns two places sideways, or reflecting
// them about a column, does not change the count in the cell. So only two panels of the table are computed.
//
// Of P's columns and their reflection, one leans left and the other right; if they are the same, they lean both ways.
// Any columns can be turned so that P leans left. Then:
//
//   the last one is    they are                                  Q                        P
//   odd                moved to the right edge        panel 0    ends before that column  has it, and leans left
//   even               reflected, at the left edge    panel 1    has the first column     leans right
//
// The sparse join takes time in proportion to P's list, but only to about the square root of Q's, as a longer list has
// deeper masks. So for that join, panel 0 lets Q overhang P by one column, and panel 1 keeps only the columns that
// overhang further. The cells are the same. Q then has one column more than the board.
//
// More panels could compute symmetric columns only once, but their extra lists cost what that saves.

import { fullSet, half, highest, leaning, lowest, reflected, reversed } from "../../../board/index.js";
import type { ClassSizes, Layer } from "../layers.js";
import { type Panel, cellIn, endOf, panelAt, slotsOf } from "../panel.js";
import { isDense } from "../placements.js";

const ODD_COLUMNS = 0x2aaaaaaa;

/** How many of Q's columns may lie to the right of P's last in panel 0. More than one gains nothing. */
export type Overhang = 0 | 1;

/**
 * An overhang gives Q more blocks, each with a fixed cost. That is not repaid where P's lists are short, as on odd
 * boards and below n = 20. Nor is it where a colour of a large board has so many queens that making the lists takes
 * longer than joining them.
 */
export function overhangFor(n: number, sizes: ClassSizes): Overhang {
  const isCrowded = n >= 24 && 3 * (sizes.q + sizes.p) > 2 * n;
  return n % 2 === 0 && n >= 20 && !isCrowded && !isDense(n, sizes) ? 1 : 0;
}

export class TableLayout {
  readonly panels: readonly Panel[];
  readonly bytes: number;
  /** How many columns Q has to choose from. */
  readonly evens: number;
  private readonly lastOddColumn: number;
  private readonly overhang: Overhang;

  constructor({ evens, odds }: Layer, qSets: readonly number[], pSets: readonly number[], overhang: Overhang) {
    this.evens = Math.max(evens, odds + overhang);
    this.lastOddColumn = 2 * odds - 1;
    this.overhang = overhang;
    const overEdge = this.evens > evens ? qSets.filter((qSet) => highest(qSet) === evens - 1) : [];
    const inReach = [...qSets.filter((qSet) => highest(qSet) < odds + overhang), ...overEdge.map((qSet) => qSet << 1)];
    const atRight = pSets.filter((pSet) => pSet !== 0 && highest(pSet) === odds - 1 && leaning(pSet) <= 0);
    const first = panelAt(0, slotsOf(inReach, this.evens), slotsOf(atRight, odds));
    const atLeft = qSets.filter((qSet) => lowest(qSet) === 0);
    // On an even board, columns that reach both edges need panel 1 only if P leans strictly right.
    const isInFirst = (pSet: number): boolean =>
      (overhang === 1 && (pSet & 1) === 1) || (evens === odds && atRight.includes(pSet));
    const leaningRight = pSets.filter((pSet) => leaning(pSet) >= 0 && !isInFirst(pSet));
    const second = panelAt(endOf(first), slotsOf(atLeft, this.evens), slotsOf(leaningRight, odds));
    this.panels = [first, second];
    this.bytes = endOf(second);
  }

  /** The byte offset of the cell that holds the count for these columns. */
  cellOf(columns: number): number {
    const turned = leaning(columns & ODD_COLUMNS) <= 0 ? columns : reflected(columns);
    const last = highest(turned);
    const lastOdd = highest(turned & ODD_COLUMNS);
    const isAtRight = lastOdd > 0 && last - lastOdd <= this.overhang;
    const moved = isAtRight
      ? (turned >>> lowest(turned)) << (this.lastOddColumn - lastOdd + lowest(turned))
      : reversed(turned, last + 1);
    return cellIn(this.panels[isAtRight ? 0 : 1], half(moved, 0), half(moved, 1));
  }
}

/** Both colours' layouts, where the first takes these half-sets as columns, and the second the rest. */
export function layoutsOf(
  layer: Layer,
  qSets: readonly number[],
  pSets: readonly number[],
  overhangs: readonly Overhang[] = [0, 0],
): [first: TableLayout, second: TableLayout] {
  const rest = (sets: readonly number[], width: number): number[] => sets.map((set) => set ^ fullSet(width));
  return [
    new TableLayout(layer, qSets, pSets, overhangs[0]),
    new TableLayout(layer, rest(qSets, layer.evens), rest(pSets, layer.odds), overhangs[1]),
  ];
}
