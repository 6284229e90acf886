import type { EngineName } from "../../engines/engine.js";
import { type Message, message } from "../../text/index.js";

export interface Entrant {
  readonly engine: EngineName;
  readonly threads: number;
}

export interface Spread {
  readonly medianMs: number;
  /** The spread, without the single best and the single worst sample. */
  readonly lowMs: number;
  readonly highMs: number;
}

export interface Measurement extends Entrant, Spread {
  readonly n: number;
  readonly count: bigint;
  readonly samplesMs: readonly number[];
}

/** Medians within this ratio tie. Memory layout and clock speed alone move a time by as much. */
const TIE_RATIO = 1.05;

export function spreadOf(samplesMs: readonly number[]): Spread {
  const sorted = samplesMs.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const trimmed = sorted.length >= 5 ? 1 : 0;
  return {
    medianMs: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    lowMs: sorted[trimmed],
    highMs: sorted[last - trimmed],
  };
}

export function isTie(a: Spread, b: Spread): boolean {
  const [quicker, slower] = a.medianMs <= b.medianMs ? [a, b] : [b, a];
  return quicker.highMs >= slower.lowMs || slower.medianMs < quicker.medianMs * TIE_RATIO;
}

export function labelOf({ engine, threads }: Entrant): Message | string {
  return threads === 1 ? engine : message("entrant_threads", { engine, threads });
}

export function isSameEntrant(a: Entrant, b: Entrant): boolean {
  return a.engine === b.engine && a.threads === b.threads;
}
