// Estimates how long a count would take here, by timing a sample of its units on all its threads at once.

import { type Engine, type EngineName, methodFor } from "../../engines/engine.js";
import { type Plan, type UnitRange, shareOf } from "../../engines/plan.js";
import { type Subject, planFor } from "../../engines/plans.js";
import { runConcurrently } from "../../runtime/waiting.js";
import type { JobOptions } from "../../runtime/job.js";
import { ProgressMeter } from "../../runtime/progress-meter.js";
import { newJob } from "../../runtime/run-plan.js";
import type { Runtime } from "../../runtime/runtime.js";
import { laneFor } from "./hardware.js";
import { type CountRequest, prepare, shareLeft } from "./request.js";

export interface Estimate {
  readonly n: number;
  readonly engine: EngineName;
  /** The name of the GPU, for `split-gpu`. */
  readonly adapter?: string;
  readonly threads: number;
  /** For what is left of this shard. */
  readonly estimatedSeconds: number;
  readonly sampledUnits: number;
  /** Smaller than n where n's own units would take too long; the time is then scaled up. */
  readonly sampledSize: number;
}

const SAMPLES = { least: 8, most: 24, seconds: 5 };

export function estimate(runtime: Runtime, request: CountRequest, options: JobOptions = {}): Promise<Estimate> {
  return runtime.evenWithoutWasm(() => timeSamples(runtime, request, options));
}

async function timeSamples(runtime: Runtime, request: CountRequest, options: JobOptions): Promise<Estimate> {
  const { signal } = options;
  const prepared = await prepare(runtime, request);
  const { engine, adapter, threads, shortage, method, start } = prepared;
  if (shortage) runtime.tell(shortage);
  const lane = laneFor(runtime, engine);
  // A worker keeps one counter for a job, so each size is a job of its own.
  const jobs: number[] = [];
  const time = async (subject: Subject, range: UnitRange, abort = signal): Promise<number> => {
    jobs[subject.n] ??= newJob();
    const task = { job: jobs[subject.n], range, ...subject, engine: engine.name, gpu: request.gpu };
    return (await lane.run("count", task, { signal: abort, threads })).seconds;
  };
  const { subject, slowness, sampleSeconds } = await chooseSampling(engine, start.job, time);
  const sampled = methodFor(engine, subject);
  const { plan } = planFor(sampled, subject);
  const typical = sampled.typicalSeconds();
  const secondsEach = Math.max(sampleSeconds, (slowness * typical) / plan.units);
  const affordable = Math.floor(SAMPLES.seconds / secondsEach);
  const wanted = Math.max(SAMPLES.least, Math.min(SAMPLES.most, affordable));
  const ranges = samplesOf(plan, Math.max(wanted, threads), sampleSeconds / (slowness * typical));

  const meter = new ProgressMeter(ranges.length, (ranges.length * secondsEach) / threads, options);
  const wholes: number[] = [];
  const waiting = [...ranges];
  await runConcurrently(threads, signal, async (runSignal) => {
    // The first run of a worker is slow, until its code is compiled.
    if (ranges.length > 0) await time(subject, ranges[ranges.length >> 1], runSignal);
    for (let range = waiting.pop(); range; range = waiting.pop()) {
      wholes.push((await time(subject, range, runSignal)) / shareOf(plan, range));
      meter.add(1);
    }
  });
  meter.finish();
  lane.trim();
  const used = lane.threadsWithin(threads);
  const whole =
    (wholes.reduce((sum, seconds) => sum + seconds, 0) / Math.max(1, wholes.length)) *
    (typical > 0 ? method.typicalSeconds() / typical : 1);
  return {
    n: request.n,
    engine: engine.name,
    ...(adapter !== undefined && { adapter }),
    threads: used,
    estimatedSeconds: (whole * shareLeft(prepared)) / start.job.shard.count / used,
    sampledUnits: ranges.reduce((units, { from, to }) => units + to - from, 0),
    sampledSize: subject.n,
  };
}

/** What an estimate times. */
interface Sampling {
  readonly subject: Subject;
  /** The time of a count here, as a multiple of the engine's typical one. */
  readonly slowness: number;
  /** A sample also builds its tables, so it must be about as long as a range of the real count. */
  readonly sampleSeconds: number;
}

/** Counts a range, and gives its seconds. */
type Timer = (subject: Subject, range: UnitRange) => Promise<number>;

const MAX_UNIT_SECONDS = 1.5;
const SAMPLE_SECONDS = 0.15;
/** The size at which an unknown speed is first measured. Even a software adapter is quick there. */
const FIRST_PROBED_SIZE = 14;
const PROBE_GROWTH = 4;

/** Where an engine's speed is unknown, each size's measured speed chooses the next size. */
export async function chooseSampling(engine: Engine, job: Subject, time: Timer): Promise<Sampling> {
  const sampleSeconds = engine.rangeSeconds ?? SAMPLE_SECONDS;
  if (!engine.isSpeedUnknown) return { subject: quickSubject(engine, job, 1), slowness: 1, sampleSeconds };
  const { n } = job;
  let subject = { n: Math.min(n, FIRST_PROBED_SIZE - (n % 2)) };
  for (;;) {
    const slowness = await slownessAt(engine, subject, time, sampleSeconds);
    const next = quickSubject(engine, { n }, slowness);
    if (next.n <= subject.n) return { subject, slowness, sampleSeconds };
    subject = next;
  }
}

/** Spreads `count` ranges evenly over the plan's cost. Each has at most `share` of that, or else is one unit. */
export function samplesOf(plan: Plan, count: number, share: number): UnitRange[] {
  const ranges: UnitRange[] = [];
  for (let sample = 0, from = 0; sample < count && from < plan.units; sample++) {
    const middle = (sample + 0.5) / count - Math.min(share, 1 / count) / 2;
    while (from + 1 < plan.units && plan.shareBefore(from + 1) <= middle) from++;
    let to = from + 1;
    while (to < plan.units && shareOf(plan, { from, to: to + 1 }) <= Math.min(share, 1 / count)) to++;
    ranges.push({ from, to });
    from = to;
  }
  return ranges;
}

/** The job, or a smaller board with units that are quick enough. Odd and even sizes differ in cost, so it keeps the parity. */
function quickSubject(engine: Engine, { n, open }: Subject, slowness: number): Subject {
  const isQuick = (subject: Subject): boolean => {
    const method = methodFor(engine, subject);
    const { units } = planFor(method, subject).plan;
    return subject.n <= 2 || slowness * method.typicalSeconds() <= MAX_UNIT_SECONDS * Math.max(1, units);
  };
  let subject: Subject = { n, open };
  while (!isQuick(subject)) subject = { n: subject.open ? subject.n : subject.n - 2 };
  return subject;
}

/** Times ever longer ranges from the plan's middle, until one takes `enough` seconds to dwarf the GPU's fixed waits. */
async function slownessAt(engine: Engine, subject: Subject, time: Timer, enough: number): Promise<number> {
  const method = methodFor(engine, subject);
  const { plan } = planFor(method, subject);
  for (let share = 1 / plan.units; ; share *= PROBE_GROWTH) {
    const [range] = samplesOf(plan, 1, share);
    const seconds = await time(subject, range);
    if (seconds >= enough || share >= 1) return seconds / shareOf(plan, range) / method.typicalSeconds();
  }
}
