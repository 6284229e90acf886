import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openRowsOf } from "../../src/engines/completion/open-rows.js";
import { shareOf } from "../../src/engines/plan.js";
import { StripeCounter } from "../../src/engines/split/plain/split-counter.js";
import { rowSetCounter } from "../../src/engines/split/row-set/row-set-counter.js";
import { RowSetPlan } from "../../src/engines/split/row-set/row-set-plan.js";
import { openRowsOfSet, rowSetIn } from "../../src/engines/split/row-set/row-set.js";
import { finish } from "../../src/engines/steps.js";
import { newKernel } from "../support/hosts.js";
import { plainRowSetCount, plainSolutions } from "../support/plain.js";
import { ROW_SETS } from "../support/published.js";

const kernel = newKernel();

function splitCount(n, rowSet, range) {
  const plan = new RowSetPlan(n, rowSet);
  const counter = rowSetCounter(plan, kernel);
  const sum = finish(counter.count([range ?? { from: 0, to: plan.units }]));
  counter.release();
  return sum;
}

test.each(ROW_SETS.filter(([n]) => n <= 24))("n = %i, row set %s has %i solutions", (n, hex, count) => {
  expect(splitCount(n, Number.parseInt(hex, 16))).toBe(count);
});

test("the plain search of each colour gives those figures too", () => {
  for (const [n, hex, count] of ROW_SETS.filter(([size]) => size <= 20))
    expect(plainRowSetCount(n, Number.parseInt(hex, 16))).toBe(count);
});

test.each([1, 2, 4, 5, 6, 7, 8])("every row set of n = %i has the solutions that brute force finds", (n) => {
  const expected = Array(2 ** n).fill(0n);
  for (const board of plainSolutions(n)) expected[board.reduce((set, x, y) => set + ((x + y + 1) % 2) * 2 ** y, 0)]++;
  expect(expected.map((_, rowSet) => splitCount(n, rowSet))).toEqual(expected);
});

/** Row sets that can fill the columns, with about half of the rows. */
const rowSets = fc
  .tuple(fc.integer({ min: 10, max: 19 }), fc.integer({ min: -1, max: 1 }))
  .chain(([n, more]) => {
    const odds = Math.floor(n / 4) + more;
    const rowsOf = (parity, size) =>
      fc.subarray(
        [...Array(n).keys()].filter((row) => row % 2 === parity),
        { minLength: size, maxLength: size },
      );
    return fc.tuple(fc.constant(n), rowsOf(0, odds + (n % 2)), rowsOf(1, odds));
  })
  .map(([n, evens, odds]) => [n, [...evens, ...odds].reduce((set, row) => set + 2 ** row, 0)]);

test("any row set has the count that a plain search of each colour gives", () => {
  fc.assert(
    fc.property(rowSets, ([n, rowSet]) => {
      expect(splitCount(n, rowSet)).toBe(plainRowSetCount(n, rowSet));
    }),
    { numRuns: 25 },
  );
});

test("the plan is fixed, since the sum of a numbered unit is a fact", () => {
  const units = [...ROW_SETS, [30, "26a594bd"]].map(([n, hex]) => new RowSetPlan(n, Number.parseInt(hex, 16)).units);
  const sums = [splitCount(17, 0x1a5a5, { from: 21, to: 22 }), splitCount(24, 0x9c63a5, { from: 30, to: 31 })];
  expect([units, sums]).toMatchInlineSnapshot(`
    [
      [
        4,
        4,
        9,
        40,
        65,
        70,
        116,
        116,
      ],
      [
        790n,
        11800169n,
      ],
    ]
  `);
});

test("a row set of n = 29 has work for many threads", () => {
  const plan = new RowSetPlan(29, 0xcc01f7b);
  const shares = Array.from({ length: plan.units }, (_, from) => shareOf(plan, { from, to: from + 1 }));
  expect(Math.max(...shares)).toBeLessThan(1 / 100);
});

test.each([
  [29, 0xcc01f7a],
  [30, 0],
  [30, 2 ** 30 - 1],
])("n = %i, row set %i can have no solution, and has no units", (n, rowSet) => {
  expect(new RowSetPlan(n, rowSet).units).toBe(0);
});

test("a puzzle is known as a row set only if it is one exactly", () => {
  const blocks = [...Array(64).keys()]
    .map((at) => [at >> 3, at & 7])
    .filter(([y, x]) => (x + y) % 2 === (0x3c >> y) % 2);
  expect(rowSetIn(openRowsOf({ n: 8, blocks }))).toBe(0x3c);
  expect(rowSetIn(openRowsOf({ n: 8, blocks: blocks.slice(1) }))).toBeUndefined();
  expect(rowSetIn(openRowsOf({ n: 8, blocks: [...blocks, [0, 1]] }))).toBeUndefined();
  expect(rowSetIn(openRowsOfSet(32, 0xf000000f))).toBe(0xf000000f);
});

// The sums are from plainRowSetCount, which takes seconds for each: `npm run bench -- row-sets` runs it.
test.each([
  [29, 0x6b56966, 85_425_530n],
  [30, 0x26a594bd, 327_198_594n],
])("n = %i: some columns of a row set have the sum that a plain search found", { tags: "slow" }, (n, rowSet, sum) => {
  const plan = new RowSetPlan(n, rowSet);
  const { stripe, choice } = plan.unit(plan.units >> 1);
  const { pFamilies } = plan.layer;
  const layer = { ...stripe.layer, pFamilies: [pFamilies[pFamilies.length >> 1]] };
  expect(finish(new StripeCounter(newKernel(), { layer, rank: 0 }).count([choice]))).toBe(sum);
});
