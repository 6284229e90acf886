// Works out which part of a large board is in sight after a drag or a zoom.

import { type Viewport, whole } from "../parts/board-labels.js";

export { type Viewport, whole };

const MIN_SPAN = 8;
const CLOSE_UP_SPAN = 24;

/** Moves by shares of the picture. */
export function panned({ left, top, span }: Viewport, n: number, across: number, down: number): Viewport {
  const within = (start: number): number => Math.max(0, Math.min(n - span, start));
  return { left: within(left + across * span), top: within(top + down * span), span };
}

/** Zooms about a point, given in shares of the picture, which stays where it is. */
export function zoomed(view: Viewport, n: number, factor: number, across = 0.5, down = 0.5): Viewport {
  const span = Math.max(MIN_SPAN, Math.min(n, view.span / factor));
  const shrink = view.span / span - 1;
  return panned({ ...view, span }, n, across * shrink, down * shrink);
}

export function closeOn(n: number, row: number, column: number, span = CLOSE_UP_SPAN): Viewport {
  return panned({ left: column + 0.5, top: row + 0.5, span }, n, -0.5, -0.5);
}

/** Zooms about the middle. A close view of a large board is mostly empty, so it moves to a queen if it would hold none. */
export function zoomedToQueens(view: Viewport, columns: Uint32Array, factor: number): Viewport {
  const n = columns.length;
  const next = zoomed(view, n, factor);
  const middle = { row: next.top + next.span / 2, column: next.left + next.span / 2 };
  const distanceOf = (row: number): number =>
    Math.max(Math.abs(row + 0.5 - middle.row), Math.abs(columns[row] + 0.5 - middle.column));
  let nearest = Math.floor(middle.row);
  // A row that is further off than the nearest queen so far cannot hold a nearer one.
  for (let away = 1; away <= distanceOf(nearest); away++) {
    for (const row of [Math.floor(middle.row) - away, Math.floor(middle.row) + away]) {
      if (row >= 0 && row < n && distanceOf(row) < distanceOf(nearest)) nearest = row;
    }
  }
  return factor < 1 || distanceOf(nearest) < next.span / 2 - 0.5
    ? next
    : closeOn(n, nearest, columns[nearest], next.span);
}
