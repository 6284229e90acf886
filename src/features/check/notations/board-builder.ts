import { MAX_SIZE, tooManyQueens } from "../../../board/index.js";
import type { Message } from "../../../text/index.js";
import type { Entry } from "./reader.js";

/** Puts a board together from parts on several lines: the rows of a grid, or single squares. */
export class BoardBuilder {
  /** How many parts the board has so far. */
  parts = 0;
  flaw?: Message;
  private readonly finish: (entry: Omit<Entry, "size">, parts: number) => void;
  private rows: number[] = [];
  private columns: number[] = [];
  private firstLine = 0;
  private lastLine = 0;
  private spacing = 0;

  constructor(finish: (entry: Omit<Entry, "size">, parts: number) => void) {
    this.finish = finish;
  }

  /** Borders or empty lines may lie between a board's parts, so only a wider gap than its own begins a new board. */
  endBefore(line: number): void {
    if (this.parts > 1 && line - this.lastLine > this.spacing) this.end();
  }

  beginPart(line: number): void {
    this.endBefore(line);
    const gap = line - this.lastLine;
    if (this.parts === 0) this.firstLine = line;
    if (this.parts === 1) this.spacing = gap;
    this.lastLine = line;
    this.parts++;
  }

  /** Words on a line of their own end a board. */
  meetWords(line: number): void {
    if (line !== this.lastLine) this.end();
  }

  add(row: number, column: number): void {
    this.rows.push(row);
    if (this.columns.push(column) > MAX_SIZE) throw tooManyQueens(this.firstLine);
  }

  end(): void {
    const { firstLine: line, rows, columns, flaw, parts } = this;
    if (parts === 0) return;
    [this.rows, this.columns, this.flaw, this.parts] = [[], [], undefined, 0];
    this.finish({ line, rows, columns, flaw }, parts);
  }
}
