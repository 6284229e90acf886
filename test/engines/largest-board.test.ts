// The bounds of the colour split that n = 30 reaches. assembly/split/layout.ts has the table.

import { expect, test } from "vitest";
import { openRowsOf } from "../../src/engines/completion/open-rows.js";
import { openBoardIn } from "../../src/engines/split/constrained/open-board.js";
import { OpenTable } from "../../src/engines/split/constrained/open-table.js";
import { TallyPlan } from "../../src/engines/split/constrained/tally-plan.js";
import { MAX_P_QUEENS, layersOf } from "../../src/engines/split/layers.js";
import { Terms } from "../../src/engines/split/terms.js";
import { finish } from "../../src/engines/steps.js";
import { newKernel } from "../support/hosts.js";
import { plainColourCount } from "../support/plain.js";
import { cpuCells, sampleTable } from "../support/tables.js";

const N = 30;
const [EVEN_LINES, ODD_LINES] = [0x15555555, 0x2aaaaaaa];

test("the plans leave out only the layer in which one colour has more queens than diagonals", () => {
  const squares = [...Array(N * N).keys()].map((at) => [Math.floor(at / N), at % N]);
  for (const parity of [0, 1]) {
    const own = squares.filter(([y, x]) => (x + y) % 2 === parity);
    const diagonals = [1, -1].map((slope) => new Set(own.map(([y, x]) => x + slope * y)).size);
    expect(Math.min(...diagonals)).toBeLessThan(2 * (MAX_P_QUEENS + 1));
  }
  expect(layersOf(N).map(({ colours }) => colours[0].p)).toEqual([8, 9, 10, 11, 12, 13, 14]);
  const { layers } = new TallyPlan(openBoardIn(openRowsOf({ n: N })));
  expect(layers.map(({ p }) => p)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
});

test("the kernel refuses 15 queens in P", () => {
  const kernel = newKernel();
  kernel.split.beginPlacements(0x7fff, 15, kernel.split.storeLeads([0x7fff], 15));
  expect(() => kernel.split.buildPList(kernel.memory.allocate(2 ** 16), 1, false)).toThrow("too many queens in P");
});

// P takes all the odd columns but one. That reaches the last line of the last pair, and the corners' diagonals.
test.each([
  [0, (ODD_LINES ^ (1 << 13)) | 1],
  [1, (EVEN_LINES ^ (1 << 12)) | (1 << 29)],
])("14 queens in P on the colour %i give a plain search's count", { tags: "slow" }, (parity, rows) => {
  const kernel = newKernel();
  const columns = (ODD_LINES ^ (1 << 15)) | (1 << 28);
  const board = { n: N, rows, columns, squares: Array(N).fill(columns) };
  const table = new OpenTable(kernel, board, parity, { q: 1, p: 14 });
  finish(table.fill(rows));
  const one = kernel.memory.store(Uint32Array.of(1));
  const cell = kernel.split.sumProducts(kernel.split.storeTerms(Uint32Array.of(0, 0), table.cells, one));
  expect(cell).toBe(BigInt(plainColourCount(N, rows, columns, parity)));
  expect(cell).toBeGreaterThan(0n);
});

test.each([0, 1])("a table of the colour %i is right with all 6,435 sets of P", { tags: "full" }, (colour) => {
  const table = sampleTable(N, 8, colour, "all of P");
  const cells = cpuCells(newKernel(), table);
  const places = Array.from({ length: 40 }, (_, index) => cells.length - 1 - 4801 * index).filter((it) => it >= 0);
  const plain = places.map((place) => plainColourCount(N, table.rows.rows, table.columnSets[place], table.rows.parity));
  expect(places.map((place) => cells[place])).toEqual(plain);
  expect(plain.some((count) => count > 0)).toBe(true);
});

test("41 million products of 47 bits add up past 2^64, in little memory", { tags: "slow" }, () => {
  const kernel = newKernel();
  const sets = layersOf(N)[0].qFamilies.flat();
  const values = [2 ** 24 - 1, 2 ** 23];
  const tables = values.map((value) => kernel.memory.store(Uint32Array.of(value)));
  const layout = { cellOf: () => 0 };
  const choices = { qSets: sets, pSets: sets, allColumns: 2 ** N - 1, layouts: [layout, layout], weightOf: () => 2 };
  const before = kernel.memory.buffer.byteLength;
  expect(finish(new Terms(kernel, choices, tables).sum())).toBe(2n * 6435n ** 2n * BigInt(values[0] * values[1]));
  expect(kernel.memory.buffer.byteLength - before).toBeLessThan(2 ** 24);
});
