// A step of the A/B/C/H search, in words.

import { lineName } from "../../../board/index.js";
import { ARRAY_NAMES } from "../../../engines/backtrack/arrays.js";
import { type Message, counted, grouped, message } from "../../../text/index.js";
import { type Direction, squareName } from "../direction.js";
import { type Step, cellOf, isLast, refusalOf, squareOf } from "./step.js";

export function stepSentence(step: Step, by: Direction): Message {
  const { n, event, solutions } = step;
  const line = lineName(by.name);
  if (event === "start") return message("step_start", { line });
  if (isLast(step)) return message("step_last", { line, total: counted(solutions, "solution") });
  if (event === "solution") return message("step_solution", { line, number: grouped(solutions) });

  const { x, y } = squareOf(step);
  const square = squareName(by, x, y);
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
