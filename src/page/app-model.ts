import { type ReadonlySignal, type Signal, computed, signal } from "@preact/signals";
import { MAX_SEARCH_SIZE, parseSize } from "../board/size.js";
import type { Runtime } from "../workers/runtime.js";
import { DEFAULT_SIZE } from "./address.js";
import { CompareModel } from "./compare/compare-model.js";
import { type Reading, read } from "./reading.js";
import type { Router } from "./router.js";
import { CountModel } from "./solutions/count-model.js";
import { PagerModel } from "./solutions/pager-model.js";
import { countRequestOf, pageRequestOf } from "./solutions/requests.js";

/** The state that outlives a view, kept in step with the address. */
export class AppModel {
  readonly runtime: Runtime;
  readonly router: Router;
  readonly count: CountModel;
  readonly pager: PagerModel;
  readonly compare: CompareModel;
  readonly size: ReadonlySignal<Reading<number>> = computed(() =>
    read(() => parseSize(this.sizeText, MAX_SEARCH_SIZE)),
  );
  readonly wasmProblem: Signal<string | undefined> = signal();

  constructor(runtime: Runtime, router: Router) {
    this.runtime = runtime;
    this.router = router;
    this.count = new CountModel(runtime);
    this.pager = new PagerModel(runtime);
    this.compare = new CompareModel(runtime);
    router.address.subscribe(() => this.follow());
    void runtime.wasm().then((wasm) => (this.wasmProblem.value = wasm.module ? undefined : wasm.problem));
  }

  get sizeText(): string {
    return this.router.address.value.values.n ?? DEFAULT_SIZE;
  }

  setSize(text: string): void {
    this.router.set({ n: text, at: undefined });
  }

  private follow(): void {
    const { view, values } = this.router.address.value;
    const n = this.size.value.value;
    // Another view's work would spoil the timings.
    if (view !== "compare") this.compare.cancel();
    if (view === "solutions" && n !== undefined) {
      this.count.show(read(() => countRequestOf(n, values)).value);
      this.pager.show(read(() => pageRequestOf(n, values)).value);
    } else {
      // A long count goes on behind another view, for as long as the size stays.
      if (n !== this.count.n) this.count.show();
      this.pager.show();
    }
  }
}
