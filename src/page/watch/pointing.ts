// What the user points at, which links the board's lines to the cells of the arrays.

import {
  ARRAY_NAMES,
  type ArrayName,
  type Point,
  type Scene,
  type Step,
  arraysUnder,
  cellOf,
  queensOf,
} from "../../features/trace/index.js";

/** A cell of A, B, C or H, which stands for a line of the board. */
export interface Cell {
  readonly array: ArrayName | "H";
  readonly index: number;
}

export type Pointed = Cell | Point;

/** A line and its cell share a colour, which shows on both themes' boards. */
export const LINE_COLOURS: Record<Cell["array"], string> = { A: "#e8a013", B: "#3b9ae8", C: "#cf62d4", H: "#8d8d8d" };

export function squareIn(pointed?: Pointed): Point | undefined {
  return pointed && !("array" in pointed) ? pointed : undefined;
}

export function isAmong(squares: readonly Point[], [x, y]: Point): boolean {
  return squares.some((square) => square[0] === x && square[1] === y);
}

/** A square has a cell in each of A, B and C. With a queen on it, it has her cell of H too. */
export function cellsOf(pointed: Pointed | undefined, n: number, queens: readonly Point[]): Cell[] {
  if (!pointed) return [];
  if ("array" in pointed) return [pointed];
  const cells = ARRAY_NAMES.map((array): Cell => ({ array, index: cellOf(array, n, ...pointed) }));
  return isAmong(queens, pointed) ? [...cells, { array: "H", index: pointed[1] }] : cells;
}

export function nameOf({ array, index }: Cell): string {
  return `${array}[${index}]`;
}

/** The three cells that test a square at a step, as in "A[5] = 0". */
export function lookUpsOf(square: Point, step: Step): string[] {
  const arrays = arraysUnder(step.n, queensOf(step));
  return ARRAY_NAMES.map((array) => {
    const index = cellOf(array, step.n, ...square);
    return `${nameOf({ array, index })}\u00a0=\u00a0${arrays[array][index]}`;
  });
}

/** A scene without the marks of its step. */
export function queensAlone({ event, queens }: Scene): Scene {
  return { event: event === "solution" ? event : "start", queens };
}
