// Puzzles that are drawn: a typed grid, or FEN.

import type { Square } from "../../board/board.js";
import type { Puzzle } from "../../board/puzzle.js";
import { quote } from "../../text/whole-number.js";
import { counted } from "../../text/words.js";
import { readRank } from "../fen.js";
import { badLine } from "./bad-line.js";

const QUEEN = /[q@♛♕1]/i;
const BLOCK = /[x×]/i;
const EMPTY = /[.#_\-0·□]/;
/** Comments, borders, and the heading of one of our own grids. A # begins a comment only before a word. */
const REMARK = /^\s*(?:$|[$%]|\/\/|#.*[^\P{L}qx]|\(\d+\):|\+[-+]*\+\s*$)/iu;

export interface Line {
  readonly text: string;
  readonly number: number;
}

export function linesThatCount(text: string): Line[] {
  return text
    .split("\n")
    .flatMap((line, index) => (REMARK.test(line) ? [] : [{ text: line.trim(), number: index + 1 }]));
}

export function parseGrid(lines: readonly Line[]): Puzzle {
  const n = lines.length;
  const [queens, blocks]: Square[][] = [[], []];
  for (const [row, { text, number }] of lines.entries()) {
    const marks = [...text.replace(/(?:\/\/|[$%]).*|[\s,;|]+/g, "")];
    for (const [column, mark] of marks.entries()) {
      if (QUEEN.test(mark)) queens.push([row, column]);
      else if (BLOCK.test(mark)) blocks.push([row, column]);
      else if (!EMPTY.test(mark)) {
        throw badLine(
          number,
          `${quote(mark)} is no square: use Q for a queen, x for a blocked square, and . for an empty one`,
        );
      }
    }
    if (marks.length !== n)
      throw badLine(number, `this row has ${counted(marks.length, "square")}, but the grid has ${counted(n, "row")}`);
  }
  return { n, queens, blocks };
}

export function parseFen([{ text, number }, second]: readonly Line[]): Puzzle {
  if (second) throw badLine(second.number, "a puzzle is one board, and this is a second");
  const ranks = text.split(/\s/)[0].replace(/\/$/, "").split("/");
  const n = ranks.length;
  const [queens, blocks]: Square[][] = [[], []];
  for (const [row, rank] of ranks.entries()) {
    const width = readRank(rank, (piece, column) => {
      if (!/[qx]/i.test(piece))
        throw badLine(number, `${quote(piece)} is neither a queen (Q) nor a blocked square (x)`);
      (BLOCK.test(piece) ? blocks : queens).push([row, column]);
    });
    if (width !== n) throw badLine(number, `rank ${n - row} has ${counted(width, "square")}, but there are ${n} ranks`);
  }
  return { n, queens, blocks };
}
