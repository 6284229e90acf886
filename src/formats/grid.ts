import type { Board } from "../board/board.js";
import { type Format, UNFRAMED } from "./format.js";

/** The rows alone. Every square is followed by a space. */
export function gridRows(board: Board): string {
  return board.map((column) => `${"# ".repeat(column)}@ ${"# ".repeat(board.length - 1 - column)}\n`).join("");
}

export const grid: Format = {
  ...UNFRAMED,
  name: "grid",
  board: (board, number) => `(${number}):\n${gridRows(board)}\n`,
};
