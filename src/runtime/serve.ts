import { type Endpoint, expose } from "comlink";
import type { GpuSource } from "../engines/split/gpu/adapter.js";
import { Tasks } from "../worker/tasks.js";
import { type Outcome, outcomeOf } from "./outcome.js";

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** The Comlink interface of a worker. */
export interface WorkerApi {
  /** Comes first, and once. The module is null where WASM did not load. */
  start(module: WebAssembly.Module | null): void;
  run(name: TaskName, input: unknown): Promise<Outcome<unknown>>;
}

export function serve(endpoint: Endpoint, gpuSource: GpuSource, ownModule?: WebAssembly.Module): void {
  let tasks: Tasks;
  const api: WorkerApi = {
    start(module) {
      tasks = new Tasks(ownModule ?? module, gpuSource);
    },
    run: (name, input) => outcomeOf<unknown>(() => tasks[name](input as never)),
  };
  expose(api, endpoint);
}
