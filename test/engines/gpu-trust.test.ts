// What is kept of a GPU's work when it goes wrong.

import { expect, test } from "vitest";
import { gpuFailed } from "../../src/engines/split/gpu/adapter.js";
import { contributorsOf } from "../../src/features/count/checkpoint/checkpoint.js";
import { count } from "../../src/features/count/count.js";
import { message } from "../../src/text/index.js";
import { newRuntime } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";

const WRONG_SPOT = message("gpu_wrong_spot", { found: 1n, expected: 2n });

/** Its GPU gives wrong sums, and the fifth range fails. The ranges in hand are answered just after that. */
function runtimeThatFails(cause) {
  const runtime = newRuntime();
  let ranges = 0;
  runtime.gpu.run = async (name) => {
    if (name === "adapter") return { name: "Acme", isSoftware: false };
    if (++ranges === 5) throw gpuFailed(cause);
    if (ranges > 3) await new Promise(setImmediate);
    return { sum: 1n, seconds: 1, memoryBytes: 0 };
  };
  return runtime;
}

test.each([WRONG_SPOT, message("gpu_wrong_trial", { found: 1n, n: 9, expected: 352n })])(
  "after $key, the CPU counts all of the GPU's units again",
  async (cause) => {
    const [notices, checkpoints] = [[], []];
    const options = { onNotice: ({ key }) => notices.push(key), onCheckpoint: (it) => checkpoints.push(it) };
    const result = await count(runtimeThatFails(cause), { n: 14, engine: "split-gpu" }, options);
    expect([result.count, notices]).toEqual([COUNTS[14], ["gpu_work_dropped"]]);
    expect(new Set(contributorsOf(checkpoints.at(-1)).map(({ engine }) => engine))).toEqual(new Set(["split"]));
  },
);

test("a stop just after a failed spot check leaves the checkpoint that the run began with", async () => {
  const earlier = [];
  await count(newRuntime(), { n: 14 }, { onCheckpoint: (it) => earlier.push(it) });
  const resume = earlier[2];
  const [stop, checkpoints] = [new AbortController(), []];
  const options = { signal: stop.signal, onNotice: () => stop.abort(), onCheckpoint: (it) => checkpoints.push(it) };
  const counting = count(runtimeThatFails(WRONG_SPOT), { n: 14, engine: "split-gpu", resume }, options);
  await expect(counting).rejects.toMatchObject({ code: "cancelled" });
  await new Promise(setImmediate);
  expect(checkpoints.some(({ engine }) => engine === "split-gpu")).toBe(true);
  expect(checkpoints.at(-1)).toEqual(resume);
});
