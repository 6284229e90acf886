import { columns } from "./columns.js";
import type { Format } from "./format.js";

export const csv: Format = {
  ...columns,
  name: "csv",
  extension: "csv",
  opening: (n) => `number,${Array.from({ length: n }, (_, row) => `row${row}`).join(",")}\n`,
  numbering: ["", ","],
  between: ",",
};
