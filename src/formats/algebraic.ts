import { type Format, LINES } from "./format.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The top row is rank n, and the left column is file a. */
export const algebraic: Format = {
  ...LINES,
  name: "algebraic",
  row: (column, row, n) => `${fileOf(column)}${n - row}`,
};

/** After z come aa, ab, and so on. */
export function fileOf(column: number): string {
  const earlier = column < LETTERS.length ? "" : fileOf(Math.floor(column / LETTERS.length) - 1);
  return earlier + LETTERS[column % LETTERS.length];
}

export function columnOfFile(file: string): number {
  let column = -1;
  for (const letter of file.toLowerCase()) column = (column + 1) * LETTERS.length + LETTERS.indexOf(letter);
  return column;
}
