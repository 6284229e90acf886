// `queens count`: one count, a table of sizes, or an estimate of the time.

import { existsSync } from "node:fs";
import { MAX_SEARCH_SIZE, faultOf, parseSize } from "../../board/index.js";
import {
  type CountRequest,
  DEFAULT_ENGINE,
  GPU_ENGINE,
  type Means,
  type TotalCheck,
  count,
  countSymmetric,
  engineNamed,
  estimate,
  parseShard,
  rowSetName,
  shardName,
  sourceName,
  whyRowSetIsEmpty,
} from "../../features/count/index.js";
import { parseLabel } from "../../features/count/checkpoint/index.js";
import { parseThreads } from "../../runtime/index.js";
import {
  type Message,
  QueensError,
  badInput,
  counted,
  message,
  messageOf,
  reasonOf,
  roughTime,
  say,
  toJson,
} from "../../text/index.js";
import type { Context } from "../context.js";
import { type CheckpointChoice, type Kept, savedCheckpoint, withCheckpoint } from "../files/checkpoint.js";
import { puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import type { ApproximateFlags } from "./count-approximate.js";

export interface CountFlags extends ApproximateFlags {
  readonly unique?: boolean;
  readonly engine?: string;
  readonly gpu?: string;
  readonly checkpoint?: CheckpointChoice;
  readonly shard?: string;
  readonly machine?: string;
  readonly byColumn?: boolean;
  readonly symmetry?: string;
  readonly rowSet?: string;
  readonly estimate?: boolean;
  readonly approximate?: boolean;
}

const FOR_ONE_SIZE = [
  "queen",
  "block",
  "diagonals",
  "checkpoint",
  "shard",
  "estimate",
  "approximate",
  "rowSet",
] as const;
const FOR_APPROXIMATE = ["seconds", "seed"] as const;
/** The flags that ask another question, each with those that would mean nothing to it. */
const QUESTIONS: readonly (readonly [keyof CountFlags, readonly (keyof CountFlags)[]])[] = [
  ["rowSet", ["approximate", "byColumn", "symmetry", "unique", "gpu"]],
  ["approximate", ["byColumn", "symmetry", "unique", "engine", "gpu", "checkpoint", "shard", "estimate"]],
  ["symmetry", ["byColumn", "unique", "engine", "gpu", "checkpoint", "shard", "estimate"]],
  ["byColumn", ["unique", "checkpoint", "shard", "estimate"]],
];

interface Answer extends TotalCheck {
  readonly count: bigint;
  readonly byColumn?: readonly bigint[];
  readonly rowSet?: string;
}

export async function countCommand(context: Context, given: string, flags: CountFlags): Promise<void> {
  refuseMixedFlags(flags);
  const range = /^([^./\\]*\d\s*)\.\.(\s*\d[^./\\]*)$/.exec(given);
  if (range && !existsSync(given)) return printTable(context, range[1], range[2], flags);
  if (flags.approximate) return (await import("./count-approximate.js")).printApproximation(context, given, flags);
  const request = await countRequestOf(context, given, flags).catch((error: unknown) => offerEstimate(error, flags));
  if (flags.estimate) return printEstimate(context, request, flags);
  const { checkpoint, json } = flags;
  if (request.shard && typeof checkpoint !== "string")
    throw new QueensError("bad-input", "A shard's result is its checkpoint: add --checkpoint FILE.");

  const { result, unsaved, discard } = await answerTo(context, request, flags);
  const rowSet = request.rowSet === undefined ? undefined : rowSetName(request.n, request.rowSet);
  if (!request.shard) {
    await printCount({ ...result, rowSet }, json);
    discard();
    const hasNone = result.count === 0n && flags.symmetry === undefined;
    if (hasNone && (!json || faultOf(request)))
      remark(rowSet ? whyRowSetIsEmpty(request.n, rowSet) : whyNoSolution(request));
  } else if (unsaved) {
    await print(unsaved);
    throw new QueensError("failed", "The shard is done, but its checkpoint could not be saved, so it went to stdout.");
  } else if (json) {
    await print(toJson({ ...result, count: undefined, shard: shardName(request.shard) }));
  }
}

function refuseMixedFlags(flags: CountFlags): void {
  for (const [question, others] of QUESTIONS) {
    const stray = flags[question] !== undefined && others.find((flag) => flags[flag]);
    if (stray) throw new QueensError("bad-input", `${typed(question)} and ${typed(stray)} disagree: use one of them.`);
  }
  const stray = !flags.approximate && FOR_APPROXIMATE.find((flag) => flags[flag] !== undefined);
  if (stray) throw new QueensError("bad-input", `--${stray} is for --approximate: add that, or leave it out.`);
}

/** A flag as it is typed. */
export function typed(flag: string): string {
  return `--${flag.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** A board that is too large to count can still be estimated. */
function offerEstimate(error: unknown, { symmetry, rowSet }: CountFlags): never {
  const { key, params } = reasonOf(error);
  if (symmetry || rowSet || key !== "number_too_large" || (params!.name as Message).key !== "the_size") throw error;
  throw new QueensError("bad-input", `${messageOf(error)} For an estimate of a larger board, add --approximate.`);
}

async function answerTo(context: Context, request: CountRequest, flags: CountFlags): Promise<Kept<Answer>> {
  const { runtime } = context;
  const { symmetry, checkpoint } = flags;
  const machine = machineOf(flags);
  const label = `Counting n = ${request.n}`;
  if (flags.byColumn) return (await import("./count-by-column.js")).countColumns(context, request, checkpoint, machine);
  if (symmetry !== undefined) {
    const result = await withProgressBar(label, (bar) =>
      countSymmetric(runtime, { ...request, symmetry }, { signal: context.signal, onProgress: bar?.show }),
    );
    return { result, discard: () => {} };
  }
  return withCheckpoint(context, request, checkpoint, ({ resume, keep, signal }) =>
    withProgressBar(label, (bar) =>
      count(
        runtime,
        { ...request, resume },
        { signal, onProgress: bar?.show, onCheckpoint: keep, onNotice: remark, machine },
      ),
    ),
  );
}

async function printTable(context: Context, from: string, to: string, flags: CountFlags): Promise<void> {
  const stray = FOR_ONE_SIZE.find((flag) => flags[flag]);
  if (stray) throw new QueensError("bad-input", `${typed(stray)} is for one size, and this is a range of sizes.`);
  if (Number(from) === 0)
    throw new QueensError(
      "bad-input",
      "A board has at least one square, so start the range at 1. Tables that list n = 0 give it 1 by convention.",
    );
  const [first, last] = [from, to].map((size) => parseSize(size, maxSizeFor(flags)));
  if (first > last) throw badInput("compare_backwards", { from: first, to: last });
  const request = await countRequestOf(context, to, flags);
  const counts: Kept<Answer>[] = [];
  for (let n = first; n <= last; n++) {
    const kept = await answerTo(context, { ...request, n }, flags);
    counts.push(kept);
    if (!flags.json) await print(textOf(kept.result, `${n}\t`));
  }
  if (flags.json) await print(toJson({ results: counts.map(({ result }) => result) }));
  // Only now, so that a table that was stopped does not count its finished sizes again.
  for (const { discard } of counts) discard();
}

function textOf(answer: Answer, lineStart = ""): string {
  const lines = answer.byColumn?.map((sum, column) => `${column}\t${sum}`) ?? [answer.count];
  return lines.map((line) => `${lineStart}${line}\n`).join("");
}

export async function countRequestOf({ signal }: Context, given: string, flags: CountFlags): Promise<CountRequest> {
  return {
    ...(await puzzleOf(given, flags, maxSizeFor(flags), signal)),
    ...meansOf(flags),
    unique: flags.unique,
    rowSet: flags.rowSet,
    shard: flags.shard === undefined ? undefined : parseShard(flags.shard),
  };
}

export function meansOf(flags: CountFlags): Means {
  const named = engineFlagOf(flags);
  return {
    engine: named === undefined ? undefined : engineNamed(named).name,
    // Someone who names an engine is measuring it, and another one's answer would mislead.
    needsEngine: named !== undefined,
    gpu: flags.gpu,
    threads: flags.threads === undefined ? undefined : parseThreads(flags.threads),
  };
}

export function machineOf({ machine }: CountFlags): string | undefined {
  return machine === undefined ? undefined : parseLabel(machine);
}

function maxSizeFor(flags: CountFlags): number {
  if (flags.symmetry !== undefined) return MAX_SEARCH_SIZE;
  return engineNamed(engineFlagOf(flags) ?? DEFAULT_ENGINE).maxSize;
}

/** --gpu asks for the GPU's engine too. */
export function engineFlagOf({ engine, gpu }: CountFlags): string | undefined {
  if (gpu === undefined) return engine;
  if (engineNamed(engine ?? GPU_ENGINE).adapter) return engine ?? GPU_ENGINE;
  throw new QueensError("bad-input", `--gpu and --engine ${engine} disagree: only ${GPU_ENGINE} uses a GPU.`);
}

export async function printCount(answer: Answer, json?: boolean): Promise<void> {
  await print(json ? toJson(answer) : textOf(answer));
  // That a total has no published figure to agree with belongs in a log too.
  if (!json && (process.stderr.isTTY || answer.plausible)) for (const line of totalCheckLines(answer)) remark(line);
}

export function totalCheckLines({ agreesWith, plausible }: TotalCheck): string[] {
  if (agreesWith) return [say(message("total_agrees", { source: sourceName(agreesWith) }))];
  if (!plausible) return [];
  const percent = `${Number((100 * plausible.tolerance).toPrecision(2))}%`;
  return [
    "No total is published for this size, so it was given two weak checks.",
    `Its remainder by 8 is ${plausible.remainderBy8}, like the half-turn count's (OEIS A032522). Nearly every sum is a multiple of 4, so that catches only about half of all errors, such as a lost part.`,
    `It is within ${percent} of an estimate by sampling, ${plausible.estimate.toExponential(2)}. That catches an overflow or a large loss, but no error below ${percent}.`,
    'To look for other errors, count parts again with "queens verify".',
  ];
}

async function printEstimate(context: Context, request: CountRequest, { checkpoint, json }: CountFlags): Promise<void> {
  const { runtime, signal } = context;
  const resume = await savedCheckpoint(context, request, checkpoint);
  const result = await withProgressBar("Sampling", (bar) =>
    estimate(runtime, { ...request, resume }, { signal, onProgress: bar?.show }),
  );
  if (json) return print(toJson(result));
  const { n, engine, adapter, threads, estimatedSeconds, sampledUnits, sampledSize } = result;
  const sample = `${say(counted(sampledUnits, "unit"))}${sampledSize === n ? "" : ` of n = ${sampledSize}, scaled up`}`;
  await print(
    `${resume ? "The rest" : "It"} would take ${say(roughTime(estimatedSeconds))} with ${engine} on ${adapter ?? say(counted(threads, "thread"))}, by a sample of ${sample}.\n`,
  );
}
