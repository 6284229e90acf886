// Reads grids with any pair of marks: ours, LeetCode's strings, and matrices of 0 and 1.

import { counted, message, quote } from "../../../text/index.js";
import { BoardBuilder } from "./board-builder.js";
import type { Fragment } from "./fragments.js";
import { type Marks, emptyMarksIn, marksIn, rowsIn, withoutRemark } from "./grid-rows.js";
import { placedDialects } from "./placed.js";
import { type Entry, MIN_TELLING_SIZE, type Notation, type Reader } from "./reader.js";

interface Row {
  readonly width: number;
  readonly queens: readonly number[];
  readonly stray?: string;
  /** An unbroken line of empty marks, which may be a rule between boards. */
  readonly isRule: boolean;
}

/** How many parsed rows are cached. A list repeats a few rows many times. */
const MAX_REMEMBERED = 4096;
const MAX_REMEMBERED_SIZE = 64;
/** The most lines from one row to the next, as in a frame with tall squares. */
const MAX_ROW_GAP = 4;
const WORD = /[\p{L}\p{N}]/u;

export const gridNotation: Notation = {
  name: "grid",
  description: message("notation_grid"),
  study(sample, isChosen) {
    const marks = marksIn(sample) ?? emptyMarksIn(sample) ?? (isChosen ? { queen: "Q", empties: ["."] } : undefined);
    const byMarks = marks && {
      detail: message("notation_queen", { mark: quote(marks.queen) }),
      reader: (n: number, emit: (entry: Entry) => void) => new GridReader(marks, n, emit),
    };
    return [...(byMarks ? [byMarks] : []), ...placedDialects(sample)];
  },
};

class GridReader implements Reader {
  private readonly marks: Marks;
  private readonly n: number;
  private readonly board: BoardBuilder;
  private readonly known = new Map<string, Row[]>();
  private readonly latest: { text: string; rows: Row[] }[] = [];
  private readonly anyMark: RegExp;
  private width = 0;
  /** A first row of an unusual width. The next row shows whether it is faulty, or of another size. */
  private odd?: { row: Row; line: number };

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
      emit({ line, size, rows, columns, flaw: flaw ?? shape, isSquare: height === size });
    });
  }

  take({ text, line }: Fragment): boolean {
    const { board } = this;
    const rows = this.rowsOf(text);
    if (rows.length === 0 && WORD.test(text) && line !== this.odd?.line) this.settleOdd();
    if (rows.length === 0 && board.parts > 0 && WORD.test(text)) board.meetWords(line);
    if (rows.length === 0 || (rows.length === 1 && rows[0].isRule && board.parts === 0)) return false;
    if (rows.length === 1) return this.takeRow(rows[0], line);
    this.end();
    const isSquare = rows.every(({ width }) => width === rows.length);
    this.width = isSquare ? rows.length : this.n || rows[0].width;
    for (const row of rows) this.add(row, line);
    board.end();
    return true;
  }

  end(): void {
    this.settleOdd();
    this.board.end();
  }

  private takeRow(row: Row, line: number): boolean {
    const { board, n } = this;
    if (this.odd) this.settleOdd(row.width === this.odd.row.width && line - this.odd.line <= MAX_ROW_GAP);
    if (board.parts > 0) board.endBefore(line);
    const expected = board.parts > 0 ? this.width : n;
    if (row.queens.length === 0 && row.width !== expected && (expected > 0 || row.width < 3)) return false;
    if (board.parts === 0 && n > 0 && row.width !== n) {
      this.odd = { row, line };
      return true;
    }
    if (board.parts === 0) this.width = row.width;
    else if (2 * row.width <= this.width) return false;
    this.add(row, line);
    if (board.parts === this.width) board.end();
    return true;
  }

  /** Alone, a row of under half the usual width is taken for chatter. */
  private settleOdd(isOwnSize = false): void {
    const { odd } = this;
    this.odd = undefined;
    if (!odd || (!isOwnSize && 2 * odd.row.width <= this.n)) return;
    this.width = isOwnSize ? odd.row.width : this.n;
    this.add(odd.row, odd.line);
  }

  private add({ width, queens, stray }: Row, line: number): void {
    const { board } = this;
    board.beginPart(line);
    const row = board.parts - 1;
    if (stray !== undefined) board.flaw ??= message("flaw_mark", { mark: quote(stray), row });
    if (width !== this.width)
      board.flaw ??= message("flaw_row_width", { row, squares: counted(width, "square"), n: this.width });
    for (const column of queens) board.add(row, column);
  }

  private rowsOf(text: string): Row[] {
    // The queen's offset all but names a row, and is found faster than a hash.
    const offset = text.indexOf(this.marks.queen) + 1;
    const isShort = text.length <= 4 * (this.n || MAX_REMEMBERED_SIZE);
    if (isShort && this.latest[offset]?.text === text) return this.latest[offset].rows;
    const rows = (isShort ? this.known.get(text) : this.quotedRows(text)) ?? this.newRows(text, isShort);
    if (isShort && offset < 4 * MAX_REMEMBERED_SIZE) this.latest[offset] = { text, rows };
    return rows;
  }

  private newRows(text: string, isShort: boolean): Row[] {
    if (!this.anyMark.test(text)) return [];
    const bare = withoutRemark(text);
    const remarked = bare === text ? [] : this.parse(bare);
    const rows = remarked.some(({ queens }) => queens.length > 0) ? remarked : this.parse(text);
    if (this.known.size >= MAX_REMEMBERED) this.known.clear();
    if (isShort) this.known.set(text, rows);
    return rows;
  }

  private parse(text: string): Row[] {
    const written = rowsIn(text);
    const found = written.flatMap((cells) => this.rowOf(cells, text) ?? []);
    return 2 * found.length > written.length ? found : [];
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
    const isUsual = 2 * width > this.n && (width > 1 || this.n <= 1);
    const isPlausible =
      queens.length > 0 ? isUsual || (width >= MIN_TELLING_SIZE && strays.length === 0) : width > 2 || width === this.n;
    if (!isPlausible || width === 0 || 3 * strays.length > width) return undefined;
    return { width, queens, stray: strays[0], isRule: queens.length === 0 && /^\s*[-_=*#]+\s*$/.test(text) };
  }
}
