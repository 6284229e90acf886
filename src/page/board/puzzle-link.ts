// A puzzle as values of the address: `queens=b4,d5`. Many squares of a small board are a bitmap, after a `_`.
// `diagonals=14r,15f` lists a rising and a falling diagonal, and `apply=1` excludes only the first.

import {
  type Diagonal,
  MAX_EXACT_SIZE,
  type Puzzle,
  type Square,
  distinct,
  faultOf,
  parseSeed,
} from "../../board/index.js";
import { PLAYED_SIZES, givenQueens } from "../../features/solve/index.js";
import { chessName, parseSquare } from "../../formats/squares.js";
import { badInput, message, parseWholeNumber, quote } from "../../text/index.js";
import type { Address } from "../address.js";

/** The puzzle on the board. */
export interface Position extends Puzzle {
  readonly queens: readonly Square[];
  readonly blocks: readonly Square[];
  /** The diagonals that its file lists after those that apply. An instance of CSPLib 79 is a file's first few. */
  readonly unusedDiagonals?: readonly Diagonal[];
  /** A puzzle from a seed, which gave the first so many queens. */
  readonly game?: { readonly seed: number; readonly given: number };
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS = 6;
const MAX_NAMED_SQUARES = 64;
/** So many squares and diagonals of a large board make a link of a few thousand characters. */
const MAX_LINKED_ITEMS = 500;
/** By kind: falling and rising. */
const DIAGONAL_LETTERS = "fr";

let lastGame: Position | undefined;

export function positionOf(puzzle: Puzzle): Position {
  const { n, queens = [], blocks = [], diagonals = [] } = puzzle;
  // Only a link needs them tidy, and a file may have millions.
  if (!fitsLink(puzzle)) return { n, queens, blocks, diagonals };
  const inOrder = distinct(blocks, n).toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  // A list that is longer than the board has diagonals would only swell the link.
  const listed = diagonals.length > 4 * n ? (distinct(diagonals, 2) as Diagonal[]) : diagonals;
  return { n, queens: distinct(queens, n), blocks: inOrder, ...(listed.length > 0 && { diagonals: listed }) };
}

/** The same position, with only the first so many of its listed diagonals excluded. */
export function withApplied(position: Position, count: number): Position {
  const listed = listedIn(position);
  return { ...position, diagonals: listed.slice(0, count), unusedDiagonals: listed.slice(count) };
}

/** The same, by the address's `apply`. Without one, every diagonal applies. */
export function withLinkedApplied(position: Position, { apply }: Address["values"]): Position {
  return apply === undefined ? position : withApplied(position, parseApplied(apply, listedIn(position).length));
}

export function parseApplied(text: string, listed: number): number {
  return Number(parseWholeNumber(text, { name: message("the_applied_diagonals"), min: 0n, max: BigInt(listed) }));
}

export function fitsLink({ n, queens = [], blocks = [], diagonals = [] }: Puzzle): boolean {
  return n <= MAX_EXACT_SIZE || queens.length + blocks.length + diagonals.length <= MAX_LINKED_ITEMS;
}

export function isPlayable(n: number): boolean {
  return n >= PLAYED_SIZES.min && n <= PLAYED_SIZES.max;
}

/** The start of a game. The last one is kept, as each edit reads the link again. */
export function gameOf(n: number, seed: number): Position {
  if (!isPlayable(n)) throw badInput("link_bad_game", PLAYED_SIZES);
  if (lastGame?.n === n && lastGame.game!.seed === seed) return lastGame;
  const queens = givenQueens(n, seed);
  return (lastGame = { n, queens, blocks: [], game: { seed, given: queens.length } });
}

export function givenIn({ queens, game }: Position): readonly Square[] {
  return queens.slice(0, game?.given ?? 0);
}

/** A game as it began, without the player's moves. */
export function startOf(position: Position): Position {
  return { ...position, queens: givenIn(position), blocks: [] };
}

export function isSolution(position: Position): boolean {
  const { n, queens } = position;
  return queens.length >= n && !faultOf(position) && distinct(queens, n).length === n;
}

/** What a link may tell. That of a solved game holds the puzzle alone, so that it gives nothing away. */
export function withoutSpoiler(position: Position): Position {
  return position.game && isSolution(position) ? startOf(position) : position;
}

/** A key that is equal for the same squares in any order. */
export function keyOf({ n, queens, blocks, diagonals, unusedDiagonals, game }: Position): string {
  const squares = [queens, blocks].map((list) => list.map(String).toSorted().join(" "));
  return [n, game?.seed, ...squares, diagonals, unusedDiagonals].join(";");
}

export function valuesOf(position: Position): Address["values"] {
  const { n, queens, blocks, diagonals = [], unusedDiagonals = [], game } = position;
  const names = listedIn(position).map(([value, kind]) => value + DIAGONAL_LETTERS[kind]);
  return {
    n: String(n),
    puzzle: game && String(game.seed),
    queens: squaresText(queens.slice(game?.given), n),
    blocks: squaresText(blocks, n),
    diagonals: names.join() || undefined,
    apply: unusedDiagonals.length > 0 ? String(diagonals.length) : undefined,
  };
}

export function positionIn(n: number, values: Address["values"]): Position {
  const { queens = "", blocks = "", diagonals = "", puzzle } = values;
  const start = puzzle === undefined ? positionOf({ n }) : gameOf(n, parseSeed(puzzle));
  const linked = positionOf({
    n,
    queens: [...start.queens, ...squaresIn(queens, n)],
    blocks: squaresIn(blocks, n),
    diagonals: namesIn(diagonals).map((name) => parseDiagonal(name, n)),
  });
  return withoutSpoiler(withLinkedApplied({ ...start, ...linked }, values));
}

function listedIn({ diagonals = [], unusedDiagonals = [] }: Position): Diagonal[] {
  return diagonals.concat(unusedDiagonals);
}

function namesIn(text: string): string[] {
  return text.split(",").filter((name) => name !== "");
}

function parseDiagonal(name: string, n: number): Diagonal {
  const [, value, letter] = /^(\d+)([fr])$/.exec(name) ?? [];
  const last = 2 * n - 2;
  if (Number(value) <= last) return [Number(value), DIAGONAL_LETTERS.indexOf(letter) as Diagonal[1]];
  throw badInput("link_bad_diagonal", { name: quote(name), last });
}

function squaresText(squares: readonly Square[], n: number): string | undefined {
  const isNamed = squares.length <= MAX_NAMED_SQUARES || n > MAX_EXACT_SIZE;
  if (isNamed) return squares.map((square) => chessName(square, n)).join() || undefined;
  const digits = new Uint8Array(Math.ceil((n * n) / DIGIT_BITS));
  for (const [row, column] of squares)
    digits[Math.floor((row * n + column) / DIGIT_BITS)] |= 1 << ((row * n + column) % DIGIT_BITS);
  return `_${Array.from(digits, (digit) => DIGITS[digit]).join("")}`;
}

function squaresIn(text: string, n: number): Square[] {
  if (!text.startsWith("_")) return namesIn(text).map((name) => parseSquare(name, n));
  if (!/^[\w-]+$/.test(text) || text.length !== 1 + Math.ceil((n * n) / DIGIT_BITS)) {
    throw badInput("link_bad_squares", { n });
  }
  const isSet = (square: number): number =>
    (DIGITS.indexOf(text[1 + Math.floor(square / DIGIT_BITS)]) >> (square % DIGIT_BITS)) & 1;
  return Array.from({ length: n * n }, (_, square) => square)
    .filter(isSet)
    .map((square) => [Math.floor(square / n), square % n]);
}
