import type { VNode } from "preact";
import type { Board } from "../../board/index.js";
import { m } from "../language.js";
import { useCanvas } from "../parts/use-canvas.js";
import type { Look } from "./look.js";
import { Painter } from "./paint.js";

interface SearchBoardProps {
  readonly n: number;
  readonly look: Look;
  /** The queens that its label lists for a screen reader. */
  readonly queens: Board;
  paint(painter: Painter): void;
}

export function SearchBoard({ n, look, queens, paint }: SearchBoardProps): VNode {
  const canvas = useCanvas((surface) => {
    const painter = new Painter(surface, n, look);
    painter.board();
    paint(painter);
  });
  const label = queens.length === 0 ? m.empty_board() : m.search_board({ by: look.by.name, queens: queens.join(", ") });
  return <canvas ref={canvas} class="search-board" role="img" aria-label={label} />;
}
