// `queens verify`: counts parts of a checkpoint again, or compares two checkpoints.

import { randomInt } from "node:crypto";
import { parseSeed } from "../../board/index.js";
import {
  type Contributor,
  type Difference,
  type NamedCheckpoint,
  type PartChoice,
  type RecountOptions,
  type RecountRequest,
  type Verification,
  compareCheckpoints,
  contributorsOf,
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
  roughTime,
  say,
  toJson,
} from "../../text/index.js";
import { type Context, EXIT } from "../context.js";
import { readCheckpoints } from "../files/checkpoint.js";
import { verdictStyled } from "../terminal/color.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, meansOf, totalCheckLines, typed } from "./count.js";

export interface VerifyFlags extends CountFlags {
  readonly sample?: string;
  readonly seed?: string;
  readonly part?: readonly string[];
  readonly countedBy?: readonly string[];
  readonly partial?: boolean;
}

type TotalVerdict = TotalCheck & { readonly problem?: string };

const USUAL_SAMPLE = "8";
const NEW_SEEDS = 1_000_000_000;
const FOR_ONE_FILE = ["sample", "seed", "part", "countedBy", "engine", "gpu", "threads"] as const;
/** The time of a recount is announced if it is longer than this. */
const BRIEF_SECONDS = 10;

export async function verifyCommand(context: Context, paths: readonly string[], flags: VerifyFlags): Promise<void> {
  if (paths.length < 1 || paths.length > 2)
    throw new QueensError("bad-input", "Name one checkpoint to count parts of again, or two to compare.");
  const stray = paths.length === 2 && FOR_ONE_FILE.find((flag) => flags[flag] !== undefined);
  if (stray)
    throw new QueensError("bad-input", `${typed(stray)} is for one checkpoint: two are compared without counting.`);
  const files = await readCheckpoints(paths, context.signal);
  const [first, second] = files;
  const request = second ? undefined : requestOf(flags);
  const verification = request ? await recountParts(context, first, request) : compareCheckpoints(first, second);
  const seed = request?.seed ?? null;
  const totals = await Promise.all(files.map((file) => judgeTotalIn(context, file)));
  const total = totals.find(({ problem }) => problem) ?? totals[0];
  const unfinished = files.filter(({ checkpoint }) => !isFinished(checkpoint));
  const finished = unfinished.length === 0;
  if (verification.wrong.length > 0 || total.problem || !(finished || flags.partial)) context.status = EXIT.fault;
  const { n } = first.checkpoint.job;
  const countedBy = contributorsOf(first.checkpoint);
  if (flags.json) return print(toJson({ n, finished, seed, ...verification, ...total, countedBy }));
  const advice = flags.partial ? "" : " Finish it, or add --partial to accept that.";
  const [summary, ...differences] = verdictLines(verification, second);
  const lines = [
    ...files.flatMap(fileLines),
    ...(seed === null
      ? []
      : [`Drawn at random with --seed ${seed}: ${partNames(verification.parts.map(({ part }) => part!))}.`]),
    summary,
    ...differences,
    ...(request && verification.wrong.length > 0 ? [`"queens drop" takes parts out, to be counted again.`] : []),
    ...(total.problem ? [total.problem] : totalCheckLines(total)),
    ...unfinished.map(({ name }) => `The count in ${name} is not finished, so it has no total.${advice}`),
  ];
  // Parts that agree are not shown as right while the total or the count's end is at fault.
  const verdict = verification.wrong.length > 0 ? "wrong" : context.status === EXIT.fault ? "unclear" : "right";
  const shown = lines.map((line) => (line === summary ? verdictStyled(verdict, printable(line)) : printable(line)));
  await print(`${shown.join("\n")}\n`);
}

/** With no seed, each run draws other parts, so that more runs cover more of the count. */
function requestOf(flags: VerifyFlags): RecountRequest {
  const { part, sample, seed } = flags;
  const request = { ...meansOf(flags), ...partChoiceOf(flags) };
  if (part) return request;
  return {
    ...request,
    sample: numberIn(sample ?? USUAL_SAMPLE, message("the_sample")),
    seed: seed === undefined ? randomInt(1, NEW_SEEDS) : parseSeed(seed),
  };
}

export function partChoiceOf(flags: VerifyFlags): PartChoice {
  const { part, countedBy } = flags;
  const stray = part && (["sample", "seed", "countedBy"] as const).find((flag) => flags[flag] !== undefined);
  if (stray) throw new QueensError("bad-input", `--part and ${typed(stray)} disagree: use one of them.`);
  return { parts: part?.map((text) => numberIn(text, "The part")), countedBy };
}

function numberIn(text: string, name: Param): number {
  return Number(parseWholeNumber(text, { name, min: 1n }));
}

function recountParts(
  { runtime, signal }: Context,
  file: NamedCheckpoint,
  request: RecountRequest,
): Promise<Verification> {
  const onStart: RecountOptions["onStart"] = ({ parts, threads, adapter, seconds }) => {
    if (!(seconds > BRIEF_SECONDS)) return;
    const what = parts.length > Number(USUAL_SAMPLE) ? say(counted(parts.length, "part")) : partNames(parts);
    const means = adapter ?? say(counted(threads, "thread"));
    remark(`Counting ${what} again should take ${say(roughTime(seconds))} on ${means}. A recount is not saved.`);
  };
  return withProgressBar("Verifying", (bar) =>
    recount(runtime, file, request, { signal, onProgress: bar?.show, onStart }),
  );
}

function partNames(parts: readonly number[]): string {
  const numbers = new Intl.ListFormat("en-GB").format(parts.map(String));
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

/** The file, and a line for each machine with its days and its parts. */
function fileLines({ name, checkpoint }: NamedCheckpoint): string[] {
  const { job, done } = checkpoint;
  const machines = new Map<string, { days: Set<string>; parts: Set<number> }>();
  const names = new Map(contributorsOf(checkpoint).map((who) => [who, contributorName(who)]));
  for (const machine of names.values()) machines.set(machine, { days: new Set(), parts: new Set() });
  for (const [index, { by }] of done.entries()) {
    for (const who of by) {
      const { days, parts } = machines.get(names.get(who)!)!;
      if (who.day) days.add(who.day);
      parts.add(index);
    }
  }
  return [
    `${name}: ${say(describeJob(job))} in ${say(counted(done.length, "part"))}${machines.size > 0 ? ", counted by:" : "."}`,
    ...[...machines].map(
      ([machine, { days, parts }]) => `  ${machine}, in ${say(counted(parts.size, "part"))}${daysText(days)}`,
    ),
  ];
}

function daysText(days: ReadonlySet<string>): string {
  const inOrder = [...days].toSorted();
  if (inOrder.length === 0) return "";
  return inOrder.length === 1 ? `, on ${inOrder[0]}` : `, from ${inOrder[0]} to ${inOrder.at(-1)}`;
}

function contributorName({ machine, engine, adapter, run, queens }: Contributor): string {
  const details = [queens && `Queens ${queens}`, run && `run ${run}`].filter(Boolean).join(", ");
  return `${machine ? `${machine}: ` : ""}${engine}${adapter ? ` on ${adapter}` : ""}${details ? ` (${details})` : ""}`;
}

function verdictLines({ checked, wrong, share, engine, adapter }: Verification, second?: NamedCheckpoint): string[] {
  const percent = share === 1 ? 100 : Math.min(99.9, Number((100 * share).toPrecision(3)));
  const parts = `${say(counted(checked, "part"))}, ${percent}% of the work`;
  const done = engine ? `Counted again with ${contributorName({ engine, adapter })}` : "Compared";
  const verdict =
    wrong.length === 0 ? "None differs" : `${grouped(wrong.length)} ${wrong.length === 1 ? "differs" : "differ"}`;
  return [`${done}: ${parts}. ${verdict}.`, ...wrong.map((difference) => differenceLine(difference, second))];
}

function differenceLine({ part, from, to, sum, other, by = [] }: Difference, second?: NamedCheckpoint): string {
  if (second) return `The part from unit ${from} to ${to} has ${sum}, and in ${second.name} ${other}.`;
  const names = [...new Set(by.map(contributorName))].join(" and ");
  return `Part ${part}, from unit ${from} to ${to}, has ${sum}, and counts to ${other}. It was first counted by ${names}.`;
}
