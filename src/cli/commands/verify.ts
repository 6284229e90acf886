// `queens verify`: counts parts of a checkpoint again, or compares two checkpoints.

import { randomInt } from "node:crypto";
import { parseSeed } from "../../board/index.js";
import {
  type Contributor,
  type NamedCheckpoint,
  type PartChoice,
  type Verification,
  compareCheckpoints,
  describeJob,
  hasTotal,
  isFinished,
  recount,
  sumOf,
} from "../../features/count/checkpoint/index.js";
import { type TotalCheck, judgeTotal } from "../../features/count/index.js";
import {
  type Param,
  QueensError,
  counted,
  grouped,
  hasCode,
  message,
  messageOf,
  parseWholeNumber,
  printable,
  say,
  toJson,
} from "../../text/index.js";
import { type Context, EXIT } from "../context.js";
import { readCheckpoints } from "../files/checkpoint.js";
import { print } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, meansOf, totalCheckLines } from "./count.js";

export interface VerifyFlags extends CountFlags {
  readonly sample?: string;
  readonly seed?: string;
  readonly part?: readonly string[];
  readonly partial?: boolean;
}

type TotalVerdict = TotalCheck & { readonly problem?: string };

const USUAL_SAMPLE = "8";
const NEW_SEEDS = 1_000_000_000;
const FOR_ONE_FILE = ["sample", "seed", "part", "engine", "gpu", "threads"] as const;

export async function verifyCommand(context: Context, paths: readonly string[], flags: VerifyFlags): Promise<void> {
  if (paths.length < 1 || paths.length > 2)
    throw new QueensError("bad-input", "Name one checkpoint to count parts of again, or two to compare.");
  const stray = paths.length === 2 && FOR_ONE_FILE.find((flag) => flags[flag] !== undefined);
  if (stray) throw new QueensError("bad-input", `--${stray} is for one checkpoint: two are compared without counting.`);
  const files = await readCheckpoints(paths, context.signal);
  const [first, second] = files;
  const choice = second ? undefined : choiceOf(flags);
  const verification = choice ? await recountParts(context, first, choice, flags) : compareCheckpoints(first, second);
  const seed = choice && "seed" in choice ? choice.seed : null;
  const totals = await Promise.all(files.map((file) => judgeTotalIn(context, file)));
  const total = totals.find(({ problem }) => problem) ?? totals[0];
  const unfinished = files.filter(({ checkpoint }) => !isFinished(checkpoint));
  const finished = unfinished.length === 0;
  if (verification.wrong.length > 0 || total.problem || !(finished || flags.partial)) context.status = EXIT.fault;
  const { job, countedBy } = first.checkpoint;
  if (flags.json) return print(toJson({ n: job.n, finished, seed, ...verification, ...total, countedBy }));
  const advice = flags.partial ? "" : " Finish it, or add --partial to accept that.";
  const lines = [
    ...files.map(fileLine),
    ...(seed === null ? [] : [`Drawn at random with --seed ${seed}: ${partNames(verification)}.`]),
    ...verdictLines(verification, second),
    ...(total.problem ? [total.problem] : totalCheckLines(total)),
    ...unfinished.map(({ name }) => `The count in ${name} is not finished, so it has no total.${advice}`),
  ];
  await print(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** With no seed, each run draws other parts, so that more runs cover more of the count. */
function choiceOf({ part, sample, seed }: VerifyFlags): PartChoice {
  const numberIn = (text: string, name: Param): number => Number(parseWholeNumber(text, { name, min: 1n }));
  if (!part)
    return {
      sample: numberIn(sample ?? USUAL_SAMPLE, message("the_sample")),
      seed: seed === undefined ? randomInt(1, NEW_SEEDS) : parseSeed(seed),
    };
  if (sample === undefined && seed === undefined) return { parts: part.map((text) => numberIn(text, "The part")) };
  throw new QueensError(
    "bad-input",
    `--part and --${sample === undefined ? "seed" : "sample"} disagree: use one of them.`,
  );
}

function recountParts(
  { runtime, signal }: Context,
  file: NamedCheckpoint,
  choice: PartChoice,
  flags: VerifyFlags,
): Promise<Verification> {
  const request = { ...meansOf(flags), ...choice };
  return withProgressBar("Verifying", (bar) => recount(runtime, file, request, { signal, onProgress: bar?.show }));
}

function partNames({ parts }: Verification): string {
  const numbers = new Intl.ListFormat("en-GB").format(parts.map(({ part }) => String(part)));
  return parts.length === 0 ? "no part" : `${parts.length === 1 ? "part" : "parts"} ${numbers}`;
}

/** A sample may miss the part that makes a total wrong. */
async function judgeTotalIn(
  { runtime, signal }: Context,
  { name, checkpoint }: NamedCheckpoint,
): Promise<TotalVerdict> {
  try {
    return hasTotal(checkpoint) ? await judgeTotal(runtime, checkpoint.job.n, sumOf(checkpoint), { signal }) : {};
  } catch (error) {
    if (!hasCode(error, "failed")) throw error;
    return { problem: `${name}: ${messageOf(error)}` };
  }
}

function fileLine({ name, checkpoint: { job, done, countedBy } }: NamedCheckpoint): string {
  const names = [...new Set(countedBy.map(contributorName))];
  const who = names.length > 0 ? `, counted by ${names.join(" and ")}` : "";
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
      ({ part, from, to, sum, other }) =>
        `${part ? `Part ${part}, from unit ${from} to ${to},` : `The part from unit ${from} to ${to}`} has ${sum}, and ${second ? `in ${second.name}` : "counts to"} ${other}.`,
    ),
  ];
}
