import type { Host, Thread } from "../../runtime/host.js";

/** A server that never answers must not hold up the TypeScript engines for ever. */
const FETCH_TIMEOUT_MS = 20_000;

export const browserHost: Host = {
  cores: navigator.hardwareConcurrency || 1,

  spawn(onDeath: (cause: string) => void): Thread {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) => onDeath(event.message || "its script did not load"));
    worker.addEventListener("messageerror", () => onDeath("its reply could not be read"));
    return { endpoint: worker, terminate: () => worker.terminate(), setIdle: () => {} };
  },

  async readWasm(): Promise<Uint8Array<ArrayBuffer>> {
    const address = new URL("../../../dist/queens.wasm", import.meta.url);
    const response = await fetch(address, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status} for the .wasm file`);
    return new Uint8Array(await response.arrayBuffer());
  },
};
