// A count's checkpoint file: read, and held for as long as a count runs.

import { existsSync, statSync } from "node:fs";
import {
  type Checkpoint,
  type CountJob,
  MAX_CHECKPOINT_BYTES,
  type NamedCheckpoint,
  checkpointText,
  describeDifference,
  isSameJob,
  parseCheckpoint,
} from "../../features/count/checkpoint/index.js";
import { QueensError, badInput } from "../../text/index.js";
import { beforeExit } from "../terminal/signals.js";
import { bytesOf } from "./input.js";
import { followLinks } from "./links.js";
import { Saver } from "./saver.js";

export async function readCheckpoints(paths: readonly string[], signal: AbortSignal): Promise<NamedCheckpoint[]> {
  const files: NamedCheckpoint[] = [];
  for (const path of paths) files.push({ name: JSON.stringify(path), checkpoint: await readCheckpoint(path, signal) });
  return files;
}

async function readCheckpoint(path: string, signal: AbortSignal): Promise<Checkpoint> {
  return parseCheckpoint(await bytesOf(path, MAX_CHECKPOINT_BYTES, signal), JSON.stringify(path));
}

export async function savedCheckpoint(path: string, signal: AbortSignal): Promise<Checkpoint | undefined> {
  if (path === "" || path === "-" || (existsSync(path) && !statSync(path).isFile())) {
    throw new QueensError("bad-input", `A checkpoint must be a file, and ${JSON.stringify(path)} is none.`);
  }
  return existsSync(path) ? readCheckpoint(path, signal) : undefined;
}

export interface CheckpointFile {
  /** What the file held. */
  readonly resume?: Checkpoint;
  /** Takes the newest checkpoint, to be saved soon. */
  readonly keep: (checkpoint: Checkpoint) => void;
  /** It is also aborted if another process takes the file. */
  readonly signal: AbortSignal;
}

/** `unsaved` is the text of the last checkpoint, if it could not be written. */
export async function withCheckpoint<Result>(
  path: string,
  signal: AbortSignal,
  work: (file: CheckpointFile) => Promise<Result>,
): Promise<{ result: Result; unsaved?: string }> {
  await savedCheckpoint(path, signal);
  const saver = new Saver(path, (await followLinks(path)).path);
  const run = async (): Promise<Result> => {
    await saver.open(signal);
    // Until it was locked, another process may have been writing it.
    const resume = saver.begin(await savedCheckpoint(path, signal));
    return work({
      resume,
      keep: (checkpoint) => saver.note(checkpoint),
      signal: AbortSignal.any([signal, saver.lost]),
    });
  };
  const result = await beforeExit(() => saver.close(), run).catch((error: unknown) => {
    throw saver.lost.reason ?? error;
  });
  return { result, unsaved: saver.unsaved && checkpointText(saver.unsaved) };
}

/**
 * Writes the checkpoint that `work` ends with, if there is a path, and then reports it. The path is tried first, as
 * the work may take weeks. Only a checkpoint of the same job is replaced.
 */
export async function withWholeCheckpoint(
  path: string | undefined,
  job: CountJob,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Checkpoint>,
  report: (finished: Checkpoint) => Promise<void>,
): Promise<void> {
  if (path === undefined) return report(await work(signal));
  const { result, unsaved } = await withCheckpoint(path, signal, async ({ resume, keep, signal: stop }) => {
    if (resume && !isSameJob(resume.job, job))
      throw badInput("merge_other_job", {
        name: JSON.stringify(path),
        difference: describeDifference(resume.job, job),
      });
    const finished = await work(stop);
    keep(finished);
    return finished;
  });
  await report(result);
  if (unsaved) throw new QueensError("failed", "The count is done, but its checkpoint could not be saved.");
}
