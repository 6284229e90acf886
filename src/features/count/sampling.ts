// Chooses what an estimate times: which size, and which of its units.

import { type Engine, methodFor } from "../../engines/engine.js";
import { type Plan, type UnitRange, shareOf } from "../../engines/plan.js";
import { type Subject, findPlan } from "../../engines/plans.js";

export interface Sampling {
  readonly subject: Subject;
  /** The time of a count here, as a multiple of the engine's typical one. */
  readonly slowness: number;
  /** A sample also builds its tables, so it must be about as long as a range of the real count. */
  readonly sampleSeconds: number;
}

/** Counts a range, and gives its seconds. */
export type Timer = (subject: Subject, range: UnitRange) => Promise<number>;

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

/** So many ranges, each with at most this share of the cost, or one unit. They are spread evenly over the cost. */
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
    const { units } = findPlan(method.planName, subject).plan;
    return subject.n <= 2 || slowness * method.typicalSeconds() <= MAX_UNIT_SECONDS * Math.max(1, units);
  };
  let subject: Subject = { n, open };
  while (!isQuick(subject)) subject = { n: subject.open ? subject.n : subject.n - 2 };
  return subject;
}

/** Times ever more of the plan's middle, until the waits are a small part of it. */
async function slownessAt(engine: Engine, subject: Subject, time: Timer, enough: number): Promise<number> {
  const method = methodFor(engine, subject);
  const { plan } = findPlan(method.planName, subject);
  for (let share = 1 / plan.units; ; share *= PROBE_GROWTH) {
    const [range] = samplesOf(plan, 1, share);
    const seconds = await time(subject, range);
    if (seconds >= enough || share >= 1) return seconds / shareOf(plan, range) / method.typicalSeconds();
  }
}
