import { type Format, LINES } from "./format.js";

export const fen: Format = {
  ...LINES,
  name: "fen",
  row: (column, _, n) => `${column || ""}Q${n - 1 - column || ""}`,
  between: "/",
};

/** Tells each piece of a rank with its column, and returns the rank's width. */
export function readRank(rank: string, onPiece: (piece: string, column: number) => void): number {
  let width = 0;
  for (const [, gap, piece] of rank.matchAll(/(\d+)|(.)/gu)) {
    if (gap) width += Number(gap);
    else onPiece(piece, width++);
  }
  return width;
}
