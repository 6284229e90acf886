import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { PriceTools } from "../../features/compare/index.js";

export const priceTools: PriceTools = {
  searches: async () => (await import("#searches/built")).default,

  async evaluate(expression) {
    const script = `${expression}.then((value) => require("node:worker_threads").parentPort.postMessage(value))`;
    // The default code range does not fit under `ulimit -v`.
    const worker = new Worker(script, { eval: true, execArgv: [], resourceLimits: { codeRangeSizeMb: 32 } });
    return (await once(worker, "message"))[0];
  },
};
