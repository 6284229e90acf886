// Finds the rows of a grid in a line, and learns its marks from a sample.

import type { Fragment } from "./fragments.js";

export interface Marks {
  readonly queen: string;
  /** A chequered board has two. */
  readonly empties: readonly string[];
}

export const USUAL_QUEENS = "Q@♛♕1X*O●";
/** The longest line that is read as rows. It holds a whole grid of n = 2,000. */
const MAX_LINE_LENGTH = 2 ** 23;
const BAR = /[|│┃║]/;
const SEPARATOR = /[\s,;"'|│┃║]+/;
/** A row's number or a board's label, set off from the squares. */
const LABEL = /^.*:|^\s*\d+\s*[|│](?=[^|│]*[|│]?[\s\d]*$)/;
/** The end of "0." and "1.0", as NumPy prints 0 and 1. */
const EMPTY_FRACTION = /(?<=\d)\.0?(?=[\s,]|$)/g;

/** What fills a dark square's box, around its queen if it has one. */
const SHADING = /[░▒▓█:#._·/\\=~-]/g;
/** A comment sign before a word, an arrow, or a word of three different letters, after the row's start. */
const REMARK =
  /(?<=\S)\s(?:\/\/|<[-=]|(?:[#%;]|--)\s?\p{L}{2}|(?!true|false)\p{L}{0,2}?(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L})/iu;
/** A wider box holds a whole row. */
const MAX_BOX_WIDTH = 5;
const MAX_REMARKED_LENGTH = 500;

export function withoutRemark(line: string): string {
  const at = line.length > MAX_REMARKED_LENGTH ? -1 : line.search(REMARK);
  return at < 0 ? line : line.slice(0, at);
}

/** A row of boxes, each blank, shaded or with one mark. A rule between rows has nothing but dashes. */
function boxesIn(line: string): string[] | undefined {
  const boxes = line.split(BAR).map((box) => box.trim());
  if (boxes.length <= 3 || (/[-_=─═]{2}/.test(line) && boxes.every((box) => /^:?[-_=─═]*:?$/.test(box))))
    return undefined;
  const cells = boxes.map((box) =>
    box.length < 2 || box.length > MAX_BOX_WIDTH ? box : box.replace(SHADING, "").trim(),
  );
  if (!cells.every((cell) => /^\S?$|^\d+$/u.test(cell))) return undefined;
  const isInner = (index: number): boolean => boxes[index] !== "" || (index > 0 && index < boxes.length - 1);
  return cells.filter((_, index) => isInner(index)).map((cell) => cell || " ");
}

/** Each row as its marks, in upper case. A line has several rows where its words are longer than one mark. */
export function rowsIn(line: string): string[][] {
  if (line.length > MAX_LINE_LENGTH) return [];
  const text = line
    .toUpperCase()
    .replace(LABEL, "")
    .replace(EMPTY_FRACTION, "")
    .replace(/\b(?:TRUE|FALSE)\b/g, (word) => (word === "TRUE" ? "1" : "0"));
  const boxes = (line.includes(":") ? boxesIn(line.toUpperCase()) : undefined) ?? boxesIn(text);
  if (boxes) return [boxes];
  const words = text.split(SEPARATOR).flatMap((word) => (word === "" ? [] : [[...word]]));
  const isLong = (word: string[]): boolean => word.length > 1 && !(word.length === 2 && /^\d+$/.test(word.join("")));
  if (!words.some(isLong)) return [words.map((word) => word.join(""))];
  return 2 * words.filter(isLong).length >= words.length ? words.filter(isLong) : [words.map((word) => word.join(""))];
}

/** The queen is the mark that most often stands once in a row, among marks that are repeated. */
export function marksIn(sample: readonly Fragment[]): Marks | undefined {
  // A list repeats a few rows many times.
  const known = new Map<string, Map<string, number>[]>();
  const rows = sample.flatMap(({ text }) => {
    if (!known.has(text)) known.set(text, rowsIn(withoutRemark(text)).map(countMarks).filter(isRowLike));
    return known.get(text)!;
  });
  const votes = new Map<string, number>();
  for (const row of rows) {
    for (const [mark, times] of row) {
      if (times === 1 && mark !== " ")
        votes.set(mark, (votes.get(mark) ?? 0) + (USUAL_QUEENS.includes(mark) ? 1.5 : 1));
    }
  }
  const [queen] = [...votes].reduce((best, vote) => (vote[1] > best[1] ? vote : best), ["", 0]);
  const withQueen = rows.filter((row) => row.has(queen));
  const isEmpty = (mark: string): boolean =>
    mark !== queen && 2 * withQueen.filter((row) => row.has(mark)).length > withQueen.length;
  const empties = [...new Set(withQueen.flatMap((row) => [...row.keys()]))].filter(isEmpty);
  return queen === "" || /^[02-9]/.test(queen) || empties.some((mark) => /^[1-9]/.test(mark))
    ? undefined
    : { queen, empties };
}

/** A program that keeps one board and takes its queens back prints only empty ones. */
export function emptyMarksIn(sample: readonly Fragment[]): Marks | undefined {
  const rows = sample.flatMap(({ text }) => rowsIn(text)).map((row) => row.join(""));
  const empty = rows.filter((row) => /^([._#-])\1{3,}$/.test(row));
  return empty.length >= 4 ? { queen: "Q", empties: [empty[0][0]] } : undefined;
}

function countMarks(row: readonly string[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const mark of row) times.set(mark, (times.get(mark) ?? 0) + 1);
  return times;
}

/** Few kinds of mark: one or two for the empty squares, the queen, and perhaps the row's number. */
function isRowLike(row: Map<string, number>): boolean {
  const length = [...row.values()].reduce((sum, times) => sum + times, 0);
  if (length <= 2) return length === row.size && [...row.keys()].some((mark) => "Q@♛♕".includes(mark));
  const isWordy = [...row.keys()].every((mark) => /[\p{L}\p{N}]/u.test(mark));
  return row.size >= 2 && row.size <= Math.min(4, isWordy ? length / 2 + 0.5 : length - 1);
}
