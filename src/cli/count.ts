import { QueensError } from "../board/errors.js";
import { parseSize } from "../board/size.js";
import { DEFAULT_ENGINE, engineNamed } from "../engines/registry.js";
import { toJson } from "../formats/json-value.js";
import { noSolution } from "../formats/words.js";
import { count } from "../jobs/count.js";
import { parseThreads } from "../jobs/job.js";
import type { Context } from "./context.js";
import { print, remark } from "./output.js";
import { withProgressBar } from "./progress-bar.js";

export interface CountFlags {
  readonly unique?: boolean;
  readonly engine?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function countCommand({ runtime, signal }: Context, size: string, flags: CountFlags): Promise<void> {
  const engine = engineNamed(flags.engine ?? DEFAULT_ENGINE);
  const n = parseSize(size, engine.maxSize);
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);

  const wasm = await runtime.wasm();
  if (!wasm.module && engine.fallback) {
    // Someone who names an engine is measuring it, and another one's answer would mislead.
    if (flags.engine !== undefined) throw new QueensError("wasm-unavailable", wasm.problem);
    remark(`${wasm.problem} Counting with ${engine.fallback}, which is much slower.`);
  }

  const result = await withProgressBar(`Counting n = ${n}`, (bar) =>
    count(runtime, { n, unique: flags.unique, engine: engine.name, threads }, { signal, onProgress: bar?.show }),
  );
  await print(flags.json ? toJson(result) : `${result.count}\n`);
  if (result.count === 0n && !flags.json) remark(noSolution(n));
}
