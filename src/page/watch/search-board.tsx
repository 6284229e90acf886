import type { VNode } from "preact";
import type { Board } from "../../board/board.js";
import { useCanvas } from "../parts/use-canvas.js";
import type { Look } from "./look.js";
import { Painter } from "./paint.js";

interface SearchBoardProps {
  readonly n: number;
  readonly look: Look;
  /** For the board's name. */
  readonly queens: Board;
  paint(painter: Painter): void;
}

export function SearchBoard({ n, look, queens, paint }: SearchBoardProps): VNode {
  const canvas = useCanvas((surface) => {
    const painter = new Painter(surface, n, look);
    painter.board();
    paint(painter);
  });
  const { name, across } = look.by;
  const label = queens.length === 0 ? "An empty board" : `Queens in ${across}s ${queens.join(", ")}, from ${name} 0 on`;
  return <canvas ref={canvas} class="search-board" role="img" aria-label={label} />;
}
