import { clashIn } from "../../../board/index.js";
import { message } from "../../../text/index.js";
import { afterLabel, numbersIn } from "./numbers.js";
import { type Entry, MIN_TELLING_SIZE, type Notation, type Reader, boardByFragment, isWhole, shows } from "./reader.js";

export const columnsNotation: Notation = {
  name: "columns",
  description: message("notation_columns"),
  hasBase: true,
  isGreedy: true,
  study: () => [{ reader: (n, emit) => columnsReader(n, emit, 0) }],
};

/** Passes over the first `leading` numbers of each board. */
export function columnsReader(n: number, emit: (entry: Entry) => void, leading: number): Reader {
  const entryIn = (text: string, line: number, expected: number): Entry | undefined => {
    const numbers = numbersIn(text, expected);
    return (
      numbers && {
        line,
        size: numbers.values.length - leading,
        columns: numbers.values.subarray(leading),
        flaw: numbers.flaw,
      }
    );
  };
  return boardByFragment(({ text, line }) => {
    const usual = entryIn(text, line, n && n + leading);
    const smaller = !usual && n > MIN_TELLING_SIZE && entryIn(text, line, 0);
    return usual ?? (smaller && looksWhole(smaller) ? smaller : undefined);
  }, emit);
}

function looksWhole(entry: Entry): boolean {
  return entry.size >= MIN_TELLING_SIZE && (isWhole(entry, 0) || isWhole(entry, 1));
}

const DIGIT_RUNS = /^[\s"']*\d{3,}(?:[\s,;"']+\d{3,})*[\s,;"']*$/;
/** The largest size whose columns are single digits. */
const MAX_DIGITS_SIZE = 10;
const MAX_WORDY_LENGTH = 1000;

export const digitsNotation: Notation = {
  name: "digits",
  description: message("notation_digits"),
  hasBase: true,
  hasLoneNumbers: true,
  study: (sample, isChosen) => (isChosen || shows(sample, /\d{3}/) ? [{ reader: digitsReader }] : []),
};

/** A much shorter number is a total. Among words, only a solution shows that its like are boards. */
function digitsReader(n: number, emit: (entry: Entry) => void): Reader {
  const isNear = ({ size }: Entry): boolean => size >= Math.max(3, n - 2) && size <= (n || MAX_DIGITS_SIZE) + (n && 2);
  const isSolution = (entry: Entry): boolean => looksWhole(entry) && !clashIn(entry.columns);
  return {
    take({ text, line }) {
      const runs = afterLabel(text);
      const isBare = DIGIT_RUNS.test(runs.slice(0, 100).replace(/\b\d{1,2}$/, "")) && !/[^\d\s,;"']/.test(runs);
      const written =
        isBare || runs.length < MAX_WORDY_LENGTH ? (runs.match(/(?<![\w.])\d{3,12}(?!\w|\.\d)/g) ?? []) : [];
      const entries = written.map((digits): Entry => ({
        line,
        size: digits.length,
        columns: Array.from(digits, Number),
      }));
      const wordySize = !isBare && entries.length > 1 && entries.find(isSolution)?.size;
      const boards = entries.filter((entry) =>
        isBare ? isNear(entry) || looksWhole(entry) : entry.size === wordySize,
      );
      boards.forEach(emit);
      return boards.length > 0;
    },
    end() {},
  };
}
