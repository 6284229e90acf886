// Step 3: judges each board at its own size, and keeps the verdicts.

import { MAX_EXACT_SIZE, MAX_SIZE, MAX_KNOWN_SIZE, tooManyQueens } from "../../../board/index.js";
import type { Walk } from "../../../engines/backtrack/walk.js";
import type { Steps } from "../../../engines/steps.js";
import { joined, message, quote } from "../../../text/index.js";
import type { BoardVerdict, Excerpt, Findings, ReadAs, SizeFindings, Unclear } from "../findings.js";
import { type BoardClaim, type Claim, type Hints, NOTATIONS, type Notation } from "../read/claims.js";
import { type Judgement, judgeBoard, queensIn } from "./board.js";
import { coverageOf } from "./coverage.js";
import { Tally } from "./diagnosis.js";

const MAX_LISTED_BOARDS = 10_000;
const MAX_LATER_FAULTS = 10_000;
const MAX_LISTED_LINES = 1000;
/** A board has a flag for each notation that it came in, and this one for having come twice in one. */
const REPEATED_FLAG = 15;

export class Judge {
  readonly unclear = { count: 0, lines: [] as Unclear[] };
  readonly cutShort = { count: 0, lines: [] as number[] };
  failure?: Excerpt;
  rival?: Findings["rival"];
  private readonly hints: Hints;
  private readonly tallies = new Map<number, Tally>();
  private readonly readings = new Map<Notation, { readAs: ReadAs; boards: number }>();
  private readonly boards: BoardVerdict[] = [];
  /** The notation in which each listed invalid board came first. */
  private readonly invalidIn = new Map<string, Notation>();
  /** How many more queens of large boards may be kept: of valid ones, and of faulty ones. */
  private readonly room = { valid: MAX_SIZE, invalid: MAX_SIZE };
  private line = 0;
  private place = 0;

  constructor(hints: Hints) {
    this.hints = hints;
    if (hints.size) this.tallies.set(hints.size, new Tally(hints.size));
  }

  note(claim: Extract<Claim, { kind: "unclear" | "failure" | "cut" }>): void {
    const { unclear, cutShort } = this;
    if (claim.kind === "failure") this.failure ??= { line: claim.line, text: claim.text };
    if (claim.kind === "unclear" && unclear.count++ < MAX_LISTED_LINES) unclear.lines.push(claim);
    if (claim.kind === "cut" && cutShort.count++ < MAX_LISTED_LINES && cutShort.lines.at(-1) !== claim.line)
      cutShort.lines.push(claim.line);
  }

  /** Some of the first boards count from another base than most. */
  rivalBase(boards: readonly BoardClaim[], base: number): void {
    const solutions = boards.filter((board) => !judgeBoard(board, board.size, base).reason);
    if (solutions.length === 0) return;
    const [valid, invalid] = [solutions.length, boards.length - solutions.length];
    this.rival ??= { ...readAsOf(solutions[0], solutions[0].size, base), valid, invalid };
  }

  /** A program may print each board in two notations, and that is no duplicate. */
  board(board: BoardClaim, n: number, base: number): void {
    const { line, notation } = board;
    if (Math.max(n, board.columns.length) > MAX_SIZE) throw tooManyQueens(line);
    if (!this.readings.has(notation)) this.readings.set(notation, { readAs: readAsOf(board, n, base), boards: 0 });
    this.readings.get(notation)!.boards++;
    this.place = line === this.line ? this.place + 1 : 1;
    this.line = line;
    if (!this.tallies.has(n)) this.tallies.set(n, new Tally(n));
    const tally = this.tallies.get(n)!;
    tally.base ??= base;
    const { solutions } = tally;
    const judgement = judgeBoard(board, n, base);
    const listed = this.boards.length;
    if (judgement.reason) {
      const isListed = listed < MAX_LISTED_BOARDS + MAX_LATER_FAULTS;
      const verdict = isListed ? this.verdictOn(board, n, base, judgement) : undefined;
      if (verdict?.queens?.length) {
        const key = `${n} ${verdict.queens}`;
        if ((this.invalidIn.get(key) ?? notation) !== notation) return;
        this.invalidIn.set(key, notation);
      }
      tally.invalid++;
      if (verdict) this.boards.push(verdict);
    } else {
      const before = solutions.size;
      const id = solutions.add(judgement.columns, line, this.place);
      if (solutions.raiseFlag(id, NOTATIONS.indexOf(notation))) {
        tally.duplicates++;
        if (!solutions.raiseFlag(id, REPEATED_FLAG)) tally.repeated++;
        if (listed < MAX_LISTED_BOARDS + MAX_LATER_FAULTS)
          this.boards.push({
            ...this.verdictOn(board, n, base, judgement),
            status: "duplicate",
            ...solutions.positionAt(id),
          });
      } else if (id <= before) return;
      else if (listed < MAX_LISTED_BOARDS) this.boards.push(this.verdictOn(board, n, base, judgement));
    }
    tally.note(board, judgement);
  }

  *finish(walk: Walk): Steps<{ sizes: SizeFindings[]; boards: BoardVerdict[]; readings: ReadAs[] }> {
    const sizes: SizeFindings[] = [];
    for (const tally of [...this.tallies.values()].toSorted((a, b) => a.n - b.n)) {
      const { n, base = this.hints.base ?? 0, solutions, invalid, duplicates } = tally;
      const coverage = n <= MAX_KNOWN_SIZE ? yield* coverageOf(solutions, n, walk, invalid + duplicates === 0) : {};
      sizes.push({ n, base, valid: solutions.size, invalid, duplicates, causes: tally.causes(), ...coverage });
    }
    const readings = [...this.readings.values()].toSorted((a, b) => b.boards - a.boards).map(({ readAs }) => readAs);
    return { sizes, boards: withSharedPlaces(this.boards), readings };
  }

  private verdictOn(board: BoardClaim, n: number, base: number, judgement: Judgement): BoardVerdict {
    const { line, rowBase = base } = board;
    const { reason, clash, columns } = judgement;
    const status = reason ? "invalid" : "valid";
    const verdict: BoardVerdict = { line, place: this.place, n, status, reason, clash, base, rowBase };
    if (n <= MAX_EXACT_SIZE) {
      if (columns) return { ...verdict, queens: columns.map((column, row) => row * n + column) };
      return board.columns.length > 2 * MAX_EXACT_SIZE ? verdict : { ...verdict, queens: queensIn(board, n, base) };
    }
    if (!this.hints.keepsLargeBoards || this.room[status] < n) return verdict;
    this.room[status] -= n;
    const drawn = new Uint32Array(n).fill(2 ** 32 - 1);
    for (const [index, column] of board.columns.entries())
      drawn[board.rows ? board.rows[index] - rowBase : index] = column - base;
    return { ...verdict, columns: drawn };
  }
}

function readAsOf({ notation, mark, base: own }: BoardClaim, n: number, base: number): ReadAs {
  const description = joined("phrases", [
    message(`notation_${notation}`),
    ...(mark ? [message("notation_queen", { mark: quote(mark) })] : []),
    ...(own === undefined ? [message("notation_base", { base })] : []),
  ]);
  return { format: notation, description, n, base: own === undefined ? base : undefined };
}

/** A place is kept only where a line holds several boards. */
function withSharedPlaces(boards: readonly BoardVerdict[]): BoardVerdict[] {
  const shared = new Set(boards.filter(({ place }) => place! > 1).map(({ line }) => line));
  return boards.map((board) => ({
    ...board,
    place: shared.has(board.line) ? board.place : undefined,
    ofPlace: shared.has(board.of!) || board.ofPlace! > 1 ? board.ofPlace : undefined,
  }));
}
