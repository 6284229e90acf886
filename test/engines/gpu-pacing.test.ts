import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Device } from "../../src/engines/split/gpu/device.js";
import { CommandStream } from "../../src/engines/split/gpu/command-stream.js";
import { Pacer } from "../../src/engines/split/gpu/pacer.js";
import { Profile } from "../../src/engines/split/gpu/profile.js";
import { standInAdapter } from "../support/stand-in-gpu.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Gives each stream so many items of one workgroup, and returns what the adapter saw. */
async function run(options, streams, groups) {
  const adapter = standInAdapter(options);
  const pacer = new Pacer(100);
  const shader = { name: "test", pipeline: Promise.resolve({ getBindGroupLayout() {} }), pacer: () => pacer };
  const stage = { shader, words: 2, groupsOf: () => 1, workOf: () => 1e5, write() {} };
  const work = Device.open(adapter).then((device) =>
    Promise.all(
      Array.from({ length: streams }, async () => {
        const stream = new CommandStream(device, new Profile(), 100);
        await stream.run(stage, Array(groups).fill(0), []);
        await stream.finish();
      }),
    ),
  );
  // Files share a process, so an earlier one may have left a timer that repeats for ever.
  const state = { isOver: false };
  const ended = work.finally(() => (state.isOver = true));
  while (!state.isOver) await vi.advanceTimersByTimeAsync(1000);
  await ended;
  return adapter.seen;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("by timestamps, dispatches grow to 100 ms, and shrink when the GPU slows", async () => {
  const { dispatchMs } = await run({ hasTimestamps: true, msPerGroup: (index) => (index < 5 ? 0.125 : 0.25) }, 1, 4000);
  expect(dispatchMs.slice(0, 8)).toEqual([0.125, 2, 32, 100, 100, 200, 100, 100]);
});

const setupsWith = (ms) =>
  [true, false].flatMap((hasTimestamps) =>
    [0, 100].flatMap((tickMs) => [1, 3].map((streams) => [hasTimestamps, tickMs, streams, ms])),
  );

async function keepsNearTarget(hasTimestamps, tickMs, streams, ms) {
  const groups = Math.ceil(10_000 / ms);
  const { dispatchMs } = await run({ hasTimestamps, tickMs, msPerGroup: () => ms }, streams, groups);
  expect(sum(dispatchMs)).toBeCloseTo(streams * groups * ms);
  expect(sum(dispatchMs) / dispatchMs.length).toBeGreaterThan(70);
  expect(sum(dispatchMs) / dispatchMs.length).toBeLessThan(140);
  expect(Math.max(...dispatchMs)).toBeLessThan(hasTimestamps ? 101 : 220);
}

test.each(setupsWith(7))("timestamps %s, a timer of %i ms, %i streams, %f ms a group: near 100 ms", keepsNearTarget);

test.each(setupsWith(0.02))(
  "timestamps %s, a timer of %i ms, %i streams, %f ms a group: near 100 ms",
  { tags: "slow" },
  keepsNearTarget,
);

test.each(
  [
    ["zero", () => 0],
    ["a thousand times too small", (ms) => ms / 1000],
    ["a thousand times too large", (ms) => ms * 1000],
    ["running backwards", (ms) => 1e6 - ms],
  ].flatMap(([name, stampOf]) => [0, 100].flatMap((tickMs) => [1, 3].map((it) => [name, tickMs, it, stampOf]))),
)("timestamps that are %s, a timer of %i ms, %i streams: near 100 ms", async (_, tickMs, streams, stampOf) => {
  const { dispatchMs } = await run({ hasTimestamps: true, stampOf, tickMs, msPerGroup: () => 1 }, streams, 10_000);
  expect(sum(dispatchMs) / dispatchMs.length).toBeGreaterThan(70);
  expect(Math.max(...dispatchMs)).toBeLessThan(220);
});

test.each([true, false])(
  "timestamps %s: three streams keep the GPU busy between a timer's answers",
  async (hasTimestamps) => {
    const { dispatchMs, idleMs } = await run({ hasTimestamps, tickMs: 100, msPerGroup: () => 1 }, 3, 10_000);
    expect(idleMs / sum(dispatchMs)).toBeLessThan(0.03);
  },
);
