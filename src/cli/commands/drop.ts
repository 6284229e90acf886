// `queens drop`: copies a checkpoint without the parts that are in doubt, so that they are counted again.

import { existsSync } from "node:fs";
import { withoutParts } from "../../features/count/checkpoint/index.js";
import { QueensError, counted, grouped, say } from "../../text/index.js";
import type { Context } from "../context.js";
import { readCheckpoints, saveCheckpoint } from "../files/checkpoint.js";
import { remark } from "../terminal/output.js";
import { type VerifyFlags, partChoiceOf } from "./verify.js";

export async function dropCommand({ signal }: Context, path: string | undefined, flags: VerifyFlags): Promise<void> {
  const { checkpoint: target } = flags;
  const choice = partChoiceOf(flags);
  if (path === undefined) throw new QueensError("bad-input", "Name the checkpoint to drop parts from.");
  if (!choice.parts && !choice.countedBy)
    throw new QueensError("bad-input", "Say which parts to drop, with --counted-by NAME or --part NUMBER.");
  if (typeof target !== "string")
    throw new QueensError("bad-input", "The checkpoint is left as it is, so name a new file with --checkpoint FILE.");
  const copy = JSON.stringify(target);
  if (existsSync(target)) throw new QueensError("bad-input", `${copy} exists already: name a new file.`);

  const [file] = await readCheckpoints([path], signal);
  const kept = withoutParts(file, choice);
  if (!(await saveCheckpoint(target, kept, signal))) throw new QueensError("failed", `${copy} could not be saved.`);
  const { length } = file.checkpoint.done;
  remark(
    `${copy} is ${file.name} without ${grouped(length - kept.done.length)} of its ${say(counted(length, "part"))}.`,
  );
  remark(`To count them again, run the count with --checkpoint ${copy}.`);
  remark('A cluster that still holds this count would bring them back: there, use "queens cluster recount".');
}
