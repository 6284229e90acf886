import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { LargeBoardWriter, measure } from "../../src/features/list/file/large-boards.js";
import { solve } from "../../src/features/solve/index.js";
import { boardText } from "../../src/formats/format.js";
import { FORMATS } from "../../src/formats/registry.js";
import { exampleParts, examplesRequestOf } from "../../src/page/download/examples.js";
import { blocksIn } from "../../src/page/large/density.js";
import { EstimateModel } from "../../src/page/large/estimate-model.js";
import { ExamplesModel } from "../../src/page/large/examples-model.js";
import { labelledLines } from "../../src/page/parts/board-labels.js";
import { panned, whole, zoomedToQueens } from "../../src/page/large/viewport.js";
import { newRuntime } from "../support/hosts.js";

const runtime = newRuntime();
const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const choices = { howMany: "3", format: "grid", gzip: false };

test("the example of the last size and seed is the only one shown, and is the one that the seed gives", async () => {
  const model = new ExamplesModel(runtime);
  const shown = [];
  model.shown.subscribe((example) => example && shown.push(example));
  model.show(500, "1");
  model.show(100, "1");
  model.show(100, "7");
  await until(() => expect(model.slot.state.value.phase).toBe("done"));
  expect(shown).toEqual([{ seed: 7, columns: (await solve(runtime, { n: 100, seed: 7 })).columns }]);
});

test("an estimate ends by itself, and a second run never shows one from fewer samples", async () => {
  const model = new EstimateModel(runtime, { n: 60 }, 1);
  const samples = [];
  model.state.subscribe(({ approximation }) => approximation && samples.push(approximation.samples));
  for (const seconds of [0.2, 0.01]) {
    model.start(seconds);
    await until(() => expect(model.state.value.isRunning).toBe(false));
  }
  expect(samples[0]).toBeGreaterThan(0);
  expect(samples).toEqual(samples.toSorted((a, b) => a - b));
});

test("the blocks of a view hold the queens that stand in them", async () => {
  const n = 20_000;
  const { columns } = await solve(runtime, { n });
  for (const view of [whole(n), panned({ left: 4321.5, top: 999.5, span: 12_000 }, n, 0, 0)]) {
    const blocks = blocksIn(columns, view);
    const queensIn = ({ left, top, side }) =>
      columns
        .subarray(Math.ceil(top), Math.ceil(top + side - 1e-6))
        .filter((it) => it >= left && it < left + side - 1e-6).length;
    expect(blocks.map(({ density, side }) => Math.round((density * side * side) / n))).toEqual(blocks.map(queensIn));
    expect(blocks.length * blocks[0].side ** 2).toBeGreaterThanOrEqual(view.span ** 2 - 1);
  }
});

test("zooming in never loses sight of the queens", async () => {
  const n = 20_000;
  const { columns } = await solve(runtime, { n });
  for (let view = whole(n); view.span > 8;) {
    view = zoomedToQueens(view, columns, 2);
    const isWithin = (line, start) => line + 0.5 > start && line + 0.5 < start + view.span;
    expect(columns.some((column, row) => isWithin(row, view.top) && isWithin(column, view.left))).toBe(true);
  }
});

test("the numbers along an edge are in sight, and keep their distance", () => {
  const edges = fc.record({ start: fc.nat(900_000), span: fc.integer({ min: 8, max: 100_000 }) });
  fc.assert(
    fc.property(edges, ({ start, span }) => {
      const lines = labelledLines({ start, span, first: 0, marked: [], most: 5 });
      expect(lines.length).toBeGreaterThan(0);
      expect(lines.filter((line) => line < start || line >= start + span)).toEqual([]);
      expect(lines.filter((line, index) => line - lines[index - 1] < span / 5)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test.each(FORMATS)("a download of large boards in $name has the text and the size that it promises", async (format) => {
  const n = 300;
  const request = examplesRequestOf({ n }, { ...choices, format: format.name });
  const writer = new LargeBoardWriter(format, n);
  const [pieces, boards] = [[], []];
  for await (const part of exampleParts(runtime, request, {})) {
    pieces.push(...writer.write(part));
    for (let start = 0; start < part.length; start += n) boards.push([...part.subarray(start, start + n)]);
  }
  const file = Buffer.concat([...pieces, writer.end()]);
  const texts = boards.map((board, index) => boardText(format, board, BigInt(index + 1)));
  expect(String(file)).toBe(format.opening(n) + texts.join(format.separator) + format.closing);
  const { textBytes, gzipRatio } = await measure(format, n, 3n);
  expect(textBytes).toBe(BigInt(file.length));
  expect(Math.abs(Math.log2((gzipRatio * file.length) / gzipSync(file).length))).toBeLessThan(0.5);
});

test("a board too wide for the grid is downloaded as columns", () => {
  expect([1000, 1001].map((n) => examplesRequestOf({ n }, choices).format.name)).toEqual(["grid", "columns"]);
});
