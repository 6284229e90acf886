import type { Board } from "../../board/index.js";
import { say, textCell } from "../../text/index.js";
import type { Counts } from "./details.js";
import type { Cause } from "./diagnosis.js";
import type { BoardVerdict, Findings, ReadAs, SizeFindings } from "./findings.js";
import { isComplete } from "./sentences.js";
import type { JudgedTotal } from "./totals/judge.js";

type Described = Omit<ReadAs, "description"> & { readonly description: string };

/** What needs the count is there only if that was made. */
interface SizeReport extends Pick<SizeFindings, "n" | "valid" | "invalid" | "duplicates"> {
  readonly complete: boolean;
  readonly missing?: bigint;
  readonly firstMissing?: Board;
  readonly missingBoards?: readonly Board[];
  readonly onePerClass?: boolean;
  readonly mirrorHalf?: boolean;
}

/** A check as programs get it, in English. The verdicts are sums; the rest is that of the size with the most boards. */
export interface CheckReport extends SizeReport {
  readonly readAs: Described;
  readonly alsoReadAs?: readonly Described[];
  readonly rival?: Described & { readonly valid: number; readonly invalid: number };
  readonly skipped: { readonly count: number; readonly lines: readonly number[] };
  readonly cutShort?: Findings["cutShort"];
  /** A board has its `n` where the text has several sizes. */
  readonly boards: readonly (Omit<BoardVerdict, "n" | "queens" | "reason"> & {
    readonly n?: number;
    readonly reason?: string;
  })[];
  readonly sizes: readonly SizeReport[];
  readonly totals: readonly JudgedTotal[];
  readonly diagnosis: readonly Cause[];
}

/** One of several files: its report, or why it has none. */
export type FileReport = { readonly file: string; readonly status: number } & (
  CheckReport | { readonly error: string }
);

export function checkReport(findings: Findings, { completeness, totals }: Counts): CheckReport {
  const { readAs, alsoReadAs, rival, skipped, cutShort, boards, sizes, diagnosis } = findings;
  const described = <As extends ReadAs>(as: As): Omit<As, "description"> & Described => ({
    ...as,
    description: say(as.description),
  });
  const sizeReport = (size: SizeFindings): SizeReport => {
    const { n, valid, invalid, duplicates, firstMissing, missingBoards } = size;
    const { missing, isOnePerClass: onePerClass, isMirrorHalf: mirrorHalf } = completeness[n] ?? {};
    const complete = sizes.length > 0 && isComplete(size);
    return { n, valid, invalid, duplicates, missing, complete, firstMissing, missingBoards, onePerClass, mirrorHalf };
  };
  return {
    ...sizeReport(findings),
    readAs: described(readAs),
    alsoReadAs: alsoReadAs.length > 0 ? alsoReadAs.map(described) : undefined,
    rival: rival && described(rival),
    skipped: { count: skipped.count, lines: skipped.lines.map(({ line }) => line) },
    cutShort: cutShort.count > 0 ? cutShort : undefined,
    boards: boards.map(({ line, place, n, status, number, of, ofPlace, reason, clash }) => {
      return {
        line,
        place,
        n: sizes.length > 1 ? n : undefined,
        status,
        number,
        of,
        ofPlace,
        reason: reason && say(reason),
        clash,
      };
    }),
    sizes: sizes.map(sizeReport),
    totals,
    diagnosis,
  };
}

export function hasFault({ invalid, duplicates }: Findings, { totals }: Counts): boolean {
  return invalid + duplicates > 0 || totals.some(({ holds }) => holds === false);
}

/** A line for each file. */
export function sheetOf(files: readonly FileReport[]): string {
  const rows = files.map((report) => {
    const start = [textCell(report.file), report.status];
    if ("error" in report) return [...start, ...Array(9).fill(""), textCell(report.error)];
    const { n, valid, invalid, duplicates, missing, totals, diagnosis, sizes } = report;
    const judged = totals.filter(({ holds }) => holds !== undefined);
    const counts = [valid, invalid, duplicates, missing, judged.length, judged.filter(({ holds }) => !holds).length];
    return [...start, n, sizes.length, ...counts, diagnosis.join(" "), ""];
  });
  return ["file,status,n,sizes,valid,invalid,duplicates,missing,totals,wrong_totals,diagnosis,error", ...rows, ""].join(
    "\n",
  );
}
