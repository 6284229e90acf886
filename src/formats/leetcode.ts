import type { Format } from "./format.js";
import { json } from "./json.js";

export const leetcode: Format = {
  ...json,
  name: "leetcode",
  row: (column, _, n) => `"${".".repeat(column)}Q${".".repeat(n - 1 - column)}"`,
  isNumeric: false,
  marks: { empty: ".", queen: "Q" },
};
