import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE } from "../../src/board/index.js";
import { COUNTERS } from "../../src/engines/counters.js";
import { finish } from "../../src/engines/steps.js";
import { findPlan } from "../../src/engines/plans.js";
import { USUAL_ENGINES } from "../../src/engines/registry.js";
import { newKernel } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";

test("the registry holds the six CPU engines", () => {
  expect(USUAL_ENGINES.map(({ name }) => name).join(" ")).toBe(
    "arrays-ts arrays-wasm arrays-simd bits-ts bits-wasm split",
  );
});

describe.each(USUAL_ENGINES)("$name", (engine) => {
  const kernel = newKernel();
  const planOf = (n) => findPlan(engine.planName, { n }).plan;
  const sum = (n, ranges) => {
    const counter = COUNTERS[engine.name].plain(planOf(n), { kernel: () => kernel });
    const total = ranges.reduce((before, range) => before + finish(counter.count([range])), 0n);
    counter.release();
    return total;
  };

  const countsAsPublished = (n) => expect(sum(n, [{ from: 0, to: planOf(n).units }])).toBe(COUNTS[n]);
  const quickSizes = Array.from({ length: engine.name === "split" ? 15 : 11 }, (_, index) => index + 1);
  test.each(quickSizes)("counts n = %i as published", countsAsPublished);
  test.each(engine.name === "split" ? [16, 17, 18] : [12, 13])(
    "counts n = %i as published",
    { tags: "slow" },
    countsAsPublished,
  );

  test("gives the same total for its units in any order", () => {
    const orders = fc.integer({ min: 1, max: 9 }).chain((n) => {
      const units = Array.from({ length: planOf(n).units }, (_, from) => ({ from, to: from + 1 }));
      return fc.tuple(fc.constant(n), fc.shuffledSubarray(units, { minLength: units.length }));
    });
    fc.assert(
      fc.property(orders, ([n, units]) => {
        expect(sum(n, units)).toBe(COUNTS[n]);
      }),
      { numRuns: 20 },
    );
  });

  test("expects a larger board to take longer", () => {
    const seconds = Array.from({ length: engine.maxSize }, (_, index) => engine.typicalSeconds(index + 1));
    expect(seconds).toEqual(seconds.toSorted((a, b) => a - b));
  });

  test("uses the kernel exactly when it says that it runs as WASM", () => {
    let used = false;
    finish(
      COUNTERS[engine.name].plain(planOf(6), { kernel: () => ((used = true), kernel) }).count([{ from: 0, to: 1 }]),
    );
    expect(used).toBe(engine.runsAs !== "TypeScript");
  });
});

test.each([
  ["prefixes", MAX_SEARCH_SIZE],
  ["tiles", MAX_SPLIT_SIZE],
])("the plan %s shares out all the work of n = %i, never going back", (name, n) => {
  const { plan } = findPlan(name, { n });
  const shares = Array.from({ length: plan.units + 1 }, (_, unit) => plan.shareBefore(unit));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares.findIndex((share, unit) => unit > 0 && !(share > shares[unit - 1]))).toBe(-1);
});
