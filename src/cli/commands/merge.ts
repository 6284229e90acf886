import { type Checkpoint, mergeShards } from "../../features/count/checkpoint/index.js";
import { answerIn } from "../../features/count/index.js";
import type { Context } from "../context.js";
import { readCheckpoints, withWholeCheckpoint } from "../files/checkpoint.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, printCount } from "./count.js";

export async function mergeCommand(context: Context, paths: readonly string[], flags: CountFlags): Promise<void> {
  const whole = mergeShards(await readCheckpoints(paths, context.signal));
  await withWholeCheckpoint(
    flags.checkpoint,
    whole.job,
    context.signal,
    async () => whole,
    () => printAnswer(context, whole, flags),
  );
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
