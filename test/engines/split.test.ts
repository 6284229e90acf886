import * as fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../src/engines/steps.js";
import { shareOf } from "../../src/engines/plan.js";
import { rowChoicesOf } from "../../src/engines/split/plain/row-choices.js";
import { SplitCounter, StripeCounter } from "../../src/engines/split/plain/split-counter.js";
import { TilePlan, sliceOf } from "../../src/engines/split/plain/tile-plan.js";
import { newKernel } from "../support/hosts.js";
import { plainUnitSum } from "../support/plain.js";

const kernel = newKernel();
const choicesOf = (unit) => sliceOf(rowChoicesOf(unit.tile), unit);

function unitSum(n, index) {
  const counter = new SplitCounter(new TilePlan(n), kernel);
  const sum = finish(counter.count([{ from: index, to: index + 1 }]));
  counter.release();
  return sum;
}

test("any unit's sum equals that of a plain search", { tags: "slow" }, () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 15 }), fc.nat(), (n, seed) => {
      const plan = new TilePlan(n);
      const index = seed % plan.units;
      const unit = plan.unit(index);
      expect(unitSum(n, index)).toBe(plainUnitSum(unit.tile.stripe, choicesOf(unit)));
    }),
  );
});

function lastChoiceAgrees(n) {
  const plan = new TilePlan(n);
  const unit = plan.unit(plan.units - 1);
  const choice = choicesOf(unit).findLast((candidate) => plainUnitSum(unit.tile.stripe, [candidate]) > 0n);
  const counter = new StripeCounter(kernel, unit.tile.stripe);
  expect(finish(counter.count([choice]))).toBe(plainUnitSum(unit.tile.stripe, [choice]));
  counter.release();
}

test.each([19, 20, 21, 22])("a row choice of n = %i equals a plain search", { tags: "slow" }, lastChoiceAgrees);
test.each([23, 24])("a row choice of n = %i equals a plain search", { tags: "full" }, lastChoiceAgrees);

test("the plan is fixed, since the sum of a numbered unit is a fact", () => {
  expect([8, 17, 18, 19, 20, 21, 22].map((n) => new TilePlan(n).units)).toMatchInlineSnapshot(`
    [
      5,
      540,
      392,
      1549,
      1236,
      5024,
      4214,
    ]
  `);
  expect([unitSum(19, 0), unitSum(19, 700), unitSum(20, 0), unitSum(20, 700)]).toMatchInlineSnapshot(`
    [
      734392n,
      0n,
      13494744n,
      60627660n,
    ]
  `);
});

test.each([20, 21, 22, 24])("no unit of n = %i holds more than a fifth of one core's share among 64", (n) => {
  const plan = new TilePlan(n);
  const shares = Array.from({ length: plan.units }, (_, from) => shareOf(plan, { from, to: from + 1 }));
  expect(Math.max(...shares)).toBeLessThan(1 / 64 / 5);
});

test("a released counter gives all its memory back", () => {
  const own = newKernel();
  const sizes = Array.from({ length: 8 }, () => {
    const counter = new SplitCounter(new TilePlan(14), own);
    finish(counter.count([{ from: 0, to: new TilePlan(14).units }]));
    counter.release();
    return own.memory.buffer.byteLength;
  });
  expect(sizes[1]).toBeGreaterThan(0);
  expect(sizes.at(-1)).toBe(sizes[1]);
});

test("the kernel refuses a half-board larger than its fields: 15 rows, and 16 columns with the overhang", () => {
  const begin = (rows, width) => () => kernel.split.beginPlacements(rows, width, kernel.split.storeLeads([1], width));
  expect(begin(2 ** 14, 16)).not.toThrow();
  expect(begin(1, 17)).toThrow("the half-board is too large");
  expect(begin(2 ** 15, 16)).toThrow("the half-board is too large");
});
