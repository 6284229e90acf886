// Runs a comparison for the page, and holds its state. It times nothing while a count or a download runs.

import { type ReadonlySignal, type Signal, computed, signal } from "@preact/signals";
import { type CompareProgress, type CompareRequest, compare } from "../../features/compare/index.js";
import { type Runtime, sleep } from "../../runtime/index.js";
import { type Message, reasonOf } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { LatestJob, unlessAborted } from "../job-slot.js";
import { m } from "../language.js";
import { announce } from "../parts/announce.js";

/** Work that would spoil the times: a count or a download in this tab, or a long count in another. */
type OtherWork = "count" | "download" | "tab";

interface CompareState {
  readonly phase: "idle" | "waiting" | "running" | "finished" | "cancelled" | "failed";
  readonly request?: CompareRequest;
  readonly waitsFor?: OtherWork;
  readonly progress?: CompareProgress;
  readonly problem?: Message;
  readonly tabWasHidden?: boolean;
}

const POLL_MS = 250;

export class CompareModel {
  readonly state: Signal<CompareState> = signal({ phase: "idle" });
  private readonly runtime: Runtime;
  private readonly latest = new LatestJob();
  private readonly workHere: ReadonlySignal<OtherWork | undefined>;

  constructor({ runtime, router, counts, download }: Pick<AppModel, "runtime" | "router" | "counts" | "download">) {
    this.runtime = runtime;
    this.workHere = computed(() => {
      if (download.isRunning) return "download";
      return counts.some(([, count]) => count.state.value.phase === "counting") ? "count" : undefined;
    });
    this.workHere.subscribe((work) => work && this.beginAgain());
    router.address.subscribe(({ view }) => view !== "compare" && this.leave());
  }

  get isActive(): boolean {
    return ["waiting", "running"].includes(this.state.value.phase);
  }

  /** Starts as soon as no other work runs. */
  start(request: CompareRequest): void {
    this.state.value = { phase: "waiting", request };
    this.latest.run(
      async (abort) => {
        await this.waitForQuiet(abort);
        this.state.value = { phase: "running", request };
        const onProgress = unlessAborted(abort, (progress: CompareProgress) => {
          this.update({ progress });
          void isCountingInAnyTab().then(unlessAborted(abort, (isCounting) => isCounting && this.beginAgain()));
        });
        const comparison = await compare(this.runtime, request, inNewWorker, { signal: abort, onProgress });
        if (!abort.aborted)
          this.update({ phase: "finished", progress: { ...this.state.peek().progress!, comparison } });
      },
      (error) => this.update({ phase: "failed", problem: reasonOf(error) }),
    );
  }

  /** Stops the comparison, and keeps what it has measured. */
  cancel(): void {
    this.latest.cancel();
    this.update({ phase: "cancelled" });
  }

  noteHidden(): void {
    if (this.state.peek().phase === "running") this.update({ tabWasHidden: true });
  }

  private async waitForQuiet(abort: AbortSignal): Promise<void> {
    for (;;) {
      const isInAnyTab = await isCountingInAnyTab();
      abort.throwIfAborted();
      const waitsFor = this.workHere.peek() ?? (isInAnyTab ? "tab" : undefined);
      if (!waitsFor) return;
      this.update({ waitsFor });
      await sleep(POLL_MS);
    }
  }

  /** Other work has started, so the times so far are dropped, and the run waits for that work to end. */
  private beginAgain(): void {
    const { phase, request } = this.state.peek();
    if (phase === "running") this.start(request!);
  }

  /** Every other view works in ways that would spoil the times. */
  private leave(): void {
    if (!this.isActive) return;
    this.cancel();
    announce(m.compare_left());
  }

  private update(changes: Partial<CompareState>): void {
    if (this.isActive) this.state.value = { ...this.state.peek(), ...changes };
  }
}

/** A long count holds a lock, which count/saved-counts.ts names. Some browsers have no locks, or forbid them. */
async function isCountingInAnyTab(): Promise<boolean> {
  const locks = await globalThis.navigator?.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name?.startsWith("queens-count ")) ?? false;
}

/** The worker's script is in memory, so that no network is part of the time. */
function inNewWorker(expression: string): Promise<unknown> {
  const script = `${expression}.then((value) => postMessage(value), reportError)`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "Worker"));
    });
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
