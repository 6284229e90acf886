import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import built from "#searches/built";
import sources from "#searches/sources";
import { answersOf, busySentence, remarksOf } from "../../src/features/compare/answers.js";
import { defaultBudget, expectedRunSeconds, expectedSeconds } from "../../src/features/compare/budget.js";
import { watchClock } from "../../src/features/compare/clock.js";
import { compare, timeSizes } from "../../src/features/compare/compare.js";
import { timeOf } from "../../src/features/compare/figures.js";
import { findingsOf, gainsOf } from "../../src/features/compare/findings.js";
import { spreadOf } from "../../src/features/compare/measurement.js";
import { paybackOf } from "../../src/features/compare/price.js";
import { csvReport, jsonReport, markdownReport } from "../../src/features/compare/report.js";
import { entrantsOf } from "../../src/features/compare/request.js";
import { costSentences, dropSentence, verdictOf } from "../../src/features/compare/sentences.js";
import { nextThreadHeat } from "../../src/features/compare/threads.js";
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
const named = (engine) => ({ params: { engine } });
const steady = (ms) => Array(7).fill(ms);

/** A runtime whose timings come from `sampleOf`, and that records the order in which they are asked for. */
function scripted(sampleOf, host, lostMs = 0) {
  const runtime = Object.assign(newRuntime(host), { asked: [] });
  runtime.interactive.run = async (name, task) => {
    if (name === "watchClock") return { ms: 100, lostMs };
    runtime.asked.push(task.engine);
    return sampleOf(task, runtime.asked.length);
  };
  return runtime;
}

describe("findings", () => {
  test.each([
    [{ params: { way: "faster", value: "2.0" } }, steady(10), steady(5)],
    [{ params: { way: "slower", value: "2.0" } }, steady(5), steady(10)],
    [{ params: { way: "faster", value: "2.0" } }, steady(10), [5, 5, 5, 5, 5, 5, 90]],
    [{ params: { form: "range", low: "1.6", high: "2.5" } }, steady(10), [4, 4, 5, 5, 5, 6, 6]],
    [{ key: "compare_alike" }, steady(10), steady(9.7)],
    [{ key: "compare_cannot_tell" }, [8, 8, 10, 10, 10, 12, 12], [6, 6, 7, 7, 7, 9, 9]],
    [{ key: "compare_cannot_tell" }, [6, 6, 10, 10, 10, 15, 15], steady(10)],
  ])("say %j for %j against %j", (verdict, before, after) => {
    const findings = findingsOf({ results: [measured("bits-ts", before), measured("bits-wasm", after)] });
    expect(findings.map(verdictOf)).toMatchObject([verdict]);
  });

  test("are a tie in JSON whether close or noisy", () => {
    const flags = (after) => {
      const results = [measured("bits-ts", steady(10)), measured("bits-wasm", after)];
      const [{ tie, noisy }] = JSON.parse(jsonReport({ wasm: {}, results, dropped: [] }, {})).findings;
      return [tie, noisy];
    };
    expect([steady(5), steady(9.9), [6, 6, 6.6, 6.6, 6.6, 11, 11]].map(flags)).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });

  test("never set unlike engines or sizes against each other", () => {
    expect(findingsOf({ results: [measured("arrays-ts", steady(9)), measured("split", steady(1))] })).toEqual([]);
    expect(
      findingsOf({ results: [measured("bits-ts", steady(9)), measured("bits-wasm", steady(1), { n: 11 })] }),
    ).toEqual([]);
  });

  const timed = (times) => ({ results: Object.entries(times).map(([engine, ms]) => measured(engine, steady(ms))) });

  test("say that tuning beats WASM only where it does", () => {
    const remarks = (ms) => remarksOf(timed({ "arrays-ts": 24, "arrays-wasm": 12, "bits-ts": ms }));
    expect([4, 12, 20].map(remarks)).toMatchObject([[{ params: { speed: { params: { value: "3.0" } } } }], [], []]);
  });

  test("are shown as gains over one baseline", () => {
    const gains = gainsOf(timed({ "arrays-wasm": 12, "arrays-simd": 6, "bits-wasm": 3, split: 2 }));
    expect(gains.map(({ ratio }) => ratio)).toEqual([2, 4, 6]);
  });

  test("warn of a busy machine that disturbed only a gain", () => {
    const { results } = timed({ "bits-ts": 4, "bits-wasm": 2 });
    const threaded = measured("bits-wasm", steady(1), { threads: 2, busyShare: 0.5 });
    expect(busySentence({ results: [...results, threaded], messagesMs: 0.1 }).key).toBe("compare_busy_elsewhere");
  });

  test("wait for enough samples to have a spread", () => {
    expect(findingsOf({ results: [measured("bits-ts", [9, 9]), measured("bits-wasm", [1, 1])] })).toEqual([]);
  });
});

const PAIR = { from: 8, to: 8, engines: ["bits-ts", "bits-wasm"], threads: 1, budgetSeconds: 1 };

test("runs are interleaved, and the warm-up is not kept", async () => {
  const runtime = scripted(({ engine }, turn) => ({ count: 92n, ms: turn <= 2 ? 500 : engine === "bits-ts" ? 2 : 1 }));
  const { results } = await timeSizes(runtime, PAIR);
  expect(runtime.asked.slice(0, 6).join()).toBe("bits-ts,bits-wasm,bits-wasm,bits-ts,bits-ts,bits-wasm");
  expect(results.map(({ samplesMs }) => samplesMs)).toEqual([steady(2), steady(1)]);
});

test("a count that differs stops the comparison", async () => {
  const runtime = scripted((_, turn) => ({ count: turn === 7 ? 91n : 92n, ms: 1 }));
  await expect(timeSizes(runtime, PAIR)).rejects.toMatchObject({
    reason: {
      key: "compare_disagree",
      params: { n: 8, first: named("bits-ts"), one: 92n, second: named("bits-wasm"), other: 91n },
    },
  });
});

test("the budget drops a slow engine from the larger sizes only", async () => {
  const runtime = scripted(({ engine, n }) => ({ count: COUNTS[n], ms: engine === "bits-ts" ? 900 : 1 }));
  const { results, dropped } = await timeSizes(runtime, { ...PAIR, to: 10 });
  expect(results.map(({ engine, n }) => `${engine} ${n}`).join()).toBe(
    "bits-ts 8,bits-wasm 8,bits-wasm 9,bits-wasm 10",
  );
  expect(dropped).toMatchObject([{ engine: "bits-ts", n: 9 }]);
});

test("a size out of every engine's reach runs nothing", async () => {
  const runtime = newRuntime();
  const { results, dropped } = await timeSizes(runtime, { from: 30, to: 32, budgetSeconds: 10 });
  expect([results, runtime.threads, dropped.length]).toEqual([[], [], 8]);
});

test("without WASM no TypeScript time passes for a WASM one", async () => {
  const runtime = scripted(({ engine }) => ({ count: 4n, ms: engine.length }), WITHOUT_WASM);
  const { results, wasm } = await timeSizes(runtime, { from: 6, to: 6, threads: 1, budgetSeconds: 1 });
  expect(results.map(({ engine }) => engine)).toEqual(["arrays-ts", "bits-ts"]);
  expect(wasm).toEqual({ problem: (await runtime.wasm()).problem });
});

test("the CSV keeps a user agent as text", () => {
  const csv = csvReport(
    { results: [measured("split", steady(1.23456))], dropped: [] },
    { platform: '=A1, "x"', cores: 2 },
  );
  expect(csv.split("\n")[1]).toBe(`12,split,1,14200,1.235,1.235,1.235,7,"'=A1, ""x""",2,false,`);
});

test.each([
  [12.34, 12.2, 12.5, "12 to 13 ms"],
  [1.2, 1.2, 1.2, "1.2 ms"],
  [47, 41.5, 58.2, "41 to 59 ms"],
  [47, 23.4, 171, "20 to 180 ms"],
  [5560, 5510, 5630, "5.5 to 5.7 s"],
  [0, 0, 1, "0 to 1 ms"],
])("a time of %f ms, between %f and %f, is shown as %s", (medianMs, lowMs, highMs, text) => {
  expect(say(timeOf({ medianMs, lowMs, highMs }))).toBe(text);
});

describe("a busy machine", () => {
  test.each([
    ["a fine clock that never pauses", [0.1], 0],
    ["a pause of 6 ms after each 2 ms", [0.5, 0.5, 0.5, 0.5, 6], 0.75],
    ["a clock that ticks in whole milliseconds", [0, 0, 1], 0],
    ["a pause on such a clock", [0, 1, 1, 1, 1, 4], 0.5],
    ["a clock that is blurred to 16 ms", [0, 0, 16], 0],
  ])("is told from %s", (_, steps, share) => {
    let [time, readings] = [0, -1];
    const { ms, lostMs } = watchClock(32, () => (time += steps[readings++ % steps.length] ?? 0));
    expect(lostMs / ms).toBe(share);
  });

  // Short runs slip between other programs' turns and long ones do not, so a wrong ratio can be a steady one.
  const skewed = ({ engine }) => ({ count: 92n, ms: engine === "bits-ts" ? 42.3 : 10 });

  test("gets no single figure for a steady ratio, and is said to be busy", async () => {
    const comparison = await timeSizes(scripted(skewed, undefined, 60), PAIR);
    const [{ worth, sentence }] = answersOf(comparison);
    expect([worth, sentence.params.speed.params]).toMatchObject(["rough", { form: "range", low: "1.6", high: "11" }]);
    expect(busySentence(comparison).params).toEqual({ percent: 60 });
  });

  test("is said to be busy even if only one engine is timed", async () => {
    const comparison = await timeSizes(scripted(skewed, undefined, 30), { ...PAIR, engines: ["split"] });
    expect(busySentence(comparison).params).toEqual({ percent: 30 });
  });

  test("gets no extra rounds that could not help", async () => {
    const uneven = (_, turn) => ({ count: 92n, ms: 10 + (turn % 3) });
    const { results } = await timeSizes(scripted(uneven, undefined, 60), PAIR);
    expect(results.map(({ samplesMs }) => samplesMs.length)).toEqual([7, 7]);
  });

  test("is not said of one that loses a few hundredths of its time", async () => {
    const comparison = await timeSizes(scripted(skewed, undefined, 5), PAIR);
    expect([busySentence(comparison), verdictOf(findingsOf(comparison)[0]).params.value]).toEqual([undefined, "4.2"]);
  });
});

describe("extra rounds", () => {
  const lengths = ({ results }) => results.map(({ samplesMs }) => samplesMs.length);
  /** bits-wasm takes 10 ms, and bits-ts takes these times in turn, then 15 ms. */
  const noisy = (times) =>
    scripted(({ engine, n }) => ({ count: COUNTS[n], ms: engine === "bits-ts" ? (times.shift() ?? 15) : 10 }));

  test("go on until the spreads part", async () => {
    const comparison = await timeSizes(noisy([15, 9, 9]), PAIR);
    expect(lengths(comparison)).toEqual([9, 9]);
    expect(findingsOf(comparison)).toMatchObject([{ ratio: 1.5, tie: false }]);
  });

  test("stop at three times as many, and are spent only on the size that a finding comes from", async () => {
    const comparison = await timeSizes(noisy(Array.from(Array(99), (_, turn) => (turn % 2 ? 5 : 20))), {
      ...PAIR,
      to: 9,
    });
    expect(lengths(comparison)).toEqual([7, 7, 21, 21]);
    expect(findingsOf(comparison)).toMatchObject([{ n: 9, tie: true, noisy: true }]);
  });
});

describe("threads", () => {
  const at = (n, singleMs, manyMs) => [
    measured("bits-wasm", steady(singleMs), { n }),
    measured("bits-wasm", steady(manyMs), { n, threads: 8 }),
  ];
  const tiny = { results: at(4, 0.005, 0.4), messagesMs: 0.4 };

  test("are not judged where messages are most of the run, and that cost is said", () => {
    expect(findingsOf(tiny)).toEqual([]);
    expect(costSentences(tiny)).toMatchObject([
      { key: "compare_messages", params: { time: { params: { amount: "0.4 ms" } } } },
    ]);
  });

  test("get a size where they matter, within the budget", () => {
    expect([10, 0.05, 0.001].map((budget) => nextThreadHeat(tiny, budget)?.n)).toEqual([14, 13, undefined]);
    const followed = { ...tiny, threadResults: at(14, 100, 20) };
    expect(nextThreadHeat(followed, 10)).toBeUndefined();
    expect(findingsOf(followed)).toMatchObject([{ cause: "Threads", n: 14, ratio: 5 }]);
  });
});

describe("the default budget", () => {
  /** Runs the page's default on a made-up machine, and adds up the seconds that its samples would take. */
  async function byDefault(choices, slowness = 1) {
    let seconds = 0;
    const runtime = scripted(({ engine, n, minMs }) => {
      const ms = 1000 * slowness * expectedSeconds({ engine, threads: 1 }, n, [], 1);
      seconds += Math.max(ms, minMs) / 1000;
      return { count: COUNTS[n], ms };
    });
    const request = { ...choices, threads: 1 };
    const budgetSeconds = defaultBudget(request, entrantsOf(request, 1, true));
    const { results, dropped } = await timeSizes(runtime, { ...request, budgetSeconds });
    return { seconds, dropped, last: results.at(-1)?.n };
  }

  test.each([0.25, 0.5, 1, 2, 4])("ends a run within ten seconds on a machine %f times as slow", async (slowness) => {
    for (const to of [13, 16, 24]) expect((await byDefault({ from: 11, to }, slowness)).seconds).toBeLessThan(10);
  });

  test("lets the slowest engine count the size that the page opens at, on a machine ten times as slow", async () => {
    expect((await byDefault({ from: 7, to: 12 }, 10)).dropped).toEqual([]);
  });

  test("makes a run whose length is foretold", async () => {
    const request = { from: 11, to: 16, threads: 1 };
    const entrants = entrantsOf(request, 1, true);
    const foretold = expectedRunSeconds({ ...request, budgetSeconds: defaultBudget(request, entrants) }, entrants, 1);
    expect(Math.abs(foretold - (await byDefault(request)).seconds)).toBeLessThan(4);
  });

  test("reaches n = 16, and lets fewer engines go further", async () => {
    expect((await byDefault({ from: 11, to: 16 })).last).toBe(16);
    expect((await byDefault({ from: 11, to: 16, engines: ["arrays-ts"] })).last).toBe(14);
  });

  test("lets the quickest engine count a large first size, unless that is out of reach", async () => {
    expect((await byDefault({ from: 18, to: 18 })).last).toBe(18);
    expect((await byDefault({ from: 30, to: 32 })).last).toBeUndefined();
  });
});

describe("the price", () => {
  const priced = (compileMs, wasmMs = 2) => ({
    results: [
      measured("bits-ts", steady(1), { n: 11 }),
      measured("bits-wasm", steady(0.5), { n: 11 }),
      measured("bits-ts", steady(4)),
      measured("bits-wasm", steady(wasmMs)),
    ],
    prices: [
      { engine: "bits-ts", gzipBytes: 200, startUp: spreadOf([1]) },
      { engine: "bits-wasm", gzipBytes: 350, startUp: spreadOf([compileMs + 0.25]) },
    ],
  });

  test.each([
    [0.5, 2, 8],
    [1, 2, 11],
    [2.5, 2, 12],
    [3, 2, null],
    [3, 4, null],
  ])("a compile of %f ms, with runs of %i ms against 4 at n = 12, is paid back at %s", (compileMs, wasmMs, n) => {
    const comparison = priced(compileMs, wasmMs);
    expect(paybackOf(findingsOf(comparison)[0], comparison)).toMatchObject({ extraBytes: 150, n });
  });

  test("is not paid back at a size whose saving a larger one fails to repeat", () => {
    const { results, prices } = priced(1);
    const noisy = [measured("bits-ts", steady(1), { n: 10 }), measured("bits-wasm", steady(0.1), { n: 10 })];
    const comparison = {
      prices,
      results: [...noisy, ...results.with(1, measured("bits-wasm", steady(0.9), { n: 11 }))],
    };
    expect(paybackOf(findingsOf(comparison)[0], comparison).n).toBe(12);
  });

  test("is put into words", () => {
    const [{ sentence, cost }] = answersOf(priced(2.5));
    expect(say(sentence)).toMatch(/WASM is worth it at n = 12: .* 2\.0 times as fast/);
    expect(say(cost.sentence)).toMatch(/150 bytes.* longer to start.* n = 12/);
    expect(JSON.stringify(answersOf(priced(3))[0].cost)).toContain("compare_no_payback");
    const drop = { engine: "bits-ts", threads: 1, n: 15, expectedSeconds: 0.72 };
    expect(say(dropSentence(drop))).toMatch(/TypeScript. is left out from n = 15.* 0.72 s/);
  });

  test("goes into Markdown with the answer, the machine and the link", () => {
    const comparison = priced(3);
    const text = markdownReport(comparison, { platform: "A `browser`", cores: 2 }, "http://localhost/#/compare", say);
    expect(text.split("\n")[0]).toBe(say(answersOf(comparison)[0].sentence));
    expect(text).toMatch(/\| --- \|\n\| .*2\.0.* \| 2\.0 ms \/ 4\.0 ms \|/);
    expect(text).toContain("| 200 | 350 |");
    expect(text).toMatch(/Queens \d\S+ · 2 .* · `A 'browser'`\n\n<http:/);
  });

  test("is of one search alone", () => {
    expect(Object.values(built).map(({ gzipBytes }) => gzipBytes > 100 && gzipBytes < 1000)).toEqual(
      Array(4).fill(true),
    );
    expect(readFileSync("assembly/search/bits.ts", "utf8")).toContain(sources["bits-wasm"]);
    expect(sources["arrays-ts"]).toMatch(/^export function walkArrays[^]*function isAttacked[^]*function mark[^]*}$/);
  });

  test("that cannot be measured costs no timing", async () => {
    const runtime = scripted(({ engine }) => ({ count: 92n, ms: engine === "bits-ts" ? 2 : 1 }));
    const comparison = await compare(runtime, PAIR, () => Promise.reject(new Error("no worker")));
    expect(findingsOf(comparison)).toMatchObject([{ ratio: 2 }]);
    expect(answersOf(comparison)).toMatchObject([{ worth: "faster", cost: undefined }]);
    expect(say(comparison.priceProblem)).toContain("no worker");
  });
});

describe("a peer", () => {
  const against = (runOf) =>
    timeSizes(
      scripted(({ n }) => ({ count: COUNTS[n], ms: 20 })),
      {
        ...PAIR,
        to: 10,
        engines: ["bits-wasm"],
        peers: [{ name: "peer", command: "mine {n}", run: async (n) => runOf(n) }],
      },
    );
  const printing = (output, ms = 15) => ({ ms, status: 0, output, errors: "" });

  test("is judged without its start-up", async () => {
    const comparison = await against((n) => (n === 1 ? printing("?", 5) : printing(`n=${n}: ${COUNTS[n]}.\n`)));
    expect(comparison.peers[0].startUpMs).toBe(5);
    expect(findingsOf(comparison)).toMatchObject([{ cause: "Native", n: 10, ratio: 0.5, tie: false }]);
  });

  test("that does little but start is not judged", async () => {
    const comparison = await against((n) => printing(String(COUNTS[n])));
    expect(findingsOf(comparison)).toMatchObject([{ noisy: true }]);
  });

  test.each([
    [printing("3520"), "peer_wrong", { printed: '"3520"', count: 352n }],
    [printing("0.352 s"), "peer_wrong", { printed: '"0.352 s"' }],
    [printing("1,352"), "peer_wrong", { printed: '"1,352"' }],
    [{ ...printing("352"), status: 2, errors: "too large\n" }, "peer_failed", { status: 2, said: "too large" }],
    [undefined, "peer_too_slow", { seconds: 1 }],
  ])("is dropped for %j, and the engines go on", async (run, key, params) => {
    const { results, dropped } = await against((n) => (n === 9 ? run : printing(String(COUNTS[n]))));
    expect(dropped).toMatchObject([{ engine: "peer", n: 9, reason: { key, params } }]);
    expect(results.map(({ engine, n }) => `${engine} ${n}`).join()).toBe("bits-wasm 8,peer 8,bits-wasm 9,bits-wasm 10");
  });
});
