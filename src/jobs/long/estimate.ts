// How long a count would take here, from units spread evenly over its estimated cost, run on all its threads at once.

import { type EngineName, type Subject, methodFor } from "../../engines/engine.js";
import { type Plan, type UnitRange, shareOf } from "../../engines/plan.js";
import { GPU_ENGINE } from "../../engines/registry.js";
import type { Runtime } from "../../workers/runtime.js";
import { type CountRequest, type Prepared, prepare, shareLeft } from "../count-request.js";
import type { JobOptions } from "../job.js";
import { runLanes } from "../lanes.js";
import { newJob } from "../run-plan.js";

export interface Estimate {
  readonly n: number;
  readonly engine: EngineName;
  readonly threads: number;
  /** For what is left of this shard. */
  readonly estimatedSeconds: number;
  readonly sampledUnits: number;
  /** Smaller than n where n's own units would take too long; the time is then scaled up. */
  readonly sampledSize: number;
}

const MAX_UNIT_SECONDS = 1.5;
/** A sample also builds its tables, so it must be about as long as a range of the real count. */
const SAMPLE_SECONDS = 0.15;
const SAMPLES = { least: 8, most: 24, seconds: 5 };

export async function estimate(
  runtime: Runtime,
  request: CountRequest,
  { signal, onProgress }: JobOptions = {},
): Promise<Estimate> {
  const prepared = await prepare(runtime, request);
  const { engine, threads, method, start } = prepared;
  const subject = sampledSubject(prepared);
  const sampled = methodFor(engine, subject);
  const plan = sampled.plan();
  const typical = sampled.typicalSeconds();
  const wanted = Math.max(SAMPLES.least, Math.min(SAMPLES.most, Math.floor((SAMPLES.seconds * plan.units) / typical)));
  const ranges = samplesOf(plan, Math.max(wanted, threads), SAMPLE_SECONDS / typical);

  const pool = engine === GPU_ENGINE ? runtime.gpu : runtime.pool;
  const job = newJob();
  const began = performance.now();
  const wholes: number[] = [];
  const waiting = [...ranges];
  await runLanes(threads, signal, async (laneSignal) => {
    const run = (range: UnitRange) =>
      pool.run("count", { job, range, ...subject, engine: engine.name }, { signal: laneSignal, threads });
    // The first run of a worker is slow, until its code is compiled.
    if (ranges.length > 0) await run(ranges[ranges.length >> 1]);
    for (let range = waiting.pop(); range; range = waiting.pop()) {
      wholes.push((await run(range)).seconds / shareOf(plan, range));
      const [done, seconds] = [wholes.length / ranges.length, (performance.now() - began) / 1000];
      onProgress?.({ done, seconds, secondsLeft: seconds / done - seconds });
    }
  });
  pool.trim();
  const whole =
    (wholes.reduce((sum, seconds) => sum + seconds, 0) / Math.max(1, wholes.length)) *
    (method.typicalSeconds() / typical);
  return {
    n: request.n,
    engine: engine.name,
    threads,
    estimatedSeconds: (whole * shareLeft(prepared)) / start.job.shard.count / threads,
    sampledUnits: ranges.reduce((units, { from, to }) => units + to - from, 0),
    sampledSize: subject.n,
  };
}

/** Odd and even sizes differ in cost, so a stand-in keeps the parity. */
function sampledSubject({ engine, start: { job } }: Prepared): Subject {
  const isQuick = (subject: Subject): boolean => {
    const method = methodFor(engine, subject);
    return method.typicalSeconds() <= MAX_UNIT_SECONDS * Math.max(1, method.plan().units);
  };
  let subject: Subject = { n: job.n, open: job.open };
  while (!isQuick(subject)) subject = { n: subject.open ? subject.n : subject.n - 2 };
  return subject;
}

function samplesOf(plan: Plan, count: number, share: number): UnitRange[] {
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
