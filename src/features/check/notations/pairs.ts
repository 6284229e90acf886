// Boards whose queens are given one by one: as (row, column) pairs, or as a column on each line.

import { message } from "../../../text/index.js";
import { BoardBuilder } from "./board-builder.js";
import { afterLabel } from "./numbers.js";
import { type Entry, type Notation, type Reader, shows } from "./reader.js";

type Add = (row: number, column: number) => void;

const PAIR = /(?<![\d.])(-?\d+) ?[,:] ?(-?\d+)(?!\d|\.\d)/g;
/** Two numbers, with at most a word before each. */
const LONE_PAIR =
  /^\s*(?:["']?\p{L}+["']?[\s:=]*)?(-?\d+)[\s,;:>-]*?[\s,;:](?:["']?\p{L}+["']?[\s:=]*)?(-?\d+)[\s,;]*$/u;
const MAX_LONE_LENGTH = 60;

export const pairsNotation: Notation = {
  name: "pairs",
  description: message("notation_pairs"),
  hasBase: true,
  study: (sample, isChosen) =>
    isChosen ||
    sample.some(({ text }) => text.length < MAX_LONE_LENGTH && LONE_PAIR.test(text)) ||
    shows(sample, /\d,\d+[ ;]+\d+,\d|\d: ?\d+, ?\d+:/)
      ? { reader: (n, emit) => squareBySquare(n, emit, addPairs) }
      : undefined,
};

export const stackedNotation: Notation = {
  name: "stacked",
  description: message("notation_stacked"),
  hasBase: true,
  study(sample, isChosen) {
    const isColumn = (text: string): boolean => /^\s*\d+[\s,;]*$/.test(text);
    if (!isChosen && sample.filter(({ text }) => isColumn(text)).length < 4) return undefined;
    return {
      reader: (n, emit) =>
        squareBySquare(n, emit, (text, add) => isColumn(text) && add(Number.NaN, Number.parseInt(text))),
    };
  },
};

function addPairs(text: string, add: Add): void {
  const lone = text.length < MAX_LONE_LENGTH && (LONE_PAIR.exec(text) ?? LONE_PAIR.exec(afterLabel(text)));
  if (lone) return add(Number(lone[1]), Number(lone[2]));
  const list = /^[^:]*\p{L}[^:]*:/u.test(text.slice(0, MAX_LONE_LENGTH)) ? text.slice(text.indexOf(":") + 1) : text;
  if (!/\p{L}/u.test(list)) for (const [, row, column] of list.matchAll(PAIR)) add(Number(row), Number(column));
}

/**
 * A board is a line of squares, a list of them, or a run of lines with one each. `parse` tells a fragment's squares,
 * with a row of NaN where they come in order.
 */
export function squareBySquare(
  n: number,
  emit: (entry: Entry) => void,
  parse: (text: string, add: Add) => unknown,
): Reader {
  let largest = 0;
  const board = new BoardBuilder((entry, parts) => {
    const isInOrder = Number.isNaN(entry.rows![0]);
    emit({ ...entry, rows: isInOrder ? undefined : entry.rows, size: isInOrder ? parts : Math.max(parts, largest) });
  });
  let lastLine = 0;
  return {
    take({ text, line }) {
      let isUsed = false;
      parse(text, (row, column) => {
        if (line !== lastLine && board.parts === n) board.end();
        board.beginPart(line);
        board.add(row, column);
        largest = Math.max(board.parts === 1 ? 0 : largest, row, column);
        [lastLine, isUsed] = [line, true];
      });
      // "Queen 2 at (1, 3)" has words before its square, so they end a board only where its lines lie apart.
      if (!isUsed && line > lastLine + 1) board.end();
      return isUsed;
    },
    end: () => board.end(),
  };
}
