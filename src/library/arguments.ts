// The types of what a caller gives. Its values are checked by the features.

import type { Diagonal, Puzzle } from "../board/index.js";
import { QueensError, nearMissOf, quote } from "../text/index.js";
import { wrongType } from "./wrong-type.js";

/** `diags` is the name that `formatPuzzle` writes. */
export type PuzzleLike = number | (Puzzle & { readonly diags?: readonly Diagonal[] });

type Kind = readonly [wanted: string, isRight: (value: unknown) => boolean];

const isOfType =
  (...types: string[]): Kind[1] =>
  (value) =>
    types.includes(typeof value);
const isSignal = (value: unknown): boolean =>
  typeof (value as AbortSignal).addEventListener === "function" &&
  typeof (value as AbortSignal).throwIfAborted === "function";
const WHOLE: Kind = ["a number", isOfType("number", "bigint")];
/** The first release took a string of digits here, and anything for a flag. */
const SECONDS: Kind = ["a number", isOfType("number", "bigint", "string")];
const FLAG: Kind = ["true or false", () => true];
const NAME: Kind = ["a string", isOfType("string")];
const LOCATION: Kind = ["a string or a URL", (value) => typeof value === "string" || value instanceof URL];

const OPTIONS = {
  signal: ["an AbortSignal", isSignal],
  onProgress: ["a function", isOfType("function")],
  engines: ["an array of names", (value) => Array.isArray(value) && [...value].every(NAME[1])],
  threads: WHOLE,
  from: WHOLE,
  limit: WHOLE,
  seed: WHOLE,
  base: WHOLE,
  size: WHOLE,
  sideways: WHOLE,
  moves: WHOLE,
  timeoutSeconds: SECONDS,
  budgetSeconds: SECONDS,
  unique: FLAG,
  numbers: FLAG,
  total: FLAG,
  engine: NAME,
  format: NAME,
  encoding: NAME,
  strategy: NAME,
  by: NAME,
  workerUrl: LOCATION,
  wasmUrl: LOCATION,
} satisfies Record<string, Kind>;

const PUZZLE_FIELDS = ["n", "queens", "blocks", "diagonals", "diags"];
/** Solutions' numbers pass 2^53. */
const BIG = ["from", "limit"];

/** Those of the options that the call takes. Null is as good as none. */
export function optionsOf<Options extends object>(
  given: Options | undefined,
  names: readonly (keyof Options & keyof typeof OPTIONS)[],
): Options {
  // A number is the index that `sizes.map(count)` passes.
  if (!["object", "undefined", "number"].includes(typeof given)) throw wrongType("The options", "an object", given);
  refuseNearMisses(given ?? {}, names, "option");
  const entries = names.flatMap((name) => {
    const value: unknown = given?.[name];
    const kind: Kind = OPTIONS[name];
    if (value === undefined || value === null || (value === false && kind !== WHOLE)) return [];
    if (!kind[1](value)) throw wrongType(`The option ${name}`, kind[0], value);
    return [
      [
        name,
        kind === FLAG
          ? Boolean(value)
          : (kind === WHOLE || kind === SECONDS) && !BIG.includes(name)
            ? Number(value)
            : value,
      ],
    ];
  });
  return Object.fromEntries(entries);
}

export function wholeOf(name: string, value: number | bigint): number | bigint {
  if (WHOLE[1](value)) return value;
  throw wrongType(name, "a number", value);
}

export function nameOf(name: string, value: string): string {
  if (typeof value === "string") return value;
  throw wrongType(name, "a string", value);
}

/** Takes the puzzle's own fields alone, so that no stray one reaches a job. */
export function puzzleOf(given: PuzzleLike): Puzzle {
  if (WHOLE[1](given)) return { n: Number(given) };
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw wrongType("The puzzle", "a size or an object", given);
  refuseNearMisses(given, PUZZLE_FIELDS, "field of a puzzle");
  const pairsOf = <Name extends "queens" | "blocks" | "diagonals" | "diags">(
    name: Name,
  ): NonNullable<(typeof given)[Name]> => {
    const pairs = given[name] ?? [];
    if (!Array.isArray(pairs)) throw wrongType(`The puzzle's ${name}`, "an array of pairs", pairs);
    const isPair = (pair: unknown): boolean =>
      Array.isArray(pair) && pair.length === 2 && typeof pair[0] === "number" && typeof pair[1] === "number";
    const index = pairs.findIndex((pair) => !isPair(pair));
    if (index >= 0)
      throw new QueensError(
        "bad-input",
        `Item ${index} of the puzzle's ${name} must be a pair of numbers, such as [4, 1].`,
      );
    return pairs as NonNullable<(typeof given)[Name]>;
  };
  const n = Number(wholeOf("The puzzle's n", given.n));
  return {
    n,
    queens: pairsOf("queens"),
    blocks: pairsOf("blocks"),
    diagonals: pairsOf("diagonals").concat(pairsOf("diags")),
  };
}

/** A misspelt name would be ignored, and the answer silently wrong. A name that any call takes is no slip. */
function refuseNearMisses(given: object, names: readonly string[], what: string): void {
  for (const name of Object.keys(given)) {
    const meant = !Object.hasOwn(OPTIONS, name) && !PUZZLE_FIELDS.includes(name) && nearMissOf(name, names);
    if (meant) throw new QueensError("bad-input", `${quote(name)} is no ${what}: did you mean "${meant}"?`);
  }
}
