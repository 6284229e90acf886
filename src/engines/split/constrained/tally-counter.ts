// The colour split on a board with closed squares. A tally has a sum for each square of one row. One pass
// serves the whole row, because the colour that does not hold the row is the same for all its squares.
// It cannot use symmetry, so the top row costs about ten counts. Each queen above leaves about a quarter of that work.

import { half, sizeOf, subsetsOf } from "../../../board/index.js";
import type { Counter } from "../../engine.js";
import { type UnitRange, unitsIn } from "../../plan.js";
import type { Steps } from "../../steps.js";
import type { Kernel } from "../../wasm/kernel.js";
import { Terms } from "../terms.js";
import type { OpenBoard } from "./open-board.js";
import { OpenTable } from "./open-table.js";
import { type OpenLayer, TallyPlan } from "./tally-plan.js";

const WHITE = 0;
const BLACK = 1;

export class TallyCounter implements Counter<bigint[]> {
  private readonly kernel: Kernel;
  private readonly plan: TallyPlan;
  private layerCounter?: LayerCounter;

  constructor(plan: TallyPlan, kernel: Kernel) {
    this.kernel = kernel;
    this.plan = plan;
  }

  /** Returns a sum for each column of the tallied row; without one, the first is the whole sum. */
  *count(ranges: readonly UnitRange[]): Steps<bigint[]> {
    const { board } = this.plan;
    const sums = board.squares.map(() => 0n);
    for (const index of unitsIn(ranges)) {
      const { layer, whiteRows } = this.plan.unit(index);
      if (layer !== this.layerCounter?.layer) this.release();
      this.layerCounter ??= new LayerCounter(this.kernel, board, layer);
      for (const rows of whiteRows) yield* this.layerCounter.addTo(sums, rows);
    }
    return sums;
  }

  release(): void {
    this.layerCounter?.release();
    this.layerCounter = undefined;
  }
}

class LayerCounter {
  readonly layer: OpenLayer;
  private readonly board: OpenBoard;
  private readonly tables: readonly OpenTable[];
  /** For each colour, and each of its tallied squares: the products in which it has that column. */
  private readonly terms: readonly Terms[][];

  constructor(kernel: Kernel, board: OpenBoard, layer: OpenLayer) {
    this.board = board;
    this.layer = layer;
    const [evens, odds] = [half(board.columns, 0), half(board.columns, 1)];
    const white = new OpenTable(kernel, board, WHITE, layer);
    const black = new OpenTable(kernel, board, BLACK, { q: sizeOf(evens) - layer.q, p: sizeOf(odds) - layer.p });
    this.tables = [white, black];

    const choices = {
      qSets: subsetsOf(evens, layer.q),
      pSets: subsetsOf(odds, layer.p),
      allColumns: board.columns,
      layouts: this.tables,
    };
    const termsOf = (isWanted: (whiteColumns: number) => boolean): Terms =>
      new Terms(kernel, { ...choices, weightOf: (_q, _p, set) => Number(isWanted(set)) }, [white.cells, black.cells]);
    const termsHolding = (colour: number, column: number): Terms =>
      termsOf((set) => ((set >> column) & 1 ? WHITE : BLACK) === colour);
    this.terms =
      board.talliedRow === undefined
        ? [[termsOf(() => true)], []]
        : this.tables.map(({ talliedColumns }, colour) => talliedColumns.map((column) => termsHolding(colour, column)));
  }

  *addTo(sums: bigint[], whiteRows: number): Steps<void> {
    const rows = [whiteRows, whiteRows ^ this.board.rows];
    const { talliedRow } = this.board;
    const [holder, other] = talliedRow === undefined || (whiteRows >> talliedRow) & 1 ? [WHITE, BLACK] : [BLACK, WHITE];
    yield* this.tables[other].fill(rows[other]);
    for (const [square, column] of (talliedRow === undefined ? [0] : this.tables[holder].talliedColumns).entries()) {
      yield* this.tables[holder].fill(rows[holder], square);
      sums[column] += yield* this.terms[holder][square].sum();
    }
    yield;
  }

  release(): void {
    for (const table of this.tables) table.release();
    for (const terms of this.terms.flat()) terms.release();
  }
}

/** Counts the completions of a board with no tallied row. */
export function openCounter(plan: TallyPlan, kernel: Kernel): Counter {
  const counter = new TallyCounter(plan, kernel);
  return {
    *count(ranges: readonly UnitRange[]): Steps<bigint> {
      return (yield* counter.count(ranges))[0];
    },
    release: () => counter.release(),
  };
}
