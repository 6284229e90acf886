// The one runtime that the library's functions share, and `configure`, which says where its files are.

import { hostAt } from "#host";
import { type Host, Runtime } from "../runtime/index.js";
import { type Message, type Param, message, say } from "../text/index.js";
import { optionsOf } from "./arguments.js";

/** Where the package's two files are served. In Node each is a path or a `file:` URL. */
export interface Locations {
  /** A copy of `queens/worker`. */
  readonly workerUrl?: string | URL;
  /** A copy of `queens/queens.wasm`. */
  readonly wasmUrl?: string | URL;
}

const ADVICE =
  'A bundler may have left it behind: serve "queens/worker" and "queens/queens.wasm", and name them with configure({ workerUrl, wasmUrl })';

let locations: Locations = {};
let made: Runtime | undefined;

/** Says where the worker's script and the .wasm file are, for a bundler that does not follow `new URL(…)`. */
export function configure(options: Locations): void {
  locations = { ...locations, ...optionsOf(options, ["workerUrl", "wasmUrl"]) };
  made?.trim();
  made = undefined;
}

/** @internal Making it starts nothing. */
export function runtime(): Runtime {
  return (made ??= new Runtime(withAdvice(hostAt(locations)), warn));
}

/** @internal A signal that aborts when the caller's does, or at `stop`, which also lets go of the caller's. */
export function stopperFor(signal?: AbortSignal): { readonly signal: AbortSignal; readonly stop: () => void } {
  const controller = new AbortController();
  const stop = (): void => {
    signal?.removeEventListener("abort", stop);
    controller.abort();
  };
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  return { signal: controller.signal, stop };
}

/** Work that goes on far more slowly than it should is reported where each platform's developers look for warnings. */
function warn(notice: Message): void {
  if (typeof globalThis.process?.emitWarning === "function")
    return process.emitWarning(say(notice), { type: "QueensWarning", code: notice.key });
  // oxlint-disable-next-line no-console
  console.warn(`Queens: ${say(notice)}`);
}

function withAdvice(host: Host): Host {
  const lost = `${say(message("worker_not_loaded"))}. ${ADVICE}`;
  const advised = (cause: Param): Param =>
    typeof cause === "object" && cause.key === "worker_not_loaded" ? lost : cause;
  return {
    ...host,
    spawn(onDeath) {
      try {
        return host.spawn((cause) => onDeath(advised(cause)));
      } catch (error) {
        // In a bundle with no `import.meta.url`, there is not even an address.
        throw error instanceof TypeError ? new Error(lost) : error;
      }
    },
  };
}
