// A local search, step by step: it moves queens about a full board. A run is short, so a step back runs it again from
// its seed.

import { type Board, Random, lineName } from "../../../board/index.js";
import { type Message, counted, message } from "../../../text/index.js";
import { type Direction, shownSolution, shownSquare, squareName } from "../direction.js";
import type { Point, Scene, Search, Stride, TraceEvent } from "../search.js";
import { Attacks } from "./attacks.js";

export interface LocalSettings {
  readonly seed: number;
  /** How many moves in a row hill climbing may make that gain nothing. */
  readonly sideways: number;
  /** The repairs after which min-conflicts gives up, whether or not a queen moved in them. */
  readonly moves: number;
}

/** What a method does next. The board makes a `move` as soon as it is yielded. */
type Act =
  | { readonly event: "choose" | "move"; readonly row: number; readonly column: number }
  | { readonly event: "stuck" | "give-up" };

export interface Method {
  /** Whether it first picks a queen and then her square, which may be the one that she stands on. */
  readonly picksQueen: boolean;
  /** Yields one act after another. The caller stops asking once no queen is attacked. */
  acts(board: Attacks, random: Random, settings: LocalSettings): Generator<Act, void, void>;
  /** The number that the textbooks write in a square. */
  figureAt(board: Attacks, row: number, column: number): number;
  /** The squares among which the next move is chosen, if that is settled. `row` has the queen that was picked. */
  bestSquares(board: Attacks, row?: number): readonly Point[];
}

export interface LocalStep {
  readonly event: Act["event"] | "start" | "solution";
  readonly index: number;
  readonly columns: Board;
  readonly pairs: number;
  /** The repairs so far. In each, one queen is given a best square. */
  readonly repairs: number;
  /** The repairs in which the queen changed her square. */
  readonly moves: number;
  readonly row?: number;
  /** Before a move: its queen's column, and the attacking pairs. */
  readonly before?: { readonly column: number; readonly pairs: number };
}

export function* localSteps(n: number, method: Method, settings: LocalSettings): Generator<LocalStep, void, void> {
  const random = new Random(settings.seed);
  const board = new Attacks(Array.from({ length: n }, () => random.below(n)));
  let [index, repairs, moves] = [0, 0, 0];
  const step = (event: LocalStep["event"], row?: number, before?: LocalStep["before"]): LocalStep => {
    return { event, index: index++, columns: [...board.columns], pairs: board.pairs, repairs, moves, row, before };
  };
  yield step("start");
  for (const act of board.pairs > 0 ? method.acts(board, random, settings) : []) {
    if (!("row" in act)) return yield step(act.event);
    const before = act.event === "move" ? { column: board.columns[act.row], pairs: board.pairs } : undefined;
    if (before) repairs++;
    if (before && before.column !== act.column) moves++;
    board.move(act.row, act.column);
    yield step(act.event, act.row, before);
    if (board.pairs === 0) break;
  }
  yield step("solution");
}

export class LocalSearch implements Search<LocalStep> {
  readonly kind = "local";
  readonly firstIndex = 0;
  readonly stepsPerSlice = 100;
  readonly n: number;
  readonly start: LocalStep;
  /** Yields every step, from the start. */
  readonly steps: () => Generator<LocalStep, void, void>;
  private readonly method: Method;
  private run: Iterator<LocalStep, void>;
  private reached: LocalStep;

  constructor(n: number, method: Method, settings: LocalSettings) {
    this.n = n;
    this.method = method;
    this.steps = () => localSteps(n, method, settings);
    this.run = this.steps();
    this.start = this.run.next().value!;
    this.reached = this.start;
  }

  indexOf({ index }: LocalStep): number {
    return index;
  }

  isLast({ event }: LocalStep): boolean {
    return event === "solution" || event === "stuck" || event === "give-up";
  }

  forward(from: LocalStep, count: number, { onStep }: Stride<LocalStep> = {}): LocalStep {
    this.runTo(from.index);
    return this.runTo(from.index + count, onStep);
  }

  backward(from: LocalStep, count: number): LocalStep {
    return this.runTo(from.index - count);
  }

  countersOf({ index, repairs, moves, pairs }: LocalStep): ReturnType<Search["countersOf"]> {
    return { steps: index, ...(this.method.picksQueen && { repairs }), moves, pairs };
  }

  sceneOf(step: LocalStep): Scene {
    const { event, columns, row, before } = step;
    const { n, method } = this;
    const board = new Attacks(columns);
    const isSolved = board.pairs === 0;
    return {
      event,
      queens: columns.map((x, y) => [x, y]),
      at: row === undefined ? undefined : [columns[row], row],
      other: before && before.column !== columns[row!] ? [before.column, row!] : undefined,
      figures: isSolved
        ? undefined
        : Array.from({ length: n * n }, (_, at) => method.figureAt(board, Math.floor(at / n), at % n)),
      best: isSolved || this.isLast(step) ? [] : method.bestSquares(board, event === "choose" ? row : undefined),
    };
  }

  eventOf({ event, columns, pairs, row: y, before }: LocalStep, by: Direction): TraceEvent {
    if (event === "start") return { event, queens: columns, pairs };
    if (event === "solution") return { event, columns: shownSolution(by, columns), pairs };
    if (y === undefined) return { event, pairs };
    const [row, column] = shownSquare(by, columns[y], y);
    return { event, row, column, ...(before && { from: before.column }), pairs };
  }

  sentenceOf({ event, columns, row, before, ...counts }: LocalStep, by: Direction): Message {
    const line = lineName(by.name);
    const pairs = counted(counts.pairs, "attacking_pair");
    const moves = counted(counts.moves, "move");
    const repairs = counted(counts.repairs, "repair");
    const { method } = this;
    if (event === "start") return message("local_start", { line, pairs });
    if (event === "solution")
      return method.picksQueen ? message("local_repaired", { repairs, moves }) : message("local_solution", { moves });
    if (event === "stuck") return message("local_stuck", { pairs });
    if (event === "give-up") return message("local_give_up", { repairs, moves, pairs });
    const square = squareName(by, columns[row!], row!);
    if (!before)
      return message("local_choose", {
        square,
        line,
        attackers: counted(new Attacks(columns).attackers(row!, columns[row!]), "queen"),
      });

    const reason = (): Message => {
      if (before.column === columns[row!]) return message("local_stay", { square, line });
      if (method.picksQueen) return message("local_safest", { square, line, pairs });
      if (before.pairs === counts.pairs) return message("local_level", { square, pairs });
      return message("local_move", { square, before: before.pairs, after: counts.pairs });
    };
    const count = method.bestSquares(new Attacks(columns.with(row!, before.column)), row).length;
    return count === 1 ? reason() : message("local_drawn", { choice: reason(), count });
  }

  private runTo(index: number, onStep?: (step: LocalStep) => void): LocalStep {
    if (index < this.reached.index) {
      this.run = this.steps();
      this.reached = this.run.next().value!;
    }
    while (this.reached.index < index && !this.isLast(this.reached)) {
      this.reached = this.run.next().value!;
      onStep?.(this.reached);
    }
    return this.reached;
  }
}
