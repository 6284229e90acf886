// One stripe on the GPU. Its layouts, terms and weights are those of the CPU's colour split.

import { shapeOf } from "../split/colour-table.js";
import { type ColumnTerms, columnTermsOf } from "../split/column-terms.js";
import type { Stripe } from "../split/layers.js";
import { CELL_BYTES, type Slots } from "../split/panel.js";
import { type RowChoice, otherColour } from "../split/row-choices.js";
import type { Device } from "./device.js";
import type { GpuJoin, Joiner } from "./joiner.js";
import { type List, listOf } from "./lister.js";
import type { Multiplier } from "./products.js";

/** The tables of some row choices, as they stand on the GPU. */
export interface Tables {
  /** The choices' solutions, and those that they stand for. */
  sum(): Promise<bigint>;
  /** For one choice, the solutions in which its first colour holds each of these column sets. */
  products(choice: number, columnSets: readonly number[]): Promise<bigint[]>;
  release(): void;
}

const NO_SLOT = 0xffff;
const MAX_REMEMBERED_LISTS = 1024;

export class GpuStripe {
  readonly stripe: Stripe;
  private readonly device: Device;
  private readonly columnTerms: ColumnTerms;
  private readonly terms: GPUBuffer;
  private readonly slots: GPUBuffer;
  private readonly slotStarts = new Map<Slots, number>();
  private readonly lists = new Map<string, List>();

  constructor(device: Device, stripe: Stripe) {
    this.device = device;
    this.stripe = stripe;
    const { layouts, groups } = (this.columnTerms = columnTermsOf(stripe));
    this.terms = device.buffer(groups.reduce((bytes, { cells }) => bytes + cells.byteLength, 0));
    groups.reduce((offset, { cells }) => (device.write(this.terms, offset, cells), offset + cells.byteLength), 0);

    const sides = layouts.flatMap(({ panels }) => panels.flatMap(({ q, p }) => [q, p]));
    this.slots = device.buffer(
      4 * sides.reduce((start, side) => (this.slotStarts.set(side, start), start + side.bySet.length), 0),
    );
    for (const [{ bySet, count }, start] of this.slotStarts) {
      device.write(
        this.slots,
        4 * start,
        Uint32Array.from(bySet, (slot) => (slot === count ? NO_SLOT : slot)),
      );
    }
  }

  /** The most that one row choice's tables take. */
  get bytesPerChoice(): number {
    return this.columnTerms.layouts.reduce((bytes, layout) => bytes + layout.bytes, 0);
  }

  /** Rows that are others moved up or down share their table. */
  async fill(choices: readonly RowChoice[], joiner: Joiner, multiplier: Multiplier): Promise<Tables> {
    const { device, terms } = this;
    const { layouts, groups } = this.columnTerms;
    const { n, evens, odds } = this.stripe.layer;
    if (this.lists.size > MAX_REMEMBERED_LISTS) this.lists.clear();
    const joins: GpuJoin[] = [];
    const starts = new Map<string, number>();
    let end = 0;
    const tables = choices.map((choice) =>
      [choice, otherColour(n, choice)].map((rows, colour) => {
        const { qShape, pShape, shift } = shapeOf(rows);
        const key = `${colour} ${qShape} ${pShape} ${shift}`;
        if (starts.has(key)) return starts.get(key)!;
        for (const { q, p, offset, lineBytes } of layouts[colour].panels) {
          const lists = { q: this.listOf(qShape, evens, q), p: this.listOf(pShape, odds, p) };
          joins.push({ ...lists, shift, panel: end + offset / CELL_BYTES, lineCells: lineBytes / CELL_BYTES });
        }
        starts.set(key, end);
        end += layouts[colour].bytes / CELL_BYTES;
        return starts.get(key)!;
      }),
    ) as [number, number][];
    const cells = device.buffer(end * CELL_BYTES);
    await joiner.fill(joins, this.slots, cells);

    return {
      async sum() {
        let firstTerm = 0;
        const runs = groups.map(({ cells: { length } }) => ({
          firstTerm: (firstTerm += length / 2) - length / 2,
          termCount: length / 2,
        }));
        const sums = await multiplier.sums(
          tables.flatMap((pair) => runs.map((run) => ({ tables: pair, ...run }))),
          terms,
          cells,
        );
        const weightOf = (index: number): number =>
          choices[Math.floor(index / groups.length)].weight * groups[index % groups.length].weight;
        return sums.reduce((total, sum, index) => total + BigInt(weightOf(index)) * sum, 0n);
      },
      async products(choice, columnSets) {
        const some = device.buffer(
          Uint32Array.from(
            columnSets.flatMap((set) => [layouts[0].cellOf(set), layouts[1].cellOf(set ^ (2 ** n - 1))]),
          ),
        );
        const sums = await multiplier.sums(
          columnSets.map((_, firstTerm) => ({ tables: tables[choice], firstTerm, termCount: 1 })),
          some,
          cells,
        );
        device.release(some);
        return sums;
      },
      release: () => device.release(cells),
    };
  }

  release(): void {
    this.device.release(this.terms, this.slots);
  }

  private listOf(shape: number, width: number, side: Slots): List {
    const slots = this.slotStarts.get(side)!;
    const key = `${slots} ${shape}`;
    if (!this.lists.has(key)) this.lists.set(key, listOf(shape, width, slots));
    return this.lists.get(key)!;
  }
}
