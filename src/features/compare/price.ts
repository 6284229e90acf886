// What WASM costs before it gains anything: bytes, and the time to a first result.

import { MAX_SEARCH_SIZE } from "../../board/index.js";
import { engineNamed } from "../../engines/registry.js";
import { checkTotal } from "../count/index.js";
import type { Comparison, Price } from "./comparison.js";
import type { Finding } from "./findings.js";
import { expectedSeconds } from "./forecast.js";
import { spreadOf } from "./measurement.js";
import type { Pair } from "./pairs.js";

/** One search, built alone by scripts/searches.js. Its script defines `search.count`, or `search.load` for WASM. */
export interface BuiltSearch {
  readonly script: string;
  readonly wasm?: readonly number[];
  readonly gzipBytes: number;
}

export interface PriceTools {
  searches(): Promise<Readonly<Record<string, BuiltSearch>>>;
  /** Gives the value of an asynchronous expression, from a new worker. */
  evaluate(expression: string): Promise<unknown>;
}

export const FIRST_RUN_SIZE = 8;
const ROUNDS = 5;

interface FirstRun {
  readonly count: number;
  readonly compileMs: number;
  readonly firstRunMs: number;
}

export async function pricesOf(pairs: readonly Pair[], tools: PriceTools, signal?: AbortSignal): Promise<Price[]> {
  const searches = await tools.searches();
  const sides = pairs
    .flatMap(({ before, after }) => [before, after])
    .map(({ engine }) => ({ engine: engineNamed(engine).name, runs: [] as (FirstRun & { startMs: number })[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { engine, runs } of sides) {
      signal?.throwIfAborted();
      const expression = firstRunOf(searches[engine]);
      const start = performance.now();
      const run = (await tools.evaluate(expression)) as FirstRun;
      runs.push({ ...run, startMs: performance.now() - start - run.compileMs - run.firstRunMs });
      checkTotal(FIRST_RUN_SIZE, BigInt(run.count));
    }
  }
  return sides.map(({ engine, runs }) => {
    const [startMs, compileMs, firstRunMs] = (["startMs", "compileMs", "firstRunMs"] as const).map(
      (part) => spreadOf(runs.map((run) => run[part])).medianMs,
    );
    const { gzipBytes } = searches[engine];
    return { engine, gzipBytes, firstResultMs: startMs + compileMs + firstRunMs, startMs, compileMs, firstRunMs };
  });
}

function firstRunOf({ script, wasm }: BuiltSearch): string {
  // V8 reuses the code of bytes that it has seen, so each run's module ends in a custom section of its own.
  const unique = [0, 9, 0, ...crypto.getRandomValues(new Uint8Array(8))];
  return `(async () => {
    ${script}
    const bytes = new Uint8Array([${wasm ? [...wasm, ...unique] : ""}]);
    performance.now(); // Its first call is slow.
    const start = performance.now();
    const countAt = bytes.length > 0 ? await search.load(bytes) : search.count;
    const loaded = performance.now();
    const count = countAt(${FIRST_RUN_SIZE});
    return { count, compileMs: bytes.length > 0 ? loaded - start : 0, firstRunMs: performance.now() - loaded };
  })()`;
}

export interface Payback {
  readonly gain: Pair["gain"];
  readonly extraBytes: number;
  /** How much later WASM's first result comes. A worker's start is the same for both, and is left out. */
  readonly extraMs: number;
  /** The size from which one run makes that up. Null if WASM was not found to be faster. */
  readonly n: number | null;
}

export function paybackOf(finding: Finding, { prices = [], results }: Comparison): Payback | undefined {
  const { gain, before, after, ratio, tie } = finding;
  const [plain, wasm] = [before, after].map(({ engine }) => prices.find((price) => price.engine === engine));
  if (finding.cause !== "WASM" || !plain || !wasm) return undefined;
  const extraMs = wasm.compileMs + wasm.firstRunMs - plain.firstRunMs;
  const extra = { gain, extraBytes: wasm.gzipBytes - plain.gzipBytes, extraMs };
  if (tie || ratio < 1) return { ...extra, n: null };
  if (extraMs <= 0) return { ...extra, n: FIRST_RUN_SIZE };
  const savedMs = (n: number): number => 1000 * expectedSeconds(before, n, results, 1) * (1 - 1 / ratio);
  let n = FIRST_RUN_SIZE + 1;
  while (n < MAX_SEARCH_SIZE && savedMs(n) < extraMs) n++;
  return { ...extra, n };
}
