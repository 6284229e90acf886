// Loaded before the command line, to report the process's peak resident memory on descriptor 3.

import { readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

/** On Linux, maxRSS starts from the size of the parent, which grows with each section. */
function peakKibibytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

if (isMainThread) process.on("exit", () => writeSync(3, String(peakKibibytes() * 1024)));
