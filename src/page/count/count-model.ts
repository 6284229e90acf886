// Does the work of a count in Solutions or in Your board, and reports it as the events of count-state.ts.

import { type Signal, signal } from "@preact/signals";
import { MAX_SEARCH_SIZE, isPlain } from "../../board/index.js";
import { type Checkpoint, checkWhole, describeJob, isFinished } from "../../features/count/checkpoint/index.js";
import {
  type CountRequest,
  DEFAULT_ENGINE,
  type EngineName,
  count,
  engineNamed,
  expectedSeconds,
  prepare,
  requestAdapter,
  shareLeft,
} from "../../features/count/index.js";
import { type Progress, type Runtime, sleep } from "../../runtime/index.js";
import { type Message, badInput, message, reasonOf } from "../../text/index.js";
import { LatestJob, unlessAborted } from "../job-slot.js";
import { CheckpointStore, type Keep } from "./checkpoint-store.js";
import { type Answer, type CountEvent, type CountState, nextState } from "./count-state.js";
import { type SavedCounts, browserCounts, keyOf } from "./saved-counts.js";
import { type SetAside, SetAsideCounts } from "./set-aside.js";

/**
 * What is asked of a count. `look` only shows what is saved, and `begin` also counts if nothing is.
 * Only `restart` discards anything.
 */
type Intent = "look" | "begin" | "count" | "pause" | "restart";

/** One intent, as it is carried out. */
interface Run {
  readonly request: CountRequest;
  readonly intent: Intent;
  readonly abort: AbortSignal;
  /** The count's key in storage. */
  readonly key: string;
  readonly engine: EngineName;
  readonly isLong: boolean;
}

interface AdoptOptions {
  /** Is asked before the file takes the place of saved work, with the share that each has done. */
  mayReplace(shares: { saved: number; opened: number }): boolean;
  /** Should show the file's count. */
  onOpened(): void;
}

const STARTING: readonly Intent[] = ["begin", "count", "restart"];
/** The largest size that is counted unasked. Above it a count may take minutes, so it is always saved. */
export const MAX_AUTOMATIC_SIZE = 20;
/** The time on one thread from which a count is long, and is saved. */
const MIN_SAVED_SECONDS = 2;
/** Stepping through sizes starts many counts, so the page leads back only to one that has run this long. */
const MIN_SET_ASIDE_SECONDS = 10;
/** A hidden tab's timers may run once a minute. A longer silence means that the count stood still. */
const MAX_SILENT_SECONDS = 90;
/** How often to look at a count that another tab has. */
const POLL_MS = 500;
/** How long to wait after an edit, so that a drag across squares starts no work. */
const EDIT_DEBOUNCE_MS = 30;
/** How long to wait before sampling, so that stepping through sizes starts no work. */
const SAMPLE_DEBOUNCE_MS = 600;

export class CountModel {
  readonly state: Signal<CountState> = signal({ phase: "idle" });
  /** Which GPU counts, or why it no longer does. */
  readonly gpuNote: Signal<Message | undefined> = signal();
  /** How long this count has stood still, while the device slept or the browser froze the tab. */
  readonly stillSeconds: Signal<number> = signal(0);
  readonly setAside: SetAsideCounts;
  /** The address that shows this count. */
  link = "";
  private readonly checkpoints: CheckpointStore;
  private readonly runtime: Runtime;
  private readonly latest = new LatestJob();
  private readonly answers = new Map<string, Answer>();
  /** The whole time of each count, by its last sample or run. */
  private readonly measured = new Map<string, number>();
  private request?: CountRequest;
  private key = "";
  /** The share that was last shown as counted. */
  private lastDone = 0;

  constructor(
    runtime: Runtime,
    storage: SavedCounts = browserCounts(),
    setAside: SetAsideCounts = new SetAsideCounts(),
  ) {
    this.setAside = setAside;
    this.runtime = runtime;
    this.checkpoints = new CheckpointStore(storage);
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

  get cannotSave(): boolean {
    return this.checkpoints.isFailing.value;
  }

  /** Why what was stored for this count is not used, if it is not. */
  get unusableRecord(): Message | undefined {
    return this.checkpoints.unusable(this.key);
  }

  /** The unfinished counts that the user has left, apart from the one that is shown. */
  get earlierCounts(): readonly SetAside[] {
    const isShown = this.state.value.phase !== "idle";
    return this.setAside.list.value.filter(({ key }) => !isShown || key !== this.key);
  }

  /** Switches to this count, or to none. Asking for the same one again leaves it as it is. */
  show(request?: CountRequest, link = ""): void {
    const isSame = nameOf(request) === nameOf(this.request);
    if (!isSame) this.leave();
    this.link = link;
    if (isSame) return;
    this.request = request;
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
    this.stillSeconds.value = 0;
    this.launch(this.request, intent);
  }

  /** Counts with TypeScript where WASM cannot run, however long that takes. */
  countSlowly(): void {
    this.request &&= { ...this.request, mayBeSlow: true };
    this.act("count");
  }

  /** Takes in a checkpoint from a file, unless the page has come further. Gives its share done, or nothing if the user declines. */
  async adopt(checkpoint: Checkpoint, { mayReplace, onOpened }: AdoptOptions): Promise<number | undefined> {
    const { job, engine } = checkpoint;
    if (job.open || job.unique || job.shard.count > 1) {
      throw badInput("checkpoint_not_plain", { job: describeJob(job) });
    }
    // A file from a GPU must not start one.
    const request = { n: job.n, engine: engineNamed(engine).fallback ?? engine };
    const opened = await this.shareDone(request, checkpoint);
    checkWhole(checkpoint);
    this.show();
    this.answers.clear();
    const key = keyOf(checkpoint);
    const turn = await this.checkpoints.withLock(key, async (keep) => {
      const saved = await this.shareDone(request, await this.load({ request, key }));
      if (saved >= opened || (saved > 0 && !mayReplace({ saved, opened }))) return saved;
      keep(checkpoint);
      return opened;
    });
    onOpened();
    if (!turn) throw badInput("checkpoint_locked");
    if (turn.result > opened) throw badInput("checkpoint_behind");
    return turn.result === opened ? opened : undefined;
  }

  /** Stops the count that is shown. What it has saved stays. */
  private leave(): void {
    this.setAsideIfUnfinished();
    this.latest.cancel();
    this.key = "";
    this.gpuNote.value = undefined;
    this.stillSeconds.value = 0;
    this.dispatch({ type: "reset" });
  }

  private setAsideIfUnfinished(): void {
    const { request, key, link, checkpoint } = this;
    const state = this.state.peek();
    if (!request || state.phase === "counted" || state.phase === "idle") return;
    const { n } = request;
    if (n <= MAX_AUTOMATIC_SIZE && (checkpoint?.seconds ?? 0) < MIN_SET_ASIDE_SECONDS) return;
    const isRunning = state.phase === "counting" && state.isLong;
    const isStoppedPuzzle = !isPlain(request) && checkpoint !== undefined && checkpoint.done.length > 0;
    if (isRunning || isStoppedPuzzle) this.setAside.add({ key, n, done: this.lastDone, link });
  }

  /** Applies an event, unless it comes from a run that was replaced. Nothing else writes the state. */
  private dispatch(event: CountEvent, run?: Run): void {
    if (run?.abort.aborted) return;
    if (event.type === "progress") this.lastDone = event.progress.done;
    if ("done" in event) this.lastDone = event.done;
    this.state.value = nextState(this.state.peek(), event);
  }

  /** Replaces whatever is running. */
  private launch(request: CountRequest, intent: Intent): void {
    if (STARTING.includes(intent)) this.dispatch({ type: "start" });
    this.latest.run(
      async (abort) => this.carryOut(await this.prepareRun(request, intent, abort)),
      (error) => this.dispatch({ type: "fail", problem: reasonOf(error) }),
    );
  }

  private async prepareRun(request: CountRequest, intent: Intent, abort: AbortSignal): Promise<Run> {
    // Laying out the units takes some 10 ms, so the new board is drawn first.
    await sleep(isPlain(request) ? 0 : EDIT_DEBOUNCE_MS);
    abort.throwIfAborted();
    const { start, method, engine } = await prepare(this.runtime, request);
    abort.throwIfAborted();
    this.key = keyOf(start);
    // A plain board is found again by its size. A puzzle stays in the list until its count is finished.
    if (isPlain(request)) this.setAside.remove(this.key);
    const isLong = request.n > MAX_AUTOMATIC_SIZE || method.typicalSeconds() >= MIN_SAVED_SECONDS;
    return { request, intent, abort, key: this.key, engine: engine.name, isLong };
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
      await this.load(run);
      if (intent === "restart") {
        await this.checkpoints.forget(key);
        this.setAside.remove(key);
      }
      abort.throwIfAborted();
      return this.countIfAsked(run, this.checkpoints.remembered(key), keep);
    });
  }

  /** The answer, if it is saved or the intent is to count. */
  private async countIfAsked(run: Run, resume?: Checkpoint, onCheckpoint?: Keep): Promise<Answer | undefined> {
    const { request, intent, abort, isLong } = run;
    const wasSaved = resume !== undefined && isFinished(resume);
    const isAsked = intent === "begin" ? !resume?.done.length : STARTING.includes(intent);
    if (!wasSaved && !isAsked) return undefined;
    const onNotice = unlessAborted(abort, (note: Message) => (this.gpuNote.value = note));
    const adapter = wasSaved ? undefined : await requestAdapter(this.runtime, engineNamed(run.engine));
    if (adapter) onNotice(message(adapter.isSoftware ? "gpu_in_use_software" : "gpu_in_use", { name: adapter.name }));
    const doneBefore = await this.shareDone(request, resume);
    const options = {
      signal: abort,
      onProgress: unlessAborted(abort, this.progressListener(run, doneBefore)),
      onCheckpoint,
      onNotice,
      measuredSeconds: this.wholeSeconds(run, doneBefore),
    };
    const result = await count(this.runtime, { ...request, resume }, options);
    return { result, isLong, wasSaved };
  }

  private progressListener({ request, isLong }: Run, doneBefore: number): (progress: Progress) => void {
    const name = nameOf(request);
    // By the date, as performance.now() stops on some systems while they sleep.
    let lastHeard = Date.now();
    return (progress) => {
      const { done, secondsLeft } = progress;
      const silentSeconds = (Date.now() - lastHeard) / 1000;
      lastHeard = Date.now();
      if (isLong && silentSeconds > MAX_SILENT_SECONDS) this.stillSeconds.value += silentSeconds;
      if (isLong && done > doneBefore && done < 1) this.measured.set(name, secondsLeft / (1 - done));
      this.dispatch({ type: "progress", progress, isLong });
    };
  }

  /** Shows the other tab's progress, and looks again. When that tab stops, this one shows its result or an offer. */
  private async waitForOtherTab(run: Run): Promise<void> {
    for (;;) {
      this.dispatch({ type: "wait", done: await this.shareDone(run.request, await this.load(run)) }, run);
      await sleep(POLL_MS);
      run.abort.throwIfAborted();
      const turn = await this.countWithLock(run);
      if (turn) return this.conclude(run, turn.result);
    }
  }

  private async conclude(run: Run, answer?: Answer): Promise<void> {
    if (!answer) return this.offer(run);
    this.setAside.remove(run.key);
    this.answers.set(nameOf(run.request), answer);
    this.dispatch({ type: "finish", ...answer }, run);
  }

  private async offer(run: Run): Promise<void> {
    const { request, intent, abort, key, isLong } = run;
    const resume = this.checkpoints.remembered(key);
    const done = await this.shareDone(request, resume);
    const whole = this.wholeSeconds(run, done);
    const seconds = whole ? whole * (1 - done) : await expectedSeconds(this.runtime, { ...request, resume });
    this.dispatch({ type: "offer", seconds, done, wasCancelled: intent === "pause" && !isLong }, run);
    // No sample follows a pause, as the user wants the processor back; nor an edit, as another will follow.
    if (intent !== "look" || request.n <= MAX_AUTOMATIC_SIZE || !isPlain(request)) return;
    const [{ secondsByTrial }] = await Promise.all([import("./trial.js"), sleep(SAMPLE_DEBOUNCE_MS)]);
    abort.throwIfAborted();
    const wholeSeconds = this.measured.get(nameOf(request)) ?? (await secondsByTrial(this.runtime, request, abort));
    this.measured.set(nameOf(request), wholeSeconds);
    this.dispatch({ type: "measure", wholeSeconds }, run);
  }

  private load({ request, key }: Pick<Run, "request" | "key">): Promise<Checkpoint | undefined> {
    return this.checkpoints.load(key, (resume) => prepare(this.runtime, { ...request, resume }));
  }

  private async shareDone(request: CountRequest, resume?: Checkpoint): Promise<number> {
    if (!resume) return 0;
    const prepared = await prepare(this.runtime, { ...request, resume });
    return resume.done.length > 0 ? 1 - shareLeft(prepared) : 0;
  }

  /** After a reload, the checkpoint still tells how fast its engine went. */
  private wholeSeconds({ request, key, engine }: Run, done: number): number | undefined {
    const resume = this.checkpoints.remembered(key);
    const isTelling = resume?.engine === engine && done > 0;
    return this.measured.get(nameOf(request)) ?? (isTelling ? resume.seconds / done : undefined);
  }
}

function nameOf(request?: CountRequest): string {
  if (!request) return "";
  const { n, engine, threads, queens = [], blocks = [], diagonals = [] } = request;
  return [n, engine, threads, queens, blocks, diagonals].join(";");
}
