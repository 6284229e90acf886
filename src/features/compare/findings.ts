// What a comparison shows. Each pair differs in one thing only, so its ratio belongs to that thing.

import type { EngineName } from "../../engines/engine.js";
import { engineNamed } from "../../engines/registry.js";
import { type Message, counted, message, roughTime } from "../../text/index.js";
import type { Drop } from "./compare.js";
import { type Entrant, type Measurement, isSameEntrant, isTie, labelOf } from "./measurement.js";

export type Cause = "WASM" | "SIMD" | "Algorithm" | "Threads" | "GPU";

export interface Finding {
  readonly cause: Cause;
  readonly n: number;
  readonly before: Entrant;
  readonly after: Entrant;
  /** How many times as fast `after` is. */
  readonly ratio: number;
  readonly tie: boolean;
}

const PAIRS: readonly (readonly [Cause, before: EngineName, after: EngineName])[] = [
  ["WASM", "arrays-ts", "arrays-wasm"],
  ["WASM", "bits-ts", "bits-wasm"],
  ["SIMD", "arrays-wasm", "arrays-simd"],
  ["Algorithm", "arrays-wasm", "bits-wasm"],
  ["Algorithm", "arrays-simd", "split"],
];

/** The fewest samples for a finding. With fewer, noise would pass for a win. */
const MIN_SAMPLES = 5;

/** Each finding is from the largest size at which both of its entrants were measured. */
export function findingsOf(results: readonly Measurement[]): Finding[] {
  const settled = results.filter(({ samplesMs }) => samplesMs.length >= MIN_SAMPLES);
  const parallel = settled
    .filter((result, index) => result.threads > 1 && settled.findIndex((r) => isSameEntrant(r, result)) === index)
    .map(({ engine, threads }) => ({ engine, threads }));
  return [
    ...PAIRS.map(([cause, before, after]) => findingOf(settled, cause, alone(before), alone(after))),
    ...parallel.map((entrant) => findingOf(settled, "Threads", alone(entrant.engine), entrant)),
    findingOf(settled, "GPU", alone("split"), alone("split-gpu")),
  ].filter((finding) => finding !== undefined);
}

export function verdictOf({ ratio, tie }: Finding): Message {
  if (tie) return message("compare_tie");
  const factor = Math.max(ratio, 1 / ratio);
  return message(ratio > 1 ? "compare_faster" : "compare_slower", { factor: factor.toFixed(factor < 10 ? 2 : 0) });
}

export function pairOf({ before, after, n }: Finding): Message {
  const against = before.engine === after.engine ? counted(1, "thread") : labelOf(before);
  return message("compare_pair", { after: labelOf(after), before: against, n });
}

export function dropSentence(drop: Drop): Message {
  const { n, expectedSeconds: seconds } = drop;
  const entrant = labelOf(drop);
  if (seconds === null) return message("compare_too_large", { entrant, n, max: engineNamed(drop.engine).maxSize });
  const time = seconds < 10 ? message("about", { amount: `${Number(seconds.toPrecision(2))} s` }) : roughTime(seconds);
  return message("compare_too_slow", { entrant, n, time });
}

function alone(engine: EngineName): Entrant {
  return { engine, threads: 1 };
}

function findingOf(results: Measurement[], cause: Cause, before: Entrant, after: Entrant): Finding | undefined {
  for (const first of results.filter((result) => isSameEntrant(result, before)).toReversed()) {
    const second = results.find((result) => result.n === first.n && isSameEntrant(result, after));
    if (!second) continue;
    return { cause, n: first.n, before, after, ratio: first.medianMs / second.medianMs, tie: isTie(first, second) };
  }
  return undefined;
}
