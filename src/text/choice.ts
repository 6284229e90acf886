import { QueensError } from "./errors.js";
import { quote } from "./whole-number.js";

/** Finds a choice by its name in any case. `what` is its kind, for the error: "format". */
export function choiceNamed<Choice extends { readonly name: string }>(
  choices: readonly Choice[],
  name: string,
  what: string,
): Choice {
  const choice = choices.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (choice) return choice;
  throw new QueensError("bad-input", `There is no ${what} ${quote(name)}: use one of ${namesOf(choices)}.`);
}

export function namesOf(choices: readonly { readonly name: string }[]): string {
  return choices.map(({ name }) => name).join(", ");
}
