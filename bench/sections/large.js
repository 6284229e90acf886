import { NO_COMPILER } from "../tools/natives.js";
import { checkCount, runProcess, watchedQueens } from "../tools/processes.js";
import { mebibytes, row, skip, time, times } from "../tools/report.js";
import { sized } from "../tools/scale.js";

export const title = "n = 21 and 22 on one thread, whole process";

const [YARDSTICK, FIRST, SECOND] = sized([20, 21, 22], [11, 12, 13]);

export async function run({ natives }) {
  await count(FIRST);
  const seconds = await count(SECOND);
  const name = `time of n = ${SECOND} against count.c's n = ${YARDSTICK}`;
  if (natives.program("count")) row(name, seconds / (await natives.timeCount(YARDSTICK)), times, { max: 4 });
  else skip(name, NO_COMPILER);
}

async function count(n) {
  const { seconds, output, peakBytes } = await runProcess(watchedQueens("count", n, "--threads", 1, "--json"));
  const result = JSON.parse(output);
  checkCount(result.count, n);
  row(`queens count ${n}`, seconds, time, { note: `${result.count}, as published` });
  const note = `${mebibytes(result.memoryBytes)} of it WASM memory`;
  row(`n = ${n}, peak memory of the process`, peakBytes, mebibytes, { max: 256 * 2 ** 20, note });
  return seconds;
}
