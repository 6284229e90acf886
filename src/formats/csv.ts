import { columns, columnsReader } from "./columns.js";
import type { Format } from "./format.js";
import type { Fragment } from "./reading/fragments.js";
import { numbersIn } from "./reading/numbers.js";
import type { Notation } from "./reading/reader.js";

export const csv: Format = {
  ...columns,
  name: "csv",
  extension: "csv",
  opening: (n) => `number,${Array.from({ length: n }, (_, row) => `row${row}`).join(",")}\n`,
  numbering: ["", ","],
  between: ",",
};

/** Columns after the board's own number. A table without that is plain columns under a skipped line. */
export const csvNotation: Notation = {
  name: "csv",
  description: "numbered rows of columns",
  hasBase: true,
  study(sample, isChosen) {
    const rows = sample.map(({ text }) => numbersIn(text, 0)?.values);
    const header = sample.slice(0, rows.findLastIndex(Boolean)).find(isNumberedHeader);

    const numbers = rows.flatMap((row, index) => (row && sample[index] !== header ? [row[0]] : []));
    const inTurn = numbers.filter((number, index) => index > 0 && number === numbers[index - 1] + 1).length;
    const isNumbered = header !== undefined || (inTurn > 0 && 2 * inTurn >= numbers.length);
    if (!isNumbered && !isChosen) return undefined;
    return {
      isCertain: header !== undefined,
      reader(n, emit) {
        const reader = columnsReader(n, emit, Number(isNumbered));
        return { ...reader, take: (fragment) => fragment.text !== header?.text && reader.take(fragment) };
      },
    };
  },
};

/** Its first field has one name, or none, and the others count up under another: number,row0,row1. */
function isNumberedHeader({ text }: Fragment): boolean {
  const [first, ...others] = text
    .slice(0, 200)
    .split(/[,;|\t]/)
    .filter((field, index) => index === 0 || field.trim() !== "")
    .slice(0, 4);
  const fields = others.map((field) => /^[\s"']*(\D*?)\s*(\d+)[\s"']*$/.exec(field));
  const [name, start] = [fields[0]?.[1], Number(fields[0]?.[2])];
  const countsUp = fields.every(
    (field, index) => field !== null && field[1] === name && Number(field[2]) === start + index,
  );
  return (
    name !== undefined &&
    start <= 1 &&
    countsUp &&
    !/\d/.test(first) &&
    (name !== "" || (fields.length === 3 && /^"?"?[,;]/.test(text)))
  );
}
