import type { JobOptions } from "../../../runtime/job.js";
import type { Runtime } from "../../../runtime/runtime.js";
import { SolutionIndex } from "../../list/index.js";
import type { PrintedTotal } from "./printed.js";

/** `right` and `holds` are absent where the count would take long, and was not asked for. */
export interface JudgedTotal {
  readonly line: number;
  readonly n: number;
  readonly said: bigint;
  readonly right?: bigint;
  readonly holds?: boolean;
  /** Whether `right` is the number of symmetry classes. */
  readonly ofClasses?: true;
}

/** A total holds if it is the number of solutions or of classes. One that only counts a partial list is left out. */
export async function judgeTotals(
  runtime: Runtime,
  totals: readonly PrintedTotal[],
  { maxSize, threads }: { maxSize: number; threads?: number },
  options?: JobOptions,
): Promise<JudgedTotal[]> {
  const judgeAt = async ({ line, said, isOfClasses }: PrintedTotal, n: number): Promise<JudgedTotal> => {
    if (n > maxSize) return { line, n, said };
    const index = await SolutionIndex.of(runtime, { n, threads }, options);
    const all = await index.total();
    const classes = said === all ? undefined : await index.total(true);
    const ofClasses = said === classes || (isOfClasses && said !== all);
    return {
      line,
      n,
      said,
      right: ofClasses ? classes : all,
      holds: said === all || said === classes,
      ...(ofClasses && { ofClasses }),
    };
  };
  const judged: JudgedTotal[] = [];
  for (const total of totals) {
    const verdicts: JudgedTotal[] = [];
    for (const n of total.sizes) if (!verdicts.at(-1)?.holds) verdicts.push(await judgeAt(total, n));
    const holding = verdicts.find(({ holds }) => holds);
    const isPartial = verdicts.some(({ right = Infinity }, index) => total.countsBoards[index] && total.said < right);
    if (holding || !isPartial) judged.push(holding ?? verdicts[0]);
  }
  return judged;
}
