import { expect, test } from "vitest";
import { count } from "../../src/features/count/count.js";
import { IN_PROCESS, WITHOUT_WASM, newRuntime } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";

const runtime = newRuntime(IN_PROCESS);

test.each([1, 2, 5])("%i threads give the same count", async (threads) => {
  expect(await count(runtime, { n: 13, threads })).toMatchObject({ count: COUNTS[13], engine: "split", threads });
});

test("n = 19 does not wrap at 32 bits, and its progress only rises", { tags: "slow" }, async () => {
  const shares = [];
  const result = await count(newRuntime(), { n: 19 }, { onProgress: ({ done }) => shares.push(done) });
  expect(result.count).toBe(4968057848n);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
});

test("counts that share the pool do not mix", async () => {
  const sizes = [11, 12, 13, 14];
  const results = await Promise.all(sizes.map((n) => count(runtime, { n, threads: 2 })));
  expect(results.map((result) => result.count)).toEqual(sizes.map((n) => COUNTS[n]));
});

test("a worker that dies has its units run again", { tags: "slow" }, async () => {
  const own = newRuntime();
  const run = own.counting.run.bind(own.counting);
  let ranges = 0;
  own.counting.run = (...args) => {
    if (++ranges === 4) for (const thread of own.threads) thread.kill();
    return run(...args);
  };
  expect((await count(own, { n: 16, threads: 2 })).count).toBe(COUNTS[16]);
  expect(own.threads.length).toBeGreaterThan(2);
});

test.each([
  ["split", 26],
  ["arrays-ts", 20],
  ["bits-wasm", 32],
])("%s says at once that n = %i takes hours, and can be cancelled", { tags: "slow" }, async (engine, n) => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) === 3 && controller.abort();
  await expect(count(newRuntime(), { n, engine }, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    code: "cancelled",
  });
  expect(Math.min(...reports.map(({ secondsLeft }) => secondsLeft))).toBeGreaterThan(3600);
});

test("without WASM a TypeScript engine counts, and the result names it", async () => {
  expect(await count(newRuntime({ ...IN_PROCESS, ...WITHOUT_WASM }), { n: 10 })).toMatchObject({
    count: 724n,
    engine: "bits-ts",
  });
});

test.each([{ n: 0 }, { n: 31 }, { n: 33, engine: "bits-ts" }, { n: 8, threads: 0 }, { n: 8, engine: "fast" }])(
  "%j is refused before a worker starts",
  async (request) => {
    const own = newRuntime();
    await expect(count(own, request)).rejects.toMatchObject({ code: "bad-input" });
    expect(own.threads).toEqual([]);
  },
);
