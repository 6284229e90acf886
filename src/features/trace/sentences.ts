// A step in words. The search always fills rows; "by column" shows it transposed.

import { type Square, lineName, transpose } from "../../board/index.js";
import { ARRAY_NAMES } from "../../engines/backtrack/arrays.js";
import { type Message, choiceNamed, counted, grouped, message } from "../../text/index.js";
import { type Step, cellOf, indexOf, isLast, refusalOf, squareOf } from "./step.js";

export interface Direction {
  /** The line that gets one queen after another. */
  readonly name: "row" | "column";
  readonly across: "column" | "row";
}

export const DIRECTIONS: readonly Direction[] = [
  { name: "row", across: "column" },
  { name: "column", across: "row" },
];

export function directionNamed(name: string): Direction {
  return choiceNamed(DIRECTIONS, name, message("kind_direction"));
}

/** Where the search's square (x, y) is drawn. */
export function shownSquare(by: Direction, x: number, y: number): Square {
  return by.name === "row" ? [y, x] : [x, y];
}

function factsOf(step: Step, by: Direction): { row: number; column: number; columns?: readonly number[] } {
  const { x, y } = squareOf(step);
  const [row, column] = shownSquare(by, x, y);
  if (step.event !== "solution") return { row, column };
  return { row, column, columns: by.name === "row" ? step.path : transpose(step.path) };
}

export function stepJson(step: Step, by: Direction): string {
  const { row, column, columns } = factsOf(step, by);
  const { array, cell } = refusalOf(step) ?? {};
  const number = columns && String(step.solutions);
  return `${JSON.stringify({ event: step.event, row, column, array, cell, number, columns })}\n`;
}

export function stepLine(step: Step, by: Direction): string {
  const { row, column, columns } = factsOf(step, by);
  const refusal = refusalOf(step);
  const what = columns ? `number ${step.solutions}: ${columns.join(" ")}` : `row ${row}, column ${column}`;
  const why = refusal ? `: ${refusal.array}[${refusal.cell}] is 1` : "";
  return `${String(indexOf(step)).padStart(6)}  ${"  ".repeat(step.path.length - 1)}${step.event} ${what}${why}\n`;
}

/** One sentence on what has just happened. */
export function stepSentence(step: Step, by: Direction): Message {
  const { n, event, solutions } = step;
  const line = lineName(by.name);
  if (event === "start") return message("step_start", { line });
  if (isLast(step)) return message("step_last", { line, total: counted(solutions, "solution") });
  if (event === "solution") return message("step_solution", { line, number: grouped(solutions) });

  const { x, y } = squareOf(step);
  const [row, column] = shownSquare(by, x, y);
  const square = message(`square_by_${by.name}`, { row, column });
  const refusal = refusalOf(step);
  if (refusal) {
    const { array, cell, attacker } = refusal;
    const along = lineName(({ A: by.across, B: "rising diagonal", C: "falling diagonal" } as const)[array]);
    return message("step_reject", { cell: `${array}[${cell}]`, line, attacker, square, along });
  }
  const [a, b, c] = ARRAY_NAMES.map((array) => `${array}[${cellOf(array, n, x, y)}]`);
  if (event === "try" || event === "place") return message(`step_${event}`, { square, a, b, c });
  if (y === n - 1) return message("step_look_on", { square, a, b, c });
  return message("step_dead_end", { line, next: y + 1, square, a, b, c });
}
