// Paints a large board on a canvas that the user can drag and zoom.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { m } from "../language.js";
import { AttackLines, BoardFrame, type Coordinates } from "../parts/board-frame.js";
import { usePointedQueen } from "../parts/pointed-queen.js";
import { useCanvas } from "../parts/use-canvas.js";
import { isCrowded } from "./density.js";
import { paintLarge } from "./paint.js";
import { type Viewport, panned, zoomed, zoomedToQueens } from "./viewport.js";
import "../styles/large.css";

export interface LargeDrawingProps {
  readonly n: number;
  /** Absent while the solution is being found. */
  readonly columns?: Uint32Array;
  readonly view: Viewport;
  setView(change: (old: Viewport) => Viewport): void;
}

type Point = readonly [across: number, down: number];

const PAN = 0.2;
const WHEEL_PIXELS_PER_DOUBLING = 200;

/** Its children lie over the drawing. */
export function LargeDrawing(props: LargeDrawingProps & Coordinates & { children?: ComponentChildren }): VNode {
  const { n, columns, view, children } = props;
  const { queen, handlers } = usePointedQueen(columns && !isCrowded(n, view) ? columns : [], view);
  return (
    <BoardFrame {...props}>
      <div {...handlers}>{columns ? <Canvas {...props} columns={columns} /> : <div class="large-drawing" />}</div>
      {queen && <AttackLines {...{ n, queen, view }} />}
      {columns && isCrowded(n, view) && (
        <p class="density-key">
          {m.density_fewer()}
          <span />
          {m.density_more()}
        </p>
      )}
      {children}
    </BoardFrame>
  );
}

function Canvas({ n, columns, view, setView }: Required<LargeDrawingProps>): VNode {
  const canvas = useCanvas((surface) => paintLarge(surface, columns, view), [columns, view.left, view.top, view.span]);
  const pointers = useRef(new Map<number, Point>()).current;
  const zoom = (factor: number, ...about: Point): void => setView((old) => zoomed(old, n, factor, ...about));
  const step = (factor: number): void => setView((old) => zoomedToQueens(old, columns, factor));
  const pan = (across: number, down: number): void => setView((old) => panned(old, n, across, down));
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => [
    offsetX / canvas.current!.clientWidth,
    offsetY / canvas.current!.clientWidth,
  ];

  const onPointerDown = (event: PointerEvent): void => {
    canvas.current!.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
  };
  const onPointerMove = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const now = pointOf(event);
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) zoom(distance(now, other) / distance(last, other), ...other);
    else pan(last[0] - now[0], last[1] - now[1]);
  };
  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => pan(-PAN, 0),
    ArrowRight: () => pan(PAN, 0),
    ArrowUp: () => pan(0, -PAN),
    ArrowDown: () => pan(0, PAN),
    "+": () => step(2),
    "=": () => step(2),
    "-": () => step(0.5),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoom(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), ...pointOf(event));
  };
  return (
    <canvas
      ref={canvas}
      class="large-drawing"
      role="application"
      tabIndex={0}
      aria-label={m.large_drawing()}
      {...{ onKeyDown, onWheel, onPointerDown, onPointerMove }}
      onLostPointerCapture={(event) => pointers.delete(event.pointerId)}
    />
  );
}

function distance(a: Point, b: Point): number {
  return Math.max(1e-3, Math.hypot(a[0] - b[0], a[1] - b[1]));
}
