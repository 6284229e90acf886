import type { CountRequest } from "../../features/count/index.js";
import { countByColumn } from "../../features/list/index.js";
import { QueensError, toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { print } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export async function printByColumn(
  { runtime, signal }: Context,
  request: CountRequest,
  flags: { readonly json?: boolean },
): Promise<void> {
  const stray = ["unique", "checkpoint", "shard", "estimate"].find((flag) => flag in flags);
  if (stray) throw new QueensError("bad-input", `--by-column and --${stray} disagree: use one of them.`);
  const result = await withProgressBar(`Counting n = ${request.n}`, (bar) =>
    countByColumn(runtime, request, { signal, onProgress: bar?.show }),
  );
  await print(flags.json ? toJson(result) : result.byColumn.map((sum, column) => `${column}\t${sum}\n`).join(""));
}
