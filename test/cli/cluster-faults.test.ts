// @module-tag redis

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Random } from "../../src/board/random.js";
import { begin, eventually } from "../support/cli.js";
import { answer, cluster } from "../support/cluster.js";
import { scratchFile } from "../support/files.js";
import { COUNTS } from "../support/published.js";

/** More seeds make a longer search: QUEENS_FAULT_SEEDS=50 npm test -- cluster-faults */
const SEEDS = [...Array(Number(process.env.QUEENS_FAULT_SEEDS ?? 1)).keys()];
const FAULTS = 40;

/** A way to Redis that can let a command run, and then cut the line in place of its reply. */
async function lossyProxy(url) {
  const doomed = [];
  const proxy = createServer((client) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    let losesReply = false;
    client.on("data", (data) => {
      if (doomed.length > 0 && data.includes(doomed[0])) losesReply = doomed.shift() !== undefined;
      server.write(data);
    });
    server.on("data", (data) => (losesReply ? client.destroy() : client.write(data)));
    for (const [one, other] of [
      [client, server],
      [server, client],
    ])
      one.on("error", () => {}).on("close", () => other.destroy());
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  return { url: `redis://127.0.0.1:${proxy.address().port}`, doomed };
}

test.each(SEEDS)("keys, replies and workers lost by seed %i never make a wrong total", async (seed) => {
  const { server, redis, workAtGate, allow, goesOn } = await cluster({ persists: false });
  const proxy = await lossyProxy(server.url);
  const random = new Random(seed);
  const pick = (items) => items[random.below(items.length)];
  const work = () => workAtGate("-t", "2", "--redis", proxy.url);
  const workers = [work(), work()];
  const file = scratchFile("count.json");
  const submit = begin("cluster", "submit", "19", "-c", file, "--redis", proxy.url);
  await goesOn(19, 0.1);

  const loseKey = async () => {
    const kind = pick([
      "count:*",
      "sums:*",
      "counts",
      "workers",
      "blocks:[^n]*",
      "blocks:[^n]*",
      "blocks:n*",
      "blocks:n*",
    ]);
    const keys = (await redis.keys(`queens:${kind}`)).toSorted();
    if (keys.length > 0) await redis.del(pick(keys));
  };
  const loseReply = () => proxy.doomed.push(pick(["hincrbyfloat", "'next'", "queens:blocks", "hgetall"]));
  const loseWorker = () => {
    workers.shift().child.kill("SIGKILL");
    workers.push(work());
  };
  for (let fault = 1; fault <= FAULTS; fault++) {
    // The gate keeps the count from ending before the faults have.
    allow((0.95 * fault) / FAULTS);
    await (fault % 15 === 0 ? loseWorker : pick([loseKey, loseKey, loseReply]))();
    await sleep(random.below(200));
  }
  allow(1);
  // The check of the total would turn a wrong one into a failure, so nothing but the answer will do.
  expect(await submit.ended).toMatchObject(answer(COUNTS[19]));
  const { done, plan } = JSON.parse(readFileSync(file, "utf8"));
  const before = (unit) => (COUNTS[19] * BigInt(unit) ** 2n) / BigInt(plan.units) ** 2n;
  expect(done.map(({ sum }) => BigInt(sum))).toEqual(done.map(({ from, to }) => before(to) - before(from)));
});

test("blocks whose handing out was lost come back, with no submit running", async () => {
  const { redis, run, workAtGate, goesOn, openGate, status } = await cluster();
  const [submit] = [run("submit", "19"), workAtGate("-t", "1")];
  await goesOn(19, 0.1);
  submit.child.kill("SIGKILL");
  await submit.ended;
  // As if the rest were taken, and that reply never came.
  await redis.hset(
    (await redis.keys("queens:sums:*"))[0],
    "next",
    await redis.hget("queens:count:n19-tiles-1", "blocks"),
  );
  await redis.del("queens:blocks:wait");
  openGate();
  await eventually(async () => expect((await status()).counts).toMatchObject([{ count: String(COUNTS[19]) }]));
});
