import { constants } from "node:os";
import { isatty } from "node:tty";

/** With no terminal there is none to hang up, as under `nohup`, whose own setting Node undoes. */
const isDetached = ![0, 1, 2].some(isatty);
const FATAL_SIGNALS: readonly NodeJS.Signals[] = isDetached ? ["SIGTERM"] : ["SIGTERM", "SIGHUP"];

export function watchSignals(): void {
  if (isDetached) process.on("SIGHUP", () => {});
  if (process.pid !== 1) return;
  // Process 1 of a container is ended by no signal unless it ends itself.
  for (const signal of FATAL_SIGNALS) process.on(signal, () => process.listenerCount(signal) === 1 && dieOf(signal));
}

/** Runs `last` however the work ends, even if the process is told to stop. It must be synchronous. */
export async function beforeExit<Result>(last: () => void, work: () => Promise<Result>): Promise<Result> {
  const die = (signal: NodeJS.Signals): void => {
    last();
    dieOf(signal);
  };
  process.once("exit", last);
  for (const signal of FATAL_SIGNALS) process.once(signal, die);
  try {
    return await work();
  } finally {
    process.off("exit", last);
    for (const signal of FATAL_SIGNALS) process.off(signal, die);
    last();
  }
}

function dieOf(signal: NodeJS.Signals): void {
  if (process.pid === 1) process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}
