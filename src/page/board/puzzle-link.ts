// A puzzle as values of the address: `queens=b4,d5`. Many squares are a bitmap, after a `_`.

import { type Puzzle, type Square, closedSquares, distinct, faultOf, parseSeed } from "../../board/index.js";
import { PLAYED_SIZES, givenQueens } from "../../features/solve/index.js";
import { chessName, parseSquare } from "../../formats/squares.js";
import { badInput } from "../../text/index.js";
import type { Address } from "../address.js";

/** A puzzle that can be edited: its excluded diagonals are blocked squares. */
export interface Position extends Required<Omit<Puzzle, "diagonals">> {
  /** A puzzle from a seed, which gave the first so many queens. */
  readonly game?: { readonly seed: number; readonly given: number };
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS = 6;
const MAX_NAMED_SQUARES = 64;

let lastGame: Position | undefined;

export function positionOf(puzzle: Puzzle): Position {
  return { n: puzzle.n, queens: distinct(puzzle.queens ?? [], puzzle.n), blocks: closedSquares(puzzle) };
}

/** The start of a game. The last one is kept, as each edit reads the link again. */
export function gameOf(n: number, seed: number): Position {
  const { min, max } = PLAYED_SIZES;
  if (n < min || n > max) throw badInput("link_bad_game", { min, max });
  if (lastGame?.n === n && lastGame.game!.seed === seed) return lastGame;
  const queens = givenQueens(n, seed);
  return (lastGame = { n, queens, blocks: [], game: { seed, given: queens.length } });
}

export function givenIn({ queens, game }: Position): readonly Square[] {
  return queens.slice(0, game?.given ?? 0);
}

/** Its columns, if it is a solution. */
export function solutionIn(position: Position): Uint32Array | undefined {
  const { n, queens } = position;
  if (queens.length !== n || faultOf(position)) return undefined;
  return Uint32Array.from(
    queens.toSorted(([a], [b]) => a - b),
    ([, column]) => column,
  );
}

export function valuesOf({ n, queens, blocks, game }: Position): Address["values"] {
  const puzzle = game && String(game.seed);
  return { n: String(n), puzzle, queens: squaresText(queens.slice(game?.given), n), blocks: squaresText(blocks, n) };
}

export function positionIn(n: number, { queens = "", blocks = "", puzzle }: Address["values"]): Position {
  const start = puzzle === undefined ? positionOf({ n }) : gameOf(n, parseSeed(puzzle));
  return {
    ...start,
    ...positionOf({ n, queens: [...start.queens, ...squaresIn(queens, n)], blocks: squaresIn(blocks, n) }),
  };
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
