// The check of one file, as it is printed: the verdict, then its reasons, then how the text was read.

import {
  type BoardVerdict,
  type Details,
  type Findings,
  boardSentence,
  columnsText,
  coverageSentences,
  diagnosisSentences,
  failureSentences,
  headline,
  readingSentences,
  rivalSentence,
  someOf,
  sourceSentences,
  unclearSentence,
  unlistedSentence,
  wrongTotalSentences,
} from "../../features/check/index.js";
import { type Message, type MessageKey, type Param, counted, grouped, say } from "../../text/index.js";
import { verdictStyled } from "./color.js";

/** More faults of one kind would scroll the verdict away. */
const MAX_SHOWN = 10;

/** The shared messages name no flags, so the way on gets its flag here. */
const FLAG_FOR: Partial<Record<MessageKey, string>> = {
  check_not_encoded: "--encoding",
  check_not_text: "--encoding utf-16le",
  unclear_no_size: "--size",
  unclear_model: "--size",
  unclear_odd_size: "--size",
  unclear_zero: "--size",
};

export function withFlag(sentence: Message): string {
  const flag = FLAG_FOR[sentence.key];
  return flag ? `${say(sentence)} The flag for that is ${flag}.` : say(sentence);
}

/** Its first word is the verdict. */
export function headlineText(findings: Findings, details: Details): string {
  return say(headline(findings, details)).replace(/^\w+/, (word) => verdictStyled(details.verdict, word));
}

/** `listsAll`: every board gets a line, and so do the missing ones and the skipped lines. */
export function reportText(findings: Findings, details: Details, listsAll: boolean): string {
  const { sizes, rival, readAs } = findings;
  const firstOf = (lines: readonly Param[], all = lines.length): Param[] =>
    listsAll || all <= MAX_SHOWN
      ? [...lines]
      : [...lines.slice(0, MAX_SHOWN), `… and ${grouped(all - MAX_SHOWN)} more, which --all lists.`];
  const lineOf = (board: BoardVerdict): string =>
    `line ${board.line}${board.place ? `, board ${board.place}` : ""}${sizes.length > 1 ? ` (n = ${board.n})` : ""}: ${say(boardSentence(board))}`;
  const faults = details.boards.filter(({ status }) => status !== "valid");
  const isUnnumbered = faults.some(({ clash }) => clash) && readAs.base === undefined;
  const paragraphs: (Param | false | undefined)[][] = [
    [headlineText(findings, details), ...diagnosisSentences(findings, details)],
    [
      ...failureSentences(findings),
      ...(listsAll ? details.boards.map(lineOf) : firstOf(faults.map(lineOf), findings.invalid + findings.duplicates)),
      listsAll && unlistedSentence(findings),
      ...firstOf(wrongTotalSentences(details.totals)),
      ...firstOf(details.unclear.map((it) => withFlag(unclearSentence(it)))),
    ],
    listsAll ? missingLines(findings, details) : [],
    [
      ...coverageSentences(findings, details),
      ...readingSentences(findings),
      isUnnumbered && `Rows and columns count from ${faults[0].base}, from the top left.`,
      rival &&
        `${say(rivalSentence(rival))} Choose that with --base ${rival.base}, or this reading with --base ${1 - rival.base!}.`,
      listsAll && skippedLine(findings),
      ...sourceSentences(details),
    ],
  ];
  const texts = paragraphs.map((lines) => lines.flatMap((line) => (line ? say(line) : [])).join("\n"));
  return `${texts.filter(Boolean).join(texts[1] || texts[2] ? "\n\n" : "\n")}\n`;
}

function missingLines({ sizes }: Findings, { completeness }: Details): string[] {
  return sizes.flatMap(({ n, base, valid, missingBoards = [] }) => {
    if (valid === 0 || missingBoards.length < 2) return [];
    const isAll = completeness[n]?.missing === BigInt(missingBoards.length);
    const heading = `${isAll ? "Missing" : `The first ${missingBoards.length} missing`} for n = ${n}, counted from ${base}:`;
    return [heading, ...missingBoards.map((board) => `  ${columnsText(board, base)}`)];
  });
}

function skippedLine({ skipped: { count, lines } }: Findings): string | false {
  const numbers = lines.map(({ line }) => line);
  return count > 0 && `${say(counted(count, "line"))} with no board: ${someOf(numbers, count)}`;
}
