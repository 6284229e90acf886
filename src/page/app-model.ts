// The state that outlives a view: the size, the counts, the pager and the download. It follows the address.

import { type ReadonlySignal, type Signal, computed, signal, untracked } from "@preact/signals";
import { MAX_KNOWN_SIZE, type Numbered, parseSize } from "../board/index.js";
import type { Checkpoint } from "../features/count/checkpoint/index.js";
import { type AdapterInfo, engineNamed, requestHardwareAdapter } from "../features/count/index.js";
import { type Target, numberAt } from "../features/list/index.js";
import type { Runtime } from "../runtime/index.js";
import { type Message, badInput } from "../text/index.js";
import {
  type Address,
  DEFAULT_SIZE,
  MAX_DRAWN_SIZE,
  POSITION_NAMES,
  SIZE_BOUND_NAMES,
  type View,
  formatAddress,
  maxSizeOf,
  without,
} from "./address.js";
import { type Attempt, attempt } from "./attempt.js";
import { CountModel } from "./count/count-model.js";
import { browserCounts } from "./count/saved-counts.js";
import { SetAsideCounts } from "./count/set-aside.js";
import { DownloadModel } from "./download/download-model.js";
import type { Router } from "./router.js";
import { PagerModel } from "./solutions/pager-model.js";
import {
  PAGE_LENGTH,
  atOf,
  countRequestOf,
  engineChanges,
  pageRequestOf,
  showsExamples,
} from "./solutions/requests.js";

export class AppModel {
  readonly runtime: Runtime;
  readonly router: Router;
  /** The count of Solutions, and that of Your board. */
  readonly count: CountModel;
  readonly boardCount: CountModel;
  readonly pager: PagerModel;
  readonly download: DownloadModel;
  /** A target to go to as soon as the count is known. */
  readonly pendingTarget: Signal<Target | undefined> = signal();
  readonly size: ReadonlySignal<Attempt<number>> = computed(() =>
    attempt(() => parseSize(this.sizeText, this.maxSize)),
  );
  readonly wasmProblem: Signal<Message | undefined> = signal();
  /** Set when some worker could not get memory. */
  readonly shortage: Signal<Message | undefined> = signal();
  /** A hardware adapter, once it has been looked for and found. */
  readonly gpu: Signal<AdapterInfo | undefined> = signal();
  private readonly positions = new KeptPositions();
  private readonly models = new Map<unknown, unknown>();

  constructor(runtime: Runtime, router: Router) {
    this.runtime = runtime;
    this.router = router;
    this.count = new CountModel(runtime);
    this.boardCount = new CountModel(runtime, browserCounts(), new SetAsideCounts("queens-set-aside"));
    this.pager = new PagerModel(runtime);
    this.download = new DownloadModel();
    router.address.subscribe(() => this.follow());
    this.size.subscribe(() => this.download.dismiss());
    this.count.state.subscribe(({ phase }) => phase !== "counting" && this.goToPendingTarget());
    void runtime.wasm().then((wasm) => (this.wasmProblem.value = wasm.module ? undefined : wasm.problem));
  }

  /** Each count, with the view that shows it. */
  get counts(): readonly (readonly [View, CountModel])[] {
    return [
      ["solutions", this.count],
      ["board", this.boardCount],
    ];
  }

  get isCountingLong(): boolean {
    return this.count.isRunningLong || this.boardCount.isRunningLong;
  }

  get sizeText(): string {
    return this.router.address.value.values.n ?? DEFAULT_SIZE;
  }

  get maxSize(): number {
    return maxSizeOf(this.router.address.value.view);
  }

  /** The one model of this class, for a view whose code is fetched on demand. */
  modelOf<Model>(kind: new (app: AppModel) => Model): Model {
    if (!this.models.has(kind)) this.models.set(kind, new kind(this));
    return this.models.get(kind) as Model;
  }

  /** Looks for a hardware GPU. It starts a worker, so a view calls it only when it needs to know. */
  findGpu(): void {
    if ("gpu" in navigator) void requestHardwareAdapter(this.runtime).then((adapter) => (this.gpu.value = adapter));
  }

  setSize(text: string): void {
    this.router.set({ ...this.positions.changesFor(text), ...without(["from", "to"]) });
  }

  /** Takes a size that a view came upon, unless that would put the user's board or count out of sight. */
  suggestSize(n: number): void {
    const { values } = this.router.address.peek();
    const isInUse = this.isCountingLong || POSITION_NAMES.some((name) => values[name] !== undefined);
    if (!isInUse && n !== this.size.peek().value) this.setSize(String(n));
  }

  /** Goes to a solution, after counting if the target needs the total. Throws if that total is out of reach. */
  goTo(target: Target): void {
    const { total, state } = this.count;
    const n = this.size.value.value!;
    if (typeof target === "bigint") return this.router.set({ at: atOf(target, n) });
    if (total !== undefined) {
      const isLastPage = target === "last" && this.router.address.peek().values.show === "page";
      const first = numberAt(target, total) - (isLastPage ? BigInt(PAGE_LENGTH - 1) : 0n);
      return this.goTo(first < 1n ? 1n : first);
    }
    if (n > MAX_KNOWN_SIZE) throw badInput("total_out_of_reach", { n, max: MAX_KNOWN_SIZE });
    if (state.value.phase !== "counting") this.count.act("count");
    this.pendingTarget.value = target;
  }

  showSolution(solution: Numbered): void {
    this.pager.rememberNear(solution);
    const n = solution.board.length;
    this.router.set({ ...this.sizeChanges(n), at: atOf(solution.number, n) });
  }

  setEngine(name?: string): void {
    this.router.set(engineChanges(this.size.value.value!, name));
  }

  showCount({ job, engine }: Checkpoint): void {
    const isDefault = engineNamed(engine).planName === "tiles";
    this.router.set({ ...this.sizeChanges(job.n), ...engineChanges(job.n, isDefault ? undefined : engine) });
  }

  sizeChanges(n: number): Address["values"] {
    return this.positions.changesFor(String(n));
  }

  private goToPendingTarget(): void {
    const target = this.pendingTarget.value;
    this.pendingTarget.value = undefined;
    if (target && this.count.total !== undefined) this.goTo(target);
  }

  private follow(): void {
    this.pendingTarget.value = undefined;
    const { view, values } = this.router.address.value;
    const n = this.size.value.value;
    this.positions.note(values);
    if (view === "solutions" && n !== undefined && !showsExamples(n, values)) {
      this.count.show(attempt(() => countRequestOf(n, values)).value, formatAddress({ view, values }));
      this.pager.show(attempt(() => pageRequestOf(n, values)).value);
    } else {
      // A long count goes on behind another view, for as long as the size stays.
      if (n !== this.count.n || this.count.state.peek().phase === "offered") this.count.show();
      this.pager.show();
    }
    // The same holds for the count of Your board, which that view starts by itself.
    const goesOn = view === "board" || untracked(() => this.boardCount.isRunningLong);
    if (n !== this.boardCount.n || !goesOn) this.boardCount.show();
  }
}

/** The last position at each size, so that a change of size loses none. */
class KeptPositions {
  private readonly positions = new Map<number | undefined, Address["values"]>();
  private n?: number;

  note(values: Address["values"]): void {
    this.n = sizeIn(values.n ?? DEFAULT_SIZE);
    if (this.n) this.positions.set(this.n, Object.fromEntries(POSITION_NAMES.map((name) => [name, values[name]])));
  }

  /** The changes that take the address to this size: what belonged to another goes, and its own position comes back. */
  changesFor(text: string): Address["values"] {
    const n = sizeIn(text);
    return n && n === this.n ? { n: text } : { n: text, ...without(SIZE_BOUND_NAMES), ...this.positions.get(n) };
  }
}

function sizeIn(text: string): number | undefined {
  return attempt(() => parseSize(text, MAX_DRAWN_SIZE)).value;
}
