// The page asks for n, has the worker search, and shows what comes back.

import { wrap } from "comlink";
import type { Searches } from "./worker.ts";

const BATCH_SIZE = 12;

const show = (id: string, text: string) => (document.getElementById(id)!.textContent = text);
const showEverywhere = (text: string) => ["count", "wasm", "typescript"].forEach((id) => show(id, text));
const showFailure = (cause: unknown) => showEverywhere(`The search failed. ${cause}`);
let worker: Worker | undefined;

document.querySelector("form")!.addEventListener("submit", (event) => {
  event.preventDefault();
  search(document.querySelector("input")!.valueAsNumber).catch(showFailure);
});

async function search(n: number) {
  // A busy worker reads no messages, so the way to cancel a search is to end its worker.
  worker?.terminate();
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => showFailure("The worker did not start."));
  const searches = wrap<Searches>(worker);
  showEverywhere("Searching…");
  const grids = document.getElementById("grids")!;
  grids.replaceChildren();

  const wasm = await searches.inWasm(n, BATCH_SIZE);
  show("count", wasm.count.toLocaleString("en"));
  show("wasm", `${wasm.milliseconds.toFixed(1)} ms`);
  for (let index = 0; index < Math.min(wasm.count, BATCH_SIZE); index++) {
    const columns = wasm.batch.subarray(index * n, (index + 1) * n);
    const rows = Array.from(columns, (x) => `${"# ".repeat(x)}@ ${"# ".repeat(n - 1 - x)}`);
    grids.appendChild(document.createElement("pre")).textContent = `(${index + 1}):\n${rows.join("\n")}`;
  }

  const typescript = await searches.inTypeScript(n, BATCH_SIZE);
  if (typescript.count !== wasm.count)
    throw new Error(`TypeScript counted ${typescript.count}, and not ${wasm.count}.`);
  show("typescript", `${typescript.milliseconds.toFixed(1)} ms`);
}
