// The counter of the engine split. It fills both colours' tables for each row choice, and adds up their products.

import type { Counter } from "../../engine.js";
import type { UnitRange } from "../../plan.js";
import type { Steps } from "../../steps.js";
import type { Kernel } from "../../wasm/kernel.js";
import type { Stripe } from "../layers.js";
import { Terms } from "../terms.js";
import { ColourTable } from "./colour-table.js";
import { columnTermsOf } from "./column-terms.js";
import type { RowChoice } from "./row-choices.js";
import { runsOf } from "./runs.js";
import { TilePlan } from "./tile-plan.js";

/** Counts by the colour split. Tables and lists are kept while the units stay in one stripe. */
export class SplitCounter implements Counter {
  private readonly kernel: Kernel;
  private readonly plan: TilePlan;
  private stripeCounter?: StripeCounter;

  constructor(plan: TilePlan, kernel: Kernel) {
    this.kernel = kernel;
    this.plan = plan;
  }

  *count(ranges: readonly UnitRange[]): Steps<bigint> {
    let sum = 0n;
    for (const { stripe, choices } of this.plan.choicesIn(ranges)) {
      if (stripe !== this.stripeCounter?.stripe) this.release();
      this.stripeCounter ??= new StripeCounter(this.kernel, stripe);
      sum += yield* this.stripeCounter.count(choices);
    }
    return sum;
  }

  release(): void {
    this.stripeCounter?.release();
    this.stripeCounter = undefined;
  }
}

export class StripeCounter {
  readonly stripe: Stripe;
  private readonly tables: readonly ColourTable[];
  private readonly terms: Terms;

  constructor(kernel: Kernel, stripe: Stripe) {
    this.stripe = stripe;
    const { layer } = stripe;
    const columns = columnTermsOf(stripe);
    this.tables = columns.layouts.map((layout, colour) => new ColourTable(kernel, layer, colour, layout));
    this.terms = new Terms(kernel, columns, [this.tables[0].cells, this.tables[1].cells]);
  }

  /** The solutions with these rows in the first colour, and those that they stand for. */
  *count(choices: readonly RowChoice[]): Steps<bigint> {
    let sum = 0n;
    for (const { rows, weight } of runsOf(this.stripe.layer.n, choices)) {
      yield* this.tables[0].fill(rows[0]);
      yield* this.tables[1].fill(rows[1]);
      sum += BigInt(weight) * (yield* this.terms.sum());
    }
    return sum;
  }

  release(): void {
    for (const table of this.tables) table.release();
    this.terms.release();
  }
}
