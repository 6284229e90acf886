// Puzzles given by names: CSPLib's .param, MiniZinc's .dzn, and JSON.

import { type Diagonal, type Puzzle, type Square } from "../../board/index.js";
import { badInput, message, nearMissOf, quote } from "../../text/index.js";
import { badLine, checkedSize } from "./bad-line.js";
import { type Definition, readDefinitions } from "./definitions.js";

const NAMES = ["n", "queens", "init", "blocks", "diags", "numdiags"];
/** Every other letter is near "n", and a model may have an m or a k of its own. */
const LONG_NAMES = [...NAMES.slice(1), "diagonals"];

export function parseNamed(text: string): Puzzle {
  const { definitions, isJson } = readDefinitions(text);
  for (const [name, { line, isList, flaw }] of definitions) {
    // A title or a note does no harm, but a misspelt list would silently change the puzzle.
    if (!NAMES.includes(name) && isList)
      throw badLine(line, message("file_unknown_name", { name: quote(name), names: NAMES.join(", ") }));
    const meant = NAMES.includes(name) ? undefined : nearMissOf(name, LONG_NAMES);
    if (meant) throw badLine(line, message("file_near_miss", { name: quote(name), meant: quote(meant) }));
    if (NAMES.includes(name) && flaw) throw badLine(...flaw);
  }
  const size = definitions.get("n");
  if (!size) throw badInput("file_no_size");
  const n = checkedSize(size.isList ? 0 : size.numbers[0], size.line);

  const squaresOf = (name: string, base: number): Square[] =>
    pairsOf(name, definitions.get(name), (row, column, line) => {
      if (Math.min(row, column) >= base && Math.max(row, column) < n + base) return [row - base, column - base];
      throw badLine(line, message("file_square_off", { row, column, name, base, last: n - 1 + base }));
    });
  const diagonals = pairsOf("diags", definitions.get("diags"), (value, kind, line): Diagonal => {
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

function pairsOf<Pair>(
  name: string,
  list: Definition | undefined,
  make: (a: number, b: number, line: number) => Pair,
): Pair[] {
  if (!list) return [];
  if (!list.isList) throw badLine(list.line, message("file_not_pairs", { name }));
  const { numbers, lines } = list;
  return Array.from({ length: numbers.length / 2 }, (_, pair) =>
    make(numbers[2 * pair], numbers[2 * pair + 1], lines[2 * pair]),
  );
}

export function puzzleJson({ n, queens = [], blocks = [], diagonals = [] }: Puzzle): string {
  return `${JSON.stringify({ n, queens, blocks, diags: diagonals.length > 0 ? diagonals : undefined })}\n`;
}
