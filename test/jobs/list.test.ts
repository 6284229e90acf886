import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { unpackBoards } from "../../src/board/board.js";
import { batch, batchAfter, batchBefore, streamBatches } from "../../src/jobs/batches.js";
import { count } from "../../src/jobs/count.js";
import { list, listLength } from "../../src/jobs/list.js";
import { streamBoards } from "../../src/jobs/stream.js";
import { WITHOUT_WASM, newRuntime } from "../support/hosts.js";
import { plainSolutions, plainUnique } from "../support/plain.js";
import { CLASSES, COUNTS, FIRST } from "../support/published.js";

const runtime = newRuntime();
const PLAIN = Array.from({ length: 12 }, (_, n) => ({ all: plainSolutions(n), unique: plainUnique(n) }));

async function boardsOf(parts, n) {
  const boards = [];
  for await (const part of parts) boards.push(...unpackBoards(part, n));
  return boards;
}

async function hashOf(parts, afterPart) {
  const hash = createHash("sha256");
  for await (const part of parts) {
    hash.update(part);
    afterPart?.();
  }
  return hash.digest("hex");
}

test.each([
  ["with WASM", runtime],
  ["without", newRuntime(WITHOUT_WASM)],
])("%s, the stream is the plain walk", async (_, workers) => {
  for (let n = 1; n <= 11; n++) {
    for (const unique of [false, true]) {
      const parts = streamBoards(workers, { n, from: [0], unique, threads: 2 });
      expect(await boardsOf(parts, n)).toEqual(PLAIN[n][unique ? "unique" : "all"]);
    }
  }
});

test("any range is that slice of the plain walk, and its length is known beforehand", async () => {
  const requests = fc.tuple(fc.constantFrom(1, 5, 8, 11, 11), fc.boolean(), fc.nat(), fc.option(fc.nat(3000)));
  await fc.assert(
    fc.asyncProperty(requests, async ([n, unique, pick, limit]) => {
      const all = PLAIN[n][unique ? "unique" : "all"];
      const start = pick % all.length;
      const request = { n, unique, first: BigInt(start + 1), limit: limit === null ? undefined : BigInt(limit) };
      const slice = all.slice(start, start + (limit ?? Infinity));
      expect(await boardsOf(list(runtime, request), n)).toEqual(slice);
      expect(await listLength(runtime, request)).toEqual({ boards: BigInt(slice.length), isExact: true });
    }),
  );
});

test("n = 13 is the same on any number of threads, and when workers die", async () => {
  const expected = await hashOf(streamBatches(runtime, { n: 13, limit: Infinity }));
  for (const threads of [1, 2, 7]) expect(await hashOf(list(runtime, { n: 13, threads }))).toBe(expected);
  const doomed = newRuntime();
  let parts = 0;
  const kill = () => ++parts === 6 && doomed.threads.forEach((thread) => thread.kill());
  expect(await hashOf(list(doomed, { n: 13, threads: 2 }), kill)).toBe(expected);
  expect(doomed.threads.filter(({ ended }) => ended).length).toBeGreaterThan(0);
});

test.each([20, 25, 29])("the stream and the batches agree on the first solutions of n = %i", async (n) => {
  const boards = await boardsOf(list(runtime, { n, limit: 1001n }), n);
  expect(boards[0]).toEqual(FIRST[n]);
  expect(boards).toEqual(await batch(runtime, { n, limit: 1001 }));
});

test("a reader that stops holds the search back", async () => {
  const held = newRuntime();
  const tasks = vi.spyOn(held.side, "run");
  const parts = streamBoards(held, { n: 16, from: [0], unique: false, threads: 2 });
  for (let read = 0; read < 30; read++) await parts.next();
  await sleep(300);
  expect(tasks.mock.calls.length).toBeLessThanOrEqual(30 + 4);
  await parts.return();
});

test("a list can be cancelled", async () => {
  const controller = new AbortController();
  const hash = hashOf(list(runtime, { n: 20 }, { signal: controller.signal }), () => controller.abort());
  await expect(hash).rejects.toMatchObject({ code: "cancelled" });
});

test("where the count would take long, only a range that surely exists has an exact length", async () => {
  expect(await listLength(runtime, { n: 25, first: 5n, limit: 10n })).toEqual({ boards: 10n, isExact: true });
  expect(await listLength(runtime, { n: 25, first: COUNTS[25], limit: 10n })).toMatchObject({ isExact: false });
  expect(await listLength(runtime, { n: 25 })).toMatchObject({ isExact: false });
});

test("batches resume from a board both ways, and stay as they were returned", async () => {
  const { all } = PLAIN[8];
  const first = await batch(runtime, { n: 8, limit: 5 });
  expect(await batchAfter(runtime, all[88], 10)).toEqual(all.slice(89));
  expect(await batchBefore(runtime, all[50], 3)).toEqual(all.slice(47, 50));
  expect(first).toEqual(all.slice(0, 5));
});

test("the classes are as published, up to n = 18", async () => {
  for (let n = 1; n <= 18; n++) expect((await count(runtime, { n, unique: true })).count).toBe(CLASSES[n]);
});
