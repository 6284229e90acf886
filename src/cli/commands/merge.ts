// `queens merge`: adds up the checkpoints of a count's shards.

import { type Checkpoint, mergeShards } from "../../features/count/checkpoint/index.js";
import { answerIn } from "../../features/count/index.js";
import { QueensError } from "../../text/index.js";
import type { Context } from "../context.js";
import { readCheckpoints, saveCheckpoint } from "../files/checkpoint.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, printCount } from "./count.js";

export async function mergeCommand(context: Context, paths: readonly string[], flags: CountFlags): Promise<void> {
  const whole = mergeShards(await readCheckpoints(paths, context.signal));
  const isSaved =
    typeof flags.checkpoint !== "string" || (await saveCheckpoint(flags.checkpoint, whole, context.signal));
  await printAnswer(context, whole, flags);
  if (!isSaved) throw notSaved();
}

export function notSaved(): QueensError {
  return new QueensError("failed", "The count is done, but its checkpoint could not be saved.");
}

export async function printAnswer(
  { runtime, signal }: Context,
  finished: Checkpoint,
  { json }: CountFlags,
): Promise<void> {
  const answer = await withProgressBar("Finding the classes", (bar) =>
    answerIn(runtime, finished, { signal, onProgress: bar?.show }),
  );
  await printCount(answer, json);
}
