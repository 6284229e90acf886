import { type Stripe, pFamiliesOf, qFamiliesOf } from "./layers.js";
export function choiceNanoseconds(stripe: Stripe): number {
  return qFamiliesOf(stripe).flat().length * pFamiliesOf(stripe).flat().length;
}
