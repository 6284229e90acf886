import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Host, Thread } from "../host.js";
import { endpointOf } from "./endpoint.js";

export const nodeHost: Host = {
  cores: availableParallelism(),

  spawn(onDeath: (cause: string) => void): Thread {
    // A worker inherits the process's flags otherwise, and some (--input-type) stop it from loading.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
    worker.on("error", (error) => onDeath(error.message));
    worker.on("exit", (status) => onDeath(`it exited with status ${status}`));
    return {
      endpoint: endpointOf(worker),
      terminate: () => void worker.terminate(),
      setIdle: (idle) => (idle ? worker.unref() : worker.ref()),
    };
  },

  readWasm: async () => new Uint8Array(await readFile(new URL("../../queens.wasm", import.meta.url))),
};
