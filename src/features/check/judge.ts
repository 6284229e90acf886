import { type Clash, type Square, clashIn, lineName } from "../../board/index.js";
import { type Message, counted, message } from "../../text/index.js";
import type { Entry } from "./notations/reader.js";

/** `reason` counts as the text does; `clash` counts from 0. `clashing` is the board, if clashes are its only fault. */
export type Judgement =
  | { readonly columns: Uint32Array; readonly reason?: undefined }
  | { readonly columns?: undefined; readonly reason: Message; readonly clash?: Clash; readonly clashing?: Uint32Array };

const EMPTY = 2 ** 32 - 1;

/** In time linear in the entry's length. */
export function judge({ columns: given, rows, flaw, size, isSquare }: Entry, n: number, base: number): Judgement {
  if (flaw) return { reason: flaw };
  if (isSquare && size !== n) return { reason: message("flaw_size", { amount: counted(size, "row"), n }) };
  if (!rows && given.length !== n) return { reason: message("flaw_size", { amount: counted(given.length, "row"), n }) };
  if (2 * given.length < n && n > 64)
    return { reason: message("flaw_size", { amount: counted(given.length, "queen"), n }) };
  const name = ([row, column]: Square): Message => message("square_by_row", { row: row + base, column: column + base });
  const columns = new Uint32Array(n).fill(EMPTY);
  for (let index = 0; index < given.length; index++) {
    const row = rows ? rows[index] - base : index;
    const column = given[index] - base;
    if (row < 0 || row >= n || column < 0 || column >= n) {
      return {
        reason: message("flaw_off_board", { square: name([row, column]), base, last: n - 1 + base }),
      };
    }
    if (columns[row] !== EMPTY) {
      const clash: Clash = {
        queens: [
          [row, columns[row]],
          [row, column],
        ],
        line: "row",
      };
      return {
        reason: message("flaw_several", { row: row + base, first: columns[row] + base, second: column + base }),
        clash,
      };
    }
    columns[row] = column;
  }
  if (given.length < n) return { reason: message("flaw_no_queen", { row: columns.indexOf(EMPTY) + base }) };
  const clash = clashIn(columns);
  if (!clash) return { columns };
  const [first, second] = clash.queens.map(name);
  return { reason: message("flaw_clash", { first, second, line: lineName(clash.line) }), clash, clashing: columns };
}

/** The queens that stand on the board, as row × n + column, in order. */
export function queensIn({ columns, rows }: Entry, n: number, base: number): number[] {
  const squares = Array.from(columns, (column, index): Square => [rows ? rows[index] - base : index, column - base]);
  const onBoard = squares.filter((square) => square.every((line) => line >= 0 && line < n));
  return [...new Set(onBoard.map(([row, column]) => row * n + column))].toSorted((a, b) => a - b);
}
