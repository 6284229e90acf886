import type { Steps } from "../engine.js";
import type { Block, Kernel } from "../kernel.js";
import { isDense } from "./cost-model.js";
import { join } from "./join.js";
import type { ClassSizes, Layer } from "./layers.js";
import { half, lowest } from "./line-sets.js";
import { ListCache } from "./list-cache.js";
import { type ColourRows, shapeOf } from "./row-choices.js";
import type { TableLayout } from "./table-layout.js";

/** One colour's counts by column set, for the rows last given to `fill`. */
export class ColourTable {
  readonly cells: Block;
  private readonly kernel: Kernel;
  private readonly layout: TableLayout;
  private readonly dense: boolean;
  private readonly slots: readonly Block[];
  private readonly qLists: ListCache;
  private readonly pLists: ListCache;
  private shape = -1;

  constructor(kernel: Kernel, layer: Layer, sizes: ClassSizes, layout: TableLayout) {
    this.kernel = kernel;
    this.layout = layout;
    this.dense = isDense(layer.n, sizes);
    this.cells = kernel.allocate(layout.bytes);
    const { panels } = layout;
    const qSlots = panels.map(({ q }) => kernel.store(q.bySet));
    const pSlots = panels.map(({ p }) => kernel.store(p.bySet));
    this.slots = [...qSlots, ...pSlots];
    this.qLists = new ListCache(kernel, (rows) => {
      kernel.findPlacements(rows, layer.evens);
      return panels.map(({ q, lineBytes }, index) => kernel.buildQList(qSlots[index], q.count, lineBytes, this.dense));
    });
    this.pLists = new ListCache(kernel, (rows) => {
      kernel.findPlacements(rows, layer.odds);
      return panels.map(({ p }, index) => kernel.buildPList(pSlots[index], p.count, this.dense));
    });
  }

  /** Does nothing when the rows are the last ones moved up or down: the counts are the same. */
  *fill(rows: ColourRows): Steps<void> {
    const shape = shapeOf(rows);
    if (shape === this.shape) return;

    this.shape = -1; // until the table is whole
    const [qRows, pRows] = [half(rows.rows, rows.parity), half(rows.rows, 1 - rows.parity)];
    const [qShape, pShape] = [qRows >>> lowest(qRows), pRows >>> lowest(pRows)];
    const shift = lowest(pRows) - lowest(qRows) - rows.parity;
    const qLists = this.qLists.get(qShape);
    const pLists = this.pLists.get(pShape);
    this.kernel.clear(this.cells);
    for (const [index, { offset }] of this.layout.panels.entries()) {
      yield* join(this.kernel, {
        q: qLists[index],
        p: pLists[index],
        shift,
        table: this.cells,
        offset,
        dense: this.dense,
      });
    }
    this.shape = shape;
  }

  release(): void {
    this.qLists.release();
    this.pLists.release();
    for (const block of [this.cells, ...this.slots]) this.kernel.release(block);
  }
}
