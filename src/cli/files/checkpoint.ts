// A count's checkpoint file: locked, read, and replaced whole every two seconds and at the end.

import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  type Checkpoint,
  MAX_CHECKPOINT_BYTES,
  checkpointText,
  parseCheckpoint,
} from "../../features/count/checkpoint/index.js";
import { QueensError } from "../../text/index.js";
import { remark } from "../terminal/output.js";
import { beforeExit } from "../terminal/signals.js";
import { bytesOf } from "./input.js";
import { type Lock, lockFile } from "./lock.js";
import { followLinks, writeFailure } from "./whole-file.js";

const SAVE_MS = 2000;

export async function readCheckpoint(path: string, signal: AbortSignal): Promise<Checkpoint> {
  return parseCheckpoint(await bytesOf(path, MAX_CHECKPOINT_BYTES, signal), JSON.stringify(path));
}

export async function savedCheckpoint(path: string, signal: AbortSignal): Promise<Checkpoint | undefined> {
  if (path === "" || path === "-" || (existsSync(path) && !statSync(path).isFile())) {
    throw new QueensError("bad-input", `A checkpoint must be a file, and ${JSON.stringify(path)} is none.`);
  }
  return existsSync(path) ? readCheckpoint(path, signal) : undefined;
}

/** `unsaved` is the text of the last checkpoint, if it could not be written. */
export async function withCheckpoint<Result>(
  path: string,
  signal: AbortSignal,
  work: (resume: Checkpoint | undefined, onCheckpoint: (checkpoint: Checkpoint) => void) => Promise<Result>,
): Promise<{ result: Result; unsaved?: string }> {
  await savedCheckpoint(path, signal);
  const saver = await followLinks(path)
    .then((target) => new Saver(path, target))
    .catch((error: unknown) => {
      throw error instanceof QueensError ? error : writeFailure("bad-input", path, error);
    });
  const timer = setInterval(() => saver.save(), SAVE_MS);
  const result = await beforeExit(
    () => saver.close(),
    // Until it was locked, another process may have been writing it.
    async () => work(saver.begin(await savedCheckpoint(path, signal)), (checkpoint) => saver.note(checkpoint)),
  ).finally(() => clearInterval(timer));
  return { result, unsaved: saver.unsaved && checkpointText(saver.unsaved) };
}

/** It writes synchronously, so that it can also do so as the process ends. */
class Saver {
  private readonly name: string;
  private readonly target: string;
  private readonly lock: Lock;
  private saved?: Checkpoint;
  private latest?: Checkpoint;
  private isFailing = false;

  constructor(name: string, target: string) {
    this.name = name;
    this.target = target;
    this.lock = lockFile(target);
  }

  get unsaved(): Checkpoint | undefined {
    return this.latest === this.saved ? undefined : this.latest;
  }

  begin(found: Checkpoint | undefined): Checkpoint | undefined {
    return (this.saved = this.latest = found);
  }

  note(checkpoint: Checkpoint): void {
    const isFirst = this.latest === undefined;
    this.latest = checkpoint;
    if (isFirst) this.save();
  }

  /** A failure costs only the safety, so the count goes on. */
  save(): void {
    const temporary = join(dirname(this.target), `.${basename(this.target)}.part`);
    const { unsaved } = this;
    try {
      if (unsaved) {
        writeFileSync(temporary, checkpointText(unsaved), { flush: true });
        renameSync(temporary, this.target);
        this.saved = unsaved;
      }
      if (this.isFailing) remark("The checkpoint is being saved again.");
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing)
        remark(
          `${writeFailure("failed", this.name, error).message} The last checkpoint stands, and the count goes on.`,
        );
      this.isFailing = true;
      quietly(() => rmSync(temporary));
    }
    quietly(() => this.lock.renew());
  }

  close(): void {
    this.save();
    quietly(() => this.lock.release());
  }
}

/** For tidying up on a disk that has already failed. */
function quietly(step: () => void): void {
  try {
    step();
  } catch {}
}
