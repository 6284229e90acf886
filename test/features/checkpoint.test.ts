import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { PLANS } from "../../src/engines/plans.js";
import { positionsIn, shardPlan, unitsAt } from "../../src/engines/shard.js";
import { TilePlan } from "../../src/engines/split/plain/tile-plan.js";
import { count } from "../../src/features/count/count.js";
import { checkpointText, parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import { isFinished, withDone } from "../../src/features/count/checkpoint/checkpoint.js";
import { estimate } from "../../src/features/count/estimate.js";
import { message } from "../../src/text/index.js";
import { because } from "../support/because.js";
import { IN_PROCESS, newRuntime } from "../support/hosts.js";
import { CLASSES, COUNTS } from "../support/published.js";

const runtime = newRuntime(IN_PROCESS);
const textOf = (name) => readFileSync(`test/samples/checkpoint-1-${name}.json`, "utf8");
const sample = (name) => parseCheckpoint(textOf(name), name);
const PUZZLE = { n: 14, blocks: [[13, 0]], queens: [[3, 5]] };

test("checkpoints of format 1 go on to the exact total, by every plan", { tags: "slow" }, async () => {
  const resumed = async (name, request) => (await count(runtime, { ...request, resume: sample(name) })).count;
  const shard = (index) => ({ n: 15, shard: { index, count: 3 } });
  expect(await resumed("tiles", { n: 16, threads: 3 })).toBe(COUNTS[16]);
  expect(await resumed("prefixes", { n: 13, unique: true, engine: "arrays-simd" })).toBe(CLASSES[13]);
  const others = (await count(runtime, shard(1))).count + (await count(runtime, shard(3))).count;
  expect(others + (await resumed("tiles-odd-shard", shard(2)))).toBe(COUNTS[15]);
  const expected = (await count(runtime, { ...PUZZLE, engine: "bits-ts" })).count;
  expect([await resumed("open-tiles", PUZZLE), await resumed("branches", PUZZLE)]).toEqual([expected, expected]);
});

test("what 85688f8 stored, with its parts and who counted them, goes on to the exact total", async () => {
  const puzzle = { n: 12, blocks: [[11, 0]], queens: [[3, 5]] };
  const requests = {
    tiles: { n: 12 },
    "tiles-shard": { n: 13, shard: { index: 2, count: 3 } },
    prefixes: { n: 9, unique: true },
    "open-tiles": puzzle,
    branches: puzzle,
  };
  for (const [name, request] of Object.entries(requests)) {
    const resume = parseCheckpoint(readFileSync(`test/samples/85688f8/checkpoint-${name}.json`), name);
    let last;
    const resumed = await count(runtime, { ...request, resume }, { onCheckpoint: (it) => (last = it) });
    expect([resume.done.length > 1, resumed.count]).toEqual([true, (await count(runtime, request)).count]);
    expect(last.done.find(({ from }) => from === resume.done[0].from).by[0]).toEqual({
      queens: "0.2.0",
      engine: resume.engine,
    });
  }
});

test.each([
  ["branches-2", { n: 12, blocks: [[11, 0]] }, 13_700n, { machine: "attic", engine: "arrays-simd" }],
  ["row-set", { n: 17, rowSet: "1a5a5" }, 20_362n, { engine: "split" }],
])("what 0.3.0 stored of %s goes on to the exact total, and keeps who counted", async (name, request, total, who) => {
  const resume = parseCheckpoint(readFileSync(`test/samples/0.3.0/checkpoint-${name}.json`), name);
  let last;
  const resumed = await count(runtime, { ...request, resume }, { onCheckpoint: (it) => (last = it) });
  expect([isFinished(resume), resumed.count, last.plan.version]).toEqual([false, total, 2]);
  expect(last.done).toEqual(expect.arrayContaining(resume.done));
  expect(resume.done[0].by).toEqual([{ ...who, queens: "0.3.0", day: "2026-12-31" }]);
});

test("two versions of one plan count side by side, and a third is refused", { tags: "slow" }, async () => {
  const backwards = ({ n }) => {
    const [plan, old] = [new TilePlan(n), new TilePlan(n)];
    return Object.assign(plan, { unit: (index) => old.unit(old.units - 1 - index) });
  };
  PLANS.push({ name: "tiles", version: 2, of: backwards });
  onTestFinished(() => void PLANS.pop());
  const own = newRuntime(IN_PROCESS);
  const run = async (resume) => {
    const seen = [];
    const result = await count(own, { n: 16, threads: 2, resume }, { onCheckpoint: (it) => seen.push(it) });
    return { total: result.count, version: seen.at(-1).plan.version };
  };
  const first = sample("tiles");
  const as = (version) => ({ ...first, plan: { ...first.plan, version } });
  expect(await Promise.all([run(first), run()])).toEqual([1, 2].map((version) => ({ total: COUNTS[16], version })));
  // The versions do differ: the first one's sums are wrong for the second.
  await expect(run(as(2))).rejects.toThrow(because("total_disagrees"));
  await expect(run(as(3))).rejects.toThrow(because("checkpoint_other_release", { plan: "tiles 3" }));
});

test("saved units are taken on trust, and not counted again; the total's check then fails", async () => {
  const resume = sample("tiles");
  const raised = { ...resume, done: resume.done.map((done) => ({ ...done, sum: done.sum + 1n })) };
  await expect(count(runtime, { n: 16, resume: raised })).rejects.toMatchObject({
    code: "failed",
    reason: { key: "total_disagrees", params: { total: COUNTS[16] + 3n, published: COUNTS[16] } },
  });
});

test("every checkpoint on the way resumes rightly, and only the last is finished", async () => {
  const seen = [];
  await count(runtime, { n: 13, threads: 2 }, { onCheckpoint: (checkpoint) => seen.push(checkpoint) });
  expect(seen.map(isFinished).indexOf(true)).toBe(seen.length - 1);
  for (const checkpoint of seen.filter((_, index) => index % 10 === 1)) {
    expect((await count(runtime, { n: 13, resume: parseCheckpoint(checkpointText(checkpoint), "it") })).count).toBe(
      COUNTS[13],
    );
  }
});

test("a unit cannot be added twice", () => {
  const checkpoint = { ...sample("tiles"), done: [{ from: 2, to: 5, sum: 1n }] };
  for (const [from, to] of [
    [4, 6],
    [0, 3],
    [2, 5],
    [0, 9],
  ])
    expect(() => withDone(checkpoint, { from, to, sum: 1n })).toThrow(because("unit_twice"));
});

test("layout and encoding may change, and nothing else", () => {
  const text = textOf("open-tiles");
  for (const saved of [JSON.stringify(JSON.parse(text)), `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    for (const encoding of ["utf8", "utf16le"])
      expect(parseCheckpoint(Buffer.from(saved, encoding), "it")).toEqual(sample("open-tiles"));
  }
  const places = [...text.matchAll(/[1-9a-z]/g)].map(({ index }) => index);
  for (const at of places) {
    expect(() =>
      parseCheckpoint(text.slice(0, at) + (text[at] === "7" ? "8" : "7") + text.slice(at + 1), "It"),
    ).toThrow(because(expect.stringMatching(/^checkpoint_/)));
    expect(() => parseCheckpoint(text.slice(0, at), "It")).toThrow(
      because(expect.stringMatching(/^checkpoint_(empty|foreign|cut)$/)),
    );
  }
  expect(() => parseCheckpoint(text.replace('"version": 1', '"version": 2'), "It")).toThrow(
    because("checkpoint_later"),
  );
});

const PLAIN = message("job_plain", { n: 16 });
const otherJob = (key, params = { n: 16 }) =>
  because("checkpoint_other_job", {
    difference: message("job_difference", { found: PLAIN, wanted: message(key, params) }),
  });

test.each([
  [{ n: 17 }, otherJob("job_plain", { n: 17 })],
  [{ n: 16, unique: true }, otherJob("job_classes")],
  [{ n: 16, blocks: [[0, 0]] }, otherJob("job_puzzle")],
  [{ n: 16, shard: { index: 1, count: 2 } }, otherJob("job_shard", { shard: "1/2", job: PLAIN })],
  [{ n: 16, engine: "bits-wasm" }, because("checkpoint_other_engine", { engine: "bits-wasm" })],
])("a checkpoint is refused for %j", async (request, cause) => {
  await expect(count(runtime, { ...request, resume: sample("tiles") })).rejects.toThrow(cause);
});

test("the shards hold every unit once", () => {
  fc.assert(
    fc.property(fc.nat(300), fc.integer({ min: 1, max: 40 }), (units, shards) => {
      const dealt = Array.from({ length: shards }, (_, index) => ({ index: index + 1, count: shards }))
        .flatMap((shard) => unitsAt(shard, { from: 0, to: positionsIn(shard, units) }))
        .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, offset) => from + offset));
      expect(dealt.toSorted((a, b) => a - b)).toEqual([...Array(units).keys()]);
    }),
  );
  expect(shardPlan(new TilePlan(4), { index: 90, count: 99 }).shareBefore(0)).toBe(0);
});

test.each([2, 10])("an estimate of n = %i samples that size, and its progress reaches the end", async (n) => {
  const shares = [];
  const result = await estimate(runtime, { n }, { onProgress: ({ done }) => shares.push(done) });
  expect([result.sampledSize, shares[0], shares.at(-1)]).toEqual([n, 0, 1]);
});

test("an estimate samples some units, of a smaller size where its own are too long", { tags: "full" }, async () => {
  const large = await estimate(newRuntime(), { n: 26, threads: 2 });
  expect(large.sampledSize).toBe(22);
  expect(large.sampledUnits).toBeGreaterThanOrEqual(8);
  expect(large.estimatedSeconds).toBeGreaterThan(0);
});
