// A puzzle as values of the address: `queens=b4,d5`. Many squares are a bitmap, after a `_`.

import { type Puzzle, type Square, closedSquares, distinct } from "../../board/index.js";
import { chessName, parseSquare } from "../../formats/squares.js";
import { badInput } from "../../text/index.js";
import type { Address } from "../address.js";

/** A puzzle that can be edited: its excluded diagonals are blocked squares. */
export type Position = Required<Omit<Puzzle, "diagonals">>;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS = 6;
const MAX_NAMED_SQUARES = 64;

export function positionOf(puzzle: Puzzle): Position {
  return { n: puzzle.n, queens: distinct(puzzle.queens ?? [], puzzle.n), blocks: closedSquares(puzzle) };
}

export function valuesOf({ n, queens, blocks }: Position): Address["values"] {
  return { n: String(n), queens: squaresText(queens, n), blocks: squaresText(blocks, n) };
}

export function positionIn(n: number, { queens = "", blocks = "" }: Address["values"]): Position {
  return positionOf({ n, queens: squaresIn(queens, n), blocks: squaresIn(blocks, n) });
}

function squaresText(squares: readonly Square[], n: number): string | undefined {
  if (squares.length <= MAX_NAMED_SQUARES) return squares.map((square) => chessName(square, n)).join() || undefined;
  const digits = new Uint8Array(Math.ceil((n * n) / DIGIT_BITS));
  for (const [row, column] of squares)
    digits[Math.floor((row * n + column) / DIGIT_BITS)] |= 1 << ((row * n + column) % DIGIT_BITS);
  return `_${Array.from(digits, (digit) => DIGITS[digit]).join("")}`;
}

function squaresIn(text: string, n: number): Square[] {
  if (!text.startsWith("_")) return text.split(",").flatMap((name) => (name === "" ? [] : [parseSquare(name, n)]));
  if (!/^[\w-]+$/.test(text) || text.length !== 1 + Math.ceil((n * n) / DIGIT_BITS)) {
    throw badInput("link_bad_squares", { n });
  }
  const isSet = (square: number): number =>
    (DIGITS.indexOf(text[1 + Math.floor(square / DIGIT_BITS)]) >> (square % DIGIT_BITS)) & 1;
  return Array.from({ length: n * n }, (_, square) => square)
    .filter(isSet)
    .map((square) => [Math.floor(square / n), square % n]);
}
