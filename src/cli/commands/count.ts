import { faultOf } from "../../board/index.js";
import {
  type CountOptions,
  type CountRequest,
  type CountResult,
  DEFAULT_ENGINE,
  GPU_ENGINE,
  count,
  engineNamed,
  estimate,
  parseShard,
  shardName,
} from "../../features/count/index.js";
import { parseThreads } from "../../runtime/index.js";
import { QueensError, counted, roughTime, say, toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { type PuzzleFlags, puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export interface CountFlags extends PuzzleFlags {
  readonly unique?: boolean;
  readonly engine?: string;
  readonly gpu?: string;
  readonly threads?: string;
  readonly checkpoint?: string;
  readonly shard?: string;
  readonly estimate?: boolean;
  readonly json?: boolean;
}

export async function countCommand(context: Context, given: string, flags: CountFlags): Promise<void> {
  const request = await countRequestOf(context, given, flags);
  if (flags.estimate) return printEstimate(context, request, flags);
  const { checkpoint: path, json } = flags;
  if (request.shard && path === undefined)
    throw new QueensError("bad-input", "A shard's result is its checkpoint: add --checkpoint FILE.");

  const run = (resume?: CountRequest["resume"], onCheckpoint?: CountOptions["onCheckpoint"]): Promise<CountResult> =>
    withProgressBar(`Counting n = ${request.n}`, (bar) =>
      count(
        context.runtime,
        { ...request, resume },
        {
          signal: context.signal,
          onProgress: bar?.show,
          onCheckpoint,
          onNotice: (sentence) => (bar?.clear(), remark(sentence)),
        },
      ),
    );
  const { result, unsaved } =
    path === undefined
      ? { result: await run(), unsaved: undefined }
      : await (await import("../files/checkpoint.js")).withCheckpoint(path, context.signal, run);
  if (!request.shard) {
    await printCount(result, json);
    if (result.count === 0n && (!json || faultOf(request))) remark(whyNoSolution(request));
  } else if (unsaved) {
    await print(unsaved);
    throw new QueensError("failed", "The shard is done, but its checkpoint could not be saved, so it went to stdout.");
  } else if (json) {
    await print(toJson({ ...result, count: undefined, shard: shardName(request.shard) }));
  }
}

export async function countRequestOf(
  { runtime, signal }: Context,
  given: string,
  flags: CountFlags,
): Promise<CountRequest> {
  const named = engineFlagOf(flags);
  const engine = engineNamed(named ?? DEFAULT_ENGINE);
  const request = {
    ...(await puzzleOf(given, flags, engine.maxSize, signal)),
    unique: flags.unique,
    engine: named === undefined ? undefined : engine.name,
    // Someone who names an engine is measuring it, and another one's answer would mislead.
    needsEngine: named !== undefined,
    gpu: flags.gpu,
    threads: flags.threads === undefined ? undefined : parseThreads(flags.threads),
    shard: flags.shard === undefined ? undefined : parseShard(flags.shard),
  };
  const wasm = await runtime.wasm();
  if (!wasm.module && engine.withoutWasm && !request.needsEngine)
    remark(`${say(wasm.problem)} Counting with ${engine.withoutWasm}, which is much slower.`);
  return request;
}

/** --gpu asks for the GPU's engine too. */
export function engineFlagOf({ engine, gpu }: CountFlags): string | undefined {
  if (gpu === undefined) return engine;
  if (engineNamed(engine ?? GPU_ENGINE).adapter) return engine ?? GPU_ENGINE;
  throw new QueensError("bad-input", `--gpu and --engine ${engine} disagree: only ${GPU_ENGINE} uses a GPU.`);
}

export function printCount(result: Pick<CountResult, "count">, json?: boolean): Promise<void> {
  return print(json ? toJson(result) : `${result.count}\n`);
}

async function printEstimate(
  { runtime, signal }: Context,
  request: CountRequest,
  { checkpoint, json }: CountFlags,
): Promise<void> {
  const resume =
    checkpoint === undefined
      ? undefined
      : await (await import("../files/checkpoint.js")).savedCheckpoint(checkpoint, signal);
  const result = await withProgressBar("Sampling", (bar) =>
    estimate(runtime, { ...request, resume }, { signal, onProgress: bar?.show }),
  );
  if (json) return print(toJson(result));
  const { n, engine, adapter, threads, estimatedSeconds, sampledUnits, sampledSize } = result;
  const sample = `${say(counted(sampledUnits, "unit"))}${sampledSize === n ? "" : ` of n = ${sampledSize}, scaled up`}`;
  await print(
    `It would take ${say(roughTime(estimatedSeconds))} with ${engine} on ${adapter ?? say(counted(threads, "thread"))}, by a sample of ${sample}.\n`,
  );
}
