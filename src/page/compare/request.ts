import { MAX_SEARCH_SIZE, parseSize } from "../../board/index.js";
import { type CompareRequest, checkRequest, parseBudget, parseEngines } from "../../features/compare/index.js";
import { parseThreads } from "../../runtime/index.js";
import type { Address } from "../address.js";

/** The form as typed. The default sizes include n, and are done within ten seconds. */
export function choicesOf(n: number, values: Address["values"]): Record<"from" | "to" | "budget", string> {
  const { from = String(Math.min(n, 8)), to = String(Math.max(n, 16)), budget = "0.05" } = values;
  return { from, to, budget };
}

export function compareRequestOf(n: number, values: Address["values"]): CompareRequest {
  const { from, to, budget } = choicesOf(n, values);
  const request = {
    from: parseSize(from, MAX_SEARCH_SIZE),
    to: parseSize(to, MAX_SEARCH_SIZE),
    engines: values.engines === undefined ? undefined : parseEngines(values.engines),
    threads: values.threads === undefined ? undefined : parseThreads(values.threads),
    budgetSeconds: parseBudget(budget),
  };
  checkRequest(request);
  return request;
}
