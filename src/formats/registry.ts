import { QueensError } from "../board/errors.js";
import { quote } from "../board/whole-number.js";
import { algebraic } from "./algebraic.js";
import { columns } from "./columns.js";
import { csv } from "./csv.js";
import { fen } from "./fen.js";
import type { Format } from "./format.js";
import { grid } from "./grid.js";
import { json } from "./json.js";
import { leetcode } from "./leetcode.js";

export const FORMATS: readonly Format[] = [grid, columns, csv, json, leetcode, algebraic, fen];

export function formatNamed(name: string): Format {
  const format = FORMATS.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (format) return format;
  const names = FORMATS.map((candidate) => candidate.name).join(", ");
  throw new QueensError("bad-input", `There is no format ${quote(name)}: use one of ${names}.`);
}
