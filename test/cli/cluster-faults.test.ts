// @module-tag redis
// What a cluster does when Redis, a worker or a GPU fails.

import { expect, test } from "vitest";
import { freePort } from "../../scripts/redis.js";
import { Random } from "../../src/board/random.js";
import { gpuFailed } from "../../src/engines/split/gpu/adapter.js";
import { contributorsOf, unitsDoneIn } from "../../src/features/count/checkpoint/checkpoint.js";
import { withoutParts } from "../../src/features/count/checkpoint/verify.js";
import { clusterStatus, dropSums, forgetCount, stopCount } from "../../src/features/count/cluster/index.js";
import { count } from "../../src/features/count/count.js";
import { message } from "../../src/text/index.js";
import { eventually } from "../support/cli.js";
import { N, cluster, countedHere } from "../support/cluster.js";
import { newRuntime } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";
import { sumsIn, unsigned } from "../support/sums.js";

/** More seeds make a longer search: QUEENS_FAULT_SEEDS=50 npm test -- cluster-faults */
const SEEDS = [...Array(Number(process.env.QUEENS_FAULT_SEEDS ?? 1)).keys()];
const FAULTS = 40;
const WRONG_SPOT = gpuFailed(message("gpu_wrong_spot", { found: 1n, expected: 2n }));

const whole = await countedHere({ n: N });
const [{ job, plan }, done] = [whole, sumsIn(whole)];
const HALF = done[done.length >> 1].from;
const cause = (reason) => ({ code: "failed", reason: { params: { cause: { key: reason } } } });

const isRefilled = (redis) =>
  eventually(async () => expect(await redis.hexists((await redis.keys("queens:sums:*"))[0], "base")).toBe(1));

/** A count whose first half is done and saved. */
async function halfDone(context, settings) {
  const made = await cluster(context, settings);
  made.allow(HALF);
  const [worker, submitter] = [made.worker(), made.submitter()];
  await submitter.hasSaved(HALF);
  return { ...made, first: worker, waiting: submitter };
}

test.concurrent.for(SEEDS)(
  "keys, replies and workers lost by seed %i never make a wrong total",
  async (seed, context) => {
    const { redis, allow, worker, submitter, proxy } = await cluster(context);
    const doomed = [];
    let commands = 0;
    // It lets a command run, and then cuts the line in place of its reply.
    const url = await proxy((client, server) => {
      let losesReply = false;
      client.on("data", (data) => {
        commands++;
        if (doomed.length > 0 && data.includes(doomed[0])) losesReply = doomed.shift() !== undefined;
        server.write(data);
      });
      server.on("data", (data) => (losesReply ? client.destroy() : client.write(data)));
    });
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    allow(0);
    const workers = [worker({ url, threads: 2 }), worker({ url, threads: 2 })];
    const { ended, hasSaved } = submitter({ n: N }, { url });
    await hasSaved(0);

    const loseKey = async () => {
      const kind = pick(
        ["count:*", "sums:*", "counts", "workers", ...Array(2).fill(["blocks:[^n]*", "blocks:n*"])].flat(),
      );
      const keys = (await redis.keys(`queens:${kind}`)).toSorted();
      if (keys.length > 0) await redis.del(pick(keys));
    };
    const loseReply = () => doomed.push(pick(["hincrbyfloat", "'next'", "queens:blocks", "hgetall"]));
    const loseWorker = () => {
      workers.shift().kill();
      workers.push(worker({ url, threads: 2 }));
    };
    for (let fault = 1; fault <= FAULTS; fault++) {
      // The gate keeps the count from ending before the faults have.
      allow((0.95 * plan.units * fault) / FAULTS);
      await (fault % 15 === 0 ? loseWorker : pick([loseKey, loseKey, loseReply]))();
      const next = commands + random.below(30);
      await eventually(() => expect(commands).toBeGreaterThan(next));
    }
    allow(Infinity);
    expect(await ended).toMatchObject({ done });
  },
);

test.concurrent("a killed worker and a killed submit lose nothing", async (context) => {
  const { redis, first, waiting, allow, worker, counts } = await halfDone(context);
  await eventually(async () => expect(await redis.llen("queens:blocks:active")).toBeGreaterThan(0));
  waiting.kill();
  first.kill();
  allow(Infinity);
  const { counted } = worker();
  await eventually(async () => expect(await counts()).toMatchObject([{ count: COUNTS[N] }]));
  expect(counted.filter(({ from }) => from < HALF)).toEqual([]);
});

test.concurrent(
  "a frozen Redis is noticed and waited for, and a command that does not wait names it",
  async (context) => {
    const { server, first, waiting, allow, use } = await halfDone(context);
    const midway = use((opened) => (server.signal("SIGSTOP"), clusterStatus(opened)));
    await expect(midway).rejects.toMatchObject(cause("redis_silent"));
    await eventually(() => expect([first.notices, waiting.notices]).toEqual([["redis_away"], ["redis_away"]]));
    server.signal("SIGCONT");
    allow(Infinity);
    expect(await waiting.ended).toMatchObject({ done });
  },
);

test.concurrent("a Redis that is frozen from the start is named", async (context) => {
  const { server, worker } = await cluster(context);
  server.signal("SIGSTOP");
  expect(await worker().ended).toMatchObject(cause("redis_silent"));
});

test.concurrent("workers and submits outlast a failover, even those that begin during it", async (context) => {
  const { redis, first, waiting, allow, worker, submitter, use } = await halfDone(context);
  await redis.replicaof("127.0.0.1", await freePort());
  allow(Infinity);
  const runs = [first, waiting, worker(), submitter()];
  for (const { notices } of runs) await eventually(() => expect(notices).toContain("redis_not_writable"));
  await expect(use((opened) => stopCount(opened, job))).rejects.toMatchObject(cause("redis_read_only"));
  await redis.replicaof("no", "one");
  for (const { ended } of [runs[1], runs[3]]) expect(await ended).toMatchObject({ done });
  for (const { notices } of runs) await eventually(() => expect(notices).toEqual(["redis_not_writable", "redis_back"]));
  for (const { stop } of [runs[0], runs[2]]) expect(await stop()).toMatchObject({ code: "cancelled" });
});

test.concurrent.for(["its log", "an old snapshot", "nothing"])(
  "a Redis that restarts with %s has no saved unit counted again",
  async (kept, context) => {
    const { server, redis, allow, worker, submitter } = await cluster(context, { persists: kept === "its log" });
    allow(done[3].from);
    const [{ counted }, waiting] = [worker(), submitter()];
    await waiting.hasSaved(done[3].from);
    if (kept === "an old snapshot") await redis.save();
    allow(HALF);
    await waiting.hasSaved(HALF);
    // The gate is shut, as a worker may be back before the submit is.
    allow(0);
    await server.kill();
    await server.start();
    if (kept !== "its log") await isRefilled(redis);
    allow(Infinity);
    expect(await waiting.ended).toMatchObject({ done });
    // Only the blocks that it had in hand can be counted twice.
    expect(counted.filter(({ from }) => from < HALF).length).toBeLessThanOrEqual((done.length >> 1) + 2);
    expect(waiting.notices).toEqual(["redis_away", "redis_back"]);
  },
);

test.concurrent("blocks whose handing out was lost come back, with no submit running", async (context) => {
  const { redis, waiting, allow, counts } = await halfDone(context);
  await waiting.stop();
  // As if the rest were taken, and that reply never came.
  await redis.hset((await redis.keys("queens:sums:*"))[0], "next", done.length);
  await redis.del("queens:blocks:wait");
  allow(Infinity);
  await eventually(async () => expect(await counts()).toMatchObject([{ count: COUNTS[N] }]));
});

test.concurrent(
  "a full Redis ends the workers and the submit with that cause, and still takes a cancel",
  async (context) => {
    const { redis, first, waiting, use } = await halfDone(context);
    await redis.config("SET", "maxmemory", "1");
    for (const { ended } of [first, waiting]) expect(await ended).toMatchObject(cause("redis_full"));
    expect(await use((opened) => stopCount(opened, job))).toBe("stopped");
    expect(await use((opened) => forgetCount(opened, job))).toBe(true);
  },
);

test.concurrent(
  "a block that gets two sums is counted again, and the submit does not bring back the first",
  async (context) => {
    const { waiting, first, allow, use } = await halfDone(context);
    allow(0);
    const result = { sum: done[2].sum + 8n, share: 0.01, busySeconds: 1, by: { engine: "split" } };
    const earlier = await use(async ({ store }) => store.record((await store.readAll())[0], 2, result));
    expect(earlier).toBe(String(done[2].sum));
    await waiting.hasSaved(HALF - (done[2].to - done[2].from));
    allow(Infinity);
    expect(await waiting.ended).toMatchObject({ done });
    expect(first.counted.filter(({ from }) => from === done[2].from)).toHaveLength(2);
  },
);

test.concurrent("a part whose sums differ in a checkpoint and in Redis is counted again", async (context) => {
  const { waiting, first, allow, submitter } = await halfDone(context);
  await waiting.stop();
  const resume = { ...waiting.saved.checkpoint, done: unsigned(done.slice(0, 5).with(2, { ...done[2], sum: 1n })) };
  const second = submitter({ n: N, resume });
  await eventually(() => expect(second.notices).toEqual(["cluster_two_sums"]));
  allow(Infinity);
  expect(await second.ended).toMatchObject({ done });
  expect(first.counted.filter(({ from }) => from === done[2].from)).toHaveLength(2);
});

/** A GPU that counts from `first` up to HALF, wrongly if it is to fail a spot check. Other blocks wait for `fail`. */
function faultyGpu(failure, first = 0) {
  let fail;
  const failed = new Promise((resolve) => (fail = () => resolve(failure)));
  const gpu = async (countBlock, { n, range }) => {
    if (n === N && (range.from < first || range.from >= HALF)) throw await failed;
    const reply = await countBlock();
    return { ...reply, sum: reply.sum + (failure === WRONG_SPOT ? 8n : 0n) };
  };
  return { gpu, fail };
}

/** A CPU has counted the first three parts, and then the GPU up to HALF. The CPU's gate is shut. */
async function afterGpuWork(context, error = WRONG_SPOT) {
  const made = await cluster(context);
  made.allow(done[3].from);
  const [cpu, waiting] = [made.worker(), made.submitter()];
  await waiting.hasSaved(done[3].from);
  await cpu.stop();
  const { gpu, fail } = faultyGpu(error, done[3].from);
  const faulty = made.worker({ gpu, threads: 64 });
  await waiting.hasSaved(HALF);
  made.allow(0);
  return { ...made, waiting, faulty, fail };
}

test.concurrent.for([false, true])(
  "a failed spot check takes the GPU's units out of Redis and the checkpoint (Redis was emptied before: %s)",
  async (isEmptied, context) => {
    const { redis, waiting, faulty, fail, allow } = await afterGpuWork(context);
    if (isEmptied) {
      await redis.del(await redis.keys("queens:sums:*"));
      await isRefilled(redis);
    }
    fail();
    await waiting.hasSaved(done[3].from);
    expect(sumsIn(waiting.saved.checkpoint)).toEqual(done.slice(0, 3));
    allow(Infinity);
    expect(await waiting.ended).toMatchObject({ done });
    expect(contributorsOf(await waiting.ended).filter(({ engine }) => engine !== "split")).toEqual([]);
    expect(faulty.notices).toEqual(["gpu_work_dropped"]);
  },
);

test.concurrent(
  "a checkpoint from before the failed spot check does not bring the GPU's units back",
  async (context) => {
    const { redis, waiting, fail, allow, submitter } = await afterGpuWork(context);
    await waiting.stop();
    fail();
    const isDoubted = () => eventually(async () => expect(await redis.keys("queens:doubts:*")).toHaveLength(1));
    await isDoubted();
    await redis.flushall();
    await isDoubted();
    const resume = waiting.saved.checkpoint;
    expect(unitsDoneIn(resume)).toBe(HALF);
    const second = submitter({ n: N, resume });
    await second.hasSaved(done[3].from);
    allow(Infinity);
    expect(await second.ended).toMatchObject({ done });
  },
);

test.concurrent("a failed spot check reopens a count that the GPU finished earlier in its run", async (context) => {
  const { worker, submitter, counts } = await cluster(context);
  const { gpu, fail } = faultyGpu(WRONG_SPOT);
  worker({ gpu });
  await submitter({ n: 8 }).ended;
  expect(await counts()).toMatchObject([{ problem: expect.stringContaining("92") }]);
  await submitter().hasSaved(HALF);
  fail();
  await eventually(async () => expect(await counts()).toMatchObject([{ count: COUNTS[N] }, { count: 92n }]));
});

test.concurrent("a GPU that is only lost keeps its units, and the CPU goes on", async (context) => {
  const { waiting, faulty, fail, allow } = await afterGpuWork(context, gpuFailed("the device was lost"));
  fail();
  allow(Infinity);
  expect(await waiting.ended).toMatchObject({ done });
  expect([faulty.notices, faulty.counted.filter(({ from }) => from < HALF)]).toEqual([["gpu_handed_over"], []]);
});

test.concurrent(
  "the file of a stopped submit names the GPU's parts, so they can be counted again alone",
  async (context) => {
    const { waiting } = await afterGpuWork(context);
    await waiting.stop();
    const { checkpoint } = waiting.saved;
    const goOn = (resume) => count(newRuntime(), { n: N, resume });
    await expect(goOn(checkpoint)).rejects.toMatchObject({ reason: { key: "total_disagrees" } });
    const rest = withoutParts({ name: "it", checkpoint }, { countedBy: ["Acme"] });
    expect([sumsIn(rest), (await goOn(rest)).count]).toEqual([done.slice(0, 3), COUNTS[N]]);
  },
);

test.concurrent(
  "a recount takes one machine's sums from Redis and from submit, and ends its worker",
  async (context) => {
    const { allow, worker, submitter, use } = await cluster(context);
    allow(done[3].from);
    const [cellar, waiting] = [worker({ machine: "cellar" }), submitter()];
    await waiting.hasSaved(done[3].from);
    await cellar.stop();
    allow(HALF);
    const attic = worker({ machine: "attic", threads: 64 });
    await waiting.hasSaved(HALF);
    allow(0);
    expect(await use((opened) => dropSums(opened, job, ["attic"]))).toBe(HALF - done[3].from);
    await waiting.hasSaved(done[3].from);
    allow(Infinity);
    expect(await attic.ended).toMatchObject({ reason: { key: "worker_dropped" } });
    worker({ machine: "shed" });
    const finished = await waiting.ended;
    expect(sumsIn(finished)).toEqual(done);
    expect(finished.done.map(({ by }) => by[0].machine)).toEqual(
      done.map((_, index) => (index < 3 ? "cellar" : "shed")),
    );
  },
);
