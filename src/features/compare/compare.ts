import { engineNamed } from "../../engines/registry.js";
import type { JobOptions, Progress } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { type Message, errorFrom, errorOf } from "../../text/index.js";
import { checkTotal, count } from "../count/index.js";
import { type Entrant, type Measurement, isSameEntrant, labelOf, spreadOf } from "./measurement.js";
import { type CompareRequest, checkRequest, entrantsOf } from "./request.js";
import { type Sample, sample } from "./sample.js";
import type { CompareTasks } from "./worker.js";

/** An entrant that sat out size `n` and all above it. */
export interface Drop extends Entrant {
  readonly n: number;
  /** Null when the size is past the engine's limit. */
  readonly expectedSeconds: number | null;
}

export interface Comparison {
  /** Fetching and compiling happen once, and are in none of the results. */
  readonly wasm: { readonly loadMs: number; readonly compileMs: number } | { readonly problem: Message };
  readonly results: readonly Measurement[];
  readonly dropped: readonly Drop[];
}

/** Comes after every round, and holds all that is measured so far. */
export interface CompareProgress {
  readonly comparison: Comparison;
  readonly n: number;
  readonly round: number;
  /** The time that this size still needs. */
  readonly secondsLeft: number;
}

export const ROUNDS = 7;
const SAMPLE_MS = 10;
/** An engine's warm-up at the first size: long enough for V8 to optimise it. */
const FIRST_WARM_UP_MS = 100;

export async function compare(
  runtime: Runtime,
  request: CompareRequest,
  options: JobOptions<CompareProgress> = {},
): Promise<Comparison> {
  checkRequest(request);
  return runtime.evenWithoutWasm(() => timeAll(runtime, request, options));
}

async function timeAll(
  runtime: Runtime,
  request: CompareRequest,
  { signal, onProgress }: JobOptions<CompareProgress>,
): Promise<Comparison> {
  const load = await runtime.wasm();
  const wasm = load.module ? { loadMs: load.loadMs, compileMs: load.compileMs } : { problem: load.problem };
  let entrants = entrantsOf(request, runtime.cores, load.module !== null);
  if (!load.module && entrants.length === 0) throw errorFrom("wasm-unavailable", load.problem);
  let comparison: Comparison = { wasm, results: [], dropped: [] };

  for (let n = request.from; n <= request.to && entrants.length > 0; n++) {
    const earlier = comparison.results;
    const expected = (entrant: Entrant): number => expectedSeconds(entrant, n, earlier, runtime.cores);
    const drops = entrants
      .map((entrant) => ({
        n,
        ...entrant,
        expectedSeconds: n > engineNamed(entrant.engine).maxSize ? null : expected(entrant),
      }))
      .filter((drop) => (drop.expectedSeconds ?? Infinity) > request.budgetSeconds || drop.expectedSeconds === null);
    entrants = entrants.filter((entrant) => !drops.some((drop) => isSameEntrant(drop, entrant)));
    comparison = { ...comparison, dropped: [...comparison.dropped, ...drops] };

    const roundSeconds = entrants.reduce((sum, entrant) => sum + expected(entrant), 0);
    onProgress?.({ comparison, n, round: 0, secondsLeft: (ROUNDS + 1) * roundSeconds });
    const warmUpMs = n === request.from ? FIRST_WARM_UP_MS : SAMPLE_MS;
    for await (const { round, results } of rounds(runtime, n, entrants, warmUpMs, signal)) {
      comparison = { ...comparison, results: [...earlier, ...results] };
      const secondsLeft = ((ROUNDS - round) * results.reduce((sum, { medianMs }) => sum + medianMs, 0)) / 1000;
      onProgress?.({ comparison, n, round, secondsLeft });
    }
  }
  return comparison;
}

/** The entrants take turns, and each round starts with another, so a slow spell hits them all alike. */
async function* rounds(
  runtime: Runtime,
  n: number,
  entrants: readonly Entrant[],
  warmUpMs: number,
  signal?: AbortSignal,
): AsyncGenerator<{ round: number; results: Measurement[] }> {
  const samples = entrants.map((): number[] => []);
  let agreed: { count: bigint; by: Entrant } | undefined;
  for (let round = 0; round <= ROUNDS; round++) {
    for (const turn of entrants.keys()) {
      const index = (turn + round) % entrants.length;
      const entrant = entrants[index];
      const timed = await time(runtime, entrant, n, round === 0 ? warmUpMs : SAMPLE_MS, signal);
      agreed ??= { count: timed.count, by: entrant };
      if (timed.count !== agreed.count) {
        const [first, second] = [agreed.by, entrant].map(labelOf);
        throw errorOf("failed", "compare_disagree", { n, first, one: agreed.count, second, other: timed.count });
      }
      checkTotal(n, timed.count);
      if (round > 0) samples[index] = [...samples[index], timed.ms];
    }
    if (round === 0 || !agreed) continue;
    const total = agreed.count;
    const results = entrants.map((entrant, index) => {
      const samplesMs = samples[index];
      return { n, ...entrant, count: total, ...spreadOf(samplesMs), samplesMs };
    });
    yield { round, results };
  }
}

function time(runtime: Runtime, entrant: Entrant, n: number, minMs: number, signal?: AbortSignal): Promise<Sample> {
  const { engine } = entrant;
  const pool = runtime[engineNamed(engine).pool ?? "interactive"].serving<CompareTasks>();
  if (entrant.threads === 1) return pool.run("time", { engine, n, minMs }, { signal });
  return sample(minMs, async () => (await count(runtime, { n, ...entrant }, { signal })).count);
}

/** Scales the entrant's last time on this machine, where it has one. */
function expectedSeconds(entrant: Entrant, n: number, earlier: readonly Measurement[], cores: number): number {
  const { typicalSeconds } = engineNamed(entrant.engine);
  const last = earlier.findLast((result) => isSameEntrant(result, entrant));
  if (!last) return typicalSeconds(n) / Math.min(entrant.threads, cores);
  return ((last.medianMs / 1000) * typicalSeconds(n)) / typicalSeconds(last.n);
}

/** Turns a comparison's reports into those of any job. */
export function overallProgress(
  { from, to }: CompareRequest,
  onProgress?: (progress: Progress) => void,
): (report: CompareProgress) => void {
  const start = performance.now();
  return ({ n, round, secondsLeft }) =>
    onProgress?.({
      done: (n - from + round / ROUNDS) / (to - from + 1),
      seconds: (performance.now() - start) / 1000,
      secondsLeft,
    });
}
