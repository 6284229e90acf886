import { queens, runProcess } from "../tools/processes.js";
import { row, time, times } from "../tools/report.js";
import { medians } from "../tools/rounds.js";

export const title = "small jobs against a bare start of Node, whole process";

const JOBS = { "count 8": { max: 3 }, "list 8": {}, "solve 8": {} };
const ROUNDS = 41;

export async function run() {
  const measure = (line) => async () => (await runProcess(line)).seconds;
  const { bare, ...seconds } = await medians(ROUNDS, {
    bare: measure([process.execPath, "-e", 0]),
    ...Object.fromEntries(Object.keys(JOBS).map((words) => [words, measure(queens(...words.split(" ")))])),
  });
  for (const [words, target] of Object.entries(JOBS))
    row(words, seconds[words] / bare, times, { ...target, note: `${time(seconds[words])} against ${time(bare)}` });
}
