// A check in words, the same on the page and in the terminal.

import type { Board } from "../../board/index.js";
import { type Message, counted, grouped, joined, message, printable, quote } from "../../text/index.js";
import { isUnconfirmed, sourceName } from "../count/index.js";
import type { BoardVerdict, Findings, SizeFindings, Unclear } from "./findings.js";
import type { Cause } from "./judge/diagnosis.js";
import type { Completeness, JudgedTotal, Outcome } from "./outcome.js";

const MAX_NAMED = 20;

/** Up to twenty numbers, with commas between. */
export function someOf(numbers: readonly (number | string)[], all = numbers.length): string {
  return numbers.slice(0, MAX_NAMED).join(", ") + (all > Math.min(MAX_NAMED, numbers.length) ? ", …" : "");
}

function sizesOf(items: readonly { n: number }[]): string {
  const sizes = [...new Set(items.map(({ n }) => n))].toSorted((a, b) => a - b);
  const isRange = sizes.length > 3 && sizes.at(-1)! - sizes[0] === sizes.length - 1;
  return isRange ? `${sizes[0]}–${sizes.at(-1)}` : sizes.length === 1 ? grouped(sizes[0]) : someOf(sizes);
}

/** What the verdict rests on, in a few words: the faults, or what is unclear, or what is right. */
export function gistOf(findings: Findings, outcome: Outcome): Message {
  const { valid, invalid, duplicates, failure, sizes } = findings;
  const { verdict, totals, completeness, incomplete, unclear } = outcome;
  const amount = (count: number | bigint): { count: string } => ({ count: grouped(count) });
  if (verdict === "unclear") {
    const lines = [...new Set(unclear.map(({ line }) => line))];
    return unclear[0].doubt === "nothing"
      ? message("gist_nothing")
      : message("gist_unclear", { count: lines.length, lines: someOf(lines) });
  }
  const wrongTotals = totals.filter(({ holds }) => holds === false).length;
  const listed = sizes.filter((size) => size.valid > 0);
  const isKnown = listed.every(({ n }) => completeness[n]);
  const whole = listed.reduce((sum, { n }) => sum + (completeness[n]?.total ?? 0n), 0n);
  const [n, all] = [sizesOf(listed), counted(whole, "solution")];
  const boards = !isKnown
    ? message("gist_valid", { ...amount(valid), n })
    : whole === BigInt(valid)
      ? message("gist_all", { ...amount(valid), n })
      : message("gist_part", { ...amount(valid), all, n });
  const parts =
    verdict === "wrong"
      ? [
          failure && message("gist_failed"),
          invalid > 0 && message("gist_invalid", amount(invalid)),
          duplicates > 0 && counted(duplicates, "duplicate"),
          wrongTotals > 0 && message("gist_wrong_totals", amount(wrongTotals)),
          incomplete.length > 0 && message("gist_incomplete", { n: someOf(incomplete) }),
        ]
      : [
          valid > 0 && boards,
          totals.length > 0 &&
            (valid > 0
              ? message("gist_and_totals", amount(totals.length))
              : message("gist_totals", { ...amount(totals.length), n: sizesOf(totals) })),
          valid === 0 && totals.length === 0 && message("gist_none", { n: findings.n }),
        ];
  const present = parts.filter((part) => typeof part === "object");
  return joined("phrases", present);
}

/** The verdict in one line. */
export function headline(findings: Findings, outcome: Outcome): Message {
  return message("check_headline", { verdict: message(`verdict_${outcome.verdict}`), gist: gistOf(findings, outcome) });
}

export function unclearSentence({ doubt, line, text = "", n = 0 }: Unclear): Message {
  return { key: `unclear_${doubt}`, params: { line, text: quote(text), n } };
}

export function failureSentences({ failure }: Findings): Message[] {
  return failure ? [message("check_failure", { line: failure.line, text: printable(failure.text) })] : [];
}

/** How the text was read, and which of its lists could not be. */
export function readingSentences({ readAs, alsoReadAs, sizes, cutShort, boards }: Findings): Message[] {
  const { count, lines } = cutShort;
  return [
    ...(boards.length > 0 ? [message("check_read_as", { description: readAs.description, n: sizesOf(sizes) })] : []),
    ...alsoReadAs.map(({ description }) => message("check_also_read_as", { description })),
    ...(count > 0 ? [message("check_cut_short", { lists: counted(count, "list"), lines: someOf(lines) })] : []),
  ];
}

export function rivalSentence({ description, valid, invalid }: NonNullable<Findings["rival"]>): Message {
  return message("check_rival", { description, valid: grouped(valid), invalid: grouped(invalid) });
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

export function columnsText(board: Board, base: number): string {
  return board.map((column) => column + base).join(" ");
}

/** A sentence for each size that has a fault or lacks a solution. */
export function coverageSentences({ sizes }: Findings, { completeness }: Outcome): Message[] {
  return sizes.flatMap((size) => {
    const { n, valid, invalid, duplicates } = size;
    const lacks = valid + invalid > 0 ? lackSentences(size, completeness[n]) : [];
    if (sizes.length === 1 || invalid + duplicates + lacks.length === 0)
      return lacks.length > 0 ? joined("sentences", lacks) : [];
    const counts = { valid: grouped(valid), invalid: grouped(invalid), duplicates: counted(duplicates, "duplicate") };
    return joined("sentences", [message("check_of_size", { n: grouped(n), ...counts }), ...lacks]);
  });
}

/** A program that looks for one solution lacks nothing. */
function lackSentences({ firstMissing, base, valid, invalid }: SizeFindings, completeness?: Completeness): Message[] {
  if (!firstMissing || !completeness || (valid === 1 && invalid === 0 && completeness.missing > 1n)) return [];
  const { total, missing, isOnePerClass, isMirrorHalf } = completeness;
  const howMany = message("check_missing", { count: grouped(missing), total: counted(total, "solution") });
  if (isOnePerClass || isMirrorHalf)
    return [howMany, message(isOnePerClass ? "check_one_per_class" : "check_mirror_half")];
  return [howMany, message("check_first_missing", { columns: columnsText(firstMissing, base), base })];
}

/** A cause in a few words, for a table. */
export function causeName(cause: Cause): Message {
  return message(`cause_${keyOf(cause)}`);
}

export function diagnosisSentences(findings: Findings, { causes }: Outcome): Message[] {
  return causes.map(({ cause, sizes }) => {
    const { missingColumns = [], base = 0 } = findings.sizes.find(({ n }) => n === sizes.at(-1)) ?? {};
    const params = { n: sizes.at(-1)!, columns: missingColumns.map((column) => column + base).join(", ") };
    const evidence: Message = { key: `evidence_${keyOf(cause)}`, params };
    return message("check_cause", { n: sizesOf(sizes.map((n) => ({ n }))), cause: causeName(cause), evidence });
  });
}

type Underscored<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}_${Rest}` : Name;
const keyOf = (cause: Cause): Underscored<Cause> => cause.replace("-", "_") as Underscored<Cause>;

export function wrongTotalSentences(totals: readonly JudgedTotal[]): Message[] {
  return totals
    .filter(({ holds }) => holds === false)
    .map(({ line, n, said, right, ofClasses }) =>
      message("total_wrong", {
        line,
        n,
        said: grouped(said),
        total: counted(right!, ofClasses ? "unique_solution" : "solution"),
      }),
    );
}

/** Where the numbers of solutions came from. */
export function sourceSentences({ totals, completeness }: Outcome): Message[] {
  const used = [...totals, ...Object.values(completeness).filter((it) => it?.missing !== 0n)];
  const sources = [...new Set(used.flatMap((it) => it?.source ?? []))];
  const published = sources
    .filter((source) => source !== "counted here")
    .map((source) => message("verbatim", { text: sourceName(source) }));
  return [
    ...(totals.some(({ holds, ofClasses }) => holds && ofClasses) ? [message("check_of_classes")] : []),
    ...(published.length > 0 ? [message("check_published", { sources: joined("phrases", published) })] : []),
    ...(totals.some(({ holds, source }) => !holds && isUnconfirmed(source)) ? [message("total_unconfirmed")] : []),
    ...(sources.includes("counted here") ? [message("check_counted_here")] : []),
  ];
}

export function unlistedSentence({ valid, invalid, duplicates, boards }: Findings): Message | undefined {
  const unlisted = valid + invalid + duplicates - boards.length;
  const faults = invalid + duplicates - boards.filter(({ status }) => status !== "valid").length;
  const verdict = faults === 0 ? message("check_all_valid") : message("check_with_fault", { count: grouped(faults) });
  return unlisted === 0 ? undefined : message("check_unlisted", { count: grouped(unlisted), verdict });
}
