import { type NamedCheckpoint, mergeShards } from "../../features/count/checkpoint/index.js";
import { answerIn } from "../../features/count/index.js";
import type { Context } from "../context.js";
import { readCheckpoint } from "../files/checkpoint.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { printCount } from "./count.js";

export async function mergeCommand(
  { runtime, signal }: Context,
  paths: readonly string[],
  { json }: { json?: boolean },
): Promise<void> {
  const files: NamedCheckpoint[] = [];
  for (const path of paths) files.push({ name: JSON.stringify(path), checkpoint: await readCheckpoint(path, signal) });
  const whole = mergeShards(files);
  await printCount(
    await withProgressBar("Finding the classes", (bar) => answerIn(runtime, whole, { signal, onProgress: bar?.show })),
    json,
  );
}
