// Comlink drops an error's class and code, so a call's outcome crosses the boundary as data.

import { type ErrorCode, type Message, QueensError, errorFrom, reasonOf } from "../text/index.js";

export type Outcome<Value> = { readonly value: Value } | { readonly code: ErrorCode; readonly reason: Message };

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { code: error instanceof QueensError ? error.code : "failed", reason: reasonOf(error) };
  }
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  throw errorFrom(outcome.code, outcome.reason);
}
