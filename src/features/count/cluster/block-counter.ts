import { type Engine, methodFor } from "../../../engines/engine.js";
import { type Plan, isSamePlan, shareOf } from "../../../engines/plan.js";
import { findPlan } from "../../../engines/plans.js";
import { engineNamed } from "../../../engines/registry.js";
import { newJob } from "../../../runtime/run-plan.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { type Message, VERSION, badInput, cancelled } from "../../../text/index.js";
import { describeJob } from "../checkpoint/checkpoint.js";
import { fallbackAfter, poolFor, requestAdapter } from "../hardware.js";
import { type ClusterCount, unitsOf } from "./facts.js";
import type { BlockResult } from "./store.js";

export interface WorkerMeans {
  /** It counts the blocks of its plan, for as long as it works. Others go to the engine that was submitted. */
  readonly engine: Engine;
  /** The adapter's name, or a part of it. */
  readonly gpu?: string;
  readonly threads: number;
  readonly onNotice: (notice: Message) => void;
}

interface Joined {
  readonly job: number;
  readonly submitted: Engine;
  readonly plan: Plan;
}

/** Counts blocks of any count on this machine. */
export class BlockCounter {
  private readonly runtime: Runtime;
  private readonly means: WorkerMeans;
  private readonly joined = new Map<string, Joined>();
  private own: Engine;

  constructor(runtime: Runtime, means: WorkerMeans) {
    this.runtime = runtime;
    this.means = means;
    this.own = means.engine;
  }

  async count(count: ClusterCount, block: number, signal: AbortSignal): Promise<BlockResult> {
    const { name, start } = count;
    if (!this.joined.has(name)) this.joined.set(name, join(count));
    const { job, submitted, plan } = this.joined.get(name)!;
    const engine = start.plan.name === this.own.planName ? this.own : submitted;
    const { n, open } = start.job;
    const { gpu, threads } = this.means;
    const task = { job, range: unitsOf(count, block), n, open, engine: engine.name, version: start.plan.version, gpu };
    const { sum, seconds } = await poolFor(this.runtime, engine)
      .run("count", task, { signal, threads: engine.maxThreads ?? threads })
      .catch((error: unknown) => this.handOver(error, engine));
    const adapter = (await requestAdapter(this.runtime, engine, gpu))?.name;
    const by = { queens: VERSION, engine: engine.name, adapter };
    return { sum, share: shareOf(plan, task.range), busySeconds: seconds, by };
  }

  /** The block then fails as any other might, and comes round again. */
  private handOver(error: unknown, failed: Engine): never {
    const { engine, notice } = fallbackAfter(error, failed);
    if (this.own === failed) this.means.onNotice(notice);
    this.own = engine;
    throw cancelled();
  }
}

function join({ start: { job, plan: wanted, engine: name } }: ClusterCount): Joined {
  const submitted = engineNamed(name);
  const { id: own, plan } = findPlan(methodFor(submitted, job).planName, job, wanted.version);
  if (isSamePlan(own, wanted)) return { job: newJob(), submitted, plan };
  const [theirs, ours] = [wanted, own].map((id) => `${id.name} ${id.version}`);
  throw badInput("cluster_other_plan", { job: describeJob(job), theirs, units: wanted.units, ours, own: own.units });
}
