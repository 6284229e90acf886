// @module-tag redis

import { dirname } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { freePort, startRedis } from "../../scripts/redis.js";
import { connect } from "../../src/features/count/cluster/connection.js";
import { ClusterStore } from "../../src/features/count/cluster/store.js";
import released from "../release/f9bcfea/redis.json";
import { begin, eventually, queens, standIn } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { CLASSES, COUNTS } from "../support/published.js";

async function cluster(settings) {
  const server = await startRedis(dirname(scratchFile("redis")), settings);
  const redis = new Redis(server.url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => (redis.disconnect(), server.kill()));
  const run = (...args) => begin("cluster", ...args, "--redis", server.url);
  const blocksDone = async (n) => Number(await redis.hget(`queens:count:n${n}-tiles-1`, "doneBlocks"));
  const engine = standIn();
  const workAtGate = (...args) => engine.begin("cluster", "work", ...args, "--redis", server.url);
  const goesOn = async (n, upTo) => {
    const before = await blocksDone(n);
    engine.allow(upTo);
    await eventually(async () => expect(await blocksDone(n)).toBeGreaterThan(before));
  };
  const status = async () => JSON.parse((await run("status", "--json").ended).stdout);
  return { server, redis, run, workAtGate, goesOn, openGate: () => engine.allow(1), status };
}
const answer = (count) => ({ status: 0, stdout: `${count}\n` });

async function storeOf({ url }) {
  const connection = await connect(url, () => {});
  onTestFinished(() => connection.redis.disconnect());
  return new ClusterStore(connection);
}

test("workers count what is submitted: plain, classes and puzzles", async () => {
  const { run, status } = await cluster();
  run("work", "-t", "1");
  const leaving = run("work", "-t", "2");
  expect(await run("submit", "17").ended).toMatchObject(answer(COUNTS[17]));
  expect(await run("submit", "17", "--unique").ended).toMatchObject(answer(CLASSES[17]));
  expect(await run("submit", "8", "-q", "b4", "-q", "d5").ended).toMatchObject(answer(2));
  expect(await run("submit", "8", "-q", "a1", "-q", "a2").ended).toMatchObject(answer(0));
  expect((await status()).workers.map(({ threads }) => threads).toSorted()).toEqual([1, 2]);
  leaving.child.kill("SIGTERM");
  expect((await leaving.ended).status).toBe(130);
  expect((await run("status").ended).stdout).toMatch(/^1 worker, 1 thread\n[^]*n = 17: finished, 95,815,104\n/);
});

test("a killed worker and a killed submit lose nothing", async () => {
  const { run, workAtGate, goesOn, openGate, status } = await cluster();
  const [worker, submit] = [workAtGate("-t", "1"), run("submit", "19")];
  await goesOn(19, 0.1);
  submit.child.kill("SIGKILL");
  await goesOn(19, 0.5);
  const [{ done, unitsPerSecond, secondsLeft }] = (await status()).counts;
  expect([done > 0, done < 1, unitsPerSecond > 0, secondsLeft > 0]).toEqual([true, true, true, true]);
  worker.child.kill("SIGKILL");
  await worker.ended;
  openGate();
  workAtGate();
  expect(await run("submit", "19").ended).toMatchObject(answer(COUNTS[19]));
  expect((await status()).counts).toHaveLength(1);
});

test.each([true, false])("a count outlives a restart of Redis (persistent: %s)", async (persists) => {
  const { server, run, workAtGate, goesOn, openGate } = await cluster({ persists });
  workAtGate();
  const submit = run("submit", "19");
  await goesOn(19, 0.5);
  await server.kill();
  openGate();
  await eventually(() => expect(submit.output.stderr).toContain("has gone away"));
  await server.start();
  expect(await submit.ended).toMatchObject(answer(COUNTS[19]));
});

test.each([
  [28, 2n ** 62n],
  [29, 2n ** 64n],
])("n = %i keeps a small window of jobs, a lost job comes back, and a block counts once", async (n, large) => {
  const { server, redis, run } = await cluster();
  const submit = run("submit", String(n));
  await eventually(() => expect(submit.output.stderr).toContain("No worker has joined"));
  expect(await redis.llen("queens:blocks:wait")).toBe(64);
  await redis.del(`queens:blocks:${await redis.lpop("queens:blocks:wait")}`);
  await eventually(async () => expect(await redis.llen("queens:blocks:wait")).toBe(64));

  const store = await storeOf(server);
  const result = { blockUnits: 1, sum: large + 12_345_678_901n, share: 0.001, busySeconds: 1, engine: "split" };
  for (const block of [0, 1, 2, 1, 0]) await store.record({ name: `n${n}-tiles-1`, block }, result);
  expect(await store.read(`n${n}-tiles-1`)).toMatchObject({ doneBlocks: 3, sum: 3n * result.sum });
});

test("a count that a release left half done in Redis finishes", async () => {
  const { redis, run, status } = await cluster();
  await redis.sadd("queens:counts", released.name);
  await redis.hset(`queens:count:${released.name}`, released.count);
  await redis.set(`queens:done:${released.name}`, Buffer.from(released.done, "hex"));
  expect((await status()).counts).toMatchObject([{ n: 18, done: Number(released.count.share) }]);
  run("work");
  expect(await run("submit", "18").ended).toMatchObject(answer(COUNTS[18]));
});

test("a worker with another unit plan is refused", async () => {
  const { server, run } = await cluster();
  const store = await storeOf(server);
  const job = { n: 12, unique: false, shard: { index: 1, count: 1 } };
  await store.create(
    "n12-tiles-2",
    { job, plan: { name: "tiles", version: 2, units: 9 }, done: [], engine: "split", seconds: 0 },
    1,
  );
  await store.refill("n12-tiles-2");
  expect(await run("work").ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("by the unit plan tiles 2"),
  });
  expect((await store.read("n12-tiles-2")).doneBlocks).toBe(0);
});

test("trouble with Redis is named, and its password never shows", async () => {
  const { server, run } = await cluster({ password: "s3cret-right" });
  const nowhere = `redis://user:s3cret@127.0.0.1:${await freePort()}`;
  const runs = [
    [await run("status").ended, 0, "0 workers"],
    [await queens("cluster", "status", "--redis", server.url.replace("right", "wrong")), 3, "refuses the password"],
    [await queens("cluster", "submit", "8", "--redis", nowhere), 3, "nothing listens there"],
    [await queens("cluster", "work", "--redis", nowhere.replace("redis:", "http:")), 2, "use redis://host:port"],
    [await queens("cluster", "work", `--rediss=${nowhere}`), 2, "unknown option"],
    [await queens("cluster", "submit", nowhere), 2, "could not be read"],
  ];
  for (const [{ status, stdout, stderr }, expected, cause] of runs) {
    expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(cause)]);
    expect(stdout + stderr).not.toContain("s3cret");
  }
});

test("a worker counts on its GPU", { tags: "gpu" }, async () => {
  const { run } = await cluster();
  run("work", "--engine", "split-gpu");
  expect(JSON.parse((await run("submit", "12", "--json").ended).stdout)).toMatchObject({
    count: "14200",
    engine: "split-gpu",
  });
});
