// Estimates of time. They steer the choice of join, progress and scheduling, never a sum.

import { type ClassSizes, type Stripe, pFamiliesOf, qFamiliesOf } from "./layers.js";

/** The lists are found whole even when few columns are kept, so cost falls a little slower than they do. */
const COLUMNS_POWER = 0.9;

/** Whether so many of a colour's pairs fit that counting bits beats visiting them. */
export function isDense(n: number, { q, p }: ClassSizes): boolean {
  // Only the dense join takes fewer than five queens in P, and only the sparse one more.
  return p === 5 ? q + p <= (n > 20 ? 11 : 10) : p < 5;
}

/** The cost of one row choice of the stripe. With all columns it is 1, in every layer of a board. */
export function choiceCost(stripe: Stripe): number {
  const { qFamilies, pFamilies } = stripe.layer;
  const columns = qFamiliesOf(stripe).flat().length * pFamiliesOf(stripe).flat().length;
  return (columns / (qFamilies.flat().length * pFamilies.flat().length)) ** COLUMNS_POWER;
}
