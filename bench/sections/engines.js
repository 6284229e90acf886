import { checkCount, queens, runProcess } from "../tools/processes.js";
import { row, time, times } from "../tools/report.js";
import { sized } from "../tools/scale.js";

export const title = "the engines at n = 15 on one thread, by `queens compare`";

const N = sized(15, 8);
const PAIRS = [
  ["arrays-wasm", "arrays-ts"],
  ["arrays-simd", "arrays-ts", { min: 4 }],
  ["bits-wasm", "bits-ts"],
  ["split", "bits-wasm"],
];

export async function run() {
  const { output } = await runProcess(queens("compare", N, "--threads", 1, "--budget", 60, "--json"));
  const seconds = {};
  for (const { engine, count, medianMs, lowMs, highMs } of JSON.parse(output).results) {
    checkCount(count, N);
    seconds[engine] = medianMs / 1000;
    row(engine, seconds[engine], time, { note: `${time(lowMs / 1000)} to ${time(highMs / 1000)}` });
  }
  for (const [quick, slow, target] of PAIRS) {
    row(`${quick} against ${slow}`, seconds[slow] / seconds[quick], times, target);
  }
  const byDefault = await runProcess(queens("compare", ...sized([], [4])));
  row("`queens compare` with its defaults", byDefault.seconds, time, { max: 10 });
}
