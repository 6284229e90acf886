// Boards and puzzles as text, and a board as a picture.

import { MAX_SIZE, checkPuzzle } from "../board/index.js";
import type { Format } from "../formats/format.js";
import { checkFormatFits } from "../formats/one-board.js";
import { MAX_PICTURE_SIZE, boardSvg } from "../formats/picture.js";
import { puzzleJson } from "../formats/puzzle/named.js";
import { parsePuzzle as readPuzzle } from "../formats/puzzle/puzzle-file.js";
import { FORMATS } from "../formats/registry.js";
import { QueensError, choiceNamed, message } from "../text/index.js";
import { STRING, TEXT, argumentOf, puzzleOf } from "./arguments.js";
import { rowsOf } from "./boards.js";
import type { FormatName, Puzzle, PuzzleLike, UnfinishedBoard } from "./types.js";

const SVG = { name: "svg" };

/**
 * Writes one board as `queens list` would, in the format `grid` by default, or draws it as an SVG file.
 * Every format but `columns` can show a row with no queen.
 */
export function formatBoard(board: UnfinishedBoard, format: FormatName | "svg" = "grid"): string {
  const rows = rowsOf(board);
  const chosen = choiceNamed([...FORMATS, SVG], argumentOf("The format", STRING, format), message("kind_format"));
  if ("row" in chosen) return textOf(chosen, rows);
  if (rows.length <= MAX_PICTURE_SIZE) return boardSvg(rows);
  throw new QueensError("bad-input", `A picture stops at n = ${MAX_PICTURE_SIZE}: use a format of text.`);
}

/** Reads a puzzle from the content of a file: JSON, a typed grid, FEN, or a solver's data file. */
export function parsePuzzle(content: string | Uint8Array): Puzzle {
  return readPuzzle(argumentOf("The puzzle's text", TEXT, content));
}

/** Writes a puzzle as JSON, which `parsePuzzle`, the command line and the page can open. */
export function formatPuzzle(puzzle: PuzzleLike): string {
  const checked = puzzleOf(puzzle);
  checkPuzzle(checked, MAX_SIZE);
  return puzzleJson(checked);
}

function textOf(format: Format, board: readonly (number | null)[]): string {
  const n = board.length;
  checkFormatFits(format, n);
  const rows = board
    .map((column, row) => (column === null ? emptyRow(format, row, n) : format.row(column, row, n)))
    .filter((text) => text !== null);
  const start = format.opening(n) + (format.numbering?.join("1") ?? "") + format.before;
  return start + rows.join(format.between) + format.after + format.closing;
}

/** What a format writes for a row with no queen. It is null where the row is left out. */
function emptyRow(format: Format, row: number, n: number): string | null {
  const { name, marks } = format;
  if (marks) return format.row(0, row, n).replace(marks.queen, marks.empty);
  const shown = { csv: "", json: "null", fen: String(n), algebraic: null }[name];
  if (shown !== undefined) return shown;
  throw new QueensError("bad-input", `The format ${name} cannot show that row ${row} has no queen: use json or grid.`);
}
