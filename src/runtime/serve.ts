import { type Endpoint, expose } from "comlink";
import type { Outcome } from "./outcome.js";

export type TaskRunner = (name: string, input: unknown) => Promise<Outcome<unknown>>;

/** The Comlink interface of every worker. */
export interface WorkerApi {
  /** Comes first, and once. The module is null where WASM did not load. */
  start(module: WebAssembly.Module | null): void;
  run: TaskRunner;
}

export function serve(endpoint: Endpoint, makeRunner: (module: WebAssembly.Module | null) => TaskRunner): void {
  let run: TaskRunner;
  const api: WorkerApi = {
    start(module) {
      run = makeRunner(module);
    },
    run: (name, input) => run(name, input),
  };
  expose(api, endpoint);
}
