// The memory of a process with all its descendants, from Linux's /proc. Files in the page cache do not count.

import { existsSync, readFileSync, readdirSync } from "node:fs";

export const canWatchMemory = existsSync("/proc/self/status");

/** Returns a function that stops watching, and gives the most bytes that were added meanwhile. */
export function watchMemory(pid) {
  const before = bytesUnder(pid);
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, bytesUnder(pid))), 50).unref();
  return () => {
    clearInterval(timer);
    return peak - before;
  };
}

function bytesUnder(root) {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map(statusOf);
  const sum = (pid) =>
    all.reduce((bytes, it) => bytes + (it.pid === pid ? it.bytes : it.parent === pid ? sum(it.pid) : 0), 0);
  return sum(root);
}

function statusOf(pid) {
  let text = "";
  try {
    text = readFileSync(`/proc/${pid}/status`, "utf8");
  } catch {
    // The process has just ended.
  }
  const field = (name) => Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);
  return {
    pid: Number(pid),
    parent: field("PPid"),
    bytes: 1024 * (field("RssAnon") + field("RssShmem") + field("VmSwap")),
  };
}
