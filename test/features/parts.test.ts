import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/board/random.js";
import { WHOLE, positionsIn, unitsAt } from "../../src/engines/shard.js";
import { sumOf, withDone } from "../../src/features/count/checkpoint/checkpoint.js";
import { checkpointText, checksumOf, parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import { mergeShards } from "../../src/features/count/checkpoint/merge.js";
import { cutAtParts, unitsPerPart } from "../../src/features/count/checkpoint/parts.js";
import { compareCheckpoints, recount } from "../../src/features/count/checkpoint/verify.js";
import { count } from "../../src/features/count/count.js";
import { VERSION } from "../../src/text/version.js";
import { because } from "../support/because.js";
import { IN_PROCESS, newRuntime } from "../support/hosts.js";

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

test("a plan has 64 to 4,096 parts, or one for each unit; and their sizes never change", () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(300), fc.nat(2_000_000)), (units) => {
      const { length } = partsOf(units);
      expect([length >= Math.min(units, 64), length <= 4096]).toEqual([true, true]);
    }),
  );
  expect([127, 128, 392, 4214, 262_144, 262_145, 739_059].map(unitsPerPart)).toEqual([1, 2, 4, 64, 64, 128, 256]);
});

test("the parts are the same on any threads, in shards, and by any engine of the plan", { tags: "slow" }, async () => {
  const one = await finished({ n: 17, threads: 1 });
  expect(one.done.map(({ from, to }) => ({ from, to }))).toEqual(partsOf(540));
  expect(one.countedBy).toEqual([{ queens: VERSION, engine: "split" }]);
  const shards = [];
  for (const index of [3, 1, 2]) shards.push(named(await finished({ n: 17, threads: 2, shard: { index, count: 3 } })));
  expect(mergeShards(shards).done).toEqual(one.done);
  const [bits, simd] = [
    await finished({ n: 13, engine: "bits-wasm" }),
    await finished({ n: 13, engine: "arrays-simd" }),
  ];
  expect(bits.done).toEqual(simd.done);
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
        let checkpoint = { job: { n: 9, shard }, plan: { units }, done: [], seconds: 0, countedBy: [] };
        if (lump > 0) left.push({ from: 0, to: lump });
        while (left.length > 0) {
          const [range] = left.splice(random.below(left.length), 1);
          checkpoint = {
            ...checkpoint,
            done: withDone(checkpoint, { ...range, sum: sumOfUnits(unitsAt(shard, range)) }),
          };
        }
        return named(checkpoint);
      });
      const { done } = mergeShards(shards);
      expect(sumOf({ done })).toBe(BigInt(units ** 3));
      expect(done.map(({ sum }) => sum)).toEqual(done.map((range) => sumOfUnits([range])));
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
    expect(last.countedBy).toEqual([{ engine: old.engine }, { queens: VERSION, engine: "bits-ts" }]);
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
    const { from, to, sum } = old.done[1];
    expect([checked, wrong]).toEqual([old.done.length, [{ part: 2, from, to, sum: sum + 4n, other: sum }]]);
    expect([share > 0, share < 1]).toEqual([true, true]);
  },
);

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
