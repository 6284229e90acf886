// Turns the page's address into a request for a comparison, and back.

import { MAX_SEARCH_SIZE, parseSize } from "../../board/index.js";
import {
  type CompareRequest,
  type Entrant,
  checkRequest,
  defaultBudget,
  entrantsOf,
  parseBudget,
  parseEngines,
} from "../../features/compare/index.js";
import { parseThreads } from "../../runtime/index.js";
import { type Address, shownSize } from "../address.js";
import type { AppModel } from "../app-model.js";

/** By default, at least this many sizes lead up to the last one. */
const SIZES_BELOW = 5;
/** Every engine counts this size quickly, so by default the sizes start no higher. */
const QUICK_SIZE = 11;

export function compareRequestOf(app: AppModel): CompareRequest {
  const address = app.router.address.value;
  const { from, engines, threads, budget } = address.values;
  const to = parseSize(shownSize(address), MAX_SEARCH_SIZE);
  const choices = {
    from: from === undefined ? Math.max(1, Math.min(QUICK_SIZE, to - SIZES_BELOW)) : parseSize(from, MAX_SEARCH_SIZE),
    to,
    engines: engines === undefined ? undefined : parseEngines(engines),
    threads: threads === undefined ? undefined : parseThreads(threads),
  };
  const budgetSeconds = budget === undefined ? defaultBudget(choices, entrantsFor(app, choices)) : parseBudget(budget);
  const request = { ...choices, budgetSeconds };
  checkRequest(request);
  return request;
}

export function entrantsFor(app: AppModel, choices: Partial<CompareRequest>): Entrant[] {
  return entrantsOf(choices, app.runtime.cores, app.wasmProblem.value === undefined);
}

/** The address values that ask for this request. */
export function valuesOf({ from, to, engines, threads, budgetSeconds }: CompareRequest): Address["values"] {
  return {
    from: String(from),
    to: String(to),
    engines: engines?.join(),
    threads: threads?.toString(),
    budget: budgetSeconds.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 15 }),
  };
}
