import type { Format } from "./format.js";

export const json: Format = {
  name: "json",
  extension: "json",
  opening: () => "[",
  before: "[",
  row: (column) => String(column),
  isNumeric: true,
  between: ",",
  after: "]",
  separator: ",\n",
  closing: "]\n",
};
