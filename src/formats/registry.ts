import { choiceNamed, message } from "../text/index.js";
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
  return choiceNamed(FORMATS, name, message("kind_format"));
}
