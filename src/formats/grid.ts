import { type Format, LINES } from "./format.js";

/** Every square is followed by a space, and every grid by an empty line. */
export const grid: Format = {
  ...LINES,
  name: "grid",
  numbering: ["(", "):\n"],
  row: (column, _, n) => `${"# ".repeat(column)}@ ${"# ".repeat(n - 1 - column)}\n`,
  marks: { empty: "#", queen: "@" },
  between: "",
};
