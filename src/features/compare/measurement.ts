// What a comparison measures: entrants, their samples and spreads, and the whole result.

import type { EngineName } from "../../engines/engine.js";
import { type Message, errorOf } from "../../text/index.js";

/** The name that another program is timed under: "peer", then "peer-2", and so on. */
export type PeerName = `peer${string}`;

/** What is timed: an engine on so many threads, or another program. */
export interface Entrant {
  readonly engine: EngineName | PeerName;
  readonly threads: number;
}

export interface Sample {
  readonly count: bigint;
  readonly ms: number;
}

export interface Spread {
  readonly medianMs: number;
  /** The spread: where the median may lie. Of seven samples, it leaves out the best and the worst. */
  readonly lowMs: number;
  readonly highMs: number;
  /** The share of the processor's time that other programs took meanwhile. It is 0 if that was too little to matter. */
  readonly busyShare?: number;
}

export interface Measurement extends Entrant, Spread {
  readonly n: number;
  readonly count: bigint;
  readonly samplesMs: readonly number[];
}

/** All that a comparison has measured. Its fields are those of the JSON report. */
export interface Comparison {
  /** Fetching and compiling happen once, and are in none of the results. */
  readonly wasm: { readonly loadMs: number; readonly compileMs: number } | { readonly problem: Message };
  readonly results: readonly Measurement[];
  readonly dropped: readonly Drop[];
  /** What a run on several threads spends on messages. A run on one is timed inside its worker. */
  readonly messagesMs?: number;
  /** Larger sizes, timed only to judge threads. */
  readonly threadResults?: readonly Measurement[];
  readonly peers?: readonly { readonly name: PeerName; readonly command: string; readonly startUpMs?: number }[];
  readonly prices?: readonly Price[];
  readonly priceProblem?: Message;
}

/** An entrant that is left out at size `n` and above. */
export interface Drop extends Entrant {
  readonly n: number;
  /** How long one run would have taken. It is null past the engine's limit, or if there is a `reason`. */
  readonly expectedSeconds: number | null;
  readonly reason?: Message;
}

/** What one search costs when it is all that a program holds. */
export interface Price {
  readonly engine: EngineName;
  readonly gzipBytes: number;
  /** From asking for a worker to its first result: the sum of the three below. */
  readonly firstResultMs: number;
  readonly startMs: number;
  /** Compiling and instantiating WASM. JavaScript is compiled as it first runs. */
  readonly compileMs: number;
  readonly firstRunMs: number;
  /** Compiling and the first run together. A worker's start is the same for every search, and is left out. */
  readonly startUp: Spread;
}

/** The mean time of a count, repeated for at least `minMs`, because browsers blur their clocks. */
export async function sample(minMs: number, countOnce: () => Promise<bigint>): Promise<Sample> {
  const start = performance.now();
  const count = await countOnce();
  let runs = 1;
  for (; performance.now() - start < minMs; runs++) {
    if ((await countOnce()) !== count) throw errorOf("failed", "compare_unsteady");
  }
  return { count, ms: (performance.now() - start) / runs };
}

export function spreadOf(samplesMs: readonly number[]): Spread {
  const sorted = samplesMs.toSorted((a, b) => a - b);
  const { length } = sorted;
  const last = length - 1;
  // The sign test's interval for a median, at 80 to 90%. So more rounds narrow the spread.
  const trimmed = length < 5 ? 0 : Math.max(1, Math.floor(length / 2 - 0.8 * Math.sqrt(length)));
  return {
    medianMs: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    lowMs: sorted[trimmed],
    highMs: sorted[last - trimmed],
  };
}

export function overlap(a: Spread, b: Spread): boolean {
  return a.highMs >= b.lowMs && b.highMs >= a.lowMs;
}

export function isPeer(name: Entrant["engine"]): name is PeerName {
  return name.startsWith("peer");
}

export function alone(engine: Entrant["engine"]): Entrant {
  return { engine, threads: 1 };
}

export function entrantsIn(results: readonly Entrant[]): Entrant[] {
  return results
    .filter((result, index) => results.findIndex((other) => isSameEntrant(other, result)) === index)
    .map(({ engine, threads }) => ({ engine, threads }));
}

export function sizesIn(results: readonly Measurement[]): number[] {
  return [...new Set(results.map(({ n }) => n))];
}

export function isSameEntrant(a: Entrant, b: Entrant): boolean {
  return a.engine === b.engine && a.threads === b.threads;
}
