// Reads checkpoint files, and keeps a running count's progress in one. The savers load on demand, as a small count
// takes less time than that.

import { existsSync, statSync } from "node:fs";
import { isPlain } from "../../board/index.js";
import {
  type Checkpoint,
  MAX_CHECKPOINT_BYTES,
  type NamedCheckpoint,
  checkpointText,
  describeDifference,
  isSameJob,
  parseCheckpoint,
} from "../../features/count/checkpoint/index.js";
import { type CountRequest, DEFAULT_ENGINE, engineNamed } from "../../features/count/index.js";
import { QueensError, badInput } from "../../text/index.js";
import type { Context } from "../context.js";
import { beforeExit } from "../terminal/signals.js";
import { bytesOf } from "./input.js";

/** A count that takes one thread less than this has little to lose, and saving would slow it. */
const BRIEF_SECONDS = 2;

/** The flag --checkpoint: a path, false for --no-checkpoint, or undefined for a file in the user's data folder. */
export type CheckpointChoice = string | false | undefined;

export interface CheckpointFile {
  /** What the file held. */
  readonly resume?: Checkpoint;
  /** Takes the newest checkpoint, to be saved soon. */
  readonly keep?: (checkpoint: Checkpoint) => void;
  /** It is also aborted if another process takes the file. */
  readonly signal: AbortSignal;
}

export interface Kept<Result> {
  readonly result: Result;
  /** The text of the last checkpoint, if it could not be written to the file that the user named. */
  readonly unsaved?: string;
  /** Removes the file, if it is in the data folder. Call it only once the result has been written. */
  readonly discard: () => void;
}

export async function readCheckpoints(paths: readonly string[], signal: AbortSignal): Promise<NamedCheckpoint[]> {
  const files: NamedCheckpoint[] = [];
  for (const path of paths) files.push({ name: JSON.stringify(path), checkpoint: await readCheckpoint(path, signal) });
  return files;
}

/** The checkpoint that this count would go on from. */
export async function savedCheckpoint(
  { runtime, signal }: Context,
  request: CountRequest,
  choice: CheckpointChoice,
): Promise<Checkpoint | undefined> {
  if (choice === undefined)
    return (await (await import("./auto-saver.js")).bestSavedCount(runtime, request))?.checkpoint;
  return choice === false ? undefined : checkpointIn(choice, signal);
}

/** Runs a count whose progress is saved however it ends. */
export async function withCheckpoint<Result>(
  { runtime, signal, startedAt }: Context,
  request: CountRequest,
  choice: CheckpointChoice,
  work: (file: CheckpointFile) => Promise<Result>,
): Promise<Kept<Result>> {
  if (typeof choice === "string") return withNamedFile(choice, signal, work);
  if (choice === false || isBrief(request)) return { result: await work({ signal }), discard: () => {} };
  const { AutoSaver, bestSavedCount } = await import("./auto-saver.js");
  const saved = await bestSavedCount(runtime, request);
  const saver = new AutoSaver(startedAt, saved);
  const result = await beforeExit(
    () => saver.close(),
    () => work({ resume: saved?.checkpoint, keep: (checkpoint) => saver.note(checkpoint), signal }),
  );
  return { result, discard: () => saver.discard() };
}

/** Writes a checkpoint, and says whether that worked. Only a checkpoint of the same job is replaced. */
export async function saveCheckpoint(path: string, checkpoint: Checkpoint, signal: AbortSignal): Promise<boolean> {
  const { unsaved } = await withNamedFile(path, signal, async ({ resume, keep }) => {
    if (resume && !isSameJob(resume.job, checkpoint.job))
      throw badInput("merge_other_job", {
        name: JSON.stringify(path),
        difference: describeDifference(resume.job, checkpoint.job),
      });
    keep?.(checkpoint);
  });
  return unsaved === undefined;
}

/** A puzzle's time is too hard to foresee. */
function isBrief(request: CountRequest): boolean {
  return isPlain(request) && engineNamed(request.engine ?? DEFAULT_ENGINE).typicalSeconds(request.n) < BRIEF_SECONDS;
}

async function withNamedFile<Result>(
  path: string,
  signal: AbortSignal,
  work: (file: CheckpointFile) => Promise<Result>,
): Promise<Kept<Result>> {
  await checkpointIn(path, signal);
  const saver = await (await import("./saver.js")).Saver.of(path);
  const run = async (): Promise<Result> => {
    await saver.open(signal);
    // Until it was locked, another process may have been writing it.
    const resume = saver.begin(await checkpointIn(path, signal));
    return work({
      resume,
      keep: (checkpoint) => saver.note(checkpoint),
      signal: AbortSignal.any([signal, saver.lost]),
    });
  };
  const result = await beforeExit(() => saver.close(), run).catch((error: unknown) => {
    throw saver.lost.reason ?? error;
  });
  return { result, unsaved: saver.unsaved && checkpointText(saver.unsaved), discard: () => {} };
}

async function checkpointIn(path: string, signal: AbortSignal): Promise<Checkpoint | undefined> {
  if (path === "" || path === "-" || (existsSync(path) && !statSync(path).isFile())) {
    throw new QueensError("bad-input", `A checkpoint must be a file, and ${JSON.stringify(path)} is none.`);
  }
  return existsSync(path) ? readCheckpoint(path, signal) : undefined;
}

async function readCheckpoint(path: string, signal: AbortSignal): Promise<Checkpoint> {
  return parseCheckpoint(await bytesOf(path, MAX_CHECKPOINT_BYTES, signal), JSON.stringify(path));
}
