// Zooms the editor, and scrolls it so that the middle stays in place, or the squares of a hint come into sight.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../board/index.js";

export interface Zoom {
  readonly n: number;
  /** How many times as wide as its frame the board is. */
  readonly scale: number;
  readonly maxScale: number;
  setScale(scale: number): void;
}

/** The fewest squares that a zoomed board shows across. */
const MIN_SPAN = 4;

/** Another size starts whole. */
export function useZoom(n: number): Zoom {
  const [zoomed, setZoomed] = useState({ n, scale: 1 });
  const maxScale = Math.max(2, n / MIN_SPAN);
  const setScale = (scale: number): void => setZoomed({ n, scale: Math.max(1, Math.min(maxScale, scale)) });
  return { n, scale: zoomed.n === n ? zoomed.scale : 1, maxScale, setScale };
}

/** Gives the ref for the frame. Each new list of `wanted` squares is brought into sight once. */
export function useZoomedFrame(
  { n, scale, setScale }: Zoom,
  wanted: readonly Square[],
): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  const last = useRef({ scale, left: 0, top: 0, wanted });
  // The scroll is read before the drawing, as a smaller board cuts it short.
  if (frame.current && scale !== last.current.scale)
    last.current = { ...last.current, left: frame.current.scrollLeft, top: frame.current.scrollTop };
  useLayoutEffect(() => {
    const half = frame.current!.clientWidth / 2;
    const moved = (start: number): number => ((start + half) * scale) / last.current.scale - half;
    frame.current!.scrollTo(moved(last.current.left), moved(last.current.top));
    last.current.scale = scale;
  }, [scale]);

  useLayoutEffect(() => {
    if (wanted.length === 0 || wanted === last.current.wanted) return;
    const [rows, columns] = [0, 1].map((axis) => extentOf(wanted.map((square) => square[axis])));
    // One more square leaves room for the coordinates.
    const fittingScale = Math.max(1, n / (Math.max(rows.span, columns.span) + 1));
    if (scale > fittingScale) return setScale(fittingScale);
    last.current.wanted = wanted;
    const box = frame.current!;
    const toMiddle = ({ middle }: Extent): number => (middle * box.scrollWidth) / n - box.clientWidth / 2;
    box.scrollTo(toMiddle(columns), toMiddle(rows));
    box.scrollIntoView({ block: "nearest" });
  }, [wanted, scale]);
  return frame;
}

interface Extent {
  readonly middle: number;
  readonly span: number;
}

function extentOf(lines: readonly number[]): Extent {
  const [start, end] = [Math.min(...lines), Math.max(...lines) + 1];
  return { middle: (start + end) / 2, span: end - start };
}
