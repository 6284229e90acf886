// Writes a file whole or not at all: under another name beside it, which then replaces it.

import { randomUUID } from "node:crypto";
import { constants, renameSync, rmSync } from "node:fs";
import { type FileHandle, access, open, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { QueensError, messageOf } from "../../text/index.js";
import { ClosedPipe } from "../terminal/output.js";
import { beforeExit } from "../terminal/signals.js";
import { followLinks } from "./links.js";

type Producer = (write: (piece: Uint8Array) => Promise<void>) => Promise<void>;

const CAUSES: Readonly<Record<string, string | undefined>> = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than a file may be here",
  EISDIR: "it is a folder",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "its folder does not exist",
  ENOSPC: "the disk is full",
  ENOTDIR: "its folder does not exist",
  EROFS: "the disk is read-only",
};
const HELD = ["EPERM", "EACCES", "EBUSY"];
const RETRY_MS = { first: 10, last: 640 };

export async function writeWhole(path: string, produce: Producer): Promise<void> {
  if (path === "") throw new QueensError("bad-input", "The output file's name is empty.");
  const refuse = (error: unknown): never => fail("bad-input", path, error);
  const old = await stat(path).catch((error) => (error.code === "ENOENT" ? undefined : refuse(error)));
  const { path: target, descriptor } = await followLinks(path);
  // A device or a pipe cannot be replaced, and a folder fails here with the right cause.
  if ((old && !old.isFile()) || descriptor !== undefined || path.endsWith(sep)) {
    return fill(await open(path, "a").catch(refuse), path, produce);
  }
  if (old) await access(path, constants.W_OK).catch(refuse);

  const temporary = join(dirname(target), `.queens-${randomUUID()}.part`);
  await beforeExit(
    () => rmSync(temporary, { force: true }),
    async () => {
      const file = await open(temporary, "wx", old?.mode).catch(refuse);
      await fill(file, path, async (write) => {
        // The umask may have taken some of the old file's permissions away. Not every disk has any.
        if (old) await file.chmod(old.mode).catch(() => {});
        await produce(write);
        await file.sync().catch((error) => fail("failed", path, error));
      });
      try {
        renameOver(temporary, target);
      } catch (error) {
        fail("failed", path, error);
      }
    },
  );
}

async function fill(file: FileHandle, path: string, produce: Producer): Promise<void> {
  try {
    await produce((piece) => file.writeFile(piece).catch((error) => fail("failed", path, error)));
  } finally {
    await file.close();
  }
}

/** On Windows a virus scanner holds a new file for a moment. It is synchronous, to serve as the process ends. */
export function renameOver(temporary: string, target: string): void {
  for (let pause = RETRY_MS.first; ; pause *= 2) {
    try {
      return renameSync(temporary, target);
    } catch (error) {
      if (pause > RETRY_MS.last || !HELD.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

function fail(code: "bad-input" | "failed", path: string, error: unknown): never {
  throw (error as NodeJS.ErrnoException).code === "EPIPE" ? new ClosedPipe() : writeFailure(code, path, error);
}

export function writeFailure(code: "bad-input" | "failed", path: string, error: unknown): QueensError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new QueensError(code, `${JSON.stringify(path)} could not be written: ${cause}.`);
}
