import type { Board } from "../../board/board.js";
import type { Completeness } from "./details.js";
import type { BoardVerdict, Findings } from "./findings.js";
import { isComplete } from "./sentences.js";

/** A check as programs get it. What needs the count is there only if that was made. */
export interface CheckReport extends Pick<Findings, "n" | "valid" | "invalid" | "duplicates" | "readAs" | "rival"> {
  readonly complete: boolean;
  readonly missing?: bigint;
  readonly firstMissing?: Board;
  readonly onePerClass?: boolean;
  readonly mirrorHalf?: boolean;
  readonly skipped: { readonly count: number; readonly lines: readonly number[] };
  readonly boards: readonly Omit<BoardVerdict, "queens">[];
}

export function checkReport(findings: Findings, completeness?: Completeness): CheckReport {
  const { n, valid, invalid, duplicates, firstMissing, readAs, rival, skipped, boards } = findings;
  return {
    n,
    valid,
    invalid,
    duplicates,
    missing: completeness?.missing,
    complete: isComplete(findings),
    firstMissing,
    onePerClass: completeness?.isOnePerClass,
    mirrorHalf: completeness?.isMirrorHalf,
    readAs,
    rival,
    skipped: { count: skipped.count, lines: skipped.lines.map(({ line }) => line) },
    boards: boards.map(({ line, status, number, of, reason, clash }) => ({ line, status, number, of, reason, clash })),
  };
}
