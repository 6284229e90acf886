// Finds the solution that keeps the most of a player's queens, and so the fewest queens to take back.
//
// The search has an allowance of queens that it may take back, which grows by one until it is enough. It first settles
// the clashes among the player's queens. Then it fills the tightest empty line, where a square costs as many queens as
// attack it. Whenever every empty line has a free square, it asks the exact solver to finish the board.

import { Random, type Square } from "../../board/index.js";
import type { Steps } from "../steps.js";
import { type OpenRows, columnsIn, withQueen } from "./open-rows.js";
import type { SolveOutcome } from "./solvers.js";

type Solver = (rows: OpenRows) => Steps<SolveOutcome>;
type Solution = Uint32Array | undefined;

export interface Nearest {
  readonly columns: Uint32Array;
  /** False if the search was stopped, so that another solution may keep more. */
  readonly isProven: boolean;
}

/** A guess gives up on a queen after so many of the solver's steps. */
const GUESS_STEPS = 22;
/** How many more guesses are made when the search is stopped. */
const LAST_GUESSES = 40;
const NODES_PER_STEP = 200;
/** About how many times larger a search is with one more queen to take back. */
const GROWTH = 8;
/** For a square's cost, the share of the search that is left after it. */
const SHARE_LEFT = [0, 1, 2, 3].map((cost) => GROWTH ** -cost);
/** The cost of a square that cannot be had. It is more than any allowance. */
const BARRED = 2 ** 20;

/** `open` is the puzzle without the player's queens. The result is undefined if even that has no solution. */
export function* nearestSolution(
  open: OpenRows,
  queens: readonly Square[],
  solve: Solver,
  isOutOfTime: () => boolean,
): Steps<Nearest | undefined> {
  const possible = queens.filter((queen) => isOpen(open, queen));
  const guess = yield* guessInOrder(open, possible, solve);
  if (!guess) return undefined;
  const lost = possible.length - keptBy(guess, possible).length;
  const search = new Search(open, possible, solve);
  for (let allowance = search.leastToTakeBack(); allowance < lost; allowance++) {
    const { result, isDone } = yield* until(search.settle(allowance), isOutOfTime);
    if (!isDone) return { columns: yield* improved(guess, open, possible, solve), isProven: false };
    if (result) return { columns: result, isProven: true };
  }
  return { columns: guess, isProven: true };
}

/** Keeps each queen in turn, if the board can still be finished with her. */
function* guessInOrder(open: OpenRows, queens: readonly Square[], solve: Solver): Steps<Solution> {
  let { columns } = yield* solve(open);
  if (!columns) return undefined;
  let rows = open;
  for (const [row, column] of queens) {
    if (!isOpen(rows, [row, column])) continue;
    const withHer = withQueen(rows, row, column);
    let steps = 0;
    if (columns[row] !== column)
      columns = (yield* until(solve(withHer), () => ++steps > GUESS_STEPS)).result?.columns ?? columns;
    if (columns[row] === column) rows = withHer;
  }
  return columns;
}

/** Guesses again and again, with the queens that the best guess keeps coming first, all but a few of them. */
function* improved(guess: Uint32Array, open: OpenRows, queens: readonly Square[], solve: Solver): Steps<Uint32Array> {
  const random = new Random(1);
  let best = guess;
  for (let round = 0; round < LAST_GUESSES; round++) {
    const kept = keptBy(best, queens);
    const first = random.shuffled(kept).slice(1 + (round % 8));
    const next = (yield* guessInOrder(open, [...first, ...random.shuffled(queens)], solve))!;
    if (keptBy(next, queens).length >= kept.length) best = next;
  }
  return best;
}

function keptBy(columns: Uint32Array, queens: readonly Square[]): Square[] {
  return queens.filter(([row, column]) => columns[row] === column);
}

function* until<Result>(steps: Steps<Result>, shouldStop: () => boolean): Steps<{ isDone: boolean; result?: Result }> {
  while (!shouldStop()) {
    const step = steps.next();
    if (step.done) return { isDone: true, result: step.value };
    yield;
  }
  return { isDone: false };
}

function isOpen(rows: OpenRows, [row, column]: Square): boolean {
  return ((rows[row] >> BigInt(column)) & 1n) === 1n;
}

/** One of the player's queens. She stands until the search takes her back, or fixes her. */
interface Queen {
  readonly square: Square;
  readonly lines: readonly number[];
  isStanding: boolean;
}

/** Lines are numbered from 0 to 6n: the rows, the columns, the rising diagonals and the falling ones. */
class Search {
  private readonly n: number;
  private readonly solve: Solver;
  private readonly queens: readonly Queen[];
  private readonly queensOn: Queen[][];
  /** For each line, its standing queens, plus BARRED if it has a fixed one. */
  private readonly load: Int32Array;
  /** For each square, BARRED if the puzzle closes it. */
  private readonly closed: Int32Array;
  private readonly fixed: Square[] = [];
  private nodes = 0;

  constructor(open: OpenRows, squares: readonly Square[], solve: Solver) {
    const n = open.length;
    this.n = n;
    this.solve = solve;
    this.load = new Int32Array(6 * n);
    this.closed = new Int32Array(n * n).fill(BARRED);
    for (const [row, bits] of open.entries()) for (const column of columnsIn(bits)) this.closed[row * n + column] = 0;
    this.queens = squares.map((square) => ({ square, lines: this.linesThrough(square), isStanding: false }));
    this.queensOn = Array.from(this.load, () => []);
    for (const queen of this.queens) {
      for (const line of queen.lines) this.queensOn[line].push(queen);
      this.setStanding(queen, true);
    }
  }

  /** A line keeps one queen at most. So if k lines hold all the standing queens, all but k of them must go. */
  leastToTakeBack(): number {
    const standing = this.queens.filter((queen) => queen.isStanding);
    let lines = 0;
    // The queen with the fewest attackers goes first, which gives the exact number unless the clashes form a ring.
    for (let left = standing; left.length > 0; left = left.filter((queen) => queen.isStanding)) {
      const loneliest = left.reduce((best, queen) => (this.attackersOf(queen) < this.attackersOf(best) ? queen : best));
      const fullest = loneliest.lines.reduce((best, line) => (this.load[line] > this.load[best] ? line : best));
      this.takeBackOn([fullest]);
      lines++;
    }
    for (const queen of standing) this.setStanding(queen, true);
    return standing.length - Math.min(lines, this.n - this.fixed.length);
  }

  /** Settles the clashes: the most attacked queen either goes, or stays while her attackers go. */
  *settle(allowance: number): Steps<Solution> {
    yield;
    if (this.leastToTakeBack() > allowance) return undefined;
    const clashing = this.queens.filter((queen) => queen.isStanding && this.attackersOf(queen) > 0);
    if (clashing.length === 0) return yield* this.fill(allowance);
    const worst = clashing.reduce((best, queen) => (this.attackersOf(queen) >= this.attackersOf(best) ? queen : best));
    this.setStanding(worst, false);
    const solution =
      (yield* this.settle(allowance - 1)) ?? (yield* this.tryQueen(worst.square, allowance, this.settle));
    this.setStanding(worst, true);
    return solution;
  }

  /** Fills the empty lines, once no standing queens clash. */
  private *fill(allowance: number): Steps<Solution> {
    if (++this.nodes % NODES_PER_STEP === 0) yield;
    const tightest = this.tightestLine(allowance);
    if (!tightest) return undefined;
    if (tightest.mayBeFree) {
      const { columns } = yield* this.solve(this.freeRows());
      if (columns || allowance === 0) return columns;
    }
    const { n } = this;
    const { line } = tightest;
    for (let along = 0; along < n; along++) {
      const square: Square = line < n ? [line, along] : [along, line - n];
      if (this.costOf(...square) > allowance) continue;
      const solution = yield* this.tryQueen(square, allowance, this.fill);
      if (solution) return solution;
    }
    return undefined;
  }

  /** Fixes a queen, takes back those that attack her, and goes on with `next`. */
  private *tryQueen(square: Square, allowance: number, next: (allowance: number) => Steps<Solution>): Steps<Solution> {
    const lines = this.linesThrough(square);
    const taken = this.takeBackOn(lines);
    this.fixed.push(square);
    for (const line of lines) this.load[line] += BARRED;
    const solution = yield* next.call(this, allowance - taken.length);
    for (const line of lines) this.load[line] -= BARRED;
    this.fixed.pop();
    for (const queen of taken) this.setStanding(queen, true);
    return solution;
  }

  /**
   * The empty row or column that leaves the least to search, and whether every such line has a free square.
   * It is undefined if some line has no square within the allowance.
   */
  private tightestLine(allowance: number): { line: number; mayBeFree: boolean } | undefined {
    const { n, load } = this;
    let [tightest, least, mayBeFree] = [0, Infinity, true];
    for (let line = 0; line < 2 * n; line++) {
      if (load[line] > 0) continue;
      let work = 0;
      let hasFreeSquare = false;
      for (let along = 0; along < n; along++) {
        const cost = line < n ? this.costOf(line, along) : this.costOf(along, line - n);
        if (cost <= allowance) work += SHARE_LEFT[cost];
        if (cost === 0) hasFreeSquare = true;
      }
      if (work === 0) return undefined;
      if (work < least) [tightest, least] = [line, work];
      mayBeFree &&= hasFreeSquare;
    }
    return { line: tightest, mayBeFree };
  }

  /** The puzzle in which every fixed and standing queen stays. */
  private freeRows(): OpenRows {
    const { n, load } = this;
    const rows = Array.from({ length: n }, (_, row) => {
      let open = 0n;
      if (load[row] > 0) return open;
      for (let column = 0; column < n; column++) if (this.costOf(row, column) === 0) open |= 1n << BigInt(column);
      return open;
    });
    const standing = this.queens.filter((queen) => queen.isStanding).map((queen) => queen.square);
    for (const [row, column] of [...this.fixed, ...standing]) rows[row] = 1n << BigInt(column);
    return rows;
  }

  private costOf(row: number, column: number): number {
    const { n, load } = this;
    const attackers = load[row] + load[n + column] + load[2 * n + row + column] + load[5 * n + row - column];
    return attackers + this.closed[row * n + column];
  }

  /** A standing queen is herself on each of her four lines. */
  private attackersOf({ square, lines }: Queen): number {
    return this.costOf(square[0], square[1]) - lines.length;
  }

  private linesThrough([row, column]: Square): number[] {
    const { n } = this;
    return [row, n + column, 2 * n + row + column, 5 * n + row - column];
  }

  private takeBackOn(lines: readonly number[]): Queen[] {
    const taken: Queen[] = [];
    for (const line of lines) {
      for (const queen of this.queensOn[line]) {
        if (!queen.isStanding) continue;
        this.setStanding(queen, false);
        taken.push(queen);
      }
    }
    return taken;
  }

  private setStanding(queen: Queen, isStanding: boolean): void {
    queen.isStanding = isStanding;
    for (const line of queen.lines) this.load[line] += isStanding ? 1 : -1;
  }
}
