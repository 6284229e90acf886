// Node's modules for workers are loaded when one is wanted, as a small job takes less time than that.

import type { Host, Thread } from "../../runtime/host.js";
import { type Param, causeOf, message } from "../../text/index.js";
import { usableCores } from "./cores.js";
import { endpointOf, endpointOfProcess } from "./endpoint.js";

/** By default a worker takes 512 MiB of address space for its code, and the process aborts if `ulimit -v` has none. */
const CODE_MEBIBYTES = 32;

/** The files are asked for only when they are needed, as a bundler may have left no way to them. */
export const nodeHost = (workerFile: () => URL | string, wasmFile: () => URL | string): Host => ({
  cores: usableCores(),
  freeBytes: () => process.availableMemory(),
  runHere: async (...task) => (await import("./here.js")).runHere(...task),

  spawn(onDeath: (cause: Param) => void): Thread {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    // A worker inherits the process's flags otherwise, and some (--input-type) stop it from loading.
    const worker = new Worker(workerFile(), { execArgv: [], resourceLimits: { codeRangeSizeMb: CODE_MEBIBYTES } });
    worker.on("error", (error: NodeJS.ErrnoException) =>
      onDeath(error.code?.endsWith("MODULE_NOT_FOUND") ? message("worker_not_loaded") : causeOf(error)),
    );
    worker.on("exit", (status) => onDeath(message("worker_exited", { status })));
    return {
      endpoint: endpointOf(worker),
      terminate: () => void worker.terminate(),
      setIdle: (idle) => (idle ? worker.unref() : worker.ref()),
    };
  },

  // Dawn aborts the whole process if its thread is ended, and so may a driver. So it gets a process of its own.
  spawnForGpu(onDeath: (cause: Param) => void): Thread {
    const child = process.getBuiltinModule("node:child_process").fork(workerFile(), [String(wasmFile())], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    child.on("error", (error) => onDeath(causeOf(error)));
    child.on("exit", (status, signal) =>
      onDeath(message("gpu_process_ended", { cause: signal ?? message("exit_status", { status: String(status) }) })),
    );
    return {
      endpoint: endpointOfProcess(child),
      isProcess: true,
      terminate: () => void child.kill("SIGKILL"),
      setIdle: (idle) => [child, child.channel].forEach((handle) => (idle ? handle?.unref() : handle?.ref())),
    };
  },

  readWasm: async () => new Uint8Array(process.getBuiltinModule("node:fs").readFileSync(wasmFile())),
});
