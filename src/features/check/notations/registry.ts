import { choiceNamed, message } from "../../../text/index.js";
import { algebraicNotation } from "./algebraic.js";
import { columnsNotation, digitsNotation } from "./columns.js";
import { csvNotation } from "./csv.js";
import { fenNotation } from "./fen.js";
import { gridNotation } from "./grid.js";
import { pairsNotation, stackedNotation } from "./pairs.js";
import type { Notation } from "./reader.js";

/** Where the evidence is equal, the earlier wins. Brackets are no part of a notation, so two names are aliases. */
export const NOTATIONS: readonly Notation[] = [
  fenNotation,
  algebraicNotation,
  gridNotation,
  columnsNotation,
  csvNotation,
  digitsNotation,
  pairsNotation,
  stackedNotation,
];

export const NOTATION_NAMES = [
  ...NOTATIONS.map((notation) => ({ name: notation.name, notation })),
  { name: "json", notation: columnsNotation },
  { name: "leetcode", notation: gridNotation },
];

export function notationNamed(name: string): Notation {
  return choiceNamed(NOTATION_NAMES, name, message("kind_format")).notation;
}
