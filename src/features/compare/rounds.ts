// Times the entrants at one size, in rounds.

import { engineNamed } from "../../engines/registry.js";
import type { Runtime } from "../../runtime/runtime.js";
import { errorOf } from "../../text/index.js";
import { checkTotal, count } from "../count/index.js";
import type { Watch } from "./clock.js";
import { type Pair, pairsAmong, sidesOf } from "./findings.js";
import {
  type Drop,
  type Entrant,
  type Measurement,
  type Sample,
  isSameEntrant,
  overlap,
  sample,
  spreadOf,
} from "./measurement.js";
import { type Peer, timePeer } from "./peer.js";
import { nameOf } from "./sentences.js";
import type { CompareTasks } from "./worker.js";

export const ROUNDS = 7;
export const MAX_ROUNDS = 3 * ROUNDS;
export const SAMPLE_MS = 10;
/** An engine's warm-up at the first size: long enough for V8 to optimise it. */
export const FIRST_WARM_UP_MS = 100;
/** How long the clock is watched after each round: several of the turns that a system gives its programs. */
const WATCH_MS = 15;
/** A quiet machine also loses a few hundredths of its time. */
const MIN_BUSY_SHARE = 0.1;
/** A thread that hardly ran must still leave a range that does not reach down to 0. */
const MAX_BUSY_SHARE = 0.9;

/** One size, and who is timed at it. */
export interface Heat {
  readonly n: number;
  /** Peers come last, as their counts are held against the engines'. */
  readonly entrants: readonly Entrant[];
  readonly warmUpMs: number;
  readonly peers?: readonly Peer[];
  readonly budgetSeconds: number;
  /** Whether the pair's finding will come from this size, so that more rounds are worth their time. */
  isDecidedHere(pair: Pair, results: readonly Measurement[]): boolean;
}

interface Round {
  readonly round: number;
  readonly results: readonly Measurement[];
  readonly dropped: readonly Drop[];
}

/** The entrants take turns, and each round starts with another, so a slow spell hits them all alike. */
export async function* rounds(runtime: Runtime, heat: Heat, signal?: AbortSignal): AsyncGenerator<Round> {
  const { n, peers, budgetSeconds } = heat;
  const samples = new Map(heat.entrants.map((entrant): [Entrant, number[]] => [entrant, []]));
  const dropped: Drop[] = [];
  const watches = new Map(heat.entrants.map(({ threads }): [number, Watch[]] => [threads, []]));
  let agreed: { count: bigint; by: Entrant } | undefined;
  let running = heat.entrants;
  for (let round = 0; round <= MAX_ROUNDS && running.length > 0; round++) {
    for (const turn of running.keys()) {
      const entrant = running[(turn + round) % running.length];
      const peer = peers?.find(({ name }) => name === entrant.engine);
      const timed = peer
        ? await timePeer(peer, n, agreed!.count, budgetSeconds, signal)
        : await timeEngine(runtime, entrant, n, round === 0 ? heat.warmUpMs : SAMPLE_MS, signal);
      if ("reason" in timed) {
        dropped.push({ n, ...entrant, expectedSeconds: null, reason: timed.reason });
        samples.delete(entrant);
        continue;
      }
      agreed ??= { count: timed.count, by: entrant };
      if (timed.count !== agreed.count) {
        const [first, second] = [agreed.by, entrant].map(nameOf);
        throw errorOf("failed", "compare_disagree", { n, first, one: agreed.count, second, other: timed.count });
      }
      checkTotal(n, timed.count);
      if (round > 0) samples.set(entrant, [...samples.get(entrant)!, timed.ms]);
    }
    running = [...samples.keys()];
    if (round === 0) continue;
    for (const [threads, seen] of watches) seen.push(...(await watchThreads(runtime, threads, signal)));
    const results = [...samples].map(([entrant, samplesMs]) => ({
      n,
      ...entrant,
      count: agreed!.count,
      ...spreadOf(samplesMs),
      busyShare: busyShareOf(watches.get(entrant.threads)!),
      samplesMs,
    }));
    yield { round, results, dropped };
    if (round >= ROUNDS) running = undecided(running, results, heat);
  }
}

/** One program that runs beside ours may leave one core free and not two, so each number of threads is watched. */
export function watchThreads(runtime: Runtime, threads: number, signal?: AbortSignal): Promise<Watch[]> {
  const lane = (threads === 1 ? runtime.interactive : runtime.counting).serving<CompareTasks>();
  const watch = (): Promise<Watch> => lane.run("watchClock", { minMs: WATCH_MS }, { signal });
  return Promise.all(Array.from({ length: Math.min(threads, runtime.cores) }, watch));
}

export function busyShareOf(watches: readonly Watch[]): number {
  const total = (part: keyof Watch): number => watches.reduce((sum, watch) => sum + watch[part], 0);
  const share = total("lostMs") / total("ms");
  return share < MIN_BUSY_SHARE ? 0 : Math.min(share, MAX_BUSY_SHARE);
}

/** More rounds narrow two spreads that overlap, but cannot show a gap that is less than what other programs took. */
function mayYetPart(a: Measurement, b: Measurement): boolean {
  const [quick, slow] = [a, b].toSorted((one, other) => one.medianMs - other.medianMs);
  return overlap(a, b) && slow.medianMs * (1 - (slow.busyShare ?? 0)) >= quick.medianMs;
}

/** The entrants that need another round, to be told from the other side of a pair. */
function undecided(entrants: readonly Entrant[], results: readonly Measurement[], heat: Heat): Entrant[] {
  const sides = pairsAmong(entrants)
    .filter((pair) => mayYetPart(...sidesOf(pair, results)!) && heat.isDecidedHere(pair, results))
    .flatMap(({ before, after }) => [before, after]);
  return entrants.filter((entrant) => sides.some((side) => isSameEntrant(side, entrant)));
}

export function timeEngine(
  runtime: Runtime,
  { engine: name, threads }: Entrant,
  n: number,
  minMs: number,
  signal?: AbortSignal,
): Promise<Sample> {
  const { name: engine, lane = "interactive" } = engineNamed(name);
  if (threads === 1) return runtime[lane].serving<CompareTasks>().run("time", { engine, n, minMs }, { signal });
  return sample(minMs, async () => (await count(runtime, { n, engine, threads }, { signal })).count);
}
