import { MAX_EXACT_SIZE, MAX_SIZE, tooManyQueens } from "../../board/index.js";
import { BoardSet } from "./board-set.js";
import { type BoardVerdict, MAX_LATER_FAULTS, MAX_LISTED_BOARDS } from "./findings.js";
import { judge, queensIn } from "./judge.js";
import type { Entry } from "./notations/reader.js";

/** The verdicts on the boards of one size. */
export class Verdicts {
  readonly n: number;
  readonly base: number;
  readonly solutions: BoardSet;
  readonly boards: BoardVerdict[] = [];
  invalid = 0;
  duplicates = 0;

  constructor(n: number, base: number) {
    this.n = n;
    this.base = base;
    this.solutions = new BoardSet(n);
  }

  add(entry: Entry): void {
    const { n, base, boards } = this;
    const { line } = entry;
    if (Math.max(n, entry.columns.length) > MAX_SIZE) throw tooManyQueens(line);
    const { columns, ...fault } = judge(entry, n, base);
    const of = columns && this.solutions.add(columns, line);
    const status = !columns ? "invalid" : of === undefined ? "valid" : "duplicate";
    if (status === "invalid") this.invalid++;
    if (status === "duplicate") this.duplicates++;
    if (boards.length >= MAX_LISTED_BOARDS + (status === "valid" ? 0 : MAX_LATER_FAULTS)) return;
    const isSmall = Math.max(n, entry.columns.length / 2) <= MAX_EXACT_SIZE;
    boards.push({ line, status, of, ...fault, queens: isSmall ? queensIn(entry, n, base) : undefined });
  }
}
