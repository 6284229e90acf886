// A row set says which colour holds each row: its bit r is 1 if row r's queen is on a square with an even row + column.
// As a puzzle it leaves each row the squares of one colour, so every engine can count it, and a checkpoint can name it.

import { fullSet, half, sizeOf } from "../../../board/index.js";
import type { OpenRows } from "../../completion/open-rows.js";
import { type Layer, layersOf } from "../layers.js";
import { roughPlacements } from "../placements.js";
import type { ColourRows } from "../plain/row-choices.js";

const EVEN_COLUMNS = 0x55555555n;

export function openRowsOfSet(n: number, rowSet: number): OpenRows {
  return Array.from({ length: n }, (_, row) => squaresOf(n, row, ((rowSet >>> row) & 1) === 1));
}

/** The row set that this puzzle is, if it leaves each row all the squares of one colour and no others. */
export function rowSetIn(open: OpenRows): number | undefined {
  const n = open.length;
  let rowSet = 0;
  for (const [row, squares] of open.entries()) {
    if (squares === squaresOf(n, row, true)) rowSet += 2 ** row;
    else if (squares !== squaresOf(n, row, false)) return undefined;
  }
  return rowSet;
}

/** How many of the set's rows are even, and how many odd. */
export function halvesOf(rowSet: number): { evens: number; odds: number } {
  return { evens: sizeOf(half(rowSet, 0)), odds: sizeOf(half(rowSet, 1)) };
}

/**
 * Whether its queens can fill the columns. Its even rows and the odd rows outside it share the even columns, so it must
 * have as many even rows as odd ones, or one more on an odd board.
 */
export function fillsColumns(n: number, rowSet: number): boolean {
  const { evens, odds } = halvesOf(rowSet);
  return evens === odds + (n % 2);
}

/** The layer that holds the row set's solutions, and its first colour's rows. Undefined if no layer does. */
export function placeOf(n: number, rowSet: number): { layer: Layer; first: ColourRows } | undefined {
  if (!fillsColumns(n, rowSet)) return undefined;
  const isWhiteFirst = n % 2 === 1 || 2 * sizeOf(rowSet) >= n;
  const first = isWhiteFirst ? { rows: rowSet, parity: 0 } : { rows: rowSet ^ fullSet(n), parity: 1 };
  const layer = layersOf(n).find(({ colours: [{ q, p }] }) => q + p === sizeOf(first.rows));
  return layer && { layer, first };
}

/** For each colour, about how many pairs its two lists make. */
export function pairsOfRowSet(n: number, rowSet: number): number[] {
  if (!fillsColumns(n, rowSet)) return [];
  const { evens: q, odds: p } = halvesOf(rowSet);
  const [evens, odds] = [(n + 1) >> 1, n >> 1];
  const pairsOf = (inQ: number, inP: number): number => roughPlacements(inQ, evens) * roughPlacements(inP, odds);
  return [pairsOf(q, p), pairsOf(evens - q, odds - p)];
}

function squaresOf(n: number, row: number, isWhite: boolean): bigint {
  return BigInt.asUintN(n, isWhite === (row % 2 === 0) ? EVEN_COLUMNS : EVEN_COLUMNS << 1n);
}
