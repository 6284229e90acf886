import { describe, expect, test } from "vitest";
import { compare } from "../../src/features/compare/compare.js";
import { findingsOf, verdictOf } from "../../src/features/compare/findings.js";
import { labelOf, spreadOf } from "../../src/features/compare/measurement.js";
import { csvReport } from "../../src/features/compare/report.js";
import { say } from "../../src/text/message.js";
import { WITHOUT_WASM, newRuntime } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";

const measured = (engine, samplesMs, rest) => ({
  n: 12,
  engine,
  threads: 1,
  count: 14200n,
  samplesMs,
  ...spreadOf(samplesMs),
  ...rest,
});
const steady = (ms) => Array(7).fill(ms);

/** A runtime whose timings come from `sampleOf`, and that records the order in which they are asked for. */
function scripted(sampleOf) {
  const runtime = Object.assign(newRuntime(), { asked: [] });
  runtime.interactive.run = async (_, task) => (runtime.asked.push(task.engine), sampleOf(task, runtime.asked.length));
  return runtime;
}

describe("findings", () => {
  test.each([
    ["2.00× faster", steady(10), steady(5)],
    ["2.00× slower", steady(5), steady(10)],
    ["2.00× faster", steady(10), [5, 5, 5, 5, 5, 5, 90]],
    ["a tie", steady(10), steady(9.7)],
    ["a tie", [8, 8, 10, 10, 10, 12, 12], [6, 6, 7, 7, 7, 9, 9]],
  ])("say %s for %j against %j", (verdict, before, after) => {
    expect(
      findingsOf([measured("bits-ts", before), measured("bits-wasm", after)]).map((it) => say(verdictOf(it))),
    ).toEqual([verdict]);
  });

  test("never set unlike engines or sizes against each other", () => {
    expect(findingsOf([measured("arrays-ts", steady(9)), measured("split", steady(1))])).toEqual([]);
    expect(findingsOf([measured("bits-ts", steady(9)), measured("bits-wasm", steady(1), { n: 11 })])).toEqual([]);
  });

  test("wait for enough samples to have a spread", () => {
    expect(findingsOf([measured("bits-ts", [9, 9]), measured("bits-wasm", [1, 1])])).toEqual([]);
  });
});

test("the default times every engine, and shows each cause apart", { tags: "slow" }, async () => {
  const { results, wasm } = await compare(newRuntime(), { from: 8, to: 8, budgetSeconds: 10 });
  expect(results.map(({ count, samplesMs }) => [count, samplesMs.length])).toEqual(
    Array.from(Array(8), () => [92n, 7]),
  );
  expect(
    findingsOf(results)
      .map(({ cause }) => cause)
      .join(),
  ).toBe("WASM,WASM,SIMD,Algorithm,Algorithm,Threads,Threads");
  expect(wasm.compileMs).toBeGreaterThan(0);
});

const PAIR = { from: 8, to: 8, engines: ["bits-ts", "bits-wasm"], threads: 1, budgetSeconds: 1 };

test("runs are interleaved, and the warm-up is not kept", async () => {
  const runtime = scripted((_, turn) => ({ count: 92n, ms: turn <= 2 ? 500 : 1 }));
  const { results } = await compare(runtime, PAIR);
  expect(runtime.asked.slice(0, 6).join()).toBe("bits-ts,bits-wasm,bits-wasm,bits-ts,bits-ts,bits-wasm");
  expect(results.map(({ samplesMs }) => samplesMs)).toEqual([steady(1), steady(1)]);
});

test("a count that differs stops the comparison", async () => {
  const runtime = scripted((_, turn) => ({ count: turn === 7 ? 91n : 92n, ms: 1 }));
  await expect(compare(runtime, PAIR)).rejects.toThrow("disagree at n = 8: bits-ts counted 92, and bits-wasm 91");
});

test("the budget drops a slow engine from the larger sizes only", async () => {
  const runtime = scripted(({ engine, n }) => ({ count: COUNTS[n], ms: engine === "bits-ts" ? 900 : 1 }));
  const { results, dropped } = await compare(runtime, { ...PAIR, to: 10 });
  expect(results.map(({ engine, n }) => `${engine} ${n}`).join()).toBe(
    "bits-ts 8,bits-wasm 8,bits-wasm 9,bits-wasm 10",
  );
  expect(dropped).toMatchObject([{ engine: "bits-ts", n: 9 }]);
});

test("a size out of every engine's reach runs nothing", async () => {
  const runtime = newRuntime();
  const { results, dropped } = await compare(runtime, { from: 30, to: 32, budgetSeconds: 10 });
  expect([results, runtime.threads, dropped.length]).toEqual([[], [], 8]);
});

test("without WASM no TypeScript time passes for a WASM one", async () => {
  const { results, wasm } = await compare(newRuntime(WITHOUT_WASM), { from: 6, to: 6, threads: 1, budgetSeconds: 1 });
  expect(results.map(labelOf)).toEqual(["arrays-ts", "bits-ts"]);
  expect(say(wasm.problem)).toContain("could not load");
});

test("the CSV keeps a user agent as text", () => {
  const csv = csvReport({ results: [measured("split", steady(1.23456))] }, { platform: '=A1, "x"', cores: 2 });
  expect(csv.split("\n")[1]).toBe(`12,split,1,14200,1.235,1.235,1.235,7,"'=A1, ""x""",2,false`);
});
