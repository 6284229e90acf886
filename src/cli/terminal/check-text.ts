// The check of one file, as it is printed.

import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE } from "../../board/index.js";
import {
  type BoardVerdict,
  type Details,
  type Findings,
  boardSentence,
  columnsText,
  coverageSentences,
  diagnosisSentences,
  readingSentences,
  rivalSentence,
  someOf,
  totalsSentences,
  unlistedSentence,
  verdictSentence,
} from "../../features/check/index.js";
import { type Param, counted, say } from "../../text/index.js";

/** A longer list would scroll the verdict away, so it is said again. */
const MAX_SHORT_LIST = 20;

/** What is known before any count. */
export function openingText(findings: Findings): string {
  const { sizes, skipped } = findings;
  if (sizes.length === 0) return textOf(readingSentences(findings));
  const lines = someOf(
    skipped.lines.map(({ line }) => line),
    skipped.count,
  ).replace(/\d$/, "$&.");
  return textOf([
    ...readingSentences(findings),
    rivalLine(findings),
    skipped.count > 0 ? `Skipped ${say(counted(skipped.count, "line"))} with no board: ${lines}` : undefined,
    verdictSentence(findings),
  ]);
}

export function detailsText(findings: Findings, details: Details): string {
  const { sizes, missingBoards = [], base, n } = findings;
  const { boards, completeness, totals, hasNumbers } = details;
  const isUncounted = sizes.some((size) => size.firstMissing && !completeness[size.n]);
  const leftOut = [
    !hasNumbers && sizes.at(-1)!.n <= MAX_SEARCH_SIZE && "--numbers",
    (isUncounted || totals.some((total) => total.holds === undefined && total.n <= MAX_SPLIT_SIZE)) && "--total",
  ].filter(Boolean);
  const nameOf = (board: BoardVerdict): string =>
    `line ${board.line}${board.place ? `, board ${board.place}` : ""}${sizes.length > 1 ? ` (n = ${board.n})` : ""}`;
  const isAll = completeness[n]?.missing === BigInt(missingBoards.length);
  const missing = [
    `${isAll ? "Missing" : `The first ${missingBoards.length} missing`} for n = ${n}, counted from ${base}:`,
    ...missingBoards.map((board) => `  ${columnsText(board, base)}`),
    "",
  ];
  return textOf([
    ...(sizes.length > 0
      ? ["", ...boards.map((board) => `${nameOf(board)}: ${say(boardSentence(board))}`), unlistedSentence(findings), ""]
      : []),
    ...(missingBoards.length > 1 ? missing : []),
    Math.max(boards.length, missingBoards.length) > MAX_SHORT_LIST ? verdictSentence(findings) : undefined,
    ...coverageSentences(findings, details),
    ...totalsSentences(totals),
    ...diagnosisSentences(findings, details),
    leftOut.length > 0 ? `Left out, as it would take long: ask with ${leftOut.join(" or ")}.` : undefined,
  ]);
}

export function rivalLine({ readAs, rival }: Findings): string | undefined {
  if (!rival) return undefined;
  const flagsOf = (one: typeof readAs, other: typeof readAs): string =>
    [
      one.format !== other.format && `--format ${one.format}`,
      one.base !== undefined && one.base !== other.base && `--base ${one.base}`,
    ]
      .filter(Boolean)
      .join(" ");
  return `${say(rivalSentence(rival))} Choose that with ${flagsOf(rival, readAs)}, or this reading with ${flagsOf(readAs, rival)}.`;
}

function textOf(lines: readonly (Param | undefined)[]): string {
  const said = lines.filter((line) => line !== undefined).map((line) => say(line));
  return `${said.join("\n").trimEnd()}\n`;
}
