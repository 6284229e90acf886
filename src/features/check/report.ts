import type { Board } from "../../board/index.js";
import { say } from "../../text/index.js";
import type { Completeness } from "./details.js";
import type { BoardVerdict, Findings, ReadAs } from "./findings.js";
import { isComplete } from "./sentences.js";

type Described = Omit<ReadAs, "description"> & { readonly description: string };

/** A check as programs get it, in English. What needs the count is there only if that was made. */
export interface CheckReport extends Pick<Findings, "n" | "valid" | "invalid" | "duplicates"> {
  readonly readAs: Described;
  readonly rival?: Described & { readonly valid: number; readonly invalid: number };
  readonly complete: boolean;
  readonly missing?: bigint;
  readonly firstMissing?: Board;
  readonly onePerClass?: boolean;
  readonly mirrorHalf?: boolean;
  readonly skipped: { readonly count: number; readonly lines: readonly number[] };
  readonly boards: readonly (Omit<BoardVerdict, "queens" | "reason"> & { readonly reason?: string })[];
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
    readAs: { ...readAs, description: say(readAs.description) },
    rival: rival && { ...rival, description: say(rival.description) },
    skipped: { count: skipped.count, lines: skipped.lines.map(({ line }) => line) },
    boards: boards.map(({ line, status, number, of, reason, clash }) => ({
      line,
      status,
      number,
      of,
      reason: reason && say(reason),
      clash,
    })),
  };
}
