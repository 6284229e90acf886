// Finds the queen of a solution that the pointer is on, so that her lines can be drawn.

import { useState } from "preact/hooks";
import type { Square } from "../../board/index.js";
import type { Viewport } from "./board-labels.js";

/** A queen on a smaller square is still hit from this far, which is half a finger's width. */
const REACH_PIXELS = 22;

interface PointedQueen {
  readonly queen?: Square;
  pointAtRow(row?: number): void;
  /** For the element that shows `view`. */
  readonly handlers: Record<"onPointerDown" | "onPointerMove" | "onPointerLeave", (event: PointerEvent) => void>;
}

/** A mouse points while it hovers. A tap points until the next tap, or the next solution. */
export function usePointedQueen(columns: ArrayLike<number>, view: Viewport): PointedQueen {
  const [pointed, setPointed] = useState<{ columns: ArrayLike<number>; row?: number }>();
  const row = pointed?.columns === columns ? pointed.row : undefined;
  const pointAtRow = (next?: number): void => {
    if (next !== row) setPointed({ columns, row: next });
  };
  const point = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const inSquares = (pixels: number): number => (pixels * view.span) / width;
    const [y, x] = [view.top + inSquares(clientY - top), view.left + inSquares(clientX - left)];
    pointAtRow(nearestRow(columns, y, x, Math.max(0.5, inSquares(REACH_PIXELS))));
  };
  return {
    queen: row === undefined ? undefined : [row, columns[row]],
    pointAtRow,
    handlers: {
      onPointerDown: point,
      onPointerMove: (event) => event.pointerType === "mouse" && point(event),
      onPointerLeave: (event) => event.pointerType === "mouse" && pointAtRow(undefined),
    },
  };
}

/** The row of the queen that is nearest to a point, if one is within reach. */
function nearestRow(columns: ArrayLike<number>, y: number, x: number, reach: number): number | undefined {
  let nearest: number | undefined;
  let least = reach;
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(columns.length, y + reach); row++) {
    const distance = Math.max(Math.abs(row + 0.5 - y), Math.abs(columns[row] + 0.5 - x));
    if (distance > least) continue;
    nearest = row;
    least = distance;
  }
  return nearest;
}
