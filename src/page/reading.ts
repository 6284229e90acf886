import { reasonOf } from "../text/errors.js";
import type { Message } from "../text/message.js";

/** What the user typed or linked to: a value, or the sentence that says why it is none. */
export type Reading<Value> =
  { readonly value: Value; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: Message };

export function read<Value>(parse: () => Value): Reading<Value> {
  try {
    return { value: parse() };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}
