// A step in words. The search always fills rows; "by column" shows it transposed.

import { type Square, transpose } from "../../board/board.js";
import { ARRAY_NAMES } from "../../engines/backtrack/arrays.js";
import { choiceNamed } from "../../text/choice.js";
import { counted, grouped } from "../../text/words.js";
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
  return choiceNamed(DIRECTIONS, name, "direction");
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
export function stepSentence(step: Step, by: Direction): string {
  const { n, event, solutions } = step;
  if (event === "start") return `The board is empty, and the search begins with ${by.name} 0.`;
  if (isLast(step))
    return `Every square of ${by.name} 0 is tried, so the search is over: ${counted(solutions, "solution")}.`;
  if (event === "solution") return `Every ${by.name} has a queen: this is solution ${grouped(solutions)}.`;

  const { x, y } = squareOf(step);
  const square = `${by.name} ${y}, ${by.across} ${x}`;
  const [a, b, c] = ARRAY_NAMES.map((array) => `${array}[${cellOf(array, n, x, y)}]`);
  const refusal = refusalOf(step);
  if (refusal) {
    const line = { A: by.across, B: "rising diagonal", C: "falling diagonal" }[refusal.array];
    return `${refusal.array}[${refusal.cell}] is 1: the queen of ${by.name} ${refusal.attacker} attacks ${square} along her ${line}.`;
  }
  if (event === "try") return `Try ${square}: are ${a}, ${b} and ${c} all 0?`;
  if (event === "place") return `Nothing attacks ${square}, so a queen goes there, and ${a}, ${b} and ${c} become 1.`;
  const cause = y === n - 1 ? "To look for more" : `As ${by.name} ${y + 1} has no square left`;
  return `${cause}, the queen leaves ${square}, and ${a}, ${b} and ${c} are 0 again.`;
}
