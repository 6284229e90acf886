// What a comparison shows. Entrants are set against each other in pairs that differ in one thing, so that each ratio
// belongs to that thing.

import { undisturbed } from "./figures.js";
import {
  type Comparison,
  type Entrant,
  type Measurement,
  type Spread,
  alone,
  entrantsIn,
  isPeer,
  isSameEntrant,
  overlap,
} from "./measurement.js";

type Cause = "WASM" | "SIMD" | "Algorithm" | "Threads" | "GPU" | "Native";
type Gain = "arrays" | "bits" | "simd" | "masks" | "split" | "threads" | "gpu" | "native";

export interface Pair {
  readonly cause: Cause;
  readonly gain: Gain;
  readonly before: Entrant;
  readonly after: Entrant;
}

export interface Finding extends Pair {
  readonly n: number;
  /** How many times as fast `after` is. */
  readonly ratio: number;
  /** The least and the greatest ratio that the two spreads allow, with room for what other programs took. */
  readonly lowRatio: number;
  readonly highRatio: number;
  /** In a tie, neither side is shown to be faster. It is noisy if the sides are not shown to be alike either. */
  readonly tie: boolean;
  readonly noisy: boolean;
  /** The larger of its two sides' shares. */
  readonly busyShare: number;
}

type Evidence = Pick<Comparison, "results" | "threadResults" | "messagesMs" | "peers">;

/** The fewest samples for a finding. With fewer, noise would pass for a win. */
const MIN_SAMPLES = 5;
/** Threads are judged only on a run that takes so many times as long as their messages. */
export const MIN_MESSAGE_MULTIPLE = 5;
/** This stands in for the cost of messages until it has been measured. */
const USUAL_MESSAGES_MS = 1;
/** Times within this ratio are alike. Memory layout and clock speed alone move a time by as much. */
const CLOSE_RATIO = 1.05;

export function pairsAmong(entrants: readonly Entrant[]): Pair[] {
  const peers = entrants.filter(({ engine }) => isPeer(engine));
  const parallel = entrants.filter(({ threads }) => threads > 1);
  // A peer is set against the usual bit-mask search, and against the fastest engine.
  const rivals = entrants
    .filter(({ engine, threads }) => threads === 1 && !isPeer(engine))
    .filter(({ engine }, index, all) => engine === "bits-wasm" || index === all.length - 1);
  return [
    onOneThread("WASM", "arrays", "arrays-ts", "arrays-wasm"),
    onOneThread("WASM", "bits", "bits-ts", "bits-wasm"),
    onOneThread("SIMD", "simd", "arrays-wasm", "arrays-simd"),
    onOneThread("Algorithm", "masks", "arrays-wasm", "bits-wasm"),
    onOneThread("Algorithm", "split", "arrays-simd", "split"),
    ...parallel.map((after): Pair => ({ cause: "Threads", gain: "threads", before: alone(after.engine), after })),
    onOneThread("GPU", "gpu", "split", "split-gpu"),
    ...rivals.flatMap(({ engine }) => peers.map((peer) => onOneThread("Native", "native", peer.engine, engine))),
  ].filter(({ before, after }) => [before, after].every((side) => entrants.some((it) => isSameEntrant(it, side))));
}

function onOneThread(cause: Cause, gain: Gain, before: Entrant["engine"], after: Entrant["engine"]): Pair {
  return { cause, gain, before: alone(before), after: alone(after) };
}

/** Each finding is from the largest size at which both of its entrants were measured. */
export function findingsOf(evidence: Evidence): Finding[] {
  return judgePairs(pairsAmong(entrantsIn(evidence.results)), evidence);
}

/** The gains apart from WASM, for a reader. They share a baseline where they can, so that the fastest looks it. */
export function gainsOf(evidence: Evidence): Finding[] {
  const baseline = alone("arrays-wasm");
  const entrants = entrantsIn(evidence.results);
  const isTimed = (entrant: Entrant): boolean => entrants.some((it) => isSameEntrant(it, entrant));
  const pairs = pairsAmong(entrants)
    .filter(({ cause }) => cause !== "WASM")
    .map((pair) => (pair.gain === "split" && isTimed(baseline) ? { ...pair, before: baseline } : pair));
  return judgePairs(pairs, evidence);
}

/** The tuned search in TypeScript against the simple one in WASM. */
export function tuningAgainstWasm(evidence: Evidence): Finding | undefined {
  return judgePairs([onOneThread("Algorithm", "masks", "arrays-wasm", "bits-ts")], evidence).at(0);
}

function judgePairs(pairs: readonly Pair[], evidence: Evidence): Finding[] {
  const { results, threadResults = [], messagesMs = USUAL_MESSAGES_MS, peers } = evidence;
  return pairs.flatMap((pair) => {
    const isOfThreads = pair.cause === "Threads";
    const sides = sidesOf(pair, isOfThreads ? [...results, ...threadResults] : results);
    if (!sides || (isOfThreads && sides[0].medianMs < MIN_MESSAGE_MULTIPLE * messagesMs)) return [];
    const [before, after] = sides;
    const startUpMs = peers?.find(({ name }) => name === before.engine)?.startUpMs ?? 0;
    const facts = { ...pair, n: before.n, busyShare: Math.max(before.busyShare ?? 0, after.busyShare ?? 0) };
    if (isMostlyStartUp(before, startUpMs)) return [{ ...facts, ...judge(before, after), tie: true, noisy: true }];
    return [{ ...facts, ...judge(without(startUpMs, before), after) }];
  });
}

/** The pair's measurements at the largest size that has both. */
export function sidesOf(pair: Pair, results: readonly Measurement[]): [Measurement, Measurement] | undefined {
  const settled = results.filter(({ samplesMs }) => samplesMs.length >= MIN_SAMPLES);
  for (const before of settled.filter((result) => isSameEntrant(result, pair.before)).toReversed()) {
    const after = settled.findLast((result) => result.n === before.n && isSameEntrant(result, pair.after));
    if (after) return [before, after];
  }
  return undefined;
}

export function isMostlyStartUp({ medianMs, lowMs }: Spread, startUpMs: number): boolean {
  return medianMs < 2 * startUpMs || lowMs <= startUpMs;
}

function judge(before: Spread, after: Spread): Pick<Finding, "ratio" | "lowRatio" | "highRatio" | "tie" | "noisy"> {
  const [a, b] = [before, after].map(undisturbed);
  const ratio = a.medianMs / b.medianMs;
  const isClose = Math.max(ratio, 1 / ratio) < CLOSE_RATIO;
  const isSteady = [a, b].every(({ lowMs, highMs }) => highMs <= lowMs * CLOSE_RATIO ** 2);
  const tie = isClose || overlap(a, b);
  const range = { lowRatio: a.lowMs / b.highMs, highRatio: a.highMs / b.lowMs };
  return { ratio, ...range, tie, noisy: tie && !(isClose && isSteady) };
}

function without(ms: number, { medianMs, lowMs, highMs, busyShare }: Spread): Spread {
  return { medianMs: medianMs - ms, lowMs: lowMs - ms, highMs: highMs - ms, busyShare };
}
