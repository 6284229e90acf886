import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { infoOf, requestAdapter } from "../../dist/engines/gpu/adapter.js";
import { rowChoicesOf } from "../../dist/engines/split/row-choices.js";
import { TilePlan } from "../../dist/engines/split/tile-plan.js";
import { nodeGpu } from "../../dist/workers/node/gpu.js";
import { checkCount, queens, runProcess } from "../tools/processes.js";
import { mebibytes, percent, row, skip, time, times } from "../tools/report.js";
import { timed } from "../tools/rounds.js";

export const title = "split-gpu";

const TARGET_SECONDS = { 22: 10, 23: 70 };
/** Enough for a software adapter to take minutes. */
const SAMPLES = { 20: 24, 22: 8 };

/** These modules import shaders, which takes Vite. */
const load = async (name) =>
  (await runnerImport(fileURLToPath(new URL(`../../src/engines/gpu/${name}.ts`, import.meta.url)))).module;

export async function run() {
  const adapter = await requestAdapter(nodeGpu).catch(() => undefined);
  if (!adapter) return skip("the GPU", "no adapter");
  const { name, isSoftware } = infoOf(adapter);
  console.log(`  ${name}`);
  for (const [n, max] of Object.entries(TARGET_SECONDS)) {
    if (isSoftware) skip(`n = ${n}, whole process`, "the adapter is software");
    else await wholeCount(n, max);
  }
  const device = await (await load("device")).Device.open(adapter);
  for (const [n, samples] of Object.entries(SAMPLES)) await sparseStep(device, Number(n), samples);
  device.destroy();
}

async function wholeCount(n, max) {
  const { seconds, output } = await runProcess(queens("count", n, "--engine", "split-gpu", "--json"));
  const { count, engine, memoryBytes } = JSON.parse(output);
  if (engine !== "split-gpu") throw new Error("The CPU had to finish the count.");
  checkCount(count, n);
  row(`n = ${n}, whole process`, seconds, time, { max, note: "the target is for an H100" });
  row("its GPU memory", memoryBytes, mebibytes, { max: 2 ** 30 });
}

/** One row choice from each of some units, spread evenly over the plan's cost, with the step and without. */
async function sparseStep(device, n, samples) {
  const [{ GpuStripe }, { Joiner }, { Multiplier }] = await Promise.all(["gpu-stripe", "joiner", "products"].map(load));
  const sides = [true, false].map((isSparse) => ({
    joiner: new Joiner(device, { listBytes: 2 ** 27, isSparse }),
    seconds: 0,
    sum: 0n,
  }));
  const plan = new TilePlan(n);
  for (let sample = 0, unit = 0; sample < samples; sample++) {
    while (plan.shareBefore(unit + 1) < (sample + 0.5) / samples) unit++;
    const { tile } = plan.unit(unit);
    const choices = rowChoicesOf(tile);
    for (const side of sides) {
      const stripe = new GpuStripe(device, tile.stripe);
      side.seconds += await timed(async () => {
        const tables = await stripe.fill([choices[(7 * sample) % choices.length]], side.joiner, new Multiplier(device));
        side.sum += await tables.sum();
        tables.release();
      })();
      stripe.release();
    }
  }
  const [sparse, dense] = sides;
  if (sparse.sum !== dense.sum) throw new Error("The sparse step changed a sum.");
  const { made, all } = sparse.joiner.tests;
  row(`n = ${n}, tests that the sparse step saves`, 1 - made / all, percent, { note: `${samples} row choices` });
  row("its speed against testing every pair", dense.seconds / sparse.seconds, times, {
    note: `longest dispatch ${time(sparse.joiner.longestDispatchMs / 1000)}`,
  });
}
