// A step as values of the address. Those of a tree search hold its whole state, so a link opens at once. A local
// search is short, and runs again from its seed.

import {
  type AnyStep,
  EVENTS,
  type LocalSearch,
  type Step,
  type TreeSearch,
  parseStepNumber,
  queensOf,
} from "../../features/trace/index.js";
import { QueensError, badInput } from "../../text/index.js";
import { type Address, STEP_NAMES, without } from "../address.js";

export type AnySearch = TreeSearch | LocalSearch;

export function valuesOf(search: AnySearch, step: AnyStep): Address["values"] {
  const none = without(STEP_NAMES);
  if (step.event === "start") return none;
  const { steps, nodes, solutions } = search.countersOf(step as never);
  if (search.kind === "local") return { ...none, step: String(steps) };
  const { event, path } = step as Step;
  return { step: String(steps), event, path: path.join(), nodes: String(nodes), solutions: String(solutions) };
}

/** The step, or only its number where that is all that the link gives. */
export function stepIn(search: AnySearch, values: Address["values"]): Step | number {
  const { n } = search;
  const index = parseStepNumber(values.step ?? "0");
  if (values.path === undefined || search.kind === "local") return index;
  const event = EVENTS.find((name) => name === values.event);
  const path = values.path.split(",").map(wholeNumber);
  if (!event || path.length > n || !path.every((column) => column < n)) throw badStepLink(n);

  const bare: Step = { n, event, path, backtracks: 0, solutions: wholeNumber(values.solutions) };
  const told = { ...bare, backtracks: wholeNumber(values.nodes) - 1 - queensOf(bare).length };
  const isWhole = event !== "solution" || path.length === n;
  const step = isWhole && hasPossibleCounters(told) && search.indexOf(told) === index && search.realStep(told);
  if (!step) throw badStepLink(n);
  return step;
}

/** Whether a real search could have these counters. A false link may show only after some steps back. */
export function hasPossibleCounters({ event, backtracks, solutions }: Step): boolean {
  const unfinished = Number(event === "solution");
  return solutions >= unfinished && backtracks >= solutions - unfinished;
}

export function badStepLink(n: number): QueensError {
  return badInput("link_bad_step", { n });
}

function wholeNumber(text = ""): number {
  return /^\d{1,15}$/.test(text) ? Number(text) : Number.NaN;
}
