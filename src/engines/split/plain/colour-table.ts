// A colour's table on a plain board. It is kept for as long as the colour's rows keep their shape.

import { half, leaning, lowest, reflected } from "../../../board/index.js";
import type { Steps } from "../../steps.js";
import type { Kernel } from "../../wasm/kernel.js";
import type { Block } from "../../wasm/memory.js";
import { isDense } from "../placements.js";
import type { Layer } from "../layers.js";
import { Table, type TableShape } from "../table.js";
import { type ColourRows, shapeOf } from "./row-choices.js";
import type { TableLayout } from "./table-layout.js";

const NO_SHAPE = -1;
/** From this size on, the first colour's Q lists outgrow their cache. */
const LARGE_SIZE = 24;

/** One colour's counts by column set, for the rows last given to `fill`. */
export class ColourTable {
  readonly cells: Block;
  private readonly table: Table;
  /** Whether Q is the class whose lists are halved. It is best the one whose lists must be made most often. */
  private readonly turnsByQ: boolean;
  private shape = NO_SHAPE;

  /** `changes` may pick another join or other limits, for tests. The cells' counts stay the same. */
  constructor(
    kernel: Kernel,
    { n, odds, colours }: Layer,
    colour: number,
    { panels, evens }: TableLayout,
    changes: Partial<Pick<TableShape, "dense" | "limits" | "largeBytes">> = {},
  ) {
    this.table = new Table(kernel, { panels, evens, odds, dense: isDense(n, colours[colour]), ...changes });
    // The rows that change from tile to tile are the first colour's P and the second's Q.
    this.turnsByQ = colour === 1 || n >= LARGE_SIZE;
    this.cells = this.table.cells;
  }

  /** Adds up the tables of these rows. If the first are the last call's rows moved up or down, that table is reused. */
  *fill(summands: readonly ColourRows[]): Steps<void> {
    const shape = shapeOf(summands[0]);
    const isKept = shape === this.shape;
    this.shape = NO_SHAPE; // until the table is whole
    if (!isKept) this.table.clear();
    for (let index = isKept ? 1 : 0; index < summands.length; index++) yield* this.add(summands[index]);
    if (summands.length === 1) this.shape = shape;
  }

  release(): void {
    this.table.release();
  }

  private add({ rows: given, parity }: ColourRows): Steps<void> {
    // Upside down, the rows give the same table. So one class needs lists only for the shapes that lean one way.
    const leaningRows = half(given, this.turnsByQ ? parity : 1 - parity);
    const rows = leaning(leaningRows) <= 0 ? given : reflected(given);
    const qRows = half(rows, parity);
    const pRows = half(rows, 1 - parity);
    // Each class's rows are moved to the top, so that its lists serve at any height.
    const shift = lowest(pRows) - lowest(qRows) - parity;
    return this.table.add({ rows: qRows >>> lowest(qRows) }, { rows: pRows >>> lowest(pRows) }, shift);
  }
}
