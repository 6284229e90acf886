// @module-tag gpu
// Each size has shaders of its own, which take a second to compile in software. So most tests share n = 5, 9 and 10.

import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { finish } from "../../src/engines/steps.js";
import { GpuCounter } from "../../src/engines/split/gpu/gpu-counter.js";
import { CommandStream } from "../../src/engines/split/gpu/command-stream.js";
import { List } from "../../src/engines/split/gpu/list.js";
import { roomOf, tableBytesOf } from "../../src/engines/split/gpu/room.js";
import { testDevice } from "../../src/engines/split/gpu/self-test.js";
import { layersOf } from "../../src/engines/split/layers.js";
import { columnTermsOf } from "../../src/engines/split/plain/column-terms.js";
import { rowChoicesOf } from "../../src/engines/split/plain/row-choices.js";
import { SplitCounter, StripeCounter } from "../../src/engines/split/plain/split-counter.js";
import { layoutsOf } from "../../src/engines/split/plain/table-layout.js";
import { TilePlan } from "../../src/engines/split/plain/tile-plan.js";
import { Terms } from "../../src/engines/split/terms.js";
import { CARD, SOFTWARE, openDevice, ownDevice } from "../support/gpu.js";
import { newKernel } from "../support/hosts.js";
import { plainColumns } from "../support/plain.js";
import { COUNTS } from "../support/published.js";

const kernel = newKernel();
const all = (n) => new TilePlan(n).choicesIn([{ from: 0, to: new TilePlan(n).units }]);
let device;
beforeAll(async () => void (device = await openDevice()));
afterAll(() => device.destroy());
afterEach(() => void vi.restoreAllMocks());

const counterWith = (changes = {}, on = device) => new GpuCounter(on, kernel, { ...SOFTWARE, ...changes });
const failedWith = (cause) => ({ code: "gpu-failed", reason: { params: { cause } } });

/** Has every table begin with this value in each cell, or with these values, in place of 0. */
function fillCellsWith(value) {
  const { zeros } = CommandStream.prototype;
  vi.spyOn(CommandStream.prototype, "zeros").mockImplementation(function (name, bytes) {
    if (name !== "cells") return zeros.call(this, name, bytes);
    return this.store(name, typeof value === "number" ? new Uint32Array(bytes / 4).fill(value) : value);
  });
}

test("within the default limits, it counts an odd and an even board as published", async () => {
  expect([device.limits.maxComputeWorkgroupStorageSize, device.maxBufferBytes]).toEqual([16_384, 128 * 2 ** 20]);
  const counter = counterWith();
  for (const n of [9, 10]) expect(await counter.count(all(n))).toBe(COUNTS[n]);
});

test("it counts n = 1 to 12 as published", { tags: "full" }, async () => {
  const counter = counterWith();
  for (let n = 1; n <= 12; n++) expect(await counter.count(all(n))).toBe(COUNTS[n]);
});

async function givesUnitSums(n, first = 0) {
  const [gpu, cpu] = [counterWith(), new SplitCounter(new TilePlan(n), kernel)];
  const units = [...Array(new TilePlan(n).units).keys()].slice(first).map((from) => ({ from, to: from + 1 }));
  const sums = await Promise.all(units.map((unit) => gpu.count(new TilePlan(n).choicesIn([unit]))));
  expect(sums).toEqual(units.map((unit) => finish(cpu.count([unit]))));
  expect(sums.some((sum) => sum > 0n)).toBe(true);
}

test.each([9, 10])("n = %i: each unit has the sum that split gives", givesUnitSums);

test.each([
  [11, 0],
  [12, 0],
  [19, -2],
  [20, -2],
])("n = %i: each unit from %i on has the sum that split gives", { tags: "full" }, givesUnitSums);

test.each([
  ["a card's sizes", { ...CARD, denseUpTo: 2 }],
  ["the sparse join alone", { denseUpTo: -1 }],
  ["one row choice to a batch, in one stream", { batchChoices: 1, streams: 1 }],
  ["longer prefixes", { nodesPerThread: 1 }],
])("with %s, the count is the same", async (_, changes) => {
  expect(await counterWith(changes).count(all(10))).toBe(COUNTS[10]);
});

test.each([
  ["dense lists in parts", { partEntries: 100 }, (parts) => parts.length > 0],
  ["sparse lists in parts", { denseUpTo: -1, partEntries: 6 }, (parts) => parts.length > 0],
  [
    "memory for only a few lists",
    { denseUpTo: -1, memoryMebibytes: 0.8 },
    (_, { rounds, batches }) => rounds > batches,
  ],
])("with %s, the count is the same", async (_, changes, isCut) => {
  const cut = vi.spyOn(List.prototype, "cut");
  const counter = counterWith(changes);
  expect(await counter.count(all(9))).toBe(COUNTS[9]);
  expect(isCut(cut.mock.calls, counter.profile)).toBe(true);
});

test("lists that prove longer than their estimates are cut, and measured again", async () => {
  const counter = counterWith({ denseUpTo: -1, partEntries: 6 });
  const fill = counter.joiner.fill.bind(counter.joiner);
  const seen = new Set();
  counter.joiner.fill = (target, joins) => {
    if (!seen.has(target)) for (const { q, p } of joins) [q.length, p.length] = [1, 1];
    seen.add(target);
    return fill(target, joins);
  };
  const cut = vi.spyOn(List.prototype, "cut");
  expect(await counter.count(all(9))).toBe(COUNTS[9]);
  expect(cut).toHaveBeenCalled();
});

test("without timestamp queries, the count is the same", async () => {
  const own = await ownDevice({ usesTimestamps: false });
  expect(await counterWith({}, own).count(all(5))).toBe(COUNTS[5]);
});

test("a batch spans units, and overlapping counts keep three batches in flight", async () => {
  const spanning = counterWith();
  await spanning.count(all(10));
  expect(spanning.profile.batches).toBe(layersOf(10).flatMap((layer) => layer.qFamilies).length);
  expect(spanning.profile.batches).toBeLessThan(new TilePlan(10).units);

  const counter = counterWith();
  const { resultsOf } = counter;
  const inFlight = [];
  let running = 0;
  counter.resultsOf = (...args) => (inFlight.push(++running), resultsOf.apply(counter, args).finally(() => running--));
  await Promise.all(
    [0, 1, 2, 3, 4, 5].map((from) => counter.count(new TilePlan(10).choicesIn([{ from, to: from + 1 }]))),
  );
  expect([inFlight.slice(0, 3), Math.max(...inFlight)]).toEqual([[1, 2, 3], 3]);
});

test("the sparse join passes over most pairs, and has an atomic for each that fits", { tags: "full" }, async () => {
  const plan = new TilePlan(20);
  const from = [...Array(plan.units).keys()].find((index) => plan.unit(index).tile.stripe.layer.colours[0].p === 6);
  const [{ stripe, choices }] = plan.choicesIn([{ from, to: from + 1 }]);
  const [sparse, mixed] = [counterWith({ countsWork: 1, denseUpTo: -1 }), counterWith({ countsWork: 1 })];
  for (const counter of [sparse, mixed]) await counter.count([{ stripe, choices: choices.slice(0, 1) }]);
  expect(mixed.profile.sparsePairsTested / mixed.profile.sparsePairs).toBeLessThan(0.3);
  expect(mixed.profile.sparsePairsTested).toBeGreaterThan(0);
  expect([sparse.profile.atomics, mixed.profile.fittingPairs]).toEqual(Array(2).fill(sparse.profile.fittingPairs));
  expect(mixed.profile.atomics).toBeLessThan(sparse.profile.atomics);
});

test("a GPU with only the default limits refuses n = 30 at once", async () => {
  await expect(counterWith().prepare(30)).rejects.toMatchObject(failedWith({ key: "gpu_tables_too_large" }));
});

test("1 GiB has room for the largest tables of n = 30, and more is used where it is offered", () => {
  const largestOf = (n) => Math.max(...layersOf(n).map(tableBytesOf));
  expect(largestOf(29)).toBeLessThan(4 * roomOf(device, CARD).tableCells);
  const least = roomOf({ limits: device.limits, maxBufferBytes: device.limits.maxBufferSize }, CARD);
  expect(largestOf(30)).toBeLessThan(4 * least.tableCells);
  expect(CARD.streams * 1.2 * (4 * least.tableCells + 26 * least.entries)).toBeLessThan(2 ** 30);
  const large = roomOf({ limits: { maxBufferSize: 2 ** 32 }, maxBufferBytes: 2 ** 31 }, CARD);
  const bytesOf = ({ tableCells, entries }) => 4 * tableCells + 26 * entries;
  expect(bytesOf(large) / bytesOf(least)).toBeGreaterThan(1.9);
  expect(() => roomOf(device, { ...CARD, memoryMebibytes: 1 })).toThrow(RangeError);
});

test.each([0xffffffff, 0x1ffff, 0xffff0001])("products of %i carry past 64 bits", async (value) => {
  fillCellsWith(value);
  const counter = counterWith();
  counter.joiner.fill = async () => {};
  counter.checker.choose = () => [];
  const selections = [...all(9)];
  const weights = selections.flatMap(({ stripe, choices }) =>
    plainColumns(stripe).flatMap(({ weight }) => choices.map((choice) => weight * BigInt(choice.weight))),
  );
  expect(await counter.count(selections)).toBe(weights.reduce((sum, it) => sum + it) * BigInt(value) ** 2n);
});

test.each([5, -1])(
  "with the dense join up to %i, a cell that no bound holds does not wrap unnoticed",
  async (denseUpTo) => {
    fillCellsWith(0xffffffff);
    const counter = counterWith({ denseUpTo });
    const forJoin = counter.shaders.forJoin.bind(counter.shaders);
    counter.shaders.forJoin = ({ p }, width) => forJoin({ q: 13, p }, width);
    await expect(counter.count(all(5))).rejects.toMatchObject(failedWith({ key: "gpu_overflow" }));
  },
);

test("a driver that is wrong is caught, at the start or on the way", async () => {
  const faulty = await ownDevice();
  await testDevice(faulty, kernel, SOFTWARE);
  const pipeline = faulty.pipeline.bind(faulty);
  const spoil = (right, wrong) => (faulty.pipeline = (code) => pipeline(code.replace(right, wrong)));
  spoil("sum += weight", "sum += vec4u(1u, 0u, 0u, 0u) + weight");
  await expect(counterWith({}, faulty).count(all(9))).rejects.toMatchObject(failedWith({ key: "gpu_wrong_spot" }));
  // A spot is one row choice, so only the whole count shows this.
  spoil("choices[record.firstChoice + i]", "choices[record.firstChoice]");
  await expect(testDevice(faulty, kernel, SOFTWARE)).rejects.toMatchObject(
    failedWith({ key: "gpu_wrong_trial", params: { n: 9, expected: 352n } }),
  );
});

/** Has the device skip one call of a method, silently. It returns how many calls there were. */
function skipCall(target, method, skipped) {
  const real = target[method];
  let calls = 0;
  vi.spyOn(target, method).mockImplementation(function (...args) {
    return calls++ === skipped ? undefined : real.apply(this, args);
  });
  return () => calls;
}

test.each([
  ["submit", ({ gpu }) => gpu.queue],
  ["dispatchWorkgroups", ({ gpu }) => Object.getPrototypeOf(gpu.createCommandEncoder().beginComputePass())],
])("whichever call of %s is lost, the count fails", { tags: "full" }, async (method, targetOf) => {
  const own = await ownDevice();
  const outcomes = [];
  for (let skipped = 0; ; skipped++) {
    const counter = counterWith({}, own);
    counter.checker.choose = () => [];
    own.failure = undefined;
    const batches = vi.spyOn(counter, "countBatch");
    const calls = skipCall(targetOf(own), method, skipped);
    outcomes.push(await counter.count(all(5)).catch(({ reason }) => reason.params.cause.key));
    await Promise.allSettled(batches.mock.results.map(({ value }) => value));
    expect(counter.freeStreams).toHaveLength(SOFTWARE.streams);
    vi.restoreAllMocks();
    if (calls() <= skipped) break;
  }
  expect(outcomes.pop()).toBe(COUNTS[5]);
  expect(new Set(outcomes)).toEqual(new Set(["gpu_work_lost"]));
});

test.each([
  ["a lost device", (it) => it.destroy()],
  ["a buffer that cannot be had", (it) => it.buffer(2 ** 40)],
])("%s fails the count, and those beside it", async (_, spoil) => {
  const own = await ownDevice();
  const counter = counterWith({}, own);
  await counter.count(all(5));
  spoil(own);
  const outcomes = await Promise.allSettled([5, 5, 5].map((n) => counter.count(all(n))));
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual(Array(3).fill("gpu-failed"));
});

/** The software adapter needs over a minute of CPU time for each of these. */
const LONG = { tags: "full", timeout: 900_000 };

test("a row choice of n = 30 has the sum that split gives", LONG, async () => {
  const stripe = { layer: layersOf(30)[0], rank: 3 };
  const choices = rowChoicesOf({ stripe, pFamily: stripe.layer.pFamilies[2] }).slice(40, 41);
  const expected = finish(new StripeCounter(kernel, stripe).count(choices));
  expect(await counterWith().count([{ stripe, choices }])).toBe(expected);
  expect(expected).toBeGreaterThan(0n);
});

test("the products of the largest tables of n = 30 take the right cells", LONG, async () => {
  const [layer] = layersOf(30);
  const stripe = { layer, rank: layer.qFamilies.length - 1 };
  const [choice] = rowChoicesOf({ stripe, pFamily: layer.pFamilies[0] });
  const cells = Uint32Array.from({ length: tableBytesOf(layer) / 4 }, (_, cell) => cell % 1009);
  fillCellsWith(cells);
  const counter = counterWith({}, await ownDevice({ raisesLimits: true }));
  counter.joiner.fill = async () => {};
  counter.checker.choose = () => [];

  // On the GPU, no panel overhangs.
  const terms = columnTermsOf(stripe);
  const columns = { ...terms, layouts: layoutsOf(layer, terms.qSets, terms.pSets) };
  const firstCells = columns.layouts[0].bytes / 4;
  const own = newKernel();
  const tables = [cells.subarray(0, firstCells), cells.subarray(firstCells)].map((table) => own.memory.store(table));
  const expected = BigInt(choice.weight) * finish(new Terms(own, columns, tables).sum());
  expect(await counter.count([{ stripe, choices: [choice] }])).toBe(expected);
});
