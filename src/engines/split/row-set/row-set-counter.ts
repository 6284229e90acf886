// Counts the units of a row set. No two units have the same columns, so each has tables and lists of its own.

import type { Counter } from "../../engine.js";
import { type UnitRange, unitsIn } from "../../plan.js";
import type { Steps } from "../../steps.js";
import type { Kernel } from "../../wasm/kernel.js";
import { StripeCounter } from "../plain/split-counter.js";
import type { RowSetPlan } from "./row-set-plan.js";

export function rowSetCounter(plan: RowSetPlan, kernel: Kernel): Counter {
  let counter: StripeCounter | undefined;
  const release = (): void => {
    counter?.release();
    counter = undefined;
  };
  return {
    *count(ranges: readonly UnitRange[]): Steps<bigint> {
      let sum = 0n;
      for (const index of unitsIn(ranges)) {
        const { stripe, choice } = plan.unit(index);
        release();
        counter = new StripeCounter(kernel, stripe);
        sum += yield* counter.count([choice]);
      }
      return sum;
    },
    release,
  };
}
