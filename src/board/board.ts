/** The column of each row's queen, top row first, from 0. */
export type Board = readonly number[];

/** Boards of one size, one after another, a byte a row. */
export type PackedBoards = Uint8Array;

export function unpackBoards(packed: PackedBoards, n: number): Board[] {
  return Array.from({ length: packed.length / n }, (_, index) => [...packed.subarray(index * n, (index + 1) * n)]);
}

/** Swaps left and right, which also reverses the lexicographic order. Works on top rows alone too. */
export function mirror(rows: Board, n: number = rows.length): Board {
  return rows.map((column) => n - 1 - column);
}

/** Lexicographic order of two boards of one size: negative when `a` comes first. */
export function compareBoards(a: Board, b: Board): number {
  const row = a.findIndex((column, index) => column !== b[index]);
  return row < 0 ? 0 : a[row] - b[row];
}

/** Whether a queen in `column` of the row below `above` is safe from all of them. */
export function isSafeBelow(above: Board, column: number): boolean {
  return above.every((other, row) => other !== column && Math.abs(other - column) !== above.length - row);
}

export function isSolution(board: Board): boolean {
  return board.every(
    (column, row) =>
      Number.isInteger(column) && column >= 0 && column < board.length && isSafeBelow(board.slice(0, row), column),
  );
}
