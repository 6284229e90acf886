import type { Format } from "./format.js";

export const json: Format = {
  name: "json",
  extension: "json",
  opening: () => "[",
  before: "[",
  row: (column) => String(column),
  between: ",",
  after: "]",
  separator: ",\n",
  closing: "]\n",
};
