import { faultOf } from "../board/clash.js";
import { QueensError } from "../board/errors.js";
import { DEFAULT_ENGINE, engineNamed } from "../engines/registry.js";
import { toJson } from "../formats/json-value.js";
import { count } from "../jobs/count.js";
import { parseThreads } from "../jobs/job.js";
import type { Context } from "./context.js";
import { print, remark } from "./output.js";
import { withProgressBar } from "./progress-bar.js";
import { type PuzzleFlags, puzzleOf, whyNoSolution } from "./puzzle.js";

export interface CountFlags extends PuzzleFlags {
  readonly unique?: boolean;
  readonly engine?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function countCommand({ runtime, signal }: Context, given: string, flags: CountFlags): Promise<void> {
  const engine = engineNamed(flags.engine ?? DEFAULT_ENGINE);
  const puzzle = await puzzleOf(given, flags, engine.maxSize, signal);
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);

  const wasm = await runtime.wasm();
  if (!wasm.module && engine.fallback) {
    // Someone who names an engine is measuring it, and another one's answer would mislead.
    if (flags.engine !== undefined) throw new QueensError("wasm-unavailable", wasm.problem);
    remark(`${wasm.problem} Counting with ${engine.fallback}, which is much slower.`);
  }

  const result = await withProgressBar(`Counting n = ${puzzle.n}`, (bar) =>
    count(
      runtime,
      { ...puzzle, unique: flags.unique, engine: flags.engine === undefined ? undefined : engine.name, threads },
      { signal, onProgress: bar?.show },
    ),
  );
  await print(flags.json ? toJson(result) : `${result.count}\n`);
  if (result.count === 0n && (!flags.json || faultOf(puzzle))) remark(whyNoSolution(puzzle));
}
