// @module-tag redis

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../../scripts/redis.js";
import { withCluster } from "../../src/features/count/cluster/cluster.js";
import released from "../release/f9bcfea/redis.json";
import { begin, eventually, queens } from "../support/cli.js";
import { answer, cluster } from "../support/cluster.js";
import { scratchFile } from "../support/files.js";
import { CLASSES, COUNTS } from "../support/published.js";

const within = ({ url }, use) => withCluster(url, () => {}, use);

test("workers count what is submitted: plain, classes and puzzles", async () => {
  const { run, status } = await cluster();
  run("work", "-t", "1");
  const leaving = run("work", "-t", "2");
  const [theirs, ours] = [scratchFile("cluster.json"), scratchFile("here.json")];
  expect(await run("submit", "17", "--checkpoint", theirs).ended).toMatchObject(answer(COUNTS[17]));
  await queens("count", "17", "--checkpoint", ours);
  const { done, countedBy } = JSON.parse(readFileSync(ours, "utf8"));
  expect(JSON.parse(readFileSync(theirs, "utf8"))).toMatchObject({ done, countedBy });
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
  expect(submit.output.stderr.split("Redis is back")[1]).not.toContain("worker");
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

  await within(server, async ({ store }) => {
    const count = await store.read(`n${n}-tiles-1`);
    const result = { sum: large + 12_345_678_901n, share: 0.001, busySeconds: 1, by: { engine: "split" } };
    for (const block of [0, 1, 2, 1, 0]) expect(await store.record(count, block, result)).toBeUndefined();
    expect((await store.read(count.name)).doneBlocks).toBe(3);
    expect((await store.facts(count)).sumOf(2)).toBe(String(result.sum));
    // Two sums for one block cannot both be facts.
    expect(await store.record(count, 2, { ...result, sum: 4n })).toBe(String(result.sum));
    expect([(await store.read(count.name)).doneBlocks, await store.isDone(count, 2)]).toEqual([2, false]);
  });
});

test.each([
  ["whole", released.done, Number(released.count.share)],
  ["without its bits", "", 0],
  ["with bits that were lost, and set anew", "20", 0],
])("a count that a release left half done in Redis, %s, finishes", async (_, bits, done) => {
  const { redis, run, status } = await cluster();
  await redis.sadd("queens:counts", released.name);
  await redis.hset(`queens:count:${released.name}`, released.count);
  await redis.set(`queens:done:${released.name}`, Buffer.from(bits, "hex"));
  expect((await status()).counts).toMatchObject([{ n: 18, done }]);
  run("work");
  const file = scratchFile("count.json");
  expect(await run("submit", "18", "-c", file).ended).toMatchObject(answer(COUNTS[18]));
  expect(JSON.parse(readFileSync(file, "utf8")).done.map(({ to }) => to)).toEqual(
    [90, 180, 270, 360, 392].slice(done ? 1 : 0),
  );
});

test("a wrong total in Redis is a failure, in submit and in status", async () => {
  const { redis, run } = await cluster();
  run("work");
  await run("submit", "8").ended;
  await redis.hincrby("queens:sums:n8-tiles-1:1", "0", 8);
  const cause = expect.stringContaining("it came to 100, and OEIS A000170 has 92");
  expect(await run("submit", "8").ended).toEqual({ status: 3, stdout: "", stderr: cause });
  expect(await run("status").ended).toMatchObject({ status: 3, stdout: cause });
});

test("cancel stops the submit and the blocks under way, and forgets the count", async () => {
  const { redis, run, workAtGate, status } = await cluster();
  workAtGate("-t", "1");
  const mistake = run("submit", "27");
  await eventually(async () => expect(await redis.llen("queens:blocks:active")).toBe(1));
  expect((await run("cancel", "27").ended).status).toBe(0);
  expect(await mistake.ended).toMatchObject({
    status: 3,
    stdout: "",
    stderr: expect.stringContaining("was cancelled"),
  });
  await eventually(async () => expect(await redis.keys("queens:blocks:n27*")).toEqual([]));
  expect([(await status()).counts, await redis.keys("queens:[cs]*n27*")]).toEqual([[], []]);
  expect(await run("cancel", "27").ended).toMatchObject({ status: 2, stderr: expect.stringContaining("has no count") });
  run("submit", "27");
  await eventually(async () => expect((await status()).counts).toHaveLength(1));
});

test("a worker with another unit plan is refused", async () => {
  const { server, run } = await cluster();
  const job = { n: 12, unique: false, shard: { index: 1, count: 1 } };
  const start = { job, plan: { name: "tiles", version: 2, units: 9 }, done: [], engine: "split", seconds: 0 };
  await within(server, async ({ store }) => {
    await store.create("n12-tiles-2", start, 1);
    expect(await run("work").ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("by the unit plan tiles 2"),
    });
    expect((await store.read("n12-tiles-2")).doneBlocks).toBe(0);
  });
});

test("a Redis Cluster is refused", async () => {
  const { run } = await cluster({ "cluster-enabled": "yes", "cluster-port": await freePort() });
  for (const words of [["work"], ["submit", "8"]])
    expect(await run(...words).ended).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("is a Redis Cluster"),
    });
});

test("a Redis that fills up ends the workers and the submit with that cause, and still takes a cancel", async () => {
  const { redis, run, workAtGate, goesOn } = await cluster();
  const runs = [workAtGate(), run("submit", "19")];
  await goesOn(19, 0.2);
  await redis.config("SET", "maxmemory", "1");
  for (const { ended } of runs)
    expect(await ended).toMatchObject({ status: 3, stderr: expect.stringMatching(/: it is out of memory[^:]*$/) });
  expect((await run("cancel", "19").ended).status).toBe(0);
});

test("a policy that evicts is warned of", async () => {
  const { run } = await cluster({ "maxmemory-policy": "allkeys-lru" });
  expect((await run("status").ended).stderr).toMatch(
    /^Redis at \S+ may evict keys \(maxmemory-policy allkeys-lru\).*\n$/,
  );
});

test.each(["REDISS", " rediss"])("%s:// begins with TLS, and names the server", async (scheme) => {
  const server = createServer().listen(0, "localhost");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  begin("cluster", "status", "--redis", `${scheme}://:s3cret@localhost:${server.address().port}`);
  const [socket] = await once(server, "connection");
  const [hello] = await once(socket, "data");
  const TLS_HANDSHAKE = 22;
  expect([hello[0], hello.includes("localhost"), hello.includes("s3cret")]).toEqual([TLS_HANDSHAKE, true, false]);
  socket.destroy();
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
