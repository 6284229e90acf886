// Forward checking and MRV, step by step. They try only free squares, so their events are place, solution and remove.

import { type Board, highest, lineName, lowest, sizeOf } from "../../../board/index.js";
import { type Message, counted, grouped, message } from "../../../text/index.js";
import { type Direction, shownSolution, shownSquare, squareName } from "../direction.js";
import type { Point, Scene, Stride, TraceEvent } from "../search.js";
import { Frontier } from "./frontier.js";
import { MRV, type Rule } from "./rules.js";
import { type Step, type TreeSearch, isLast, queensOf, startOf } from "./step.js";

/** These give a bit for each column before a column, and for each one after it. */
const before = (column: number): number => 2 ** column - 1;
const after = (column: number): number => ~before(column + 1);

export class LookAhead implements TreeSearch {
  readonly kind = "tree";
  readonly firstIndex = 1;
  readonly stepsPerSlice = 2000;
  readonly isLast = isLast;
  readonly n: number;
  readonly rule: Rule;
  readonly start: Step;
  private readonly frontier: Frontier;

  constructor(n: number, rule: Rule) {
    this.n = n;
    this.rule = rule;
    this.start = startOf(n);
    this.frontier = new Frontier(n, rule);
  }

  indexOf(step: Step): number {
    return queensOf(step).length + 2 * step.backtracks + step.solutions;
  }

  forward(from: Step, count: number, { stopAtSolution, onStep }: Stride<Step> = {}): Step {
    let step = from;
    for (let left = count; left > 0 && !this.isLast(step); left--) {
      step = this.next(step);
      onStep?.(step);
      if (stopAtSolution && step.event === "solution") break;
    }
    return step;
  }

  backward(from: Step, count: number): Step {
    let step = from;
    for (let left = count; left > 0 && step.event !== "start"; left--) step = this.previous(step);
    return step;
  }

  realStep(told: Step): Step | undefined {
    const isWalked = told.path.every((column, depth) => (this.choicesUnder(told.path.slice(0, depth)) >>> column) & 1);
    return isWalked && ["place", "remove", "solution"].includes(told.event) ? told : undefined;
  }

  rowsOf(path: Board): readonly number[] {
    const frontier = this.frontier.along(path);
    return path.map((_, depth) => frontier.rowAt(depth));
  }

  countersOf(step: Step): ReturnType<TreeSearch["countersOf"]> {
    const { backtracks, solutions } = step;
    return { steps: this.indexOf(step), nodes: 1 + backtracks + queensOf(step).length, backtracks, solutions };
  }

  sceneOf(step: Step): Scene {
    const { event, path } = step;
    const points = this.rowsOf(path).map((y, depth): Point => [path[depth], y]);
    const depth = queensOf(step).length;
    const [free, exhausted] = [this.frontier.freeAt(depth), this.frontier.exhaustedAt(depth)];
    const next = depth < this.n && exhausted === undefined ? this.frontier.rowAt(depth) : undefined;
    return { event, queens: points.slice(0, depth), at: points.at(-1), free, exhausted, next };
  }

  eventOf(step: Step, by: Direction): TraceEvent {
    const { event, queens, at, exhausted } = this.sceneOf(step);
    const [row, column] = shownSquare(by, ...at!);
    if (event !== "solution") return { event, row, column, ...(exhausted !== undefined && { exhausted }) };
    const columns = queens.toSorted((a, b) => a[1] - b[1]).map(([x]) => x);
    return { event, row, column, number: String(step.solutions), columns: shownSolution(by, columns) };
  }

  sentenceOf(step: Step, by: Direction): Message {
    const { event, at, free, exhausted, next } = this.sceneOf(step);
    const line = lineName(by.name);
    if (!at) return message("step_start", { line });
    if (this.isLast(step)) return message("step_last", { line, total: counted(step.solutions, "solution") });
    if (event === "solution") return message("step_solution", { line, number: grouped(step.solutions) });
    const square = squareName(by, ...at);
    if (event === "remove") return message("ahead_remove", { square });
    if (exhausted !== undefined) return message("ahead_dead_end", { square, line, exhausted });
    if (next === undefined) return message("ahead_last", { square });
    const sizes = free!.filter((squares) => squares !== undefined).map(sizeOf);
    const fewest = sizeOf(free![next]!);
    const choice = { square, line, next, free: counted(fewest, "free_square") };
    if (this.rule !== MRV || sizes.length === 1) return message("ahead_place", choice);
    const isTied = sizes.filter((size) => size === fewest).length > 1;
    return message(isTied ? "ahead_place_tied" : "ahead_place_fewest", choice);
  }

  private next(step: Step): Step {
    const { n, event, path, backtracks, solutions } = step;
    if (event === "place" && path.length === n)
      return { n, event: "solution", path, backtracks, solutions: solutions + 1 };
    const node = queensOf(step);
    const untried = this.choicesUnder(node) & (event === "remove" ? after(path.at(-1)!) : -1);
    return untried === 0
      ? { n, event: "remove", path: node, backtracks: backtracks + 1, solutions }
      : { n, event: "place", path: [...node, lowest(untried)], backtracks, solutions };
  }

  private previous({ n, event, path, ...counters }: Step): Step {
    const backtracks = counters.backtracks - Number(event === "remove");
    const solutions = counters.solutions - Number(event === "solution");
    if (event !== "place" && path.length === n)
      return { n, event: event === "remove" ? "solution" : "place", path, backtracks, solutions };
    const node = event === "remove" ? path : path.slice(0, -1);
    const tried = this.choicesUnder(node) & (event === "remove" ? -1 : before(path.at(-1)!));
    if (tried !== 0) return { n, event: "remove", path: [...node, highest(tried)], backtracks, solutions };
    return node.length === 0 ? this.start : { n, event: "place", path: node, backtracks, solutions };
  }

  private choicesUnder(node: Board): number {
    return this.frontier.along(node).choicesAt(node.length);
  }
}
