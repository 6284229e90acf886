// Puzzles given by names: CSPLib's .param, MiniZinc's .dzn, and JSON.

import * as v from "valibot";
import { type Diagonal, type Puzzle, type Square } from "../../board/index.js";
import { badInput, message, quote } from "../../text/index.js";
import { badLine, checkedSize } from "./bad-line.js";
import { type Definition, readDefinitions } from "./definitions.js";

const SINGLE = v.object({ isList: v.literal(false) });
const LIST = v.optional(v.object({ isList: v.literal(true) }));
export const NAMES = v.strictObject({
  n: v.optional(SINGLE),
  queens: LIST,
  blocks: LIST,
  diags: LIST,
  init: LIST,
  numdiags: v.optional(SINGLE),
  name: v.optional(SINGLE),
  comment: v.optional(SINGLE),
});
/** These hold words for people, and change nothing. */
const LABELS = ["name", "comment"];

export function parseNamed(text: string): Puzzle {
  const { definitions, isJson } = readDefinitions(text);
  checkNames(definitions);
  const size = definitions.get("n");
  if (!size) throw badInput("file_no_size");
  const n = checkedSize(size.numbers[0], size.line);

  const squaresOf = (name: string, base: number): Square[] =>
    pairsOf(definitions.get(name), (row, column, line) => {
      if (Math.min(row, column) >= base && Math.max(row, column) < n + base) return [row - base, column - base];
      throw badLine(line, message("file_square_off", { row, column, name, base, last: n - 1 + base }));
    });
  const diagonals = pairsOf(definitions.get("diags"), (value, kind, line): Diagonal => {
    if (value >= 0 && value <= 2 * n - 2 && (kind === 0 || kind === 1)) return [value, kind];
    throw badLine(line, message("file_no_diagonal", { value, kind, last: 2 * n - 2 }));
  });
  const stated = definitions.get("numdiags");
  if (stated && stated.numbers[0] !== diagonals.length) {
    throw badLine(stated.line, message("file_numdiags", { stated: stated.numbers[0], count: diagonals.length }));
  }
  // CSPLib counts init from 0, and blocks from 1.
  const base = isJson ? 0 : 1;
  return {
    n,
    queens: squaresOf("init", 0).concat(squaresOf("queens", base)),
    blocks: squaresOf("blocks", base),
    diagonals,
  };
}

/** A name that is not taken is refused, as ignoring it would answer another question. */
function checkNames(definitions: ReadonlyMap<string, Definition>): void {
  const { issues } = v.safeParse(NAMES, Object.fromEntries(definitions));
  if (issues) {
    const name = String(issues[0].path![0].key);
    const { line, isList } = definitions.get(name)!;
    if (issues[0].type !== "strict_object")
      throw badLine(line, message(isList ? "file_not_single" : "file_not_pairs", { name }));
    const names = Object.keys(NAMES.entries).join(", ");
    throw badLine(line, message("file_unknown_name", { name: quote(name), names }));
  }
  for (const [name, { flaw }] of definitions) if (flaw && !LABELS.includes(name)) throw badLine(...flaw);
}

function pairsOf<Pair>(list: Definition | undefined, make: (a: number, b: number, line: number) => Pair): Pair[] {
  if (!list) return [];
  const { numbers, lines } = list;
  return Array.from({ length: numbers.length / 2 }, (_, pair) =>
    make(numbers[2 * pair], numbers[2 * pair + 1], lines[2 * pair]),
  );
}

export function puzzleJson({ n, queens = [], blocks = [], diagonals = [] }: Puzzle): string {
  return `${JSON.stringify({ n, queens, blocks, diags: diagonals.length > 0 ? diagonals : undefined })}\n`;
}
