// On whatever adapter there is: without a GPU, Chromium's software one.

import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { finish } from "../../src/engines/engine.js";
import { requestAdapter } from "../../src/engines/gpu/adapter.js";
import { Device } from "../../src/engines/gpu/device.js";
import { GpuCounter } from "../../src/engines/gpu/gpu-counter.js";
import { Joiner } from "../../src/engines/gpu/joiner.js";
import { listOf } from "../../src/engines/gpu/lister.js";
import { Pacer } from "../../src/engines/gpu/pacer.js";
import { Multiplier } from "../../src/engines/gpu/products.js";
import { shapeOf } from "../../src/engines/split/colour-table.js";
import { half, interleaved, subsetsOf } from "../../src/engines/split/line-sets.js";
import { SplitCounter } from "../../src/engines/split/split-counter.js";
import { TilePlan } from "../../src/engines/split/tile-plan.js";
import { nodeGpu } from "../../src/workers/node/gpu.js";
import { newKernel } from "../support/hosts.js";
import { plainColourCount } from "../support/plain.js";
import { COUNTS } from "../support/published.js";

const kernel = newKernel();
const openDevice = async () => Device.open(await requestAdapter(nodeGpu), false);
const all = (n) => [{ from: 0, to: new TilePlan(n).units }];
let device;
beforeAll(async () => void (device = await openDevice()));
afterAll(() => device.destroy());

test("within the default limits, it counts n = 1 to 12 as published", async () => {
  expect([device.workgroupBytes, device.maxBufferBytes]).toEqual([16_384, 128 * 2 ** 20]);
  const counter = new GpuCounter(device, kernel);
  for (let n = 1; n <= 12; n++) expect(await counter.count(n, all(n))).toBe(COUNTS[n]);
});

test.each([
  [11, 0],
  [12, 0],
  [19, -2],
  [20, -2],
])("n = %i: each unit has the sum that split gives", async (n, first) => {
  const [gpu, cpu] = [new GpuCounter(device, kernel), new SplitCounter(n, kernel)];
  const units = [...Array(new TilePlan(n).units).keys()].slice(first).map((from) => ({ from, to: from + 1 }));
  const sums = [];
  for (const unit of units) sums.push(await gpu.count(n, [unit]));
  expect(sums).toEqual(units.map((unit) => finish(cpu.count(unit))));
  expect(sums.some((sum) => sum > 0n)).toBe(true);
});

test("with so little memory that lists come in parts, and without the sparse step, the count is the same", async () => {
  const tight = new GpuCounter(device, kernel, { listBytes: 1024, tableBytes: 2000 });
  const dense = new GpuCounter(device, kernel, { isSparse: false });
  expect([await tight.count(10, all(10)), await dense.count(10, all(10))]).toEqual([COUNTS[10], COUNTS[10]]);
  expect(dense.joiner.tests.made).toBe(dense.joiner.tests.all);
  expect(tight.joiner.tests.made).toBeLessThan(tight.joiner.tests.all);
});

test("cells of n = 28 are right, with high slots and more rows than workgroup memory holds", async () => {
  const [qColumns, pColumns] = [[0b10010000001001], subsetsOf(2 ** 14 - 1, 9).filter((_, index) => index % 400 === 7)];
  const slotOf = (index) => 3000 + index;
  const slots = new Uint32Array(2 ** 15).fill(0xffff);
  slots[qColumns[0]] = 300;
  pColumns.forEach((set, index) => (slots[2 ** 14 + set] = slotOf(index)));
  const rows = interleaved(0b11000000000011, 0b10110101101101);
  const { qShape, pShape, shift } = shapeOf({ rows, parity: 0 });
  const cells = device.buffer(4 * 4000);
  const join = { q: listOf(qShape, 14, 0), p: listOf(pShape, 14, 2 ** 14), shift, panel: 0, lineCells: 1 };
  await new Joiner(device, { listBytes: 2 ** 20, isSparse: true }).fill([join], device.buffer(slots), cells);
  const found = await device.read(cells);
  const expected = pColumns.map((set) => plainColourCount(28, rows, interleaved(qColumns[0], set), 0));
  expect([half(rows, 1), pColumns.map((_, index) => found[300 + slotOf(index)])]).toEqual([pShape, expected]);
  expect(Math.max(...expected)).toBeGreaterThan(0);
});

test("products and their sums carry past 32 bits", async () => {
  const values = [0xffffffff, 0x1ffff, 0xffff0001, 70_000, 0, 1];
  const terms = Array.from({ length: 40_000 }, (_, index) => [index % 6, 3 - 2 * (index % 2)]);
  const cells = device.buffer(Uint32Array.from(values));
  const offsets = device.buffer(Uint32Array.from([0, 0, ...terms.flat()], (cell) => 4 * cell));
  const products = [
    { tables: [0, 0], firstTerm: 0, termCount: 1 },
    { tables: [0, 0], firstTerm: 1, termCount: 40_000 },
  ];
  const sum = terms.reduce((total, [a, b]) => total + BigInt(values[a]) * BigInt(values[b]), 0n);
  expect(await new Multiplier(device).sums(products, offsets, cells)).toEqual([0xffffffffn ** 2n, sum]);
});

test("a driver that is wrong is caught, at the start or on the way", async () => {
  const faulty = await openDevice();
  onTestFinished(() => faulty.destroy());
  const counter = new GpuCounter(faulty, kernel);
  await counter.prove();
  const pipeline = faulty.pipeline.bind(faulty);
  faulty.pipeline = (shader, constants) =>
    pipeline(shader.replace("sum = add(sum,", "sum = add(sum + vec2u(1u, 0u),"), constants);
  await expect(counter.count(12, all(12))).rejects.toMatchObject({
    code: "gpu-failed",
    message: expect.stringContaining("for a piece of the count"),
  });
  counter.nextCheck = Infinity;
  await expect(counter.prove()).rejects.toThrow("for n = 9, and the CPU 352");
});

test.each([
  ["a lost device", (it) => it.destroy()],
  ["a buffer that cannot be had", (it) => it.buffer(2 ** 40)],
])("%s fails the count", async (_, spoil) => {
  const own = await openDevice();
  onTestFinished(() => own.destroy());
  const counter = new GpuCounter(own, kernel);
  await counter.prove();
  spoil(own);
  await expect(counter.count(9, all(9))).rejects.toMatchObject({ code: "gpu-failed" });
});

test("dispatches grow to 100 ms, and shrink when the GPU slows", async () => {
  let [now, perMs] = [0, 10];
  const clock = performance.now;
  performance.now = () => now;
  onTestFinished(() => void (performance.now = clock));
  const pacer = new Pacer({ finish: async () => {} }, 10);
  const lengths = [];
  await pacer.run(
    Array.from({ length: 400 }, () => ({ work: 10 })),
    (group) => {
      if (lengths.length === 6) perMs = 5;
      lengths.push((10 * group.length) / perMs);
      now += lengths.at(-1);
    },
  );
  expect(lengths.slice(0, 7)).toEqual([1, 4, 16, 64, 100, 100, 200]);
  expect(Math.max(...lengths.slice(7))).toBeLessThanOrEqual(100);
});
