import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COUNTERS } from "../../src/engines/counters.js";
import { finish } from "../../src/engines/steps.js";
import { walkArrays } from "../../src/engines/backtrack/arrays.js";
import { belowByWalk, prefixCounter } from "../../src/engines/backtrack/prefix-counter.js";
import { PrefixPlan } from "../../src/engines/backtrack/prefix-plan.js";
import { branchCounter, heatCounter } from "../../src/engines/completion/branch-counters.js";
import { BranchPlan } from "../../src/engines/completion/branch-plan.js";
import { estimateTree } from "../../src/engines/completion/estimate.js";
import { openRowsOf } from "../../src/engines/completion/open-rows.js";
import { countBySifting } from "../../src/engines/completion/sifting.js";
import { tightestInWasm } from "../../src/engines/completion/tightest.js";
import { planFor } from "../../src/engines/plans.js";
import { USUAL_ENGINES, engineNamed } from "../../src/engines/registry.js";
import { newKernel } from "../support/hosts.js";
import { plainCompletions, plainSolutions } from "../support/plain.js";
import { puzzles } from "../support/puzzles.js";

const kernel = newKernel();

function countWith({ name, puzzles: method }, puzzle, version) {
  const rows = openRowsOf(puzzle);
  const { plan } = planFor(method, { n: rows.length, open: rows }, version);
  const counter = COUNTERS[name].puzzle(plan, { kernel: () => kernel });
  const sum = finish(counter.count([{ from: 0, to: plan.units }]));
  counter.release();
  return sum;
}

test.each(USUAL_ENGINES)("$name counts small puzzles as brute force does", (engine) => {
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      expect(countWith(engine, puzzle)).toBe(BigInt(plainCompletions(puzzle).length));
    }),
  );
});

const SYMMETRIC = [
  { n: 11, blocks: [[5, 5]] },
  { n: 11, queens: [[2, 5]] },
];
const SYMMETRIC_COUNTS = SYMMETRIC.map((puzzle) => BigInt(plainCompletions(puzzle).length));

test.each(USUAL_ENGINES)("$name counts a finished board once, and one that mirrors itself rightly", (engine) => {
  const queens = plainSolutions(8)[5].map((column, row) => [row, column]);
  expect(countWith(engine, { n: 8, queens })).toBe(1n);
  expect(SYMMETRIC.map((puzzle) => countWith(engine, puzzle))).toEqual(SYMMETRIC_COUNTS);
});

const SEARCHES = USUAL_ENGINES.filter(({ puzzles: method }) => method.planName === "branches");

test.each(SEARCHES)("$name gives each unit the sum that bits-wasm does, in both versions of the plan", (engine) => {
  const sumsOf = ({ name, puzzles: method }, puzzle, version) => {
    const { plan } = planFor(method, { n: puzzle.n, open: openRowsOf(puzzle) }, version);
    const counter = COUNTERS[name].puzzle(plan, { kernel: () => kernel });
    return Array.from({ length: plan.units }, (_, from) => finish(counter.count([{ from, to: from + 1 }])));
  };
  for (const puzzle of [SYMMETRIC[0], { n: 9, blocks: [[0, 1]], queens: [[7, 2]] }]) {
    for (const version of [1, 2]) {
      const sums = sumsOf(engine, puzzle, version);
      expect(sums).toEqual(sumsOf(engineNamed("bits-wasm"), puzzle, version));
      expect(sums.reduce((sum, part) => sum + part)).toBe(BigInt(plainCompletions(puzzle).length));
    }
  }
});

test.each([
  ["one block", { n: 12, blocks: [[0, 11]] }],
  ["a low queen", { n: 12, queens: [[10, 3]] }],
  ["an excluded diagonal", { n: 12, diagonals: [[9, 1]] }],
])("with %s, the A/B/C/H search visits no more nodes than in a plain count", (_, puzzle) => {
  let scans = 0;
  const walk = (request) => walkArrays(request, () => scans++ < 0);
  const scansOf = (plan, counter) => {
    scans = 0;
    finish(counter.count([{ from: 0, to: plan.units }]));
    return scans;
  };
  const plain = new PrefixPlan(puzzle.n);
  const { plan } = planFor(engineNamed("arrays-ts").puzzles, { n: puzzle.n, open: openRowsOf(puzzle) });
  const constrained = scansOf(plan, branchCounter(plan, countBySifting(walk)));
  // The puzzle's units may begin a row higher.
  expect(constrained).toBeLessThan(1.01 * scansOf(plain, prefixCounter(plain, belowByWalk(walk))));
});

test("the A/B/C/H search counts a tight puzzle on the largest board", () => {
  const solution = [...Array(16).keys()]
    .map((k) => 2 * k + 1)
    .concat(
      2,
      0,
      [...Array(13).keys()].map((k) => 2 * k + 6),
      4,
    );
  const puzzle = { n: 32, queens: solution.map((column, row) => [row, column]).filter(([row]) => row % 3 > 0) };
  const expected = countWith(engineNamed("bits-wasm"), puzzle);
  expect(expected).toBeGreaterThan(0n);
  expect(countWith(engineNamed("arrays-simd"), puzzle)).toBe(expected);
});

test("a tree's estimate is exact for a small puzzle, and near for a large one", () => {
  expect(estimateTree(openRowsOf({ n: 6, blocks: [[0, 1]] })).completions).toBeCloseTo(3);
  const puzzle = { n: 14, blocks: [[3, 3]] };
  const ratio = estimateTree(openRowsOf(puzzle)).completions / Number(countWith(engineNamed("split"), puzzle));
  expect(Math.abs(Math.log2(ratio))).toBeLessThan(1);
});

test("the colour split and the search agree on larger puzzles", { tags: "slow" }, () => {
  fc.assert(
    fc.property(puzzles(12, 14), (puzzle) => {
      expect(countWith(engineNamed("split"), puzzle)).toBe(countWith(engineNamed("bits-wasm"), puzzle));
    }),
    { numRuns: 20 },
  );
});

test("they agree at n = 30, with the queens of a solution on any rows", { tags: "slow" }, () => {
  const solution = Array.from({ length: 30 }, (_, row) => [row, row < 15 ? 2 * row + 1 : 2 * (row - 15)]);
  fc.assert(
    fc.property(fc.shuffledSubarray(solution, { minLength: 15, maxLength: 22 }), (queens) => {
      const counts = ["split", "bits-wasm", "bits-ts"].map((name) => countWith(engineNamed(name), { n: 30, queens }));
      expect(counts[0]).toBeGreaterThan(0n);
      expect(new Set(counts).size).toBe(1);
    }),
    { numRuns: 8 },
  );
});

test("a square's heat is the number of completions with a queen there", () => {
  const examples = [[{ n: 11 }], [{ n: 11, blocks: [[0, 5]] }], [{ n: 11, blocks: [[0, 4]] }]];
  fc.assert(
    fc.property(puzzles(), (puzzle) => {
      const { n } = puzzle;
      const rows = openRowsOf(puzzle);
      const expected = new Float64Array(n * n);
      for (const board of plainCompletions(puzzle)) board.forEach((column, row) => expected[row * n + column]++);
      const counter = heatCounter(rows, tightestInWasm(kernel));
      expect(finish(counter.count([{ from: 0, to: new BranchPlan(rows).units }]))).toEqual(expected);
    }),
    { examples },
  );
});
