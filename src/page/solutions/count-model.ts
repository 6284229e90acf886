import { type Signal, signal } from "@preact/signals";
import { MAX_SEARCH_SIZE } from "../../board/index.js";
import {
  type Checkpoint,
  checkWhole,
  describeJob,
  isFinished,
  unitsDoneIn,
} from "../../features/count/checkpoint/index.js";
import { DEFAULT_ENGINE, count, engineNamed, expectedSeconds, prepare, shareLeft } from "../../features/count/index.js";
import { type Progress, type Runtime, sleep } from "../../runtime/index.js";
import { type Message, badInput, message, reasonOf } from "../../text/index.js";
import { LatestJob } from "../latest-job.js";
import { CheckpointStore, type Keep } from "./checkpoint-store.js";
import { type Answer, type CountEvent, type CountState, nextState } from "./count-state.js";
import { EngineChoice } from "./engine-choice.js";
import type { PageCountRequest } from "./requests.js";
import { type SavedCounts, browserCounts, keyOf } from "./saved-counts.js";

/** What is asked of a count. `look` only shows what is saved, and `begin` also counts if nothing is. */
type Intent = "look" | "begin" | "count" | "pause" | "cancel" | "restart";

/** One intent, as it is carried out. */
interface Run {
  readonly request: PageCountRequest;
  readonly intent: Intent;
  readonly abort: AbortSignal;
  /** The count's key in storage. */
  readonly key: string;
  readonly isLong: boolean;
  shareDone(checkpoint?: Checkpoint): number;
}

const STARTING: readonly Intent[] = ["begin", "count", "restart"];
/** The largest size that is counted unasked. Above it a count takes minutes. */
const MAX_AUTOMATIC_SIZE = 20;
/** The time on one thread from which a count is long, and is saved. */
const MIN_SAVED_SECONDS = 2;
/** How often to look at a count that another tab has. */
const POLL_MS = 500;
/** How long to wait before sampling, so that stepping through sizes starts no work. */
const DEBOUNCE_MS = 600;

/** Does the work of the page's count, and reports it as the events of count-state.ts. */
export class CountModel {
  readonly state: Signal<CountState> = signal({ phase: "idle" });
  readonly checkpoints: CheckpointStore;
  readonly choice: EngineChoice;
  private readonly runtime: Runtime;
  private readonly latest = new LatestJob();
  private readonly answers = new Map<string, Answer>();
  /** The whole time of each count, by its last sample or run. */
  private readonly measured = new Map<string, number>();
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

  get isRunningLong(): boolean {
    const state = this.state.value;
    return state.phase === "counting" && state.isLong === true;
  }

  get checkpoint(): Checkpoint | undefined {
    return this.checkpoints.remembered(this.key);
  }

  /** Switches to this count, or to none. Asking for the same one again leaves it as it is. */
  show(request?: PageCountRequest): void {
    if (nameOf(request) === nameOf(this.request)) return;
    this.request = request;
    this.choice.note.value = this.checkpoints.problem.value = undefined;
    this.latest.cancel();
    this.dispatch({ type: "reset" });
    if (!request) return;
    const { n } = request;
    const { name: engine, maxSize: max } = engineNamed(request.engine ?? DEFAULT_ENGINE);
    if (n > max) {
      const problem = message("count_too_large", { n, engine, max, limit: MAX_SEARCH_SIZE });
      return this.dispatch({ type: "refuse", problem });
    }
    const known = this.answers.get(nameOf(request));
    if (known) this.dispatch({ type: "finish", ...known });
    this.launch(request, known || n > MAX_AUTOMATIC_SIZE ? "look" : "begin");
  }

  act(intent: Exclude<Intent, "look" | "begin">): void {
    if (!this.request) return;
    this.answers.delete(nameOf(this.request));
    this.launch(this.request, intent);
  }

  /** Takes in a checkpoint from a file, unless the page has come further. `onKept` should show its count. */
  async adopt(checkpoint: Checkpoint, onKept: () => void): Promise<void> {
    const { job, engine } = checkpoint;
    if (job.open || job.unique || job.shard.count > 1) {
      throw badInput("checkpoint_not_plain", { job: describeJob(job) });
    }
    await prepare(this.runtime, { n: job.n, engine, resume: checkpoint });
    checkWhole(checkpoint);
    this.show();
    this.answers.clear();
    const key = keyOf(checkpoint);
    const turn = await this.checkpoints.withLock(key, async (keep) => {
      const known = await this.checkpoints.load(key);
      if (!known || unitsDoneIn(known) < unitsDoneIn(checkpoint)) keep(checkpoint);
    });
    onKept();
    if (!turn) throw badInput("checkpoint_locked");
  }

  /** Applies an event, unless it comes from a run that was replaced. Nothing else writes the state. */
  private dispatch(event: CountEvent, run?: Run): void {
    if (!run?.abort.aborted) this.state.value = nextState(this.state.peek(), event);
  }

  /** Replaces whatever is running. */
  private launch(request: PageCountRequest, intent: Intent): void {
    if (STARTING.includes(intent)) this.dispatch({ type: "start" });
    this.latest.run(
      async (abort) => this.carryOut(await this.prepareRun(request, intent, abort)),
      (error) => this.dispatch({ type: "fail", problem: reasonOf(error) }),
    );
  }

  private async prepareRun(request: PageCountRequest, intent: Intent, abort: AbortSignal): Promise<Run> {
    // Laying out the units takes some 10 ms, so the new size is drawn first.
    await sleep(0);
    const fresh = await prepare(this.runtime, request);
    abort.throwIfAborted();
    this.key = keyOf(fresh.start);
    const isLong = fresh.method.typicalSeconds() >= MIN_SAVED_SECONDS;
    const shareDone = (start = fresh.start): number => 1 - shareLeft({ ...fresh, start });
    return { request, intent, abort, key: this.key, isLong, shareDone };
  }

  private async carryOut(run: Run): Promise<void> {
    const known = this.answers.get(nameOf(run.request));
    if (known) return this.conclude(run, known);
    const turn = run.isLong ? await this.countWithLock(run) : { result: await this.countIfAsked(run) };
    return turn ? this.conclude(run, turn.result) : this.waitForOtherTab({ ...run, intent: "look" });
  }

  /** Goes on from the saved checkpoint, and saves new ones. Undefined if another tab has the count. */
  private countWithLock(run: Run): Promise<{ result?: Answer } | undefined> {
    const { intent, abort, key } = run;
    return this.checkpoints.withLock(key, async (keep) => {
      if (intent === "cancel" || intent === "restart") await this.checkpoints.forget(key);
      abort.throwIfAborted();
      return this.countIfAsked(run, await this.checkpoints.load(key), keep);
    });
  }

  /** The answer, if it is saved or the intent is to count. */
  private async countIfAsked(run: Run, resume?: Checkpoint, onCheckpoint?: Keep): Promise<Answer | undefined> {
    const { request, intent, abort, isLong } = run;
    const wasSaved = resume !== undefined && isFinished(resume);
    const isAsked = intent === "begin" ? !resume?.done.length : STARTING.includes(intent);
    if (!wasSaved && !isAsked) return undefined;
    const engine = wasSaved ? request.engine : await this.choice.engineFor(request, abort);
    const onProgress = (progress: Progress): void => {
      const { done, secondsLeft } = progress;
      if (isLong && done > run.shareDone(resume) && done < 1)
        this.measured.set(nameOf(request), secondsLeft / (1 - done));
      this.dispatch({ type: "progress", progress, isLong }, run);
    };
    const onNotice = (reason: Message): void => this.choice.giveUpGpu(reason);
    const options = {
      signal: abort,
      onProgress,
      onCheckpoint,
      onNotice,
      measuredSeconds: this.wholeSeconds(run, resume),
    };
    const result = await count(this.runtime, { ...request, engine, resume }, options);
    return { result, isLong, wasSaved };
  }

  /** Shows the other tab's progress, and looks again. When that tab stops, this one shows its result or an offer. */
  private async waitForOtherTab(run: Run): Promise<void> {
    for (;;) {
      this.dispatch({ type: "wait", done: run.shareDone(await this.checkpoints.load(run.key)) }, run);
      await sleep(POLL_MS);
      run.abort.throwIfAborted();
      const turn = await this.countWithLock(run);
      if (turn) return this.conclude(run, turn.result);
    }
  }

  private async conclude(run: Run, answer?: Answer): Promise<void> {
    if (!answer) return this.offer(run);
    this.answers.set(nameOf(run.request), answer);
    this.dispatch({ type: "finish", ...answer }, run);
  }

  private async offer(run: Run): Promise<void> {
    const { request, intent, abort, key } = run;
    const resume = this.checkpoints.remembered(key);
    const [whole, done] = [this.wholeSeconds(run, resume), run.shareDone(resume)];
    const seconds = whole ? whole * (1 - done) : await expectedSeconds(this.runtime, { ...request, resume });
    this.dispatch({ type: "offer", seconds, done, wasCancelled: intent === "cancel" }, run);
    // No sample follows a pause or a cancel, as the user wants the processor back.
    if (intent !== "look" || request.n <= MAX_AUTOMATIC_SIZE) return;
    await sleep(DEBOUNCE_MS);
    const { estimatedSeconds } = await this.choice.quickest(request, abort);
    this.measured.set(nameOf(request), estimatedSeconds);
    this.dispatch({ type: "measure", wholeSeconds: estimatedSeconds }, run);
  }

  /** After a reload, the checkpoint still tells how fast its engine went. */
  private wholeSeconds({ request, shareDone }: Run, resume?: Checkpoint): number | undefined {
    const isTelling = resume && resume.engine === request.engine && resume.done.length > 0;
    return this.measured.get(nameOf(request)) ?? (isTelling ? resume.seconds / shareDone(resume) : undefined);
  }
}

function nameOf(request?: PageCountRequest): string {
  return request ? [request.n, request.engine ?? DEFAULT_ENGINE, request.threads, request.mayUseGpu].join() : "";
}
