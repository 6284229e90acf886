// Runs a short task on the calling thread, which is quicker than starting a worker for it.

import { setImmediate } from "node:timers/promises";
import type { Steps } from "../../engines/engine.js";
import { type Outcome, outcomeOf } from "../../runtime/outcome.js";
import type { TaskName } from "../../runtime/serve.js";
import { QueensError } from "../../text/errors.js";
import { Tasks } from "../tasks.js";

/** A task that proves longer than this is left to a worker. */
const LONGEST_MS = 50;

let kept: { module: WebAssembly.Module | null; tasks: Tasks } | undefined;

export async function runHere(
  module: WebAssembly.Module | null,
  name: TaskName,
  input: unknown,
): Promise<Outcome<unknown> | undefined> {
  await setImmediate(); // so that a run of tasks does not keep the caller's timers and signals waiting
  if (kept?.module !== module) kept = { module, tasks: new Tasks(module, noGpu, runBriefly) };
  const { tasks } = kept;
  const outcome = await outcomeOf<unknown>(() => tasks[name](input as never));
  if ("value" in outcome) return outcome;
  // A task that stopped half-way may have left its kernel in any state.
  kept = undefined;
  return outcome.code === "cancelled" || outcome.code === "wasm-unavailable" ? undefined : outcome;
}

async function runBriefly<Result>(steps: Steps<Result>): Promise<Result> {
  const deadline = performance.now() + LONGEST_MS;
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() > deadline) throw new QueensError("cancelled", "The task needs a worker.");
  }
}

function noGpu(): never {
  throw new QueensError("gpu-unavailable", "The GPU has a process of its own.");
}
