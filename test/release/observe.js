// What a program outside can see of a build. record.js notes it for a release, and the tests hold this build to that.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export async function observe(main, line, stdin = "") {
  const { QUEENS_REDIS: _, ...env } = process.env;
  const child = spawn(process.execPath, [main, ...line.split(" ")], { env });
  child.stdin.on("error", () => {}).end(stdin);
  const [[status], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}

/** Such as "results[].count: string". */
export function fieldsOf(value, path = "") {
  if (typeof value !== "object" || value === null) return [`${path}: ${typeof value}`];
  const inside = Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? `${path}[]` : `${path}${path && "."}${key}`),
  );
  return [...new Set(inside)];
}

/** Each line of a help that begins with a flag or a command, without its description. */
export function namesInHelp(help) {
  return help.match(/(?<=^ {2})(?:-\w, )?-{0,2}[a-z]+/gm);
}
