// Squares as people name them.

import type { Square } from "../board/board.js";
import type { Fault } from "../board/clash.js";
import { MAX_EXACT_SIZE } from "../board/size.js";
import { plainText } from "../text/decoding.js";
import { QueensError } from "../text/errors.js";
import { quote } from "../text/whole-number.js";
import { algebraic, columnOfFile } from "./algebraic.js";

export function chessName([row, column]: Square, n: number): string {
  return algebraic.row(column, row, n);
}

/** `b4`, or `row,column` from 0. */
export function parseSquare(text: string, n: number): Square {
  const [, file, rank, row, column] =
    /^(?:([a-z]+)(\d+)|[([]?(\d+)\s*,\s*(\d+)[)\]]?)$/i.exec(plainText(text).trim()) ?? [];
  const square: Square = file ? [n - Number(rank), columnOfFile(file)] : [Number(row), Number(column)];
  if (square.every((line) => line >= 0 && line < n)) return square;
  const cause = file || row ? "is off the board" : "is not a square";
  throw new QueensError(
    "bad-input",
    `${quote(text)} ${cause}: use a1 to ${chessName([0, n - 1], n)}, or row,column from 0 to ${n - 1}.`,
  );
}

export function faultSentence(fault: Fault, n: number): string {
  const name = (square: Square): string => {
    const place = `row ${square[0]}, column ${square[1]}`;
    return n <= MAX_EXACT_SIZE ? `${chessName(square, n)} (${place})` : place;
  };
  if ("blocked" in fault) return `The queen on ${name(fault.blocked)} stands on a blocked square.`;
  return `The queens on ${name(fault.queens[0])} and on ${name(fault.queens[1])} share a ${fault.line}.`;
}
