import { MAX_EXACT_SIZE, MAX_SIZE, tooManyQueens } from "../../board/index.js";
import { BoardSet, type Position } from "./board-set.js";
import type { Symptoms } from "./diagnosis.js";
import { type BoardVerdict, MAX_LATER_FAULTS, MAX_LISTED_BOARDS } from "./findings.js";
import { judge, queensIn } from "./judge.js";
import type { Entry } from "./notations/reader.js";

/** What the verdicts of all sizes share. */
export interface Ledger {
  listed: number;
  readonly symptoms: Symptoms;
}

/** The verdicts on the boards of one size, in one notation. */
export class Verdicts {
  readonly n: number;
  readonly base: number;
  readonly solutions: BoardSet;
  boards: BoardVerdict[] = [];
  invalid = 0;
  duplicates = 0;
  private readonly ledger: Ledger;

  constructor(n: number, base: number, ledger: Ledger) {
    this.n = n;
    this.base = base;
    this.ledger = ledger;
    this.solutions = new BoardSet(n);
  }

  get count(): number {
    return this.solutions.size + this.invalid + this.duplicates;
  }

  add(entry: Entry, position: Position): void {
    const { n, base, ledger } = this;
    if (Math.max(n, entry.columns.length) > MAX_SIZE) throw tooManyQueens(entry.line);
    const judgement = judge(entry, n, base);
    const { columns, reason } = judgement;
    const earlier = columns && this.solutions.add(columns, position);
    const status = !columns ? "invalid" : earlier ? "duplicate" : "valid";
    if (!judgement.columns) ledger.symptoms.note(judgement.clashing);
    if (status === "invalid") this.invalid++;
    if (status === "duplicate") this.duplicates++;
    if (ledger.listed >= MAX_LISTED_BOARDS + (status === "valid" ? 0 : MAX_LATER_FAULTS)) return;
    ledger.listed++;
    const queens = Math.max(n, entry.columns.length / 2) <= MAX_EXACT_SIZE ? queensIn(entry, n, base) : undefined;
    const clash = judgement.columns ? undefined : judgement.clash;
    this.boards.push({ ...position, n, status, of: earlier?.line, ofPlace: earlier?.place, reason, clash, queens });
  }

  /** Takes in another notation's verdicts. A program may print each board both ways, and that is no duplicate. */
  absorb(other: Verdicts): void {
    const keyOf = ({ status, queens }: BoardVerdict): string => `${status} ${queens}`;
    const known = new Set(this.boards.filter(({ queens }) => queens).map(keyOf));
    const echoes = new Set(other.boards.filter((board) => known.has(keyOf(board))));
    const echoed = (status: BoardVerdict["status"]): number =>
      [...echoes].filter((board) => board.status === status).length;
    for (let index = 0; index < other.solutions.size; index++)
      this.solutions.add(other.solutions.at(index), other.solutions.positionAt(index));
    this.invalid += other.invalid - echoed("invalid");
    this.duplicates += other.duplicates - echoed("duplicate");
    this.boards = [...this.boards, ...other.boards.filter((board) => !echoes.has(board))];
  }
}
