import { parseSeed } from "../../board/index.js";
import {
  type Contributor,
  type NamedCheckpoint,
  type Verification,
  checkWhole,
  compareCheckpoints,
  describeJob,
  recount,
} from "../../features/count/checkpoint/index.js";
import { sourceName } from "../../features/count/index.js";
import {
  QueensError,
  counted,
  grouped,
  message,
  messageOf,
  parseWholeNumber,
  printable,
  say,
  toJson,
} from "../../text/index.js";
import type { Context } from "../context.js";
import { EXIT } from "../exit.js";
import { readCheckpoints } from "../files/checkpoint.js";
import { print } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, meansOf } from "./count.js";

export interface VerifyFlags extends CountFlags {
  readonly sample?: string;
  readonly seed?: string;
}

type TotalCheck = { agreesWith?: ReturnType<typeof checkWhole>; problem?: string };

const USUAL_SAMPLE = "8";
const FOR_ONE_FILE = ["sample", "seed", "engine", "gpu", "threads"] as const;

export async function verifyCommand(context: Context, paths: readonly string[], flags: VerifyFlags): Promise<void> {
  if (paths.length < 1 || paths.length > 2)
    throw new QueensError("bad-input", "Name one checkpoint to count parts of again, or two to compare.");
  const stray = paths.length === 2 && FOR_ONE_FILE.find((flag) => flags[flag] !== undefined);
  if (stray) throw new QueensError("bad-input", `--${stray} is for one checkpoint: two are compared without counting.`);
  const files = await readCheckpoints(paths, context.signal);
  const [first, second] = files;
  const verification = second ? compareCheckpoints(first, second) : await recountSample(context, first, flags);
  const totals = files.map(checkTotalIn);
  const total = totals.find(({ problem }) => problem) ?? totals[0];
  if (verification.wrong.length > 0 || total.problem) context.status = EXIT.fault;
  const { job, countedBy } = first.checkpoint;
  if (flags.json) return print(toJson({ n: job.n, ...verification, ...total, countedBy }));
  const lines = [...files.map(fileLine), ...verdictLines(verification, second), ...totalLines(total)];
  await print(lines.map((line) => `${printable(line)}\n`).join(""));
}

function recountSample({ runtime, signal }: Context, file: NamedCheckpoint, flags: VerifyFlags): Promise<Verification> {
  const sample = Number(parseWholeNumber(flags.sample ?? USUAL_SAMPLE, { name: message("the_sample"), min: 1n }));
  const request = { ...meansOf(flags), sample, seed: parseSeed(flags.seed ?? "1") };
  return withProgressBar("Verifying", (bar) => recount(runtime, file, request, { signal, onProgress: bar?.show }));
}

/** A sample may miss the part that makes a total wrong. */
function checkTotalIn({ name, checkpoint }: NamedCheckpoint): TotalCheck {
  try {
    return { agreesWith: checkWhole(checkpoint) };
  } catch (error) {
    return { problem: `${name}: ${messageOf(error)}` };
  }
}

function fileLine({ name, checkpoint: { job, done, countedBy } }: NamedCheckpoint): string {
  const who = countedBy.length > 0 ? `, counted by ${countedBy.map(contributorName).join(" and ")}` : "";
  return `${name}: ${say(describeJob(job))} in ${say(counted(done.length, "part"))}${who}.`;
}

function contributorName({ queens, engine, adapter }: Contributor): string {
  return `${engine}${adapter ? ` on ${adapter}` : ""}${queens ? ` (Queens ${queens})` : ""}`;
}

function verdictLines({ checked, wrong, share, engine, adapter }: Verification, second?: NamedCheckpoint): string[] {
  const percent = share === 1 ? 100 : Math.min(99.9, Number((100 * share).toPrecision(3)));
  const parts = `${say(counted(checked, "part"))}, ${percent}% of the work`;
  const done = engine ? `Counted again with ${contributorName({ engine, adapter })}` : "Compared";
  const verdict =
    wrong.length === 0 ? "None differs" : `${grouped(wrong.length)} ${wrong.length === 1 ? "differs" : "differ"}`;
  return [
    `${done}: ${parts}. ${verdict}.`,
    ...wrong.map(
      ({ from, to, sum, other }) =>
        `The part from ${from} to ${to} has ${sum}, and ${second ? `in ${second.name}` : "counts to"} ${other}.`,
    ),
  ];
}

function totalLines({ agreesWith, problem }: TotalCheck): string[] {
  if (problem) return [problem];
  return agreesWith ? [say(message("total_agrees", { source: sourceName(agreesWith) }))] : [];
}
