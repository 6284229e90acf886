// A check in words, the same on the page and in the terminal.

import { MAX_SPLIT_SIZE } from "../../board/index.js";
import { type Message, counted, grouped, joined, message } from "../../text/index.js";
import type { Completeness } from "./details.js";
import type { BoardVerdict, Findings } from "./findings.js";

export function verdictSentence({ valid, invalid, duplicates }: Findings): Message {
  return message("check_verdict", {
    valid: grouped(valid),
    invalid: grouped(invalid),
    duplicates: counted(duplicates, "duplicate"),
  });
}

export function readingSentence({ readAs }: Findings): Message {
  return message("check_read_as", { description: readAs.description, n: grouped(readAs.n) });
}

export function rivalSentence({ description, n, valid, invalid }: NonNullable<Findings["rival"]>): Message {
  return message("check_rival", { description, n: grouped(n), valid: grouped(valid), invalid: grouped(invalid) });
}

export function boardSentence({ status, number, of, reason }: BoardVerdict): Message {
  if (status === "invalid") return message("board_invalid", { reason: reason! });
  const verdict = status === "valid" ? message("board_valid") : message("board_duplicate", { line: of! });
  return number === undefined ? verdict : message("board_numbered", { verdict, number: grouped(number) });
}

export function isComplete({ n, firstMissing }: Findings): boolean {
  return n <= MAX_SPLIT_SIZE && !firstMissing;
}

export function completenessSentences(findings: Findings, completeness?: Completeness): Message[] {
  const { n, valid, firstMissing, readAs } = findings;
  if (isComplete(findings)) return [message("check_complete", { n, total: counted(valid, "solution") })];
  if (!firstMissing) return [];
  const { total, missing, isOnePerClass, isMirrorHalf } = completeness ?? {};
  const base = readAs.base ?? 0;
  const howMany =
    missing === undefined
      ? message("check_some_missing")
      : message("check_missing", { count: grouped(missing), total: counted(total!, "solution") });
  const first = message("check_first_missing", {
    columns: firstMissing.map((column) => column + base).join(" "),
    base,
  });
  return [
    joined("sentences", [howMany, first]),
    ...(isOnePerClass ? [message("check_one_per_class")] : []),
    ...(isMirrorHalf ? [message("check_mirror_half")] : []),
  ];
}

export function unlistedSentence({ valid, invalid, duplicates, boards }: Findings): Message | undefined {
  const unlisted = valid + invalid + duplicates - boards.length;
  const faults = invalid + duplicates - boards.filter(({ status }) => status !== "valid").length;
  const verdict = faults === 0 ? message("check_all_valid") : message("check_with_fault", { count: grouped(faults) });
  return unlisted === 0 ? undefined : message("check_unlisted", { count: grouped(unlisted), verdict });
}
