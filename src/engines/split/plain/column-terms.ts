// Says which products of two cells make up a stripe's count, and how often each one counts by symmetry.

import { fullSet, reversed, setsIn } from "../../../board/index.js";
import { type Stripe, pFamiliesOf, qFamiliesOf } from "../layers.js";
import type { ColumnChoices } from "../terms.js";
import { type TableLayout, layoutsOf, overhangFor } from "./table-layout.js";

/** What turns the two colours' tables into a count, for every row choice of a stripe. */
interface ColumnTerms extends ColumnChoices {
  readonly layouts: readonly [first: TableLayout, second: TableLayout];
}

export function columnTermsOf(stripe: Stripe): ColumnTerms {
  const { layer } = stripe;
  const qSets = qFamiliesOf(stripe).flat();
  const pSets = pFamiliesOf(stripe).flat();
  const overhangs = layer.colours.map((sizes) => overhangFor(layer.n, sizes));
  const layouts = layoutsOf(layer, qSets, pSets, overhangs);
  return { qSets, pSets, allColumns: fullSet(layer.n), layouts, weightOf: columnWeights(stripe) };
}

/**
 * Columns of lower families than the rows also stand for the transposed boards, so they weigh 2. On an even board both
 * halves must be lower, and on an odd board Q's half. On an odd board, where mirroring keeps the colours, columns also
 * stand for their mirror image, which then weighs 0.
 */
export function columnWeights(stripe: Stripe): (q: number, p: number, columns: number) => number {
  const { n } = stripe.layer;
  const lowerSets = lowerSetsOf(stripe);
  if (n % 2 === 0) return (q, p) => (q < lowerSets && p < lowerSets ? 2 : 1);
  return (q, _, columns) => (q < lowerSets ? 2 : 1) * (1 + Math.sign(reversed(columns, n) - columns));
}

/** How many of the stripe's half-sets are of a lower family than its own. They come first. */
export function lowerSetsOf({ layer, rank }: Stripe): number {
  return setsIn(layer.qFamilies.slice(0, rank));
}
