import type { VNode } from "preact";
import type { Board } from "../../board/board.js";

/** A crown, in a square of 100. */
export const QUEEN_PATH = "M17 34l13 34h40l13-34-19 17-14-31-14 31zM29 73h42v8H29z";

export function BoardDrawing({ board }: { board: Board }): VNode {
  const n = board.length;
  const label = `Queens in columns ${board.join(", ")}, from the top row down, counted from 0`;
  return (
    <svg class="board" viewBox={`0 0 ${n} ${n}`} role="img" aria-label={label}>
      <path class="dark-squares" d={darkSquares(n)} />
      {board.map((column, row) => (
        <path key={row} class="queen" d={QUEEN_PATH} transform={`translate(${column} ${row}) scale(.01)`} />
      ))}
    </svg>
  );
}

/** Every other row and every other column, filled even-odd: 1 element in place of n²/2. */
function darkSquares(n: number): string {
  let path = "";
  for (let line = 1; line < n; line += 2) path += `M0 ${line}h${n}v1H0zM${line} 0v${n}h1V0z`;
  return path;
}
