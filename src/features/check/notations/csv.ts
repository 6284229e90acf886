import { message } from "../../../text/index.js";
import { columnsReader } from "./columns.js";
import { numbersIn } from "./numbers.js";
import type { Entry, Notation, Reader } from "./reader.js";

const FIELD_SEPARATOR = /[,;|\t]/;
/** A board's number as a spreadsheet shows it: "1,000"; or 1.000 or 1 000, before a semicolon or a tab. */
const GROUPED_FIELD = /"\d{1,3}(?:[,.' ]\d{3})+"|(?<=^|[;\t])\d{1,3}(?:[,.' ]\d{3})+(?=[;\t]|\s*$)/g;
const MAX_WHOLE_HEADER = 2 ** 14;

/** A table with more than the columns: each board's number first, or any fields that a header names. */
export const csvNotation: Notation = {
  name: "csv",
  description: message("notation_csv"),
  hasBase: true,
  isGreedy: true,
  study(sample, isChosen) {
    const rows = sample.map(({ text }) => numbersIn(ungrouped(text), 0)?.values);
    const header = sample.slice(0, Math.max(0, rows.findLastIndex(Boolean))).find(({ text }) => fieldsOfRows(text));
    if (header) return [{ isCertain: true, reader: (n, emit) => underHeader(header.text, n, emit) }];
    const numbers = rows.flatMap((row) => (row ? [row[0]] : []));
    const inTurn = numbers.filter((number, index) => index > 0 && number === numbers[index - 1] + 1).length;
    const isNumbered = inTurn > 0 && 2 * inTurn >= numbers.length;
    return isNumbered || isChosen
      ? [{ reader: (n, emit) => tableReader(n, emit, Number(isNumbered), (text) => text) }]
      : [];
  },
};

function ungrouped(text: string): string {
  return /["\t;]/.test(text) ? text.replace(GROUPED_FIELD, (field) => field.replace(/\D/g, "")) : text;
}

function tableReader(
  n: number,
  emit: (entry: Entry) => void,
  leading: number,
  arrange: (text: string) => string,
): Reader {
  const reader = columnsReader(n, emit, leading);
  return { take: (fragment) => reader.take({ ...fragment, text: arrange(ungrouped(fragment.text)) }), end() {} };
}

function underHeader(header: string, n: number, emit: (entry: Entry) => void): Reader {
  const fields = fieldsOfRows(header)!;
  const isUsual = fields.every((field, row) => field === row + 1);
  const inOrder = (text: string): string => {
    const cells = text.split(FIELD_SEPARATOR);
    return fields.map((field) => cells[field] ?? "").join();
  };
  return tableReader(n, emit, Number(isUsual), (text) =>
    text.startsWith(header) ? "" : isUsual ? text : inOrder(text),
  );
}

/** Which field holds each row, if this is a header with one name counting up, and other fields: number,row0,row1. */
function fieldsOfRows(header: string): number[] | undefined {
  // The header of a huge board is known only by its start, whose last field may be cut.
  const cells = header.split(FIELD_SEPARATOR).slice(0, header.length > MAX_WHOLE_HEADER ? -1 : undefined);
  const fields = cells.flatMap((cell, field) => {
    const [, name, number] = /^(\D*)(\d+)$/.exec(cell.trim().replaceAll('"', "")) ?? [];
    return name === undefined ? [] : [{ name, row: Number(number), field }];
  });
  const rows = fields.toSorted((a, b) => a.row - b.row);
  const [first] = rows;
  const countsUp = rows.every(({ name, row }, index) => name === first.name && row === first.row + index);
  if (!first || !countsUp || first.row > 1 || 2 * rows.length < cells.length) return undefined;
  // pandas names its fields by bare numbers, after an empty one.
  const isHeader = first.name === "" ? rows.length > 2 && /^"?"?[,;]/.test(header) : rows.length < cells.length;
  return isHeader ? rows.map(({ field }) => field) : undefined;
}
