import type { Board } from "../board/board.js";
import { afterLabel, numbersIn } from "../features/check/notations/numbers.js";
import { type Entry, type Notation, type Reader, boardByFragment, shows } from "../features/check/notations/reader.js";
import { QueensError } from "../text/errors.js";
import { quote } from "../text/whole-number.js";
import { type Format, LINES } from "./format.js";

export const columns: Format = { ...LINES, name: "columns", row: (column) => String(column) };

/** Reads one board's columns, with spaces or commas between them, and perhaps brackets around. */
export function parseColumns(text: string): Board {
  const words = text.normalize("NFKC").match(/[^\s,;[\](){}]+/g) ?? [];
  const stray = words.find((word) => !/^\d{1,9}$/.test(word));
  if (words.length === 0 || stray !== undefined) {
    const cause = stray === undefined ? "The board is empty" : `${quote(stray)} is not a column`;
    throw new QueensError("bad-input", `${cause}: give each row's column, top row first, as in 1 3 0 2.`);
  }
  const board = words.map(Number);
  // A solution uses every column, so it shows whether they are counted from 0 or from 1.
  const isFromOne = !board.includes(0) && board.includes(board.length);
  return isFromOne ? board.map((column) => column - 1) : board;
}

export const columnsNotation: Notation = {
  name: "columns",
  description: "columns",
  hasBase: true,
  study: () => ({ reader: (n, emit) => columnsReader(n, emit, 0) }),
};

/** Passes over the first `leading` numbers of each board. */
export function columnsReader(n: number, emit: (entry: Entry) => void, leading: number): Reader {
  return boardByFragment(({ text, line }) => {
    const numbers = numbersIn(text, n && n + leading);
    return (
      numbers && {
        line,
        size: numbers.values.length - leading,
        columns: numbers.values.subarray(leading),
        flaw: numbers.flaw,
      }
    );
  }, emit);
}

const DIGIT_RUNS = /^[\s"']*\d{3,}(?:[\s,;"']+\d{3,})*[\s,;"']*$/;
/** Past this, a column needs two digits. */
const MAX_DIGITS_SIZE = 10;

export const digitsNotation: Notation = {
  name: "digits",
  description: "columns run together",
  hasBase: true,
  study: (sample, isChosen) => (isChosen || shows(sample, /\d{3}/) ? { reader: digitsReader } : undefined),
};

/** A much shorter number is a total. */
function digitsReader(n: number, emit: (entry: Entry) => void): Reader {
  return {
    take({ text, line }) {
      const runs = afterLabel(text);
      const boards =
        DIGIT_RUNS.test(runs.slice(0, 100).replace(/\b\d{1,2}$/, "")) && !/[^\d\s,;"']/.test(runs)
          ? runs.match(/\d+/g)!
          : [];
      const fitting = boards.filter(
        ({ length }) => length >= Math.max(3, n - 2) && length <= (n || MAX_DIGITS_SIZE) + (n && 2),
      );
      for (const digits of fitting) emit({ line, size: digits.length, columns: Array.from(digits, Number) });
      return fitting.length > 0;
    },
    end() {},
  };
}
