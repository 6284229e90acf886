// The schemas of what a caller gives. They check names and types; the features check the values.

import * as v from "valibot";
import { QueensError, quote } from "../text/index.js";
import type { Puzzle, PuzzleLike } from "./types.js";
import { wrongType } from "./wrong-type.js";

/** The options of every job that several workers can share. */
export const COMMON = ["signal", "onProgress", "threads"] as const;

// Each schema's message says what it wants, as in "must be a number".
export const NUMBER = v.number("a number");
/** Solutions' numbers pass 2^53. */
export const BIG_NUMBER = v.union([v.number(), v.bigint()], "a number or a bigint");
export const STRING = v.string("a string");
export const TEXT = v.union([v.string(), v.instance(Uint8Array)], "a string or bytes");
const FUNCTION = v.function("a function");
const FLAG = v.boolean("true or false");
const LOCATION = v.union([v.string(), v.instance(URL)], "a string or a URL");
const PAIR = v.pipe(v.array(NUMBER, "an array of two numbers"), v.length(2, "two numbers long"));
const PAIRS = v.array(PAIR, "an array of pairs, such as [[4, 1]]");
/** An array, a Map or a Promise has no fields to refuse, and would pass for an empty object. */
const isRecord = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";
/** Not by its class, which differs in another frame or in a test's DOM. */
const isSignal = (value: unknown): boolean => typeof (value as AbortSignal | null)?.throwIfAborted === "function";

const OPTIONS = {
  signal: v.custom(isSignal, "an AbortSignal"),
  onProgress: FUNCTION,
  onCheckpoint: FUNCTION,
  checkpoint: TEXT,
  engines: v.array(STRING, "an array of names"),
  given: PAIRS,
  threads: NUMBER,
  from: BIG_NUMBER,
  limit: BIG_NUMBER,
  seed: NUMBER,
  base: NUMBER,
  size: NUMBER,
  sideways: NUMBER,
  moves: NUMBER,
  seconds: NUMBER,
  timeoutSeconds: NUMBER,
  budgetSeconds: NUMBER,
  unique: FLAG,
  numbers: FLAG,
  total: FLAG,
  engine: STRING,
  symmetry: STRING,
  rowSet: v.union([v.number(), v.bigint(), v.string()], "a number, a bigint or a string"),
  format: STRING,
  encoding: STRING,
  strategy: STRING,
  by: STRING,
  workerUrl: LOCATION,
  wasmUrl: LOCATION,
};

const PUZZLE = {
  n: NUMBER,
  queens: v.optional(PAIRS),
  blocks: v.optional(PAIRS),
  diagonals: v.optional(PAIRS),
  diags: v.optional(PAIRS),
  name: v.optional(STRING),
  comment: v.optional(STRING),
};

/** `names` are the options that the call takes. Any other is refused, as ignoring it would answer another question. */
export function optionsOf<Options extends object>(
  given: Options | undefined,
  names: readonly (keyof Options & keyof typeof OPTIONS)[],
): Options {
  if (given === undefined) return {} as Options;
  if (!isRecord(given)) throw wrongType("The options", "an object", given);
  return fieldsOf("option", Object.fromEntries(names.map((name) => [name, v.optional(OPTIONS[name])])), given);
}

export function puzzleOf(given: PuzzleLike): Puzzle {
  if (typeof given === "number") return { n: given };
  if (!isRecord(given)) throw wrongType("The puzzle", "a size or an object", given);
  const { n, queens = [], blocks = [], diagonals = [], diags = [] } = fieldsOf("puzzle field", PUZZLE, given);
  return { n, queens, blocks, diagonals: diagonals.concat(diags) };
}

/** `name` is the argument, as the start of a sentence. */
export function argumentOf<Value>(name: string, schema: v.GenericSchema<Value>, value: Value): Value {
  const { issues } = v.safeParse(schema, value);
  if (issues) throw wrongType(name, issues[0].message, value);
  return value;
}

function fieldsOf<Fields>(kind: string, schemas: v.ObjectEntries, given: Fields): Fields {
  const { issues, output } = v.safeParse(v.strictObject(schemas), given, { abortEarly: true });
  if (!issues) return output as Fields;
  const [{ type, path = [], message, input }] = issues;
  const [name, ...indices] = path.map(({ key }) => String(key));
  if (!Object.hasOwn(schemas, name)) {
    const names = Object.keys(schemas).join(", ");
    throw new QueensError("bad-input", `There is no ${kind} ${quote(name)} here: use ${names}.`);
  }
  if (type === "strict_object") throw new QueensError("bad-input", `The ${kind} ${name} is missing.`);
  throw wrongType(`The ${kind} ${name}${indices.map((index) => `[${index}]`).join("")}`, message, input);
}
