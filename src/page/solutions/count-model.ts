import { type Signal, signal } from "@preact/signals";
import { messageOf } from "../../board/errors.js";
import { MAX_SEARCH_SIZE } from "../../board/size.js";
import { DEFAULT_ENGINE, engineNamed } from "../../engines/registry.js";
import { type CountRequest, type CountResult, count, expectedSeconds } from "../../jobs/count.js";
import type { Progress } from "../../jobs/job.js";
import type { Runtime } from "../../workers/runtime.js";
import { Latest } from "../latest.js";
import { sleep } from "../sleep.js";

export type CountState =
  | { readonly phase: "idle" }
  | { readonly phase: "offered"; readonly seconds: number; readonly wasCancelled: boolean }
  | { readonly phase: "counting"; readonly progress?: Progress }
  | { readonly phase: "counted"; readonly result: CountResult }
  | { readonly phase: "refused" | "failed"; readonly problem: string };

/** Above this size a count takes minutes, so it waits to be asked for. */
const MAX_AUTOMATIC_SIZE = 20;

export class CountModel {
  readonly state: Signal<CountState> = signal({ phase: "idle" });
  private readonly runtime: Runtime;
  private readonly latest = new Latest();
  private readonly results = new Map<string, CountResult>();
  private request?: CountRequest;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  get n(): number | undefined {
    return this.request?.n;
  }

  get total(): bigint | undefined {
    const state = this.state.value;
    return state.phase === "counted" ? state.result.count : undefined;
  }

  /** Turns to this count, or to none. Asking for the same one again leaves it as it is. */
  show(request?: CountRequest): void {
    if (keyOf(request) === keyOf(this.request)) return;
    this.request = request;
    this.latest.cancel();
    this.state.value = { phase: "idle" };
    if (!request) return;

    const result = this.results.get(keyOf(request));
    const { name, maxSize } = engineNamed(request.engine ?? DEFAULT_ENGINE);
    if (result) {
      this.state.value = { phase: "counted", result };
    } else if (request.n > maxSize) {
      const problem = `The size ${request.n} is too large to count with ${name}: use a size from 1 to ${maxSize}, or another engine up to ${MAX_SEARCH_SIZE}.`;
      this.state.value = { phase: "refused", problem };
    } else if (request.n <= MAX_AUTOMATIC_SIZE) {
      this.start();
    } else {
      this.offer(false);
    }
  }

  start(): void {
    if (!this.request) return;
    this.state.value = { phase: "counting" };
    this.run(async (request, update, abort) => {
      const onProgress = (progress: Progress): void => update({ phase: "counting", progress });
      // Laying out the units takes some 10 ms, so it gets a task apart from the drawing of a new size.
      await sleep(0);
      if (abort.aborted) return;
      const result = await count(this.runtime, request, { signal: abort, onProgress });
      this.results.set(keyOf(request), result);
      update({ phase: "counted", result });
    });
  }

  cancel(): void {
    this.offer(true);
  }

  private offer(wasCancelled: boolean): void {
    this.run(async (request, update) => {
      update({ phase: "offered", seconds: await expectedSeconds(this.runtime, request), wasCancelled });
    });
  }

  private run(
    job: (request: CountRequest, update: (state: CountState) => void, abort: AbortSignal) => Promise<void>,
  ): void {
    const { request } = this;
    if (!request) return;
    this.latest.run(
      (abort) => job(request, (state) => void (abort.aborted || (this.state.value = state)), abort),
      (error) => (this.state.value = { phase: "failed", problem: messageOf(error) }),
    );
  }
}

function keyOf(request?: CountRequest): string {
  return request ? [request.n, request.engine ?? DEFAULT_ENGINE, request.threads].join() : "";
}
