import { messageOf } from "../text/errors.js";

/** What the user typed or linked to: a value, or the sentence that says why it is none. */
export type Reading<Value> =
  { readonly value: Value; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: string };

export function read<Value>(parse: () => Value): Reading<Value> {
  try {
    return { value: parse() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
