// The plan `open-tiles`, by which the colour split counts a puzzle or a tally.

import { half, interleaved, sizeOf, subsetsOf } from "../../../board/index.js";
import type { Plan } from "../../plan.js";
import { MAX_P_QUEENS } from "../layers.js";
import type { OpenBoard } from "./open-board.js";

/** The solutions with `q` white queens on even rows and `p` on odd ones, and white's choices of rows. */
export interface OpenLayer {
  readonly q: number;
  readonly p: number;
  readonly evenRows: readonly number[];
  readonly oddRows: readonly number[];
}

interface TallyUnit {
  readonly layer: OpenLayer;
  readonly whiteRows: readonly number[];
}

/** The choices of odd rows in a unit. It suits the list cache, but it is part of the plan, and must not change. */
const ODD_CHOICES_PER_UNIT = 32;

/** A unit is one choice of even rows, with a group of choices of odd rows. */
export class TallyPlan implements Plan {
  readonly board: OpenBoard;
  readonly units: number;
  readonly layers: readonly OpenLayer[];

  constructor(board: OpenBoard) {
    this.board = board;
    this.layers = layersOf(board);
    this.units = this.layers.reduce((sum, layer) => sum + unitCountOf(layer), 0);
  }

  unit(index: number): TallyUnit {
    let rest = index;
    let layerIndex = 0;
    while (rest >= unitCountOf(this.layers[layerIndex])) rest -= unitCountOf(this.layers[layerIndex++]);
    const layer = this.layers[layerIndex];
    const { evenRows, oddRows } = layer;
    const group = Math.floor(rest / evenRows.length);
    const start = (part: number): number => Math.floor((oddRows.length * part) / groupsIn(layer));
    const evens = evenRows[rest % evenRows.length];
    return { layer, whiteRows: oddRows.slice(start(group), start(group + 1)).map((odds) => interleaved(evens, odds)) };
  }

  shareBefore(unit: number): number {
    return unit / Math.max(1, this.units);
  }
}

function groupsIn({ oddRows }: OpenLayer): number {
  return Math.ceil(oddRows.length / ODD_CHOICES_PER_UNIT);
}

export function unitCountOf(layer: OpenLayer): number {
  return layer.evenRows.length * groupsIn(layer);
}

function layersOf({ rows, columns, squares }: OpenBoard): OpenLayer[] {
  // The colour that holds a row must have a square in it.
  const choicesOf = (parity: number, size: number): number[] => {
    const needing = (columnParity: number): number =>
      half(
        rows & squares.reduce((set, open, row) => set | (Number(half(open, 1 - columnParity) === 0) << row), 0),
        parity,
      );
    const [white, black] = [needing(parity), needing(1 - parity)];
    return subsetsOf(half(rows, parity), size).filter((set) => (set & white) === white && (set & black) === 0);
  };

  const evenColumns = sizeOf(half(columns, 0));
  const layers = Array.from({ length: evenColumns + 1 }, (_, q) => {
    // Black fills the other even columns, from odd rows; the odd rows that remain are white's.
    const p = sizeOf(half(rows, 1)) - (evenColumns - q);
    return { q, p, evenRows: choicesOf(0, q), oddRows: choicesOf(1, p) };
  });
  const oddColumns = sizeOf(half(columns, 1));
  return layers.filter(({ p }) => Math.max(p, oddColumns - p) <= MAX_P_QUEENS);
}
