// A step as values of the address. They hold the search's whole state, so a link opens at once.

import { isSafeBelow } from "../../board/index.js";
import { EVENTS, type Step, countersOf, parseStepNumber, queensOf, verdictOn } from "../../features/trace/index.js";
import { QueensError, badInput } from "../../text/index.js";
import { type Address, STEP_NAMES, without } from "../address.js";

export function valuesOf(step: Step): Address["values"] {
  if (step.event === "start") return without(STEP_NAMES);
  const { steps, nodes, solutions } = countersOf(step);
  const { event, path } = step;
  return { step: String(steps), event, path: path.join(), nodes: String(nodes), solutions: String(solutions) };
}

/** The step, or only its number where that is all that the link gives. */
export function stepIn(n: number, values: Address["values"]): Step | number {
  const index = parseStepNumber(values.step ?? "0");
  if (values.path === undefined) return index;
  const event = EVENTS.find((name) => name === values.event);
  const path = values.path.split(",").map(wholeNumber);
  if (!event || path.length > n || !path.every((column) => column < n)) throw badStepLink(n);

  const bare: Step = { n, event, path, retreats: 0, solutions: wholeNumber(values.solutions) };
  const step = { ...bare, retreats: wholeNumber(values.nodes) - 1 - queensOf(bare).length };
  const isRight = path.every((column, row) => {
    const isSafe = isSafeBelow(path.slice(0, row), column);
    return row < path.length - 1 ? isSafe : event === "try" || isSafe === (event !== "reject");
  });
  const isWhole = event !== "solution" || path.length === n;
  if (!isRight || !isWhole || !hasPossibleCounters(step) || countersOf(step).steps !== index) throw badStepLink(n);
  return event === "reject" ? verdictOn(step) : step;
}

/** Whether a real search could have these counters. A false link may show only after some steps back. */
export function hasPossibleCounters({ event, retreats, solutions }: Step): boolean {
  const unfinished = Number(event === "solution");
  return solutions >= unfinished && retreats >= solutions - unfinished;
}

export function badStepLink(n: number): QueensError {
  return badInput("link_bad_step", { n });
}

function wholeNumber(text = ""): number {
  return /^\d{1,15}$/.test(text) ? Number(text) : Number.NaN;
}
