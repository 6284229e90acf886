import type { PriceTools } from "../../features/compare/index.js";

export const priceTools: PriceTools = {
  searches: async () => (await import("#searches/built")).default,

  /** The script is in memory, so that no network is part of the time. */
  evaluate(expression) {
    const script = `${expression}.then((value) => postMessage(value), reportError)`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url);
    return new Promise((resolve, reject) => {
      worker.addEventListener("message", ({ data }) => resolve(data));
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? "Worker"));
      });
    }).finally(() => {
      worker.terminate();
      URL.revokeObjectURL(url);
    });
  },
};
