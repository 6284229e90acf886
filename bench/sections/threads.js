import { availableParallelism } from "node:os";
import { SplitCounter } from "../../dist/engines/split/plain/split-counter.js";
import { TilePlan } from "../../dist/engines/split/plain/tile-plan.js";
import { finish } from "../../dist/engines/steps.js";
import { newKernel } from "../tools/kernel.js";
import { queens, timeCount } from "../tools/processes.js";
import { percent, row, skip, time } from "../tools/report.js";
import { medians } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "n = 20 on more than one thread";

const N = sized(20, 14);
const MANY_CORES = 64;

export async function run() {
  await twoThreads();
  manyCores();
}

async function twoThreads() {
  const name = "two threads against two processes";
  if (availableParallelism() < 2) return skip(name, "one core");
  const count = (threads) => timeCount(queens("count", N, "--threads", threads), N);
  const { threads, processes } = await medians(3, {
    threads: () => count(2),
    processes: async () => Math.max(...(await Promise.all([count(1), count(1)]))),
  });
  const note = `one count in ${time(threads)}, two in ${time(processes)}`;
  row(name, processes / (2 * threads), percent, { min: 0.9, note });
}

/** Deals the measured times of the units, in order, to whichever imagined core is free first. */
function manyCores() {
  const counter = new SplitCounter(new TilePlan(N), newKernel());
  const cores = Array.from({ length: MANY_CORES }, () => 0);
  const { units } = new TilePlan(N);
  let total = 0;
  for (let from = 0; from < units; from++) {
    const start = performance.now();
    finish(counter.count([{ from, to: from + 1 }]));
    const ms = performance.now() - start;
    cores[cores.indexOf(Math.min(...cores))] += ms;
    total += ms;
  }
  const busy = total / MANY_CORES / Math.max(...cores);
  row(`${MANY_CORES} cores kept busy, simulated`, busy, percent, { min: 0.9, note: `${units} units` });
}
