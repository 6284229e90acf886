import { type Format, LINES } from "./format.js";

export const fen: Format = {
  ...LINES,
  name: "fen",
  row: (column, _, n) => `${column || ""}Q${n - 1 - column || ""}`,
  between: "/",
};
