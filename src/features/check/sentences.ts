// A check in words, the same on the page and in the terminal.

import { type Board, MAX_SPLIT_SIZE } from "../../board/index.js";
import { type Message, counted, grouped, joined, message } from "../../text/index.js";
import type { Completeness, Counts } from "./details.js";
import type { Cause } from "./diagnosis.js";
import type { BoardVerdict, Findings, SizeFindings } from "./findings.js";
import type { JudgedTotal } from "./totals/judge.js";

const MAX_NAMED = 20;

export function verdictSentence({ valid, invalid, duplicates }: SizeFindings): Message {
  return message("check_verdict", {
    valid: grouped(valid),
    invalid: grouped(invalid),
    duplicates: counted(duplicates, "duplicate"),
  });
}

/** Up to twenty numbers, with commas between. */
export function someOf(numbers: readonly (number | string)[], all = numbers.length): string {
  return numbers.slice(0, MAX_NAMED).join(", ") + (all > Math.min(MAX_NAMED, numbers.length) ? ", …" : "");
}

export function sizesText({ sizes, n }: Findings): string {
  return sizes.length > 1 ? someOf(sizes.map((size) => size.n)) : grouped(n);
}

/** How the text was read, and which of its lists could not be. */
export function readingSentences(findings: Findings): Message[] {
  const { readAs, alsoReadAs, sizes, cutShort } = findings;
  return [
    sizes.length > 0
      ? message("check_read_as", { description: readAs.description, n: sizesText(findings) })
      : message("check_only_totals"),
    ...alsoReadAs.map(({ description }) => message("check_also_read_as", { description })),
    ...(cutShort.count > 0
      ? [message("check_cut_short", { lists: counted(cutShort.count, "list"), lines: someOf(cutShort.lines) })]
      : []),
  ];
}

export function rivalSentence({ description, n, valid, invalid }: NonNullable<Findings["rival"]>): Message {
  return message("check_rival", { description, n: grouped(n), valid: grouped(valid), invalid: grouped(invalid) });
}

export function boardSentence({ status, number, of, ofPlace, reason }: BoardVerdict): Message {
  if (status === "invalid") return message("board_invalid", { reason: reason! });
  const duplicate =
    ofPlace === undefined
      ? message("board_duplicate", { line: of! })
      : message("board_duplicate_at", { line: of!, place: ofPlace });
  const verdict = status === "valid" ? message("board_valid") : duplicate;
  return number === undefined ? verdict : message("board_numbered", { verdict, number: grouped(number) });
}

export function isComplete({ n, firstMissing }: SizeFindings): boolean {
  return n <= MAX_SPLIT_SIZE && !firstMissing;
}

export function columnsText(board: Board, base: number): string {
  return board.map((column) => column + base).join(" ");
}

/** Where there are several sizes, each begins with its own verdict. */
export function coverageSentences({ sizes }: Findings, counts?: Counts): Message[] {
  return sizes.flatMap((size) => {
    const sentences = completenessSentences(size, counts?.completeness[size.n]);
    if (sizes.length === 1) return sentences;
    return joined("sentences", [
      message("check_of_size", { n: grouped(size.n), verdict: verdictSentence(size) }),
      ...sentences,
    ]);
  });
}

function completenessSentences(size: SizeFindings, completeness?: Completeness): Message[] {
  const { n, valid, firstMissing, base } = size;
  if (isComplete(size)) return [message("check_complete", { n, total: counted(valid, "solution") })];
  if (!firstMissing) return [];
  const { total, missing, isOnePerClass, isMirrorHalf } = completeness ?? {};
  const howMany =
    missing === undefined
      ? message("check_some_missing")
      : message("check_missing", { count: grouped(missing), total: counted(total!, "solution") });
  return [
    joined("sentences", [howMany, message("check_first_missing", { columns: columnsText(firstMissing, base), base })]),
    ...(isOnePerClass ? [message("check_one_per_class")] : []),
    ...(isMirrorHalf ? [message("check_mirror_half")] : []),
  ];
}

/** A mirror half lacks whole columns too, and on purpose. */
export function diagnosisSentences(findings: Findings, counts?: Counts): Message[] {
  const { diagnosis, sizes } = findings;
  const lacking = sizes
    .filter(({ n, missingColumns }) => missingColumns && !counts?.completeness[n]?.isMirrorHalf)
    .at(-1);
  const sentences: Record<Cause, Message | undefined> = {
    columns: message("cause_columns"),
    "rising-diagonals": message("cause_rising"),
    "falling-diagonals": message("cause_falling"),
    "distant-rows": message("cause_distant_rows"),
    "all-alike": message("cause_all_alike"),
    "missing-column":
      lacking &&
      message("cause_missing_column", {
        n: lacking.n,
        columns: lacking.missingColumns!.map((column) => column + lacking.base).join(", "),
      }),
  };
  return diagnosis.flatMap((cause) => sentences[cause] ?? []);
}

/** Each wrong one, and then how many hold. */
export function totalsSentences(totals: readonly JudgedTotal[]): Message[] {
  const [right, wrong] = [true, false].map((verdict) => totals.filter(({ holds }) => holds === verdict));
  const sentenceOf = ({ line, n, said, right: count, ofClasses }: JudgedTotal): Message =>
    message("total_wrong", {
      line,
      n,
      said: grouped(said),
      total: counted(count!, ofClasses ? "unique_solution" : "solution"),
    });
  const sizes = someOf([...new Set(right.map(({ n }) => n))]);
  return [
    ...wrong.map(sentenceOf),
    ...(right.length > 0 ? [message("totals_hold", { count: grouped(right.length), sizes })] : []),
  ];
}

/** One line for one file of several. */
export function fileSentence(findings: Findings, counts: Counts): Message {
  const { sizes } = findings;
  const missing = sizes.reduce((sum, { n }) => sum + (counts.completeness[n]?.missing ?? 0n), 0n);
  const isKnown = sizes.every((size) => counts.completeness[size.n] || !size.firstMissing);
  return joined("sentences", [
    sizes.length > 0
      ? message("check_of_size", { n: sizesText(findings), verdict: verdictSentence(findings) })
      : message("check_only_totals"),
    ...(isKnown
      ? missing > 0n
        ? [message("check_lacks", { solutions: counted(missing, "solution") })]
        : []
      : [message("check_some_missing")]),
    ...totalsSentences(counts.totals).slice(0, 1),
    ...diagnosisSentences(findings, counts),
  ]);
}

export function unlistedSentence({ valid, invalid, duplicates, boards }: Findings): Message | undefined {
  const unlisted = valid + invalid + duplicates - boards.length;
  const faults = invalid + duplicates - boards.filter(({ status }) => status !== "valid").length;
  const verdict = faults === 0 ? message("check_all_valid") : message("check_with_fault", { count: grouped(faults) });
  return unlisted === 0 ? undefined : message("check_unlisted", { count: grouped(unlisted), verdict });
}
