import { fork } from "node:child_process";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Host, Thread } from "../host.js";
import { endpointOf, endpointOfProcess } from "./endpoint.js";

let early: Worker | undefined;

/** Starts the first worker now, to boot while the rest of the program loads. It holds no process open. */
export function startWorkerEarly(): void {
  // One that fails before its turn is forgotten: the next will report the cause.
  const forget = (): void => void (early = undefined);
  early = newWorker().on("error", forget).on("exit", forget);
  early.unref();
}

function newWorker(): Worker {
  // A worker inherits the process's flags otherwise, and some (--input-type) stop it from loading.
  return new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
}

export const nodeHost: Host = {
  cores: availableParallelism(),

  spawn(onDeath: (cause: string) => void): Thread {
    const worker = early ?? newWorker();
    early = undefined;
    worker.on("error", (error) => onDeath(error.message));
    worker.on("exit", (status) => onDeath(`it exited with status ${status}`));
    return {
      endpoint: endpointOf(worker),
      terminate: () => void worker.terminate(),
      setIdle: (idle) => (idle ? worker.unref() : worker.ref()),
    };
  },

  // Dawn aborts the whole process if its thread is ended, and so may a driver. So it gets a process of its own.
  spawnForGpu(onDeath: (cause: string) => void): Thread {
    const child = fork(new URL("./worker.js", import.meta.url), {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    child.on("error", (error) => onDeath(error.message));
    child.on("exit", (status, signal) => onDeath(`the GPU's process ended with ${signal ?? `status ${status}`}`));
    return {
      endpoint: endpointOfProcess(child),
      isProcess: true,
      terminate: () => void child.kill("SIGKILL"),
      setIdle: (idle) => [child, child.channel].forEach((handle) => (idle ? handle?.unref() : handle?.ref())),
    };
  },

  readWasm: async () => new Uint8Array(await readFile(new URL("../../queens.wasm", import.meta.url))),
};
