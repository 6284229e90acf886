// Runs a command, and measures it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { COUNTS } from "../../test/support/published.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const PEAK_MEMORY = new URL("./peak-memory.js", import.meta.url).href;

export const queens = (...args) => [process.execPath, MAIN, ...args];
/** The same, with `peakBytes` in the result of `runProcess`. */
export const watchedQueens = (...args) => [process.execPath, "--import", PEAK_MEMORY, MAIN, ...args];

/** Times a whole process, from its start to its exit. `read` takes its output; null discards it. */
export async function runProcess([program, ...args], read = text) {
  const start = performance.now();
  const child = spawn(program, args.map(String), { stdio: ["ignore", read ? "pipe" : "ignore", "inherit", "pipe"] });
  const [[status], output, peak] = await Promise.all([
    once(child, "close"),
    read?.(child.stdout),
    text(child.stdio[3]),
  ]);
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} ended with status ${status}.`);
  return { seconds: (performance.now() - start) / 1000, output, peakBytes: Number(peak || Number.NaN) };
}

/** A time is worth nothing without the right answer, which may stand anywhere in the output. */
export function checkCount(output, n) {
  const numbers = `${output} ${output.replace(/(?<=\d)[,_'](?=\d{3})/g, "")}`.match(/\d+/g) ?? [];
  if (!numbers.includes(String(COUNTS[n]))) throw new Error(`n = ${n} has ${COUNTS[n]} solutions, but got: ${output}`);
}

export async function timeCount(words, n) {
  const { seconds, output } = await runProcess(words);
  checkCount(output, n);
  return seconds;
}
