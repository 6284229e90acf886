import { type Signal, signal } from "@preact/signals";
import { messageOf } from "../../board/errors.js";
import { type Page, type PageRequest, pageAt } from "../../jobs/pages.js";
import type { Runtime } from "../../workers/runtime.js";
import { Latest } from "../latest.js";

export interface PagerState {
  /** While the next page of the same size loads, the last one stays, so nothing flickers. */
  readonly page?: Page;
  readonly loading: boolean;
  readonly problem?: string;
}

export class PagerModel {
  readonly state: Signal<PagerState> = signal({ loading: false });
  private readonly runtime: Runtime;
  private readonly latest = new Latest();
  private key = "";

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  show(request?: PageRequest): void {
    const key = request ? [request.n, request.first, request.length].join() : "";
    if (key === this.key && !this.state.peek().problem) return;
    this.key = key;
    this.latest.cancel();
    const last = this.state.peek().page;
    const near = last?.n === request?.n ? last : undefined;
    this.state.value = { page: near, loading: request !== undefined };
    if (!request) return;
    this.latest.run(
      async (abort) => {
        const page = await pageAt(this.runtime, { ...request, near }, abort);
        if (!abort.aborted) this.state.value = { page, loading: false };
      },
      (error) => (this.state.value = { loading: false, problem: messageOf(error) }),
    );
  }
}
