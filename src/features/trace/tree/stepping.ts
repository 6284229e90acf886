// From one step to another. No event is stored: the core runs again from the step's own state.

import { refusingArray } from "../../../engines/backtrack/arrays.js";
import type { Stride } from "../search.js";
import { emitAfter, emitBefore } from "./events.js";
import { type Step, startOf } from "./step.js";

/** The step `count` later, or the last one. */
export function forward(from: Step, count: number, { stopAtSolution = false, onStep }: Stride<Step> = {}): Step {
  if (count <= 0) return from;
  const { n } = from;
  const path = [...from.path];
  let { retreats, solutions } = from;
  let left = count;
  let reached = from;
  emitAfter(from, (event, x, y) => {
    path[y] = x;
    if (event === "remove") retreats++;
    if (event === "solution") solutions++;
    const stops = --left === 0 || (stopAtSolution && event === "solution");
    // The top row's events are few, and the last of all is among them.
    if (!stops && !onStep && y > 0) return false;
    const array = event === "reject" ? refusingArray(n, x, y) : undefined;
    reached = { n, event, path: path.slice(0, y + 1), array, retreats, solutions };
    onStep?.(reached);
    return stops;
  });
  return reached;
}

/** The step `count` earlier, or the start. */
export function backward(from: Step, count: number): Step {
  if (count <= 0) return from;
  const { n } = from;
  const path = [...from.path];
  let { event: undone, retreats, solutions } = from;
  let left = count;
  let reached = startOf(n);
  emitBefore(from, (event, x, y) => {
    path[y] = x;
    if (undone === "remove") retreats--;
    if (undone === "solution") solutions--;
    undone = event;
    if (--left > 0) return false;
    reached = { n, event, path: path.slice(0, y + 1), retreats, solutions };
    return true;
  });
  return reached.event === "reject" ? verdictOn(reached) : reached;
}

/** The rejection or the placement that the core gives for a step's square. */
export function verdictOn(step: Step): Step {
  return forward({ ...step, event: "try" }, 1);
}
