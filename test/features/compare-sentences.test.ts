// Reads the English report of made-up measurements as a person would, and checks each sentence by the figures shown.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as chinese from "#messages/zh-Hans";
import { answersOf, busySentence } from "../../src/features/compare/answers.js";
import { timeOf } from "../../src/features/compare/figures.js";
import { findingsOf } from "../../src/features/compare/findings.js";
import { spreadOf } from "../../src/features/compare/measurement.js";
import { verdictOf } from "../../src/features/compare/sentences.js";
import { say } from "../../src/text/message.js";

const between = (least, most) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => least * (most / least) ** (step / 1000));
const jitters = fc
  .tuple(fc.constantFrom(0.01, 0.05, 0.3, 3), fc.array(fc.nat(100), { minLength: 7, maxLength: 7 }))
  .map(([noise, steps]) => steps.map((step) => 1 + (noise * step) / 100));
const side = fc.record({ bytes: fc.integer({ min: 100, max: 900 }), startMs: between(0.2, 5), jitters });

const comparisons = fc
  .record({
    ms: between(0.01, 900),
    ratio: fc.oneof(between(0.3, 8), between(0.95, 1.5)),
    busyShare: fc.oneof(fc.constant(0), fc.constant(0), between(0.1, 0.9)),
    sides: fc.tuple(side, side),
    isPriced: fc.constantFrom(true, true, true, false),
  })
  .map(({ ms, ratio, busyShare, sides, isPriced }) => {
    const engines = ["arrays-ts", "arrays-wasm"];
    const spread = (index, least) => {
      const samplesMs = sides[index].jitters.map((jitter) => least * jitter);
      return { ...spreadOf(samplesMs), samplesMs, busyShare };
    };
    const results = [10, 11, 12].flatMap((n) =>
      engines.map((engine, index) => ({
        n,
        engine,
        threads: 1,
        ...spread(index, (ms * 5 ** (n - 11)) / ratio ** index),
      })),
    );
    const prices = engines.map((engine, index) => ({
      engine,
      gzipBytes: sides[index].bytes,
      startUp: spread(index, sides[index].startMs),
    }));
    return { results, prices: isPriced ? prices : undefined };
  });

const numbersIn = (text) => text.match(/\d[\d,]*(\.\d+)?/g).map((number) => Number(number.replaceAll(",", "")));

/** Reads "1.8 (1.7 to 1.9)", "1.2 to 3" or "1.2", whatever words stand between. */
function read(text) {
  const numbers = numbersIn(text).map((number) => number * (/ s\b/.test(text) ? 1000 : 1));
  const [low, high = low] = numbers.slice(-2);
  return { value: numbers.at(-3), low, high };
}
const shownTime = (spread) => read(say(timeOf(spread)));
const shownSpeed = (text) => read(text.slice(text.indexOf(":")));

function holds(check) {
  fc.assert(
    fc.property(comparisons, (comparison) => void check(answersOf(comparison)[0], comparison)),
    { seed: 33, numRuns: 250 },
  );
}

test("no figure has more digits than its range supports, and each range holds what was measured", () => {
  holds(({ sentence, sides, finding, worth }) => {
    const ratio = /as slow/.test(say(sentence)) ? 1 / finding.ratio : finding.ratio;
    const figures = sides.map((it) => [shownTime(it), it.medianMs]);
    if (worth !== "unsure") figures.push([shownSpeed(say(sentence)), ratio]);
    for (const [{ value, low, high }, measured] of figures) {
      for (const number of [value ?? low, low, high]) expect(number / Number(number.toPrecision(2))).toBeCloseTo(1, 9);
      expect(measured / low > 0.999999 && measured / high < 1.000001).toBe(true);
      if (value === undefined) continue;
      const lastDigit = 10 ** (Math.floor(Math.log10(value)) - 1);
      expect(low <= value && value <= high && high - low <= 5.001 * lastDigit).toBe(true);
    }
  });
});

test("each answer follows from the ratio, the times and the start-ups that are shown", () => {
  const met = new Set();
  holds(({ sentence, sides, cost, worth }, comparison) => {
    met.add(worth);
    const text = say(sentence);
    const [plain, wasm] = sides.map(shownTime);
    // An answer that cannot tell gives no ratio, so the reader has only the times.
    const { low, high } =
      worth === "unsure" ? { low: plain.low / wasm.high, high: plain.high / wasm.low } : shownSpeed(text);
    const [slow, quick] = /as slow/.test(text) ? [wasm, plain] : [plain, wasm];
    // The ratio is that of the two times, give or take its own rounding.
    expect(low).toBeLessThanOrEqual(slow.high / quick.low);
    expect(high).toBeGreaterThanOrEqual(slow.low / quick.high);

    const [plainStart, wasmStart] = cost?.table[2].slice(1).map((cell) => read(say(cell))) ?? [];
    const extra = wasmStart?.high - plainStart?.low;
    const isMadeUp = extra <= 0 || plain.low - wasm.high >= extra;
    const claims = [
      [/, WASM is worth it|gains little|wins at|is faster at/, low >= 1 && slow === plain],
      [/, WASM is worth it at n = 12:/, isMadeUp],
      [/if you count many times/, cost !== undefined && !isMadeUp],
      [/as slow/, low >= 1 && text.includes("not worth it")],
      [/no real difference/, low >= 0.85 && high <= 1.2],
      [/gains little/, high <= 1.4],
      [/by how much/, high > 2 * low],
      [/to tell whether/, low <= 1 && high >= 1],
      [/too busy/, busySentence(comparison) !== undefined],
      [/too uneven/, busySentence(comparison) === undefined],
    ];
    expect(claims.filter(([words, isTrue]) => words.test(text) && !isTrue)).toEqual([]);
  });
  expect([...met].toSorted().join()).toBe("faster,little,repeated,rough,same,slower,unsure,yes");
});

test("each sentence on the cost follows from its table", () => {
  holds(({ cost }, { results }) => {
    if (!cost) return;
    const text = say(cost.sentence);
    const [plainBytes, wasmBytes] = cost.table[1].slice(1).map(Number);
    expect(numbersIn(text)[0] * (/saves/.test(text) ? -1 : 1)).toBe(wasmBytes - plainBytes);
    const [plain, wasm] = cost.table[2].slice(1).map((cell) => read(say(cell)));
    expect(/longer to start/.test(text)).toBe(wasm.low > plain.high);
    expect(/It starts sooner/.test(text)).toBe(wasm.high < plain.low);
    const isMadeUpAt = (size) => {
      const [slow, quick] = results.filter(({ n }) => n === size).map(shownTime);
      return slow.low - quick.high >= wasm.high - plain.low;
    };
    const from = Number(/From n = (\d+)/.exec(text)?.[1] ?? 13);
    expect([10, 11, 12].filter((n) => n >= from && !isMadeUpAt(n))).toEqual([]);
    expect(/does not clearly/.test(text) && isMadeUpAt(12)).toBe(false);
  });
});

test("the Chinese has the same figures as the English", () => {
  const figures = (text) => (text.match(/[\d.,]*\d/g) ?? []).toSorted();
  holds(({ sentence, cost }, comparison) => {
    for (const said of [sentence, cost?.sentence ?? "", verdictOf(findingsOf(comparison)[0])])
      expect(figures(say(said, chinese))).toEqual(figures(say(said)));
  });
});
