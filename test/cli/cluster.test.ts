// @module-tag redis
// The cluster's commands, its progress file, and the servers and addresses that it refuses.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { freePort } from "../../scripts/redis.js";
import { findPlan } from "../../src/engines/plans.js";
import { sumOf } from "../../src/features/count/checkpoint/checkpoint.js";
import { checkpointText, parseCheckpoint, unitsDoneIn } from "../../src/features/count/checkpoint/index.js";
import { clusterStatus, forgetCount, stopCount, withCluster } from "../../src/features/count/cluster/index.js";
import { unitsOf } from "../../src/features/count/cluster/facts.js";
import { resultOf } from "../../src/features/count/cluster/status.js";
import { settleSums, standingSums } from "../../src/features/count/cluster/sums.js";
import { VERSION } from "../../src/text/index.js";
import { eventually } from "../support/cli.js";
import { N, answer, cluster, countedHere } from "../support/cluster.js";
import { CLASSES, COUNTS } from "../support/published.js";
import { sumsIn, unsigned } from "../support/sums.js";

const whole = await countedHere({ n: N });
const [{ job }, done] = [whole, sumsIn(whole)];
const HALF = done[done.length >> 1].from;
const read = (path) => parseCheckpoint(readFileSync(path, "utf8"), path);
const cause = (key, params) => ({ code: "failed", reason: { params: { cause: { key, params } } } });
const savedFiles = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /n\d+.*\.json$/.test(name))
    .toSorted()
    .map((name) => join(folder, name));

test.concurrent("submit saves by itself in the file of count, and --forget deletes that file", async (context) => {
  // A brief count has no file, so this is a long one, whose sums are made up.
  const { folder, use, queens, counts } = await cluster(context);
  const [plain, unique, unsaved] = [[], ["-u"], ["--no-checkpoint"]].map((flags) =>
    queens("cluster", "submit", "23", ...flags),
  );
  const { start, blockUnits } = await eventually(async () => {
    const count = await use(({ store }) => store.read("n23-tiles-1"));
    await use(({ store }) => store.record(count, 0, { sum: 8n, share: 0, busySeconds: 1, by: { engine: "split" } }));
    return count;
  });
  const saved = { done: [{ from: 0, to: blockUnits, sum: 8n }] };
  await eventually(() => expect(savedFiles(folder).map(read)).toMatchObject([saved, saved]));
  for (const { child, ended } of [plain, unique]) await (child.kill("SIGKILL"), ended);
  const [, file] = savedFiles(folder);
  const local = queens("count", "23", "-t", "1");
  await eventually(() => expect(local.output.stderr).toContain(file));
  local.child.kill("SIGKILL");

  expect((await queens("cluster", "cancel", "23", "--forget").ended).status).toBe(0);
  expect(await unsaved.ended).toMatchObject({ status: 3, stdout: "", stderr: expect.not.stringContaining(folder) });
  expect([savedFiles(folder), await counts()]).toEqual([[], []]);

  // A submit removes its own file if the count is forgotten from another machine.
  writeFileSync(file, checkpointText({ ...start, done: unsigned(saved.done) }));
  const resumed = queens("cluster", "submit", "23");
  await eventually(async () => expect((await counts())[0].done).toBeGreaterThan(0));
  await use((opened) => forgetCount(opened, start.job));
  expect([(await resumed.ended).status, savedFiles(folder), await counts()]).toEqual([3, [], []]);

  writeFileSync(
    file,
    checkpointText({ ...start, done: unsigned([{ from: 0, to: start.plan.units, sum: COUNTS[23] }]) }),
  );
  expect(await queens("cluster", "submit", "23").ended).toMatchObject(answer(COUNTS[23]));
  expect(savedFiles(folder)).toEqual([]);
});

test.concurrent("the command line's workers count what is submitted: plain, classes and puzzles", async (context) => {
  const { folder, queens, submitter, use } = await cluster(context);
  const leaving = queens("cluster", "work", "-t", "2", "--machine", "attic");
  const file = join(folder, "count.json");
  expect(await queens("cluster", "submit", `${N}`, "-u", "-c", file).ended).toMatchObject(answer(CLASSES[N]));
  expect(read(file)).toMatchObject({ done, job: { unique: true } });
  expect(read(file).done[0].by).toEqual([
    { machine: "attic", queens: VERSION, engine: "split", day: expect.any(String) },
  ]);
  expect(await queens("cluster", "submit", "8", "-q", "b4", "-q", "d5").ended).toMatchObject(answer(2));
  expect((await queens("cluster", "status").ended).stdout).toMatch(/^1 worker, 2 threads\n[^]*14: finished, 365,596\n/);
  const clash = await submitter({
    n: 8,
    queens: [
      [0, 0],
      [1, 0],
    ],
  }).ended;
  expect(clash.done.filter(({ sum }) => sum > 0n)).toEqual([]);
  leaving.child.kill("SIGTERM");
  expect([(await leaving.ended).status, (await use(clusterStatus)).workers]).toEqual([130, []]);
});

test.concurrent("a file fills an empty Redis, cancel keeps the sums, and a finished count stays", async (context) => {
  const { folder, redis, allow, worker, submitter, queens, counts } = await cluster(context);
  const file = join(folder, "count.json");
  writeFileSync(file, checkpointText({ ...whole, done: whole.done.slice(0, 3) }));
  allow(HALF);
  const submit = queens("cluster", "submit", `${N}`, "-c", file);
  await eventually(async () => expect((await counts())[0].done).toBeGreaterThan(0));
  const { counted } = worker();
  await eventually(() => expect(unitsDoneIn(read(file))).toBe(HALF));
  const [{ done: share, unitsPerSecond, secondsLeft }] = await counts();
  expect([share > 0, share < 1, unitsPerSecond > 0, secondsLeft > 0]).toEqual([true, true, true, true]);

  expect((await queens("cluster", "cancel", `${N}`).ended).status).toBe(0);
  expect(await submit.ended).toMatchObject({ status: 3, stdout: "", stderr: expect.stringContaining("cancelled") });
  await eventually(async () => expect(await redis.keys("queens:blocks:n*")).toEqual([]));
  expect(JSON.parse((await queens("cluster", "status", "--json").ended).stdout).counts).toMatchObject([
    { done: share, stopped: true },
  ]);
  expect(await queens("count", `${N}`, "-c", file).ended).toMatchObject(answer(COUNTS[N]));

  allow(Infinity);
  expect(await submitter().ended).toMatchObject({ done });
  expect(counted.map(({ from }) => from).toSorted((a, b) => a - b)).toEqual(done.slice(3).map(({ from }) => from));
  expect((await queens("cluster", "cancel", `${N}`).ended).status).toBe(0);
  expect(await counts()).toMatchObject([{ count: COUNTS[N] }]);
  expect((await queens("cluster", "cancel", `${N}`, "--forget").ended).status).toBe(0);
  expect([await redis.keys(`queens:[cs]*n${N}*`), existsSync(file)]).toEqual([[], true]);
  expect(await queens("cluster", "cancel", `${N}`).ended).toMatchObject({ status: 2 });
});

test.concurrent("any ranges of a checkpoint and any blocks in Redis add up with each unit once", async (context) => {
  const { use } = await cluster(context);
  const { id: plan } = findPlan("tiles", { n: 18 });
  const start = { ...whole, job: { ...job, n: 18 }, plan, done: [] };
  // These made-up sums reach the square of the units only if each unit is added once.
  const summed = ({ from, to }) => ({ from, to, sum: BigInt(to ** 2 - from ** 2) });
  const edges = fc.uniqueArray(fc.nat(plan.units), { maxLength: 12 }).map((all) => all.toSorted((a, b) => a - b));
  const rounds = fc.array(fc.tuple(edges, fc.array(fc.nat(30))), { minLength: 1, maxLength: 3 });
  let names = 0;
  const property = ({ store }) =>
    fc.asyncProperty(fc.constantFrom(2, 4, 90), rounds, async (blockUnits, steps) => {
      const name = `count ${names++}`;
      const record = (count, blocks) =>
        Promise.all(
          blocks.map((block) =>
            store.record(count, block, {
              ...summed(unitsOf(count, block)),
              share: 0,
              busySeconds: 0,
              by: { engine: "split" },
            }),
          ),
        );
      await store.open(name, start, blockUnits);
      for (const [cuts, blocks] of steps) {
        const count = await store.read(name);
        await record(
          count,
          blocks.filter((block) => block < count.base.blocks),
        );
        const before = unitsDoneIn(await standingSums(store, count));
        const offered = cuts.flatMap((to, at) => (at % 2 === 1 ? summed({ from: cuts[at - 1], to }) : []));
        const { checkpoint } = await settleSums(store, count, { ...start, done: unsigned(offered) });
        expect(sumsIn(checkpoint)).toEqual(checkpoint.done.map(summed));
        expect(unitsDoneIn(checkpoint)).toBeGreaterThanOrEqual(before || unitsDoneIn({ done: offered }));
        expect((await standingSums(store, await store.read(name))).done).toEqual(checkpoint.done);
      }
      const count = await store.read(name);
      await record(count, [...Array(count.base.blocks).keys()]);
      expect(sumOf(await resultOf(store, await store.read(name)))).toBe(BigInt(plan.units ** 2));
    });
  await use((opened) => fc.assert(property(opened), { numRuns: 20 }));
});

test.concurrent.for([
  [28, 2n ** 62n],
  [29, 2n ** 64n],
])(
  "n = %i keeps a small window of jobs, a lost job comes back, and a block counts once",
  async ([n, large], context) => {
    const { redis, use, submitter } = await cluster(context);
    const idle = [];
    submitter({ n }, { onIdle: (hadWorkers) => idle.push(hadWorkers) });
    await eventually(async () => expect(await redis.llen("queens:blocks:wait")).toBe(64));
    await redis.del(`queens:blocks:${await redis.lpop("queens:blocks:wait")}`);
    await eventually(() => expect(idle).toEqual([false]));
    await eventually(async () => expect(await redis.llen("queens:blocks:wait")).toBe(64));

    await use(async ({ store }) => {
      const count = await store.read(`n${n}-tiles-1`);
      const result = { sum: large + 12_345_678_901n, share: 0.001, busySeconds: 1, by: { engine: "split" } };
      for (const block of [0, 1, 2, 1, 0]) expect(await store.record(count, block, result)).toBeUndefined();
      expect((await store.read(count.name)).doneBlocks).toBe(3);
      expect((await store.facts(count)).resultOf(2)).toEqual({ sum: result.sum, by: [result.by] });
      // Two sums for one block cannot both be facts.
      expect(await store.record(count, 2, { ...result, sum: 4n })).toBe(String(result.sum));
      expect([(await store.read(count.name)).doneBlocks, await store.isDone(count, 2)]).toEqual([2, false]);
    });
  },
);

test.concurrent("a count with very many gaps still makes a file that can be read", async (context) => {
  const { submitter } = await cluster(context);
  const scattered = Array.from({ length: 50_000 }, (_, at) => ({ from: 4 * at, to: 4 * at + 1, sum: 10n ** 13n }));
  const { id: plan } = findPlan("tiles", { n: 27 });
  const { saved } = submitter({ n: 27, resume: { ...whole, job: { ...job, n: 27 }, plan, done: unsigned(scattered) } });
  await eventually(() => expect(saved.checkpoint).toBeDefined());
  const bytes = Buffer.from(checkpointText(saved.checkpoint));
  expect(unitsDoneIn(parseCheckpoint(bytes, "the file"))).toBe(30_000);
});

test.concurrent("a wrong total in Redis is a failure, in submit and in status", async (context) => {
  const { redis, worker, submitter, queens } = await cluster(context);
  worker();
  await submitter({ n: 8 }).ended;
  const [sum, by] = (await redis.hget("queens:sums:n8-tiles-1:1", "0")).split(" ");
  await redis.hset("queens:sums:n8-tiles-1:1", "0", `${Number(sum) + 8} ${by}`);
  const problem = expect.stringContaining("it came to 100, and OEIS A000170 has 92");
  expect(await queens("cluster", "submit", "8").ended).toEqual({ status: 3, stdout: "", stderr: problem });
  expect(await queens("cluster", "status").ended).toMatchObject({ status: 3, stdout: problem });
});

test.concurrent("a worker with another unit plan is refused", async (context) => {
  const { use, worker, counts } = await cluster(context);
  const start = { ...whole, plan: { name: "tiles", version: 2, units: 9 }, done: [] };
  await use(({ store }) => store.open(`n${N}-tiles-2`, start, 1));
  expect(await worker().ended).toMatchObject({ code: "bad-input", reason: { key: "cluster_other_plan" } });
  expect(await counts()).toMatchObject([{ done: 0 }]);
});

test.concurrent("a Redis Cluster is refused", async (context) => {
  const { worker } = await cluster(context, { "cluster-enabled": "yes", "cluster-port": await freePort() });
  expect(await worker().ended).toMatchObject(cause("redis_is_cluster"));
});

test.concurrent("a Redis that is too old is refused, with its version", async (context) => {
  const { proxy, use } = await cluster(context);
  const url = await proxy((client, server) => {
    client.pipe(server);
    const older = (text) => text.replace(/(?<=redis_version:)[\d.]+/, ({ length }) => "4.0.".padEnd(length, "9"));
    server.on("data", (data) => client.write(older(data.toString("latin1")), "latin1"));
  });
  const tooOld = cause("redis_too_old", { version: expect.stringMatching(/^4\.0\.9/), oldest: 5 });
  await expect(use((opened) => stopCount(opened, job), url)).rejects.toMatchObject(tooOld);
});

test.concurrent("only a policy that can evict sums is warned of", async (context) => {
  const { server, redis } = await cluster(context);
  const notices = [];
  for (const policy of ["volatile-lru", "allkeys-lru"]) {
    await redis.config("SET", "maxmemory-policy", policy);
    await withCluster(server.url, { onNotice: ({ params }) => notices.push(params.policy) }, clusterStatus);
  }
  expect(notices).toEqual(["allkeys-lru"]);
});

test.concurrent.for(["REDISS", " rediss"])("%s:// begins with TLS, and names the server", async (scheme, context) => {
  const server = createServer().listen(0, "localhost");
  context.onTestFinished(() => void server.close());
  await once(server, "listening");
  const refusal = withCluster(`${scheme}://:s3cret@localhost:${server.address().port}`, {}).catch((error) => error);
  const [socket] = await once(server, "connection");
  const [hello] = await once(socket, "data");
  const TLS_HANDSHAKE = 22;
  expect([hello[0], hello.includes("localhost"), hello.includes("s3cret")]).toEqual([TLS_HANDSHAKE, true, false]);
  socket.destroy();
  expect(await refusal).toMatchObject(cause("redis_hung_up"));
});

test.concurrent("a password is taken from QUEENS_REDIS alone, and never shows", async (context) => {
  const { server, queens, use } = await cluster(context, { password: "s3cret-right" });
  const bare = server.url.replace(/:s3cret-right@/, "");
  for (const [words, status, text] of [
    [["status"], 0, "0 workers"],
    [["work", "--redis", server.url], 2, "QUEENS_REDIS"],
    [["submit", "8", "-r", `${bare}?password=s3cret-right`], 2, "QUEENS_REDIS"],
    [["work", `--rediss=${server.url}`], 2, "unknown option"],
    [["submit", server.url], 2, "could not be read"],
  ]) {
    const { stdout, stderr, ...ended } = await queens("cluster", ...words).ended;
    expect([ended.status, stdout + stderr]).toEqual([status, expect.stringContaining(text)]);
    expect(stdout + stderr).not.toContain("s3cret");
  }
  for (const [url, expected] of [
    [server.url.replace("right", "wrong"), cause("redis_password")],
    [bare, cause("redis_password")],
    [`redis://user:s3cret@127.0.0.1:${await freePort()}`, cause("redis_closed")],
    [server.url.replace("redis:", "http:"), { reason: { key: "redis_bad_address" } }],
  ]) {
    const error = await use(clusterStatus, url).catch((refusal) => refusal);
    expect([error, error.message]).toMatchObject([expected, expect.not.stringContaining("s3cret")]);
  }
});

test(
  "the documented command starts no Redis without a password, and keeps it out of the arguments",
  { tags: "shell" },
  () => {
    const [, command] = /```sh\n(redis-server[^`]*)```/.exec(readFileSync("docs/cluster.md", "utf8"));
    // An alias takes the place of Redis, and prints what it was given.
    const script = `given() { echo "arguments: $*"; cat; }\nalias redis-server=given\n${command}`;
    const run = (env) =>
      spawnSync("/bin/sh", ["-c", script], { env: { PATH: "/usr/bin:/bin", ...env }, encoding: "utf8" });
    for (const env of [{}, { PASSWORD: "" }]) expect(run(env).stdout).toBe("");
    expect(run({ PASSWORD: "s3cret" }).stdout).toMatch(/^arguments: -\n[^]*requirepass "s3cret"/);
  },
);

test("a worker counts on its GPU", { tags: "gpu" }, async (context) => {
  const { queens, submitter } = await cluster(context);
  queens("cluster", "work", "--engine", "split-gpu");
  const finished = await submitter({ n: 10 }).ended;
  expect(sumsIn(finished)).toEqual(sumsIn(await countedHere({ n: 10 })));
  expect(finished.done[0].by).toMatchObject([{ engine: "split-gpu", run: expect.any(String) }]);
});
