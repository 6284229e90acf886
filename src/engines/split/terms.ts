// The products of two cells that make up a count: one for each way to share the columns between the two colours.

import { interleaved } from "../../board/index.js";
import type { Steps } from "../steps.js";
import type { Kernel } from "../wasm/kernel.js";
import type { Block } from "../wasm/memory.js";

export interface ColumnChoices {
  /** The first colour takes one half-set of each, and the second takes the rest of `allColumns`. */
  readonly qSets: readonly number[];
  readonly pSets: readonly number[];
  readonly allColumns: number;
  /** For each colour: the byte offset of the cell for these columns. */
  readonly layouts: readonly { cellOf(columns: number): number }[];
  /** How often the product counts, which may be 0. The half-sets are given by their places. */
  weightOf(q: number, p: number, columns: number): number;
}

/** Products that count the same number of times. */
interface TermGroup {
  readonly weight: number;
  readonly terms: Block;
}

/** A term takes 8 bytes. This many are enough for n = 29; the 41 million of n = 30 would take a worker past 1 GiB. */
const MAX_KEPT_TERMS = 6435 * 3432;
/** The kernel adds up a group in 64 bits, so each of its products may have 47. */
const GROUP_TERMS = 2 ** 16;

export class Terms {
  private readonly kernel: Kernel;
  private readonly choices: ColumnChoices;
  private readonly tables: readonly Block[];
  /** Where there are too many terms to keep, each sum lists them again. */
  private readonly kept?: readonly TermGroup[];

  /** `tables` has each colour's cells. */
  constructor(kernel: Kernel, choices: ColumnChoices, tables: readonly Block[]) {
    this.kernel = kernel;
    this.choices = choices;
    this.tables = tables;
    if (choices.qSets.length * choices.pSets.length <= MAX_KEPT_TERMS) this.kept = [...this.storeGroups()];
  }

  /** The sum of the products of the cells as they are now. */
  *sum(): Steps<bigint> {
    let sum = 0n;
    for (const { weight, terms } of this.kept ?? this.storeGroups()) {
      sum += BigInt(weight) * this.kernel.split.sumProducts(terms);
      if (this.kept) continue;
      this.kernel.memory.release(terms);
      yield;
    }
    return sum;
  }

  release(): void {
    for (const { terms } of this.kept ?? []) this.kernel.memory.release(terms);
  }

  private *storeGroups(): Generator<TermGroup> {
    const { qSets, pSets } = this.choices;
    const lines = Math.min(qSets.length, Math.ceil(GROUP_TERMS / Math.max(1, pSets.length)));
    const oddColumns = pSets.map((set) => interleaved(0, set));
    const byWeight: Uint32Array[] = [];
    const cellsOf = (weight: number): Uint32Array => (byWeight[weight] ??= new Uint32Array(2 * lines * pSets.length));
    for (let from = 0; from < qSets.length; from += lines) {
      const lengths = this.listCells(from, Math.min(qSets.length, from + lines), oddColumns, cellsOf);
      for (const [weight, length] of lengths.entries()) {
        if (length === 0) continue;
        const cells = cellsOf(weight).subarray(0, length);
        yield { weight, terms: this.kernel.split.storeTerms(cells, this.tables[0], this.tables[1]) };
      }
    }
  }

  /** Writes the two cells of each term of Q's half-sets `from…to`, and returns how many each weight got. */
  private listCells(
    from: number,
    to: number,
    oddColumns: number[],
    cellsOf: (weight: number) => Uint32Array,
  ): number[] {
    const { qSets, allColumns, layouts, weightOf } = this.choices;
    const [first, second] = layouts;
    const lengths = [0];
    for (let q = from; q < to; q++) {
      const evenColumns = interleaved(qSets[q], 0);
      for (let p = 0; p < oddColumns.length; p++) {
        const columns = evenColumns | oddColumns[p];
        const weight = weightOf(q, p, columns);
        if (weight === 0) continue;
        while (lengths.length <= weight) lengths.push(0);
        const cells = cellsOf(weight);
        cells[lengths[weight]++] = first.cellOf(columns);
        cells[lengths[weight]++] = second.cellOf(columns ^ allColumns);
      }
    }
    return lengths;
  }
}
