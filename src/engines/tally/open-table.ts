import type { Steps } from "../engine.js";
import type { Block, Kernel } from "../kernel.js";
import { isDense } from "../split/cost-model.js";
import { join } from "../split/join.js";
import type { ClassSizes } from "../split/layers.js";
import { half, subsetsOf } from "../split/line-sets.js";
import { ListCache } from "../split/list-cache.js";
import { type Panel, cellIn, endOf, panelAt, slotsOf } from "../split/panel.js";
import type { OpenBoard } from "./open-board.js";

/** One colour's counts by column set. Closed squares break the symmetries, so it has every cell. */
export class OpenTable {
  readonly cells: Block;
  /** This colour's squares in the tallied row. */
  readonly talliedColumns: readonly number[];
  private readonly kernel: Kernel;
  private readonly board: OpenBoard;
  private readonly parity: number;
  private readonly dense: boolean;
  private readonly panel: Panel;
  private readonly slots: readonly Block[];
  private readonly qLists: ListCache;
  private readonly pLists: ListCache;

  /** The colour's squares are those where (row + column) % 2 is `parity`. */
  constructor(kernel: Kernel, board: OpenBoard, parity: number, sizes: ClassSizes) {
    const { n, columns, squares, talliedRow } = board;
    this.kernel = kernel;
    this.board = board;
    this.parity = parity;
    this.dense = isDense(n, sizes);
    this.talliedColumns = [...squares.keys()].filter(
      (column) =>
        talliedRow !== undefined && (squares[talliedRow] >> column) & 1 && (talliedRow + column) % 2 === parity,
    );
    const q = slotsOf(subsetsOf(half(columns, 0), sizes.q), this.widthOf(0));
    const p = slotsOf(subsetsOf(half(columns, 1), sizes.p), this.widthOf(1));
    this.panel = panelAt(0, q, p);
    this.cells = kernel.allocate(endOf(this.panel));
    this.slots = [kernel.store(q.bySet), kernel.store(p.bySet)];
    this.qLists = this.listsOf(0, () => kernel.buildQList(this.slots[0], q.count, this.panel.lineBytes, this.dense));
    this.pLists = this.listsOf(1, () => kernel.buildPList(this.slots[1], p.count, this.dense));
  }

  cellOf(columns: number): number {
    return cellIn(this.panel, half(columns, 0), half(columns, 1));
  }

  /** If the rows include the tallied one, its queen stands on `talliedColumns[square]`. */
  *fill(rows: number, square = 0): Steps<void> {
    const pick = (lists: Block[]): Block => lists[lists.length === 1 ? 0 : square];
    const q = pick(this.qLists.get(half(rows, this.parity)));
    const p = pick(this.pLists.get(half(rows, 1 - this.parity)));
    this.kernel.clear(this.cells);
    yield* join(this.kernel, { q, p, shift: -this.parity, table: this.cells, offset: 0, dense: this.dense });
  }

  release(): void {
    this.qLists.release();
    this.pLists.release();
    for (const block of [this.cells, ...this.slots]) this.kernel.release(block);
  }

  private widthOf(columnParity: number): number {
    return (this.board.n + 1 - columnParity) >> 1;
  }

  /** A class that holds the tallied row has a list for each of its squares there. */
  private listsOf(columnParity: number, build: () => Block): ListCache {
    const { squares, talliedRow } = this.board;
    const rowParity = columnParity ^ this.parity;
    const open = squares.filter((_, row) => row % 2 === rowParity).map((set) => half(set, columnParity));
    return new ListCache(this.kernel, (rows) => {
      const listFor = (allowed: readonly number[]): Block => {
        this.kernel.findPlacements(rows, this.widthOf(columnParity), allowed);
        return build();
      };
      if (talliedRow === undefined || talliedRow % 2 !== rowParity || ((rows >> (talliedRow >> 1)) & 1) === 0)
        return [listFor(open)];
      return this.talliedColumns.map((column) => listFor(open.with(talliedRow >> 1, 1 << (column >> 1))));
    });
  }
}
