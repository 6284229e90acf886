// Measures what WASM costs before it gains anything: its bytes, and the time to a first result.

import { engineNamed } from "../../engines/registry.js";
import type { Runtime } from "../../runtime/runtime.js";
import { checkTotal } from "../count/index.js";
import { type Watch, tickMs } from "./clock.js";
import { timeFigure } from "./figures.js";
import { type Finding, type Pair, sidesOf } from "./findings.js";
import { type Comparison, type Price, type Spread, sizesIn, spreadOf } from "./measurement.js";
import { ROUNDS, busyShareOf, watchThreads } from "./rounds.js";

/** Starts a worker, and gives the value that an asynchronous expression has there. */
export type InNewWorker = (expression: string) => Promise<unknown>;

/** One search, built alone by scripts/searches.js. Its script defines `countAt(n)`, or for WASM `load(bytes)`. */
interface BuiltSearch {
  readonly script: string;
  readonly wasm?: readonly number[];
  readonly gzipBytes: number;
}

export const FIRST_RUN_SIZE = 8;

interface FirstRun {
  readonly count: number;
  readonly compileMs: number;
  readonly firstRunMs: number;
}

export async function pricesOf(
  runtime: Runtime,
  pairs: readonly Pair[],
  inNewWorker: InNewWorker,
  signal?: AbortSignal,
): Promise<Price[]> {
  const { default: searches } = await import("#searches/built");
  const sides = pairs
    .flatMap(({ before, after }) => [before, after])
    .map(({ engine }) => ({ engine: engineNamed(engine).name, runs: [] as (FirstRun & { startMs: number })[] }));
  const watches: Watch[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    watches.push(...(await watchThreads(runtime, 1, signal)));
    for (const { engine, runs } of sides) {
      signal?.throwIfAborted();
      const expression = firstRunOf(searches[engine]);
      const start = performance.now();
      const run = (await inNewWorker(expression)) as FirstRun;
      runs.push({ ...run, startMs: performance.now() - start - run.compileMs - run.firstRunMs });
      checkTotal(FIRST_RUN_SIZE, BigInt(run.count));
    }
  }
  return sides.map(({ engine, runs }) => {
    const [startMs, compileMs, firstRunMs] = (["startMs", "compileMs", "firstRunMs"] as const).map(
      (part) => spreadOf(runs.map((run) => run[part])).medianMs,
    );
    const { gzipBytes } = searches[engine];
    const firstResultMs = startMs + compileMs + firstRunMs;
    const startUp = { ...startUpOf(runs), busyShare: busyShareOf(watches) };
    return { engine, gzipBytes, firstResultMs, startMs, compileMs, firstRunMs, startUp };
  });
}

/** A start-up lasts only a few ticks of a browser's clock, so it may be a tick longer or shorter than it reads. */
function startUpOf(runs: readonly FirstRun[]): Spread {
  const { medianMs, lowMs, highMs } = spreadOf(runs.map(({ compileMs, firstRunMs }) => compileMs + firstRunMs));
  const tick = tickMs();
  return { medianMs, lowMs: Math.max(0, lowMs - tick), highMs: highMs + tick };
}

function firstRunOf({ script, wasm }: BuiltSearch): string {
  // V8 reuses the code of bytes that it has seen, so each run's module ends in a custom section of its own.
  const unique = [0, 9, 0, ...crypto.getRandomValues(new Uint8Array(8))];
  return `(async () => {
    ${script}
    const bytes = new Uint8Array([${wasm ? [...wasm, ...unique] : ""}]);
    performance.now(); // Its first call is slow.
    const start = performance.now();
    const search = bytes.length > 0 ? await load(bytes) : countAt;
    const loaded = performance.now();
    const count = search(${FIRST_RUN_SIZE});
    return { count, compileMs: bytes.length > 0 ? loaded - start : 0, firstRunMs: performance.now() - loaded };
  })()`;
}

export interface Payback {
  readonly gain: Pair["gain"];
  readonly extraBytes: number;
  /** How much longer WASM's start-up is. */
  readonly extraMs: number;
  /**
   * The first timed size from which one count surely saves that much, or `FIRST_RUN_SIZE` if there is nothing to make
   * up. It is null if there is no such size, or WASM was not found to be faster.
   */
  readonly n: number | null;
}

/** The prices of a pair's TypeScript and WASM, once they are measured. */
export function pricesFor({ cause, before, after }: Pair, { prices = [] }: Comparison): [Price, Price] | undefined {
  const [plain, wasm] = [before, after].map(({ engine }) => prices.find((price) => price.engine === engine));
  return cause === "WASM" && plain && wasm ? [plain, wasm] : undefined;
}

/** It sets the least that a count may save against the most that the start-up may cost, by the ranges as shown. */
export function paybackOf(finding: Finding, comparison: Comparison): Payback | undefined {
  const { gain, ratio, tie } = finding;
  const [plain, wasm] = pricesFor(finding, comparison) ?? [];
  if (!plain || !wasm) return undefined;
  const extraMs = wasm.startUp.medianMs - plain.startUp.medianMs;
  const extra = { gain, extraBytes: wasm.gzipBytes - plain.gzipBytes, extraMs };
  if (tie || ratio < 1) return { ...extra, n: null };
  const mostExtraMs = timeFigure(wasm.startUp).high - timeFigure(plain.startUp).low;
  if (mostExtraMs <= 0) return { ...extra, n: FIRST_RUN_SIZE };
  let from: number | null = null;
  for (const size of sizesIn(comparison.results).filter((n) => n <= finding.n)) {
    const atSize = comparison.results.filter(({ n }) => n === size);
    const [slow, quick] = sidesOf(finding, atSize)!.map(timeFigure);
    if (slow.low - quick.high >= mostExtraMs) from ??= size;
    else from = null;
  }
  return { ...extra, n: from };
}
