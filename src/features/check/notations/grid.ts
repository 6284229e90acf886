// Reads grids with any pair of marks: ours, LeetCode's strings, and matrices of 0 and 1.

import { counted, message, quote } from "../../../text/index.js";
import { BoardBuilder } from "./board-builder.js";
import type { Fragment } from "./fragments.js";
import { type Marks, emptyMarksIn, marksIn, rowsIn } from "./grid-rows.js";
import type { Entry, Notation, Reader } from "./reader.js";

interface Row {
  readonly width: number;
  readonly queens: readonly number[];
  readonly stray?: string;
  /** An unbroken line of empty marks, which may be a rule between boards. */
  readonly isRule: boolean;
}

/** How many parsed rows are cached. A list repeats a few rows many times. */
const MAX_REMEMBERED = 4096;
const WORD = /[\p{L}\p{N}]/u;

export const gridNotation: Notation = {
  name: "grid",
  description: message("notation_grid"),
  study(sample, isChosen) {
    const marks = marksIn(sample) ?? emptyMarksIn(sample) ?? (isChosen ? { queen: "Q", empties: ["."] } : undefined);
    return (
      marks && {
        detail: message("notation_queen", { mark: quote(marks.queen) }),
        reader: (n, emit) => new GridReader(marks, n, emit),
      }
    );
  },
};

class GridReader implements Reader {
  private readonly marks: Marks;
  private readonly n: number;
  private readonly board: BoardBuilder;
  private readonly known = new Map<string, Row[]>();
  private readonly anyMark: RegExp;
  private width = 0;

  constructor(marks: Marks, n: number, emit: (entry: Entry) => void) {
    this.marks = marks;
    this.n = n;
    const points = [...(marks.queen + marks.empties.join(""))].map(
      (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`,
    );
    this.anyMark = new RegExp(`[${points.join("")}]|true|false`, "iu");
    this.board = new BoardBuilder(({ line, rows, columns, flaw }, height) => {
      const size = this.width;
      const shape =
        height === size
          ? undefined
          : message("flaw_shape", { rows: counted(height, "row"), squares: counted(size, "square") });
      emit({ line, size, rows, columns, flaw: flaw ?? shape });
    });
  }

  take({ text, line }: Fragment): boolean {
    const { board, n } = this;
    const rows = this.rowsOf(text);
    if (rows.length === 0 && board.parts > 0 && WORD.test(text)) board.meetWords(line);
    if (rows.length === 0 || (rows.length === 1 && rows[0].isRule && board.parts === 0)) return false;
    if (rows.length > 1) board.end();
    for (const { width, queens, stray } of rows) {
      board.beginPart(line);
      const row = board.parts - 1;
      if (row === 0) this.width = n || width;
      if (stray !== undefined) board.flaw ??= message("flaw_mark", { mark: quote(stray), row });
      if (width !== this.width)
        board.flaw ??= message("flaw_row_width", { row, squares: counted(width, "square"), n: this.width });
      for (const column of queens) board.add(row, column);
      if (rows.length === 1 && board.parts === this.width) board.end();
    }
    if (rows.length > 1) board.end();
    return true;
  }

  end(): void {
    this.board.end();
  }

  private rowsOf(text: string): Row[] {
    const known = text.length <= 4 * this.n ? this.known.get(text) : this.quotedRows(text);
    if (known) return known;
    if (!this.anyMark.test(text)) return [];
    const written = rowsIn(text);
    const found = written.flatMap((cells) => this.rowOf(cells, text) ?? []);
    const rows = 2 * found.length > written.length ? found : [];
    if (this.known.size >= MAX_REMEMBERED) this.known.clear();
    if (text.length <= 4 * this.n) this.known.set(text, rows);
    return rows;
  }

  /** The quick way for a whole board as strings, each of which is remembered. */
  private quotedRows(text: string): Row[] | undefined {
    const parts = text.split(text.includes('"') ? '"' : "'", 2 * this.n + 2);
    if (parts.length !== 2 * this.n + 1) return undefined;
    const rows: Row[] = [];
    for (let index = 1; index < parts.length; index += 2) {
      const row = parts[index].length === this.n ? this.rowsOf(parts[index]) : [];
      if (row.length !== 1) return undefined;
      rows.push(row[0]);
    }
    return rows.length > 1 ? rows : undefined;
  }

  private rowOf(written: readonly string[], text: string): Row | undefined {
    const { queen, empties } = this.marks;
    const isMark = (cell: string): boolean => cell === queen || empties.includes(cell);
    const isCoordinate = (cell = ""): boolean => !isMark(cell) && /^(?:\d+|[A-H])$/.test(cell);
    const cells = written.slice(Number(isCoordinate(written[0])), isCoordinate(written.at(-1)) ? -1 : undefined);
    const queens = cells.flatMap((cell, column) => (cell === queen ? [column] : []));
    const strays = cells.filter((cell) => !isMark(cell));
    const width = cells.length;
    const isPlausible =
      queens.length > 0
        ? 2 * width > this.n && (width > 1 || this.n <= 1)
        : width === this.n || (this.n === 0 && width > 2);
    if (!isPlausible || width === 0 || 3 * strays.length > width) return undefined;
    return { width, queens, stray: strays[0], isRule: queens.length === 0 && /^\s*[-_=*#]+\s*$/.test(text) };
  }
}
