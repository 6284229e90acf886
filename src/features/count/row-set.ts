// Reads the row set that a count is asked for, and turns it into the puzzle that is counted.

import { type Puzzle, isPlain } from "../../board/index.js";
import type { OpenRows } from "../../engines/completion/open-rows.js";
import type { Engine } from "../../engines/engine.js";
import { fillsColumns, halvesOf, openRowsOfSet } from "../../engines/split/row-set/row-set.js";
import { type Message, badInput, message, quote } from "../../text/index.js";

/** Bit r says whether row r's queen is on a square with an even row + column. Text is hexadecimal. */
export type RowSet = number | bigint | string;

export function openRowsOfRowSet(
  request: Puzzle & { readonly unique?: boolean },
  given: RowSet,
  engine: Engine,
): OpenRows {
  if (!isPlain(request)) throw badInput("row_set_with_puzzle");
  if (request.unique) throw badInput("row_set_has_no_classes");
  // Another engine's answer would pass for the second opinion that was asked for.
  if (!engine.puzzles) throw badInput("row_set_other_engine", { engine: engine.name });
  return openRowsOfSet(request.n, rowSetOf(request.n, given));
}

/** As the record holders write it: hexadecimal, in lower case. */
export function rowSetName(n: number, given: RowSet): string {
  return rowSetOf(n, given).toString(16);
}

/** A row set that cannot fill the columns is likely to be mistyped, so that cause is named. */
export function whyRowSetIsEmpty(n: number, given: RowSet): Message {
  const rowSet = rowSetOf(n, given);
  if (fillsColumns(n, rowSet)) return message("row_set_empty");
  return message(n % 2 === 0 ? "row_set_unfit_even" : "row_set_unfit_odd", halvesOf(rowSet));
}

function rowSetOf(n: number, given: RowSet): number {
  const shown = quote(String(given));
  const bits = typeof given === "string" ? parseHex(given) : given;
  if (bits < 0 || (typeof bits === "number" && !Number.isInteger(bits))) throw badInput("row_set_not_whole", { shown });
  const most = 2 ** n - 1;
  if (bits > most) throw badInput("row_set_too_large", { shown: quote(bits.toString(16)), n, most: most.toString(16) });
  return Number(bits);
}

function parseHex(text: string): bigint {
  const digits = /^(?:0x)?([\da-f]+)$/i.exec(text.trim())?.[1];
  if (digits === undefined) throw badInput("row_set_not_hex", { shown: quote(text) });
  return BigInt(`0x${digits}`);
}
