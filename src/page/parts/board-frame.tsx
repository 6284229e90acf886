// Puts coordinates along the edges of any board: an SVG, a canvas or a grid of buttons.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_EXACT_SIZE, type Square } from "../../board/index.js";
import { fileOf } from "../../formats/squares.js";
import { grouped } from "../../text/index.js";
import { type Viewport, labelledLines, whole } from "./board-labels.js";

export interface Coordinates {
  /**
   * Numbers the rows and columns from these, in place of ranks and files. Watch passes `[0, 0]`. That is also the
   * default above n = 64, where the page's sentences name a square by its row and column.
   */
  readonly numberedFrom?: Square;
  /** The labels of these squares are always shown, in red. */
  readonly marked?: readonly Square[];
}

interface BoardFrameProps extends Coordinates {
  readonly n: number;
  /** The part that is in sight, where the board pans by itself. In a box that scrolls, the labels stick to its edges. */
  readonly view?: Viewport;
  /** The board, and whatever lies over it with `position: absolute`. */
  readonly children: ComponentChildren;
}

/** The room that a label needs along its edge. */
const LABEL_EMS = { least: 1.1, character: 0.62, gap: 0.45 };

/** It is square, and as wide as its parent. Where not all labels fit, it shows every second, fifth or tenth. */
export function BoardFrame(props: BoardFrameProps): VNode {
  const { n, view = whole(n), marked = [], children } = props;
  const { numberedFrom = n > MAX_EXACT_SIZE ? [0, 0] : undefined } = props;
  const edge = useRef<HTMLDivElement>(null);
  const [edgeEms, setEdgeEms] = useState(0);
  useLayoutEffect(() => {
    const element = edge.current!;
    const measure = (): void => setEdgeEms(element.clientWidth / parseFloat(getComputedStyle(element).fontSize));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const labels = (axis: 0 | 1): VNode[] => {
    // Ranks count up from the bottom.
    const isRanks = !numberedFrom && axis === 0;
    const first = numberedFrom?.[axis] ?? 1;
    const nameOf = (line: number): string => (numberedFrom || isRanks ? grouped(line + first) : fileOf(line));
    const isStacked = axis === 0 && n <= MAX_EXACT_SIZE;
    const width = isStacked ? 0 : nameOf(n - 1).length * LABEL_EMS.character + LABEL_EMS.gap;
    const most = Math.max(1, edgeEms / Math.max(LABEL_EMS.least, width));
    const start = isRanks ? n - view.top - view.span : [view.top, view.left][axis];
    const markedLines = marked.map((square) => (isRanks ? n - 1 - square[0] : square[axis]));
    return labelledLines({ start, span: view.span, first, marked: markedLines, most }).map((line) => {
      const share = (line + 0.5 - start) / view.span;
      return (
        <span
          key={line}
          class={markedLines.includes(line) ? "is-marked" : undefined}
          style={{ "--at": `${100 * (isRanks ? 1 - share : share)}%` }}
        >
          {nameOf(line)}
        </span>
      );
    });
  };
  return (
    <div class={numberedFrom ? "board-frame is-numbered" : "board-frame"}>
      <div class="framed">{children}</div>
      <div class={n > MAX_EXACT_SIZE ? "row-labels is-sideways" : "row-labels"} aria-hidden="true">
        {labels(0)}
      </div>
      <div ref={edge} class="column-labels" aria-hidden="true">
        {labels(1)}
      </div>
    </div>
  );
}

/** The row, the column and the diagonals that a queen attacks. It lies over the board in a `BoardFrame`. */
export function AttackLines({ n, queen, view = whole(n) }: { n: number; queen: Square; view?: Viewport }): VNode {
  const { left, top, span } = view;
  const [x, y] = [queen[1] + 0.5 - left, queen[0] + 0.5 - top];
  const radius = Math.max(0.48, span / 50);
  // Each line starts at the ring around her, and the SVG's edge cuts it off.
  const rays = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down) => {
      const gap = radius / Math.hypot(across, down);
      return across || down ? `M${x + across * gap} ${y + down * gap}l${across * span} ${down * span}` : "";
    }),
  );
  return (
    <svg class="attack-lines" viewBox={`0 0 ${span} ${span}`} stroke-width={radius / 8} aria-hidden="true">
      <path d={rays.join("")} />
      <circle cx={x} cy={y} r={radius} />
    </svg>
  );
}
