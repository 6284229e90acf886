import { QueensError } from "../board/errors.js";
import { MAX_SEARCH_SIZE, parseSize } from "../board/size.js";
import { parseWholeNumber } from "../board/whole-number.js";
import { formatNamed } from "../formats/registry.js";
import { noSolution } from "../formats/words.js";
import { list } from "../jobs/list.js";
import type { Context } from "./context.js";
import { print, remark } from "./output.js";

export interface ListFlags {
  readonly format?: string;
  readonly limit?: string;
  readonly json?: boolean;
}

export async function listCommand({ runtime, signal }: Context, size: string, flags: ListFlags): Promise<void> {
  const n = parseSize(size, MAX_SEARCH_SIZE);
  const format = formatNamed(flags.format ?? (flags.json ? "json" : "grid"));
  if (flags.json && format.name !== "json") {
    throw new QueensError("bad-input", `--json and --format ${format.name} disagree: use one of them.`);
  }
  const limit = flags.limit === undefined ? undefined : parseWholeNumber(flags.limit, { name: "The limit", min: 0n });
  const written = await list(runtime, { n, format, limit }, print, signal);
  if (written === 0n && limit !== 0n) remark(noSolution(n));
}
