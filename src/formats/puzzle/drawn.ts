// Puzzles that are drawn: a typed grid, or FEN.

import type { Puzzle, Square } from "../../board/index.js";
import { counted, message, quote } from "../../text/index.js";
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
        throw badLine(number, message("file_no_square", { mark: quote(mark) }));
      }
    }
    if (marks.length !== n)
      throw badLine(
        number,
        message("file_row_width", { squares: counted(marks.length, "square"), rows: counted(n, "row") }),
      );
  }
  return { n, queens, blocks };
}

export function parseFen([{ text, number }, second]: readonly Line[]): Puzzle {
  if (second) throw badLine(second.number, message("file_second_board"));
  const ranks = text.split(/\s/)[0].replace(/\/$/, "").split("/");
  const n = ranks.length;
  const [queens, blocks]: Square[][] = [[], []];
  for (const [row, rank] of ranks.entries()) {
    const width = readRank(rank, (piece, column) => {
      if (!/[qx]/i.test(piece)) throw badLine(number, message("file_no_piece", { piece: quote(piece) }));
      (BLOCK.test(piece) ? blocks : queens).push([row, column]);
    });
    if (width !== n)
      throw badLine(number, message("file_rank_width", { rank: n - row, squares: counted(width, "square"), n }));
  }
  return { n, queens, blocks };
}
