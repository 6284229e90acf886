// Drivers can be wrong. These small pieces of a count are worked out again on the CPU.

import { finish } from "../engine.js";
import type { Kernel } from "../kernel.js";
import { type Stripe, pFamiliesOf, qFamiliesOf } from "../split/layers.js";
import { fullSet, half, interleaved, sizeOf } from "../split/line-sets.js";
import { type ColourRows, otherColour } from "../split/row-choices.js";
import { OpenTable } from "../tally/open-table.js";

export function randomColumnSets(stripe: Stripe, count: number): number[] {
  const [qSets, pSets] = [qFamiliesOf(stripe).flat(), pFamiliesOf(stripe).flat()];
  const any = (sets: readonly number[]): number => sets[Math.floor(Math.random() * sets.length)];
  return Array.from({ length: count }, () => interleaved(any(qSets), any(pSets)));
}

/** The solutions in which the first colour holds these rows and these columns. */
export function productOnCpu(kernel: Kernel, n: number, first: ColourRows, columnSet: number): bigint {
  const tables = [first, otherColour(n, first)].map(({ rows, parity }, colour) => {
    const columns = colour === 0 ? columnSet : columnSet ^ fullSet(n);
    const board = { n, rows, columns, squares: Array.from({ length: n }, () => columns) };
    const table = new OpenTable(kernel, board, parity, { q: sizeOf(half(columns, 0)), p: sizeOf(half(columns, 1)) });
    finish(table.fill(rows));
    return table;
  });
  // Each table has the one cell.
  const terms = kernel.storeTerms(Uint32Array.of(0, 0), tables[0].cells, tables[1].cells);
  const product = kernel.sumProducts(terms);
  kernel.release(terms);
  for (const table of tables) table.release();
  return product;
}
