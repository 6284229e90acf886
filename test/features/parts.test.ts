import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/board/random.js";
import { WHOLE, positionsIn, unitsAt } from "../../src/engines/shard.js";
import { contributorsOf, sumOf, withDone } from "../../src/features/count/checkpoint/checkpoint.js";
import { checkpointText, checksumOf, parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import { mergeShards } from "../../src/features/count/checkpoint/merge.js";
import { cutAtParts, unitsPerPart } from "../../src/features/count/checkpoint/parts.js";
import { compareCheckpoints, recount } from "../../src/features/count/checkpoint/verify.js";
import { count } from "../../src/features/count/count.js";
import { VERSION } from "../../src/text/version.js";
import { because } from "../support/because.js";
import { IN_PROCESS, newRuntime } from "../support/hosts.js";
import { sumsIn } from "../support/sums.js";

const DAY = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
const runtime = newRuntime(IN_PROCESS);
const sample = (name) => parseCheckpoint(readFileSync(`test/samples/checkpoint-1-${name}.json`), name);
const named = (checkpoint) => ({ name: "it", checkpoint });
const partsOf = (units) => cutAtParts([{ from: 0, to: units }], WHOLE, units);
const raised = (checkpoint, ...indexes) => ({
  ...checkpoint,
  done: checkpoint.done.map((part, index) => (indexes.includes(index) ? { ...part, sum: part.sum + 4n } : part)),
});

async function finished(request) {
  let last;
  await count(runtime, request, { onCheckpoint: (checkpoint) => (last = checkpoint) });
  return parseCheckpoint(checkpointText(last), "it");
}

test("a plan has 64 to 16,384 parts, or one for each unit; and their edges never move", () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(300), fc.nat(2_000_000)), (units) => {
      const { length } = partsOf(units);
      expect([length >= Math.min(units, 64), length <= 16_384]).toEqual([true, true]);
    }),
  );
  expect([127, 128, 392, 4214, 654_460, 739_059, 2 ** 20 + 1].map(unitsPerPart)).toEqual([1, 2, 4, 64, 64, 64, 128]);
});

test("the parts are the same on any threads, in shards, and by any engine of the plan", { tags: "slow" }, async () => {
  const one = await finished({ n: 17, threads: 1 });
  expect(one.done.map(({ from, to }) => ({ from, to }))).toEqual(partsOf(540));
  expect(contributorsOf(one)[0]).toEqual({ queens: VERSION, engine: "split", day: DAY });
  const shards = [];
  for (const index of [3, 1, 2]) shards.push(named(await finished({ n: 17, threads: 2, shard: { index, count: 3 } })));
  expect(sumsIn(mergeShards(shards))).toEqual(sumsIn(one));
  const [bits, simd] = [
    await finished({ n: 13, engine: "bits-wasm" }),
    await finished({ n: 13, engine: "arrays-simd" }),
  ];
  expect(sumsIn(bits)).toEqual(sumsIn(simd));
});

test("merged shards have true sums between any edges that they keep, with or without a release's lump", () => {
  const sumOfUnits = (ranges) => ranges.reduce((sum, { from, to }) => sum + BigInt(to ** 3 - from ** 3), 0n);
  const lumps = fc.array(fc.oneof(fc.constant(0), fc.nat(200)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 700 }), lumps, fc.nat(), (units, lumpEnds, seed) => {
      const random = new Random(seed);
      const shards = lumpEnds.map((lumpEnd, index) => {
        const shard = { index: index + 1, count: lumpEnds.length };
        const positions = positionsIn(shard, units);
        const lump = Math.min(lumpEnd, positions);
        const left = Array.from({ length: positions - lump }, (_, at) => ({ from: lump + at, to: lump + at + 1 }));
        let checkpoint = { job: { n: 9, shard }, plan: { units }, done: [], seconds: 0 };
        if (lump > 0) left.push({ from: 0, to: lump });
        while (left.length > 0) {
          const [range] = left.splice(random.below(left.length), 1);
          checkpoint = {
            ...checkpoint,
            done: withDone(checkpoint, { ...range, sum: sumOfUnits(unitsAt(shard, range)), by: [shard] }),
          };
        }
        return named(checkpoint);
      });
      const { done } = mergeShards(shards);
      expect(sumOf({ done })).toBe(BigInt(units ** 3));
      expect(done.map(({ sum }) => sum)).toEqual(done.map((range) => sumOfUnits([range])));
      for (const range of done) {
        const hasUnitIn = ({ job: { shard } }) =>
          unitsAt(shard, { from: 0, to: positionsIn(shard, units) }).some(
            ({ from, to }) => from < range.to && to > range.from,
          );
        const hands = shards.map(({ checkpoint }) => checkpoint).filter(hasUnitIn);
        expect(range.by.map(({ index }) => index).toSorted()).toEqual(
          hands.map(({ job }) => job.shard.index).toSorted(),
        );
      }
      expect(lumpEnds.some((end) => end > 0) || done.length === partsOf(units).length).toBe(true);
    }),
  );
});

test(
  "a release's checkpoint keeps its lumps, gains parts, and says that its version is unknown",
  { tags: "slow" },
  async () => {
    const old = sample("prefixes");
    const last = await finished({ n: 13, unique: true, engine: "bits-ts", resume: old });
    expect(last.done).toEqual(expect.arrayContaining(old.done));
    expect(old.done[0].by).toEqual([{ engine: old.engine }]);
    expect(contributorsOf(last)).toContainEqual({ queens: VERSION, engine: "bits-ts", day: DAY });
    const fresh = await finished({ n: 13, engine: "bits-wasm" });
    expect(compareCheckpoints(named(last), named(fresh))).toMatchObject({ wrong: [], share: 1 });
    expect(compareCheckpoints(named(raised(last, 0)), named(fresh)).wrong).toMatchObject([{ from: 0 }]);
  },
);

test.each(["tiles", "prefixes", "tiles-odd-shard", "open-tiles", "branches"])(
  "a release's unfinished checkpoint of %s is verified by the ranges that it has",
  async (name) => {
    const old = sample(name);
    const { checked, wrong, share } = await recount(runtime, named(raised(old, 1)), { sample: 8, seed: 1 });
    const { from, to, sum, by } = old.done[1];
    expect([checked, wrong]).toEqual([old.done.length, [{ part: 2, from, to, sum: sum + 4n, other: sum, by }]]);
    expect([share > 0, share < 1]).toEqual([true, true]);
  },
);

test("a recount says how long it should take before it counts: about an hour for a part of n = 29 on 16 threads", async () => {
  const plan = { name: "tiles", version: 1, units: 739_059 };
  const done = partsOf(plan.units).map((range) => ({ ...range, sum: 0n, by: [] }));
  const checkpoint = { job: { n: 29, unique: false, shard: WHOLE }, plan, done, engine: "split", seconds: 0 };
  const stop = new AbortController();
  let start;
  const options = { signal: stop.signal, onStart: (told) => ((start = told), stop.abort()) };
  await expect(recount(runtime, named(checkpoint), { sample: 100 }, options)).rejects.toMatchObject({
    code: "cancelled",
  });
  const hoursEach = (start.seconds * start.threads) / 16 / 3600 / 100;
  expect([start.parts.length, hoursEach > 0.5, hoursEach < 2]).toEqual([100, true, true]);
});

test("a seed takes the same parts again, and another seed others", async () => {
  const whole = await finished({ n: 14 });
  const allWrong = named(raised(whole, ...whole.done.keys()));
  const taken = async (seed) => (await recount(runtime, allWrong, { sample: 5, seed })).wrong.map(({ from }) => from);
  const [first, again, other] = [await taken(1), await taken(1), await taken(2)];
  expect([new Set(first).size, again]).toEqual([5, first]);
  expect(other).not.toEqual(first);
});

test("two checkpoints are compared only where both are done", async () => {
  const whole = await finished({ n: 14 });
  const only = (from, to) => named({ ...whole, done: whole.done.filter((part) => part.from >= from && part.to <= to) });
  expect(compareCheckpoints(only(0, 20), only(15, 36))).toMatchObject({ checked: 5, wrong: [] });
  expect(() => compareCheckpoints(only(0, 15), only(15, 36))).toThrow(because("verify_nothing_common"));
  expect(() => compareCheckpoints(named(whole), named(sample("tiles")))).toThrow(because("merge_other_job"));
});

test("an unfinished shard of n = 29 with the 256 units to a part of 85688f8 goes on, and merges with a new one", () => {
  const [units, job] = [739_059, { n: 29, unique: false }];
  const plan = { name: "tiles", version: 1, units };
  const summed = (shard, range) => ({ ...range, sum: BigInt(range.to - range.from), by: [shard] });
  const [old, fresh] = [1, 2].map((index) => ({ index, count: 2 }));
  const inParts = (shard, from) =>
    cutAtParts([{ from, to: positionsIn(shard, units) }], shard, units).map((range) => summed(shard, range));
  // A part of 256 units had 128 positions of each shard. This one stopped within its second part.
  let first = {
    job: { ...job, shard: old },
    plan,
    done: [summed(old, { from: 0, to: 128 }), summed(old, { from: 128, to: 170 })],
  };
  const rest = inParts(old, 170);
  first = { ...first, done: [...withDone(first, rest[0]), ...rest.slice(1)] };
  const whole = mergeShards([first, { job: { ...job, shard: fresh }, plan, done: inParts(fresh, 0) }].map(named));
  expect(whole.done.slice(0, 4).map(({ to }) => to)).toEqual([256, 384, 448, 512]);
  expect(whole.done.every(({ from, to, sum }) => sum === BigInt(to - from))).toBe(true);
  expect([whole.done.length, sumOf(whole)]).toEqual([11_544, BigInt(units)]);
});

test("the checksum is FNV-1a in 64 bits", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 200 }), (text) => {
      const hash = [...Buffer.from(JSON.stringify([text]))].reduce(
        (sofar, byte) => BigInt.asUintN(64, (sofar ^ BigInt(byte)) * 0x100000001b3n),
        0xcbf29ce484222325n,
      );
      expect(checksumOf([text])).toBe(hash.toString(16).padStart(16, "0"));
    }),
  );
});

test("the version that checkpoints record is the package's", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).version).toBe(VERSION);
});
