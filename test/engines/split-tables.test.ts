import { afterEach, expect, test, vi } from "vitest";
import { finish } from "../../src/engines/steps.js";
import { ColourTable } from "../../src/engines/split/plain/colour-table.js";
import { canBeDense, isDense } from "../../src/engines/split/placements.js";
import { LIST_LIMITS } from "../../src/engines/split/list-cache.js";
import { MAX_SUMMANDS, runsOf } from "../../src/engines/split/plain/runs.js";
import { TilePlan } from "../../src/engines/split/plain/tile-plan.js";
import { pointerOf } from "../../src/engines/wasm/memory.js";
import { newKernel } from "../support/hosts.js";
import { plainColourCount } from "../support/plain.js";
import { cpuCells, sampleTable } from "../support/tables.js";

const kernel = newKernel();
afterEach(() => void vi.restoreAllMocks());

/** Compares some thirty cells, spread over the table. */
function expectPlain(table, cells) {
  const { layer, rows, columnSets } = table;
  const places = [...cells.keys()].filter((place) => place % (Math.floor(cells.length / 30) + 1) === 0);
  const plain = places.map((place) => plainColourCount(layer.n, rows.rows, columnSets[place], rows.parity));
  expect(places.map((place) => cells[place])).toEqual(plain);
  expect(plain.some((count) => count > 0)).toBe(true);
}

function joinsAgree(n, p, colour, columns) {
  const table = sampleTable(n, p, colour, columns);
  const dense = cpuCells(kernel, table, { dense: true });
  expect(cpuCells(kernel, table, { dense: false })).toEqual(dense);
  expect(cpuCells(kernel, sampleTable(n, p, colour, columns, 1), { dense: false })).toEqual(dense);
  expectPlain(table, dense);
}

test.each([
  [9, 0, 0, "all"],
  [13, 2, 0, "all"],
  [16, 4, 1, "all"],
  [24, 7, 1, "few"],
  [24, 7, 0, "few"],
  [29, 9, 1, "few"],
  [29, 6, 0, "few"],
  [30, 10, 1, "few"],
])("n = %i, layer %i, colour %i, %s columns: both joins give a plain search's table", joinsAgree);

test.each([
  [19, 4, 1, "all"],
  [21, 5, 0, "all"],
])("n = %i, layer %i, colour %i, %s columns: both joins give a plain search's table", { tags: "slow" }, joinsAgree);

test.each([
  [29, 7],
  [30, 8],
])("so does a table of n = %i with eight queens in Q", { tags: "slow" }, (n, p) => {
  const table = sampleTable(n, p, 0, "few", 1);
  const cells = cpuCells(kernel, table);
  expect(cells).toHaveLength(table.columnSets.length);
  expectPlain(table, cells);
});

test.each([true, false])("lists in parts give the same table, if dense is %s", { tags: "slow" }, (dense) => {
  const table = sampleTable(19, 5, 0);
  const whole = cpuCells(kernel, table, { dense });
  const begun = vi.spyOn(kernel.split, "beginPlacements");
  const limits = { ...LIST_LIMITS, partPlacements: 400, prefixNodes: 100 };
  expect(cpuCells(kernel, table, { dense, limits })).toEqual(whole);
  const parts = begun.mock.calls.length;
  expect(parts).toBeGreaterThan(10);

  // With no room to keep P's parts, each is made again for each of Q's.
  expect(cpuCells(kernel, table, { dense, limits: { ...limits, cacheBytes: 0 } })).toEqual(whole);
  expect(begun.mock.calls.length).toBeGreaterThan(3 * parts);
});

test("counting in low bytes gives the same table, where the bytes wrap too", () => {
  const table = sampleTable(30, 10, 1, "few", 1);
  const cells = cpuCells(kernel, table, { dense: false });
  expect(Math.max(...cells)).toBeGreaterThan(256);
  expect(cpuCells(kernel, table, { dense: false, largeBytes: 0 })).toEqual(cells);
});

test.each([0, Infinity])("a cell of the sparse join does not wrap unnoticed, if %d bytes are large", (largeBytes) => {
  const { layer, rows, layout } = sampleTable(12, 3, 0);
  const own = newKernel();
  const table = new ColourTable(own, layer, 0, layout, { dense: false, largeBytes });
  own.memory.clear = (block) => own.memory.bytesAt(pointerOf(block), block.bytes).fill(block === table.cells ? 255 : 0);
  expect(() => finish(table.fill([rows]))).toThrow("A join of the colour split failed");
});

test("the dense join takes no classes whose cells could wrap, or whose P is too long for it", () => {
  const sizes = [
    { q: 8, p: 7 },
    { q: 8, p: 8 },
    { q: 12, p: 2 },
    { q: 0, p: 9 },
  ];
  expect(sizes.map(canBeDense)).toEqual([true, false, false, false]);
  expect(sizes.slice(1).some((it) => isDense(29, it))).toBe(false);
});

test("a sum of products does not wrap unnoticed", () => {
  const own = newKernel();
  const full = own.memory.store(Uint32Array.of(0xffffffff));
  expect(() => own.split.sumProducts(own.split.storeTerms(new Uint32Array(4), full, full))).toThrow(
    "may have passed 64 bits",
  );
});

test.each([20, 21])("at n = %i, runs hold each row choice once, and save a quarter of the sums", (n) => {
  const selections = [...new TilePlan(n).choicesIn([{ from: 0, to: 100 }])];
  const choices = selections.flatMap((selection) => selection.choices);
  const runs = selections.flatMap((selection) => runsOf(n, selection.choices));
  const lengths = runs.map(({ rows: [first, second] }) => first.length * second.length);
  expect(runs.flatMap(({ weight }, index) => Array(lengths[index]).fill(weight))).toEqual(
    choices.map((it) => it.weight),
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(MAX_SUMMANDS);
  expect(runs.length / choices.length).toBeLessThan(0.75);
});
