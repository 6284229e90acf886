import type { Board } from "../board/index.js";
import { badInput, quote } from "../text/index.js";
import { type Format, LINES } from "./format.js";

export const columns: Format = { ...LINES, name: "columns", isNumeric: true, row: (column) => String(column) };

/** Reads one board's columns, with spaces or commas between them, and perhaps brackets around. */
export function parseColumns(text: string): Board {
  const words = text.normalize("NFKC").match(/[^\s,;[\](){}]+/g) ?? [];
  const stray = words.find((word) => !/^\d{1,9}$/.test(word));
  if (words.length === 0) throw badInput("columns_empty");
  if (stray !== undefined) throw badInput("columns_stray", { word: quote(stray) });
  const board = words.map(Number);
  // A solution uses every column, so it shows whether they are counted from 0 or from 1.
  const isFromOne = !board.includes(0) && board.includes(board.length);
  return isFromOne ? board.map((column) => column - 1) : board;
}
