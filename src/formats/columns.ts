import { type Format, UNFRAMED } from "./format.js";

export const columns: Format = {
  ...UNFRAMED,
  name: "columns",
  board: (board) => `${board.join(" ")}\n`,
};
