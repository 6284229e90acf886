import { message } from "../../../text/index.js";
import { afterLabel, numbersIn } from "./numbers.js";
import { type Entry, type Notation, type Reader, boardByFragment, shows } from "./reader.js";

export const columnsNotation: Notation = {
  name: "columns",
  description: message("notation_columns"),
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
/** The largest size whose columns are single digits. */
const MAX_DIGITS_SIZE = 10;

export const digitsNotation: Notation = {
  name: "digits",
  description: message("notation_digits"),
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
