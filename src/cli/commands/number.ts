import { SolutionIndex, rank } from "../../features/list/index.js";
import { parseColumns } from "../../formats/columns.js";
import { parseThreads } from "../../runtime/index.js";
import { toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { print } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export interface NumberFlags {
  readonly threads?: string;
  readonly json?: boolean;
}

export async function numberCommand({ runtime, signal }: Context, text: string, flags: NumberFlags): Promise<void> {
  const columns = parseColumns(text);
  const n = columns.length;
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  const [number] = await withProgressBar("Numbering", async (bar) =>
    rank(await SolutionIndex.of(runtime, { n, threads }, { signal, onProgress: bar?.show }), [columns]),
  );
  await print(flags.json ? toJson({ n, columns, number }) : `${number}\n`);
}
