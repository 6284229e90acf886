import { badInput } from "./errors.js";
import type { Param } from "./message.js";
import { quote } from "./whole-number.js";

/** Finds a choice by its name in any case. `what` is its kind, for the error: "format". */
export function choiceNamed<Choice extends { readonly name: string }>(
  choices: readonly Choice[],
  name: string,
  what: Param,
): Choice {
  const choice = choices.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (choice) return choice;
  throw badInput("no_such_choice", { kind: what, name: quote(name), choices: namesOf(choices) });
}

export function namesOf(choices: readonly { readonly name: string }[]): string {
  return choices.map(({ name }) => name).join(", ");
}
