import { dirname } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished } from "vitest";
import { startRedis } from "../../scripts/redis.js";
import { begin, eventually, standIn } from "./cli.js";
import { scratchFile } from "./files.js";

export const answer = (count) => ({ status: 0, stdout: `${count}\n` });

/** A Redis of the test's own, and ways to run commands on it. */
export async function cluster(settings) {
  const server = await startRedis(dirname(scratchFile("redis")), settings);
  const redis = new Redis(server.url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => (redis.disconnect(), server.kill()));
  const run = (...args) => begin("cluster", ...args, "--redis", server.url);
  const blocksDone = async (n) => {
    const [key] = await redis.keys(`queens:sums:n${n}-*`);
    return key ? Number(await redis.hget(key, "done")) : 0;
  };
  const engine = standIn();
  const workAtGate = (...args) => engine.begin("cluster", "work", "--redis", server.url, ...args);
  const goesOn = async (n, upTo) => {
    const before = await blocksDone(n);
    engine.allow(upTo);
    await eventually(async () => expect(await blocksDone(n)).toBeGreaterThan(before));
  };
  const status = async () => JSON.parse((await run("status", "--json").ended).stdout);
  return {
    server,
    redis,
    run,
    workAtGate,
    goesOn,
    blocksDone,
    allow: engine.allow,
    openGate: () => engine.allow(1),
    status,
  };
}
