import type { Counter, Steps } from "../engine.js";
import type { Block, Kernel } from "../kernel.js";
import type { UnitRange } from "../plan.js";
import { ColourTable } from "./colour-table.js";
import { columnTermsOf } from "./column-terms.js";
import type { Stripe } from "./layers.js";
import { type RowChoice, otherColour } from "./row-choices.js";
import { TilePlan } from "./tile-plan.js";

/** Counts by the colour split. Tables and lists are kept while the units stay in one stripe. */
export class SplitCounter implements Counter {
  private readonly kernel: Kernel;
  private readonly plan: TilePlan;
  private stripeCounter?: StripeCounter;

  constructor(n: number, kernel: Kernel) {
    this.kernel = kernel;
    this.plan = new TilePlan(n);
  }

  *count(range: UnitRange): Steps<bigint> {
    let sum = 0n;
    for (const { stripe, choices } of this.plan.choicesIn([range])) {
      if (stripe !== this.stripeCounter?.stripe) this.release();
      this.stripeCounter ??= new StripeCounter(this.kernel, stripe);
      for (const choice of choices) sum += yield* this.stripeCounter.count(choice);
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
  private readonly kernel: Kernel;
  private readonly tables: readonly ColourTable[];
  private readonly groups: readonly { weight: bigint; terms: Block }[];

  constructor(kernel: Kernel, stripe: Stripe) {
    this.kernel = kernel;
    this.stripe = stripe;
    const { layer } = stripe;
    const { layouts, groups } = columnTermsOf(stripe);
    this.tables = layouts.map((layout, colour) => new ColourTable(kernel, layer, layer.colours[colour], layout));
    this.groups = groups.map(({ weight, cells }) => ({
      weight: BigInt(weight),
      terms: kernel.storeTerms(cells, this.tables[0].cells, this.tables[1].cells),
    }));
  }

  /** The solutions with these rows in the first colour, and those that they stand for. */
  *count(choice: RowChoice): Steps<bigint> {
    const [first, second] = this.tables;
    yield* first.fill(choice);
    yield* second.fill(otherColour(this.stripe.layer.n, choice));
    let sum = 0n;
    for (const { weight, terms } of this.groups) sum += weight * this.kernel.sumProducts(terms);
    return sum * BigInt(choice.weight);
  }

  release(): void {
    for (const table of this.tables) table.release();
    for (const { terms } of this.groups) this.kernel.release(terms);
  }
}
