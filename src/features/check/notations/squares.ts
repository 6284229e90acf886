import { BoardBuilder } from "./board-builder.js";
import type { Fragment } from "./fragments.js";
import type { Entry, Reader } from "./reader.js";

export type Add = (row: number, column: number) => void;
/** Tells a fragment's squares, with a row of NaN where they come in order. */
export type Parse = (fragment: Fragment, add: Add) => unknown;

/** Beyond this many queens, a board's rows are no longer remembered. */
const MAX_REMEMBERED_ROWS = 4096;

/** A board is a line of squares, a list of them, or a run of lines with one each. */
export function squareBySquare(n: number, emit: (entry: Entry) => void, parse: Parse): Reader {
  let [largest, lastLine] = [0, 0];
  const rows = new Set<number>();
  const board = new BoardBuilder((entry, parts) => {
    const isInOrder = Number.isNaN(entry.rows![0]);
    rows.clear();
    emit({ ...entry, rows: isInOrder ? undefined : entry.rows, size: isInOrder ? parts : Math.max(parts, largest) });
  });
  // With no gap between boards, a row that comes again begins the next, unless this one is far from full.
  const isOver = (row: number): boolean =>
    Number.isNaN(row) || rows.size >= MAX_REMEMBERED_ROWS
      ? board.parts === n && largest <= n
      : rows.has(row) && (board.parts >= largest || board.parts === n);
  return {
    take(fragment) {
      const { line } = fragment;
      let isUsed = false;
      parse(fragment, (row, column) => {
        if (line !== lastLine && isOver(row)) board.end();
        board.beginPart(line);
        board.add(row, column);
        if (rows.size < MAX_REMEMBERED_ROWS) rows.add(row);
        largest = Math.max(board.parts === 1 ? 0 : largest, row || 0, column);
        [lastLine, isUsed] = [line, true];
      });
      // "Queen 2 at (1, 3)" has words before its square, so they end a board only where its lines lie apart.
      if (!isUsed && line > lastLine + 1) board.end();
      return isUsed;
    },
    end: () => board.end(),
  };
}
