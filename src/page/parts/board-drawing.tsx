import type { VNode } from "preact";
import type { Board } from "../../board/index.js";
import { QUEEN_PATH, darkSquares, queenTransform } from "../../formats/picture.js";
import { m } from "../language.js";

export function BoardDrawing({ board, n = board.length }: { board: Board; n?: number }): VNode {
  const label = board.length === 0 ? m.empty_board() : m.board_description({ columns: board.join(", ") });
  return (
    <svg class="board" viewBox={`0 0 ${n} ${n}`} role="img" aria-label={label}>
      <path class="dark-squares" d={darkSquares(n)} />
      {board.map((column, row) => (
        <path key={row} class="queen" d={QUEEN_PATH} transform={queenTransform(column, row)} />
      ))}
    </svg>
  );
}
