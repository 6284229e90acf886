// The time budget: the most seconds that one run may take. It decides which entrants are left out at each size.

import { engineNamed } from "../../engines/registry.js";
import { type Drop, type Entrant, type Measurement, isPeer, isSameEntrant } from "./measurement.js";
import type { CompareRequest } from "./request.js";
import { ROUNDS, SAMPLE_MS } from "./rounds.js";

/** What one round may take when no budget is given. A whole comparison then ends within about ten seconds. */
const SHORT_ROUND_SECONDS = 0.8;
const MAX_DEFAULT_SECONDS = 10;
/** The default budget where every engine usually counts the last size in half of it, so that none is left out. */
const WHOLE_RUN_SECONDS = 0.5;
/** About what a comparison spends on warming up, watching the clock, threads and prices. */
const OVERHEAD_SECONDS = 3;

/** Shares a short round among the entrants. It allows more if all can then finish, or if none could start otherwise. */
export function defaultBudget({ from, to }: { from: number; to: number }, entrants: readonly Entrant[]): number {
  const typical = (n: number): number[] => entrants.map((entrant) => expectedSeconds(entrant, n, [], 1));
  if (Math.max(...typical(to)) <= WHOLE_RUN_SECONDS / 2) return WHOLE_RUN_SECONDS;
  const share = SHORT_ROUND_SECONDS / entrants.length;
  // The tenth more is room for rounding.
  const needed = 1.1 * Math.min(...typical(from));
  const seconds = needed <= MAX_DEFAULT_SECONDS ? Math.max(share, needed) : share;
  return Number(seconds.toPrecision(2));
}

/**
 * How long one run will take: the entrant's measured time at the nearest size, grown as the engine's typical time grows.
 * Before anything is measured, it is the typical time. A peer is taken to grow as a search does.
 */
export function expectedSeconds(entrant: Entrant, n: number, known: readonly Measurement[], cores: number): number {
  const { typicalSeconds } = engineNamed(isPeer(entrant.engine) ? "bits-wasm" : entrant.engine);
  const [nearest] = known
    .filter((result) => isSameEntrant(result, entrant))
    .toSorted((a, b) => Math.abs(a.n - n) - Math.abs(b.n - n));
  if (!nearest) return typicalSeconds(n) / Math.min(entrant.threads, cores);
  return ((nearest.medianMs / 1000) * typicalSeconds(n)) / typicalSeconds(nearest.n);
}

/** How long a whole comparison will take on a typical machine. */
export function expectedRunSeconds(request: CompareRequest, entrants: readonly Entrant[], cores: number): number {
  let seconds = OVERHEAD_SECONDS;
  for (let n = request.from; n <= request.to; n++) {
    for (const entrant of except(entrants, dropsAt(n, entrants, [], request.budgetSeconds, cores)))
      seconds += (ROUNDS + 1) * Math.max(SAMPLE_MS / 1000, expectedSeconds(entrant, n, [], cores));
  }
  return seconds;
}

/** The entrants to leave out from size n. A peer is never among them: it runs until it goes over the budget. */
export function dropsAt(
  n: number,
  entrants: readonly Entrant[],
  known: readonly Measurement[],
  budgetSeconds: number,
  cores: number,
): Drop[] {
  return entrants
    .filter(({ engine }) => !isPeer(engine))
    .map((entrant) => ({
      n,
      ...entrant,
      expectedSeconds: n > engineNamed(entrant.engine).maxSize ? null : expectedSeconds(entrant, n, known, cores),
    }))
    .filter((drop) => drop.expectedSeconds === null || drop.expectedSeconds > budgetSeconds);
}

export function except(entrants: readonly Entrant[], dropped: readonly Drop[]): Entrant[] {
  return entrants.filter((entrant) => !dropped.some((drop) => isSameEntrant(drop, entrant)));
}
