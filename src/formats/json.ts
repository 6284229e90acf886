import type { Format } from "./format.js";

export const json: Format = {
  name: "json",
  opening: () => "[",
  board: (board) => JSON.stringify(board),
  separator: ",\n",
  closing: "]\n",
};
