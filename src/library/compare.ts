// The library's `compare`, which times the engines at one size.

import { dropSentence, overallProgress, timeSizes } from "../features/compare/index.js";
import { errorFrom } from "../text/index.js";
import { COMMON, NUMBER, argumentOf, optionsOf } from "./arguments.js";
import { runtime } from "./runtime.js";
import type { EngineName, Options } from "./types.js";

/** The options of `compare`. */
export interface CompareOptions extends Options {
  /** The engines to time. By default these are all but the GPU's. */
  readonly engines?: readonly EngineName[];
  /** Each engine is timed on one thread, and again on this many; 1 by default. */
  readonly threads?: number;
  /** An engine is left out where one run would take longer than this; 10 by default. */
  readonly budgetSeconds?: number;
}

/** How long one engine took to count. */
export interface Timing {
  /** The engine that counted. */
  readonly engine: EngineName;
  /** How many threads it used. */
  readonly threads: number;
  /** The number of solutions that it found. */
  readonly count: bigint;
  /** The median time of its runs. */
  readonly medianMs: number;
  /** The lower end of the spread of its runs. */
  readonly lowMs: number;
  /** The upper end of the spread of its runs. */
  readonly highMs: number;
  /** The share of the processor's time that other work took, or 0 if under a tenth. Above 0, the times are rough. */
  readonly busyShare: number;
}

/** Times the engines as they count the solutions of one size. */
export async function compare(size: number, options?: CompareOptions): Promise<Timing[]> {
  const {
    engines,
    threads = 1,
    budgetSeconds = 10,
    signal,
    onProgress,
  } = optionsOf(options, [...COMMON, "engines", "budgetSeconds"]);
  const n = argumentOf("The size", NUMBER, size);
  const request = { from: n, to: n, engines, threads, budgetSeconds };
  const { results, dropped } = await timeSizes(runtime(), request, {
    signal,
    onProgress: overallProgress(request, onProgress),
  });
  if (results.length === 0) throw errorFrom("bad-input", dropSentence(dropped.at(-1)!));
  return results.map(({ engine, threads: used, count, medianMs, lowMs, highMs, busyShare = 0 }) => ({
    engine: engine as EngineName,
    threads: used,
    count,
    medianMs,
    lowMs,
    highMs,
    busyShare,
  }));
}
