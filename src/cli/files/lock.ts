// Keeps two processes from one checkpoint. Each leaves a mark beside the file, and then looks for the marks of
// others. So two never both win, and a dead process's mark can be removed by anyone without a race.

import { readFileSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { QueensError } from "../../text/index.js";

export interface Lock {
  /** Shows another machine that this process lives. */
  renew(): void;
  release(): void;
}

/** A process on another machine is taken for dead when it has not renewed its mark for this long. */
const SILENCE_SECONDS = 30;

export function lockFile(path: string): Lock {
  const prefix = `.${basename(path)}.lock@`;
  const host = encodeURIComponent(hostname());
  const own = join(dirname(path), `${prefix}${host}@${process.pid}@${birthOf(process.pid) ?? ""}`);
  const release = (): void => rmSync(own, { force: true });
  writeFileSync(own, "");
  for (const name of readdirSync(dirname(path))) {
    const mark = join(dirname(path), name);
    if (!name.startsWith(prefix) || mark === own) continue;
    const [otherHost, pid, birth] = name.slice(prefix.length).split("@");
    const silence = (statSync(own).mtimeMs - (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? 0)) / 1000;
    if (otherHost === host ? isRunning(Number(pid), birth) : silence < SILENCE_SECONDS) {
      release();
      const where =
        otherHost === host ? "" : ` on ${otherHost}; if that has died, try again in ${SILENCE_SECONDS} seconds`;
      throw new QueensError("bad-input", `${JSON.stringify(path)} is in use by process ${pid}${where}.`);
    }
    rmSync(mark, { force: true });
  }
  return { renew: () => utimesSync(own, new Date(), new Date()), release };
}

function isRunning(pid: number, birth: string): boolean {
  if (birth !== "") return birthOf(pid) === birth;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** On Linux, when a running process began. That tells it from a later one with the same number. */
function birthOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return state === "Z" ? undefined : fields[18];
  } catch {
    return undefined;
  }
}
