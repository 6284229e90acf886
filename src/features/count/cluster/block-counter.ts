// Counts blocks on this machine, and remembers the counts that its GPU had a hand in.

import { type Engine, methodFor } from "../../../engines/engine.js";
import { type Plan, isSamePlan, shareOf } from "../../../engines/plan.js";
import { findPlan } from "../../../engines/plans.js";
import { engineNamed } from "../../../engines/registry.js";
import { newJob } from "../../../runtime/run-plan.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { type Message, badInput, cancelled } from "../../../text/index.js";
import { describeJob } from "../checkpoint/checkpoint.js";
import { contributorNow } from "../checkpoint/contributor.js";
import { fallbackAfter, isWrongResult, laneFor, requestAdapter } from "../hardware.js";
import { type ClusterCount, unitsOf } from "./facts.js";
import type { BlockResult } from "./store.js";

export interface WorkerMeans {
  /** It counts the blocks of its plan, for as long as it works. Others go to the engine that was submitted. */
  readonly engine: Engine;
  /** The adapter's name, or a part of it. */
  readonly gpu?: string;
  readonly threads: number;
  /** The label that is recorded with its sums. */
  readonly machine?: string;
  readonly onNotice: (notice: Message) => void;
}

interface Joined {
  readonly job: number;
  readonly submitted: Engine;
  readonly plan: Plan;
}

export class BlockCounter {
  private readonly runtime: Runtime;
  private readonly means: WorkerMeans;
  private readonly joined = new Map<string, Joined>();
  /** It is short, as a user may have to type it. */
  readonly run: string = crypto.randomUUID().slice(0, 8);
  /** The names of the counts to which the GPU has given sums in this run. */
  private readonly countedOnGpu = new Set<string>();
  private own: Engine;
  private isGpuFaulty = false;

  constructor(runtime: Runtime, means: WorkerMeans) {
    this.runtime = runtime;
    this.means = means;
    this.own = means.engine;
  }

  /** The counts that must lose this run's sums. There are none until the GPU gives a wrong number. */
  get doubtedCounts(): string[] {
    return this.isGpuFaulty ? [...this.countedOnGpu] : [];
  }

  async count(count: ClusterCount, block: number, signal: AbortSignal): Promise<BlockResult> {
    const { name, start } = count;
    if (!this.joined.has(name)) this.joined.set(name, join(count));
    const { job, submitted, plan } = this.joined.get(name)!;
    const engine = start.plan.name === this.own.planName ? this.own : submitted;
    const { n, open } = start.job;
    const { gpu, threads, machine } = this.means;
    const task = { job, range: unitsOf(count, block), n, open, engine: engine.name, version: start.plan.version, gpu };
    const adapter = (await requestAdapter(this.runtime, engine, gpu))?.name;
    const { sum, seconds } = await laneFor(this.runtime, engine)
      .run("count", task, { signal, threads: engine.maxThreads ?? threads })
      .catch((error: unknown) => this.handOver(error, engine));
    if (engine.adapter) this.noteGpuResult(name);
    const by = contributorNow({ machine, engine: engine.name, adapter, run: engine.adapter && this.run });
    return { sum, share: shareOf(plan, task.range), busySeconds: seconds, by };
  }

  private noteGpuResult(name: string): void {
    // The GPU may have had this block in hand when it was caught.
    if (this.isGpuFaulty) throw cancelled();
    this.countedOnGpu.add(name);
  }

  /** The block then fails as any other might, and comes round again. */
  private handOver(error: unknown, failed: Engine): never {
    const { engine, notice } = fallbackAfter(error, failed);
    const isNewFault = isWrongResult(error) && !this.isGpuFaulty;
    if (this.own === failed || isNewFault) this.means.onNotice(notice);
    this.own = engine;
    this.isGpuFaulty ||= isNewFault;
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
