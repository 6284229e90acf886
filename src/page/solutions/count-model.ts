import { type Signal, signal } from "@preact/signals";
import { MAX_SEARCH_SIZE } from "../../board/size.js";
import { type Checkpoint, describeJob, isFinished, unitsDoneIn } from "../../features/count/checkpoint/index.js";
import { DEFAULT_ENGINE, count, engineNamed, expectedSeconds, prepare, shareLeft } from "../../features/count/index.js";
import { type Progress, type Runtime, sleep } from "../../runtime/index.js";
import { badInput, reasonOf } from "../../text/errors.js";
import { message } from "../../text/message.js";
import { LatestJob } from "../latest-job.js";
import { CheckpointStore } from "./checkpoint-store.js";
import type { CountState, PageCountRequest } from "./count-state.js";
import { EngineChoice } from "./engine-choice.js";
import { type SavedCounts, browserCounts, keyOf } from "./saved-counts.js";

type Intent = "look" | "count" | "pause" | "cancel" | "restart";

/** Above this size a count takes minutes, so it waits to be asked for. */
const MAX_AUTOMATIC_SIZE = 20;
/** A count of less than this, for one thread, is not worth saving. */
const MIN_SAVED_SECONDS = 2;
const POLL_MS = 500;
/** Someone who is stepping through the sizes has moved on by then. */
const SETTLE_MS = 600;

export class CountModel {
  readonly state: Signal<CountState> = signal({ phase: "idle" });
  readonly checkpoints: CheckpointStore;
  readonly choice: EngineChoice;
  private readonly runtime: Runtime;
  private readonly latest = new LatestJob();
  private readonly results = new Map<string, CountState>();
  private request?: PageCountRequest;
  private key = "";

  constructor(runtime: Runtime, store: SavedCounts = browserCounts()) {
    this.runtime = runtime;
    this.choice = new EngineChoice(runtime);
    this.checkpoints = new CheckpointStore(store);
  }

  get n(): number | undefined {
    return this.request?.n;
  }

  get total(): bigint | undefined {
    const state = this.state.value;
    return state.phase === "counted" ? state.result.count : undefined;
  }

  get checkpoint(): Checkpoint | undefined {
    return this.checkpoints.remembered(this.key);
  }

  /** Turns to this count, or to none. Asking for the same one again leaves it as it is. */
  show(request?: PageCountRequest): void {
    if (nameOf(request) === nameOf(this.request)) return;
    this.request = request;
    this.choice.note.value = undefined;
    this.latest.cancel();
    this.state.value = this.results.get(nameOf(request)) ?? { phase: "idle" };
    if (!request) return;
    const { name, maxSize } = engineNamed(request.engine ?? DEFAULT_ENGINE);
    if (request.n <= maxSize) return this.act("look");
    const problem = message("count_too_large", { n: request.n, engine: name, max: maxSize, limit: MAX_SEARCH_SIZE });
    this.state.value = { phase: "refused", problem };
  }

  act(intent: Intent): void {
    const { request } = this;
    if (!request) return;
    if (intent !== "look") this.results.delete(nameOf(request));
    const starts = intent === "count" || intent === "restart" || (intent === "look" && request.n <= MAX_AUTOMATIC_SIZE);
    if (starts && !this.results.has(nameOf(request))) this.state.value = { phase: "counting" };
    this.latest.run(
      (abort) => this.follow(request, intent, starts, abort),
      (error) => (this.state.value = { phase: "failed", problem: reasonOf(error) }),
    );
  }

  /** Takes in a checkpoint from a file, unless the page has come further. `onKept` should turn to its count. */
  async adopt(checkpoint: Checkpoint, onKept: () => void): Promise<void> {
    const { job, engine } = checkpoint;
    if (job.open || job.unique || job.shard.count > 1) {
      throw badInput("checkpoint_not_plain", { job: describeJob(job) });
    }
    await prepare(this.runtime, { n: job.n, engine, resume: checkpoint });
    this.show();
    this.results.clear();
    const key = keyOf(checkpoint);
    const turn = await this.checkpoints.alone(key, async (keep) => {
      const known = await this.checkpoints.load(key);
      if (!known || unitsDoneIn(known) < unitsDoneIn(checkpoint)) keep(checkpoint);
    });
    onKept();
    if (!turn) throw badInput("checkpoint_locked");
  }

  private async follow(request: PageCountRequest, intent: Intent, starts: boolean, abort: AbortSignal): Promise<void> {
    const { runtime, checkpoints, choice } = this;
    const update = (state: CountState): void => void (abort.aborted || (this.state.value = state));
    // Laying out the units takes some 10 ms, so it gets a task apart from the drawing of a new size.
    await sleep(0);
    const fresh = await prepare(runtime, request);
    abort.throwIfAborted();
    const key = (this.key = keyOf(fresh.start));
    if (this.results.has(nameOf(request))) return;
    const isLong = fresh.method.typicalSeconds() >= MIN_SAVED_SECONDS;
    const doneIn = (start = fresh.start): number => 1 - shareLeft({ ...fresh, start });

    const run = async (
      resume?: Checkpoint,
      onCheckpoint?: (checkpoint: Checkpoint) => void,
    ): Promise<CountState | undefined> => {
      const wasSaved = resume !== undefined && isFinished(resume);
      const isBegun = resume !== undefined && resume.done.length > 0;
      if (!wasSaved && (!starts || (intent === "look" && isBegun))) return undefined;
      const onProgress = (progress: Progress): void => update({ phase: "counting", progress, isLong });
      const engine = wasSaved ? request.engine : await choice.engineFor(request, abort);
      const result = await count(
        runtime,
        { ...request, engine, resume },
        { signal: abort, onProgress, onCheckpoint, onNotice: (reason) => choice.giveUpGpu(reason) },
      );
      return { phase: "counted", result: wasSaved ? { ...result, seconds: resume.seconds } : result, isLong, wasSaved };
    };
    const runSaved = async (keep: (checkpoint: Checkpoint) => void): Promise<CountState | undefined> => {
      if (intent === "cancel" || intent === "restart") await checkpoints.forget(key);
      abort.throwIfAborted();
      return run(await checkpoints.load(key), keep);
    };
    let turn = isLong ? await checkpoints.alone(key, runSaved) : { result: await run() };
    while (!turn) {
      update({ phase: "elsewhere", done: doneIn(await checkpoints.load(key)) });
      await sleep(POLL_MS);
      abort.throwIfAborted();
      // When the other tab stops, this one shows its result, or offers to go on.
      [intent, starts] = ["look", false];
      turn = await checkpoints.alone(key, runSaved);
    }
    if (turn.result) {
      this.results.set(nameOf(request), turn.result);
      return update(turn.result);
    }

    const resume = checkpoints.remembered(key);
    const offer = { phase: "offered", done: doneIn(resume), wasCancelled: intent === "cancel" } as const;
    update({ ...offer, seconds: await expectedSeconds(runtime, { ...request, resume }), isMeasured: false });
    // Whoever stops a count wants the machine back.
    if (intent !== "look" || request.n <= MAX_AUTOMATIC_SIZE) return;
    await sleep(SETTLE_MS);
    update({
      ...offer,
      seconds: (1 - offer.done) * (await choice.quickest(request, abort)).estimatedSeconds,
      isMeasured: true,
    });
  }
}

function nameOf(request?: PageCountRequest): string {
  return request ? [request.n, request.engine ?? DEFAULT_ENGINE, request.threads, request.mayUseGpu].join() : "";
}
