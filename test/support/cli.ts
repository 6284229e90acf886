import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { onTestFinished, vi } from "vitest";

export const MAIN = resolve("dist/cli/main.js");

export function start(command, args, options) {
  const child = spawn(command, args, options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name]?.setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = new Promise((done) => child.on("close", (status) => done({ ...output, status })));
  return { child, output, ended };
}

export const queens = (...args) => start(process.execPath, [MAIN, ...args]).ended;

/** Runs the command on a real pseudo-terminal, which `script` provides. */
export function onTerminal(...args) {
  const words = [process.execPath, MAIN, ...args];
  const linux = ["-qefc", `stty cols 100 rows 50; exec ${words.map((word) => `'${word}'`).join(" ")}`, "/dev/null"];
  return start("script", process.platform === "darwin" ? ["-q", "/dev/null", ...words] : linux);
}

/** Starts a command that ends, at the latest, with the test. */
export function begin(...args) {
  const run = start(process.execPath, [MAIN, ...args]);
  onTestFinished(() => void run.child.kill("SIGKILL"));
  return run;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 50 });
