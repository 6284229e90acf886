// Finds tables of totals: a line for each size.

import { MAX_SEARCH_SIZE } from "../../../board/index.js";
import { PUBLISHED_COUNTS } from "../../count/index.js";
import { CLASSES, OTHER_THINGS, namesTotal } from "./labels.js";

export interface Line {
  readonly line: number;
  readonly text: string;
}

export interface TableTotal {
  readonly line: number;
  readonly n: number;
  readonly said: bigint;
  readonly isOfClasses: boolean;
}

interface Row {
  readonly line: number;
  /** The first is the size. */
  readonly cells: readonly string[];
  readonly namesSize: boolean;
}

const SIZE_WORDS = /\b(?:n|q|size|board|queens|nqueens|for)\b|(?<=\d)x\d+\b|皇后/gi;
const UNITS = /(?<=\d) ?(?:[mµn]?s|sec(?:ond)?s?)\b/gi;
const RULE = /^[\s|+:=_─-╿-]*$/;
const MAX_CELLS = 8;

export function tableTotalsIn(lines: readonly Line[]): TableTotal[] {
  const tables: { header?: string; rows: Row[] }[] = [];
  let header: string | undefined;
  let rows: Row[] | undefined;
  for (const { line, text } of lines.filter((it) => !RULE.test(it.text))) {
    const row = rowIn(text, line);
    const last = rows?.at(-1);
    if (!row) [header, rows] = [text, undefined];
    else if (last && Number(row.cells[0]) > Number(last.cells[0]) && row.cells.length === last.cells.length)
      rows!.push(row);
    else tables.push({ header: last ? undefined : header, rows: (rows = [row]) });
  }
  return tables.flatMap(totalsOf);
}

function rowIn(text: string, line: number): Row | undefined {
  const joined = /[\t;]/.test(text)
    ? text.replace(/\b[1-9]\d{0,2}(?:[ .']\d{3})+\b/g, (number) => number.replace(/\D/g, ""))
    : text;
  const bare = joined.replace(SIZE_WORDS, " ").replace(UNITS, ".0");
  if (/\p{L}|[[{]/u.test(bare)) return undefined;
  // Where blanks or bars part the cells, a comma groups digits.
  const cells =
    (/\d[^\d,.]+\d/.test(bare) ? bare.replace(/(?<=\d),(?=\d{3}\b)/g, "") : bare).match(/\d[\d.:]*\d|\d/g) ?? [];
  const isRow =
    cells.length >= 2 && cells.length <= MAX_CELLS && /^\d+$/.test(cells[0]!) && Number(cells[0]) <= MAX_SEARCH_SIZE;
  return isRow ? { line, cells, namesSize: /\p{L}/u.test(text.replace(UNITS, "")) } : undefined;
}

function totalsOf({ header = "", rows }: { header?: string; rows: Row[] }): TableTotal[] {
  const { length } = rows[0].cells;
  const headings = [/\s*[|,;\t│]\s*|\s{2,}/, /\s+/]
    .map((gap) => header.split(gap).filter((word) => word.trim() !== ""))
    .find((words) => words.length === length && /^\W*(?:n|size|board|queens|order)\b|皇后/i.test(words[0]));
  return rows[0].cells.flatMap((_, column) => {
    if (column === 0 || !rows.every(({ cells }) => /^\d+$/.test(cells[column]))) return [];
    const totals = rows.map(({ line, cells }) => ({
      line,
      n: Number(cells[0]),
      said: BigInt(cells[column]),
      isOfClasses: CLASSES.test(headings?.[column] ?? ""),
    }));
    const heading = headings?.[column] ?? (length === 2 ? header : "");
    const isLongEnough = rows.length >= 3 || rows[0].namesSize || headings !== undefined;
    return (headings && namesTotal(heading)) ||
      (!OTHER_THINGS.test(heading) && isLongEnough && looksLikeTotals(totals, length))
      ? totals
      : [];
  });
}

/** With no heading, only its figures tell a column of totals from one of nodes or times. They are still judged by a count. */
function looksLikeTotals(totals: readonly TableTotal[], width: number): boolean {
  const isExact = totals.every(({ n, said }) => said === PUBLISHED_COUNTS[n]);
  const mayBeBoards = totals.every(({ said }) => said <= Math.max(totals.at(-1)!.n, width));
  const isNear = (share: number): boolean => {
    const ratios = totals.map(({ n, said }) => (Number(said) + 1) / (share * Number(PUBLISHED_COUNTS[n]) + 1));
    return (
      3 * ratios.filter((ratio) => ratio > (share < 1 ? 0.9 : 0.45) && ratio < (share < 1 ? 1.4 : 2.2)).length >=
      2 * totals.length
    );
  };
  return (isExact && width < 4) || (!mayBeBoards && (isNear(1) || isNear(1 / 8)));
}
