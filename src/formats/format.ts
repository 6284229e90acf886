import type { Board } from "../board/board.js";

/** How a list of boards is written: `opening`, the boards with `separator` between them, and `closing`. */
export interface Format {
  readonly name: string;
  opening(n: number): string;
  board(board: Board, number: bigint): string;
  readonly separator: string;
  readonly closing: string;
}

/** For formats whose boards simply follow one another. */
export const UNFRAMED: Pick<Format, "opening" | "separator" | "closing"> = {
  opening: () => "",
  separator: "",
  closing: "",
};
