// Runs in a Web Worker, so that a long search does not freeze the page.

import { instantiate } from "@assemblyscript/loader";
import { expose } from "comlink";
import * as typescript from "./search.ts";

type WasmExports = { count: typeof typescript.count; batch: WebAssembly.Global };

const searches = {
  async inWasm(n: number, batchSize: number) {
    const response = await fetch(new URL("./build/search.wasm", import.meta.url));
    const { exports } = await instantiate<WasmExports>(await response.arrayBuffer());
    const result = timed(() => exports.count(n, batchSize));
    // Only numbers come out of WebAssembly. The loader copies the array that lies at this address.
    return { ...result, batch: exports.__getUint8Array(exports.batch.value) };
  },
  inTypeScript(n: number, batchSize: number) {
    return timed(() => typescript.count(n, batchSize));
  },
};

function timed(search: () => number) {
  const start = performance.now();
  const count = search();
  return { count, milliseconds: performance.now() - start };
}

export type Searches = typeof searches;
expose(searches);
