// What the pointer and the keys do on the editor's grid.

import type { Square } from "../../board/index.js";
import type { EditorModel, Mark } from "./editor-model.js";

/** While a button or a finger is held, the mark that dragging paints. */
export type Stroke = { current: { mark?: Mark } | undefined };

interface GridHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

const MOVES: Record<string, Square | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

export function gridHandlers(editor: EditorModel, tool: Mark, stroke: Stroke): GridHandlers {
  return {
    onPointerDown(event) {
      const square = squareOf(event.target);
      stroke.current = undefined;
      if (!square || (event.button !== 2 && (event.button !== 0 || tool !== "blocks"))) return;
      stroke.current = { mark: editor.has("blocks", square) ? undefined : "blocks" };
      editor.toggle(square, "blocks");
    },
    onPointerMove(event) {
      if (!stroke.current || event.buttons === 0) return;
      // A finger's events all go to the square where it came down.
      const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
      if (square && !editor.has("queens", square)) editor.mark(square, stroke.current.mark, true);
    },
    onClick(event) {
      const square = squareOf(event.target);
      if (square && !stroke.current) editor.toggle(square, tool);
      stroke.current = undefined;
    },
    onKeyDown(event) {
      const square = squareOf(event.target);
      if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
      const move = MOVES[event.key];
      const mark = ({ enter: tool, " ": tool, q: "queens", x: "blocks" } as const)[event.key.toLowerCase()];
      if (move) {
        const [row, column] = square.map((line, axis) =>
          Math.max(0, Math.min(editor.position.n - 1, line + move[axis])),
        );
        (event.currentTarget as Element).querySelector<HTMLElement>(`[data-square="${row},${column}"]`)?.focus();
      } else if (mark) editor.toggle(square, mark);
      else if (event.key === "Delete" || event.key === "Backspace") editor.mark(square, undefined);
      else return;
      event.preventDefault();
    },
  };
}

function squareOf(target: EventTarget | null): Square | undefined {
  return (target as HTMLElement | null)?.dataset.square?.split(",").map(Number) as Square | undefined;
}
