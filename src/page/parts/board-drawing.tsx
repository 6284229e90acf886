// Draws a board as SVG: a solution, or any position with its blocks and clashes.

import type { VNode } from "preact";
import type { Board, Clash, Square } from "../../board/index.js";
import { QUEEN_PATH, darkSquares, queenTransform } from "../../formats/picture.js";
import { chessName } from "../../formats/squares.js";
import { m } from "../language.js";

/** Above this size the squares are fainter and a crown fills her whole square, so that the queens stand out. */
const MAX_COARSE_SIZE = 24;

function classOf(n: number): string {
  return n > MAX_COARSE_SIZE ? "board is-fine" : "board";
}

function placeOf(n: number, column: number, row: number): string {
  return queenTransform(column, row) + (n > MAX_COARSE_SIZE ? " translate(-25 -25) scale(1.5)" : "");
}

export function BoardDrawing({ board, n = board.length }: { board: Board; n?: number }): VNode {
  const squares = board.map((column, row) => chessName([row, column], n)).join(", ");
  const label = board.length === 0 ? m.empty_board() : m.board_description({ squares });
  return (
    <svg class={classOf(n)} viewBox={`0 0 ${n} ${n}`} role="img" aria-label={label}>
      <path class="dark-squares" d={darkSquares(n)} />
      {board.map((column, row) => (
        <path key={row} class="queen" d={QUEEN_PATH} transform={placeOf(n, column, row)} />
      ))}
    </svg>
  );
}

interface MarkedBoardProps {
  readonly n: number;
  readonly queens: readonly Square[];
  readonly clashes: readonly Clash[];
  readonly blocks?: readonly Square[];
  /** Queens that are only shown, not placed. */
  readonly ghosts?: readonly Square[];
}

/** A board that need not be a solution. It is hidden from a screen reader, so text beside it must say the same. */
export function MarkedBoard({ n, queens, clashes, blocks = [], ghosts = [] }: MarkedBoardProps): VNode {
  const clashing = new Set(clashes.flatMap((clash) => clash.queens.map(String)));
  const middle = ([row, column]: Square): string => `${column + 0.5} ${row + 0.5}`;
  const crown = (kind: string, [row, column]: Square): VNode => (
    <path key={`${row},${column}`} class={kind} d={QUEEN_PATH} transform={placeOf(n, column, row)} />
  );
  return (
    <svg class={classOf(n)} viewBox={`0 0 ${n} ${n}`} aria-hidden="true">
      <path class="dark-squares" d={darkSquares(n)} />
      <path class="blocks" d={blocks.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("")} />
      <path class="block-crosses" d={blocks.map((square) => `M${middle(square)}m-.2-.2l.4.4m0-.4l-.4.4`).join("")} />
      <path class="clash-lines" d={clashes.map((clash) => `M${clash.queens.map(middle).join("L")}`).join("")} />
      <g>{ghosts.map((square) => crown("ghost", square))}</g>
      <g>{queens.map((square) => crown(clashing.has(String(square)) ? "queen clashing" : "queen", square))}</g>
    </svg>
  );
}
