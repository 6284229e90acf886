// @module-tag redis
// The counts that each release left in Redis open whole.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contributorsOf, sumOf } from "../../src/features/count/checkpoint/checkpoint.js";
import { parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import third from "../samples/0.3.0/redis.json";
import first from "../samples/redis-0.1.0.json";
import second from "../samples/redis-0.2.0.json";
import { eventually } from "../support/cli.js";
import { cluster } from "../support/cluster.js";
import { COUNTS } from "../support/published.js";
import { sumsIn, unsigned } from "../support/sums.js";

async function load(redis, keys) {
  for (const [key, value] of Object.entries(keys)) await redis[Array.isArray(value) ? "sadd" : "hset"](key, value);
}

async function loadFirst(redis, bits) {
  await redis.sadd("queens:counts", first.name);
  await redis.hset(`queens:count:${first.name}`, first.count);
  await redis.set(`queens:done:${first.name}`, Buffer.from(bits, "hex"));
}

test.concurrent("a half-done count of 0.1.0 finishes, and its two blocks become one range", async (context) => {
  const { redis, counts, worker, submitter } = await cluster(context);
  await loadFirst(redis, first.done);
  expect(await counts()).toMatchObject([{ n: 18, done: Number(first.count.share) }]);
  const { counted } = worker();
  const finished = await submitter({ n: 18 }).ended;
  expect([sumOf(finished), finished.done.map(({ to }) => to)]).toEqual([COUNTS[18], [180, 270, 360, 392]]);
  expect(counted.map(({ from }) => from).toSorted()).toEqual([180, 270, 360]);
});

test.concurrent(
  "a count of 0.1.0 with a gap between its blocks keeps their sum when it is offered more",
  async (context) => {
    const { redis, use, submitter } = await cluster(context);
    await loadFirst(redis, "a0");
    const { start, lump } = await use(({ store }) => store.read(first.name));
    const offered = { from: 380, to: 392, sum: 5n };
    const { saved, hasSaved } = submitter({ n: 18, resume: { ...start, done: unsigned([offered]) } });
    await hasSaved(12);
    const result = { sum: 7n, share: 0.1, busySeconds: 1, by: { engine: "split" } };
    await use(async ({ store }) => store.record(await store.read(first.name), 1, result));
    await hasSaved(282);
    expect(sumsIn(saved.checkpoint)).toEqual([{ from: 0, to: 270, sum: lump.sum + 7n }, offered]);
  },
);

test.concurrent.for(["", "20"])("a count of 0.1.0 whose bits were lost (%j) starts again", async (bits, context) => {
  const { redis, counts, submitter } = await cluster(context);
  await loadFirst(redis, bits);
  expect(await counts()).toMatchObject([{ n: 18, done: 0 }]);
  await submitter({ n: 18 }).hasSaved(0);
  await eventually(async () => expect(await redis.llen("queens:blocks:wait")).toBe(5));
});

test.concurrent("the finished and unfinished counts of 0.2.0 give their results", async (context) => {
  const { redis, counts, worker, submitter } = await cluster(context);
  await load(redis, second);
  const unfinished = second["queens:sums:n17-tiles-1:8"];
  expect(await counts()).toMatchObject([{ count: COUNTS[12] }, { done: Number(unfinished.share) }, { count: 8n }]);
  const countedBy = [{ queens: "0.2.0", engine: "split" }];
  expect(contributorsOf(await submitter({ n: 12 }).ended)).toEqual(countedBy);
  const { counted } = worker();
  const finished = await submitter({ n: 17 }).ended;
  expect(sumOf(finished)).toBe(COUNTS[17]);
  expect(finished.done.filter(({ by }) => by[0].queens === "0.2.0")).toHaveLength(Number(unfinished.done));
  expect(counted).toHaveLength(68 - Number(unfinished.done));
});

test.concurrent("the doubts of 0.3.0 keep a stopped submit's file from bringing wrong sums back", async (context) => {
  // The cellar has 8 units. The attic's sums were dropped, the shed's GPU failed, and unit 8 got two sums.
  const { redis, worker, submitter } = await cluster(context);
  await load(redis, third);
  const resume = parseCheckpoint(readFileSync("test/samples/0.3.0/stopped-submit.json"), "it");
  expect(contributorsOf(resume).at(-1)).toMatchObject({ machine: "shed", adapter: "Acme", run: "90a32827" });
  const waiting = submitter({ n: 14, resume });
  await waiting.hasSaved(8);
  const { counted } = worker({ machine: "porch" });
  const finished = await waiting.ended;
  expect([sumOf(finished), counted.length]).toEqual([COUNTS[14], 36 - 8]);
  expect(new Set(contributorsOf(finished).map(({ machine }) => machine))).toEqual(new Set(["cellar", "porch"]));
});

test.concurrent("a puzzle's count is found again, although a new one would now take another plan", async (context) => {
  const { counts, worker, submitter } = await cluster(context);
  const puzzle = { n: 12, blocks: [[0, 11]] };
  worker();
  const earlier = await submitter({ ...puzzle, engine: "bits-ts" }).ended;
  const later = await submitter({ ...puzzle, engine: "arrays-simd" }).ended;
  expect([later.plan, later.done]).toEqual([{ ...earlier.plan, version: 1 }, earlier.done]);
  expect(await counts()).toHaveLength(1);
});
