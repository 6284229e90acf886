import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { grouped, message, parseWholeNumber } from "../../text/index.js";
import { type Attempt, attempt } from "../attempt.js";
import { m, paragraph } from "../language.js";
import { Button } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import { useCanvas } from "../parts/use-canvas.js";
import { paintLarge } from "./paint-large.js";
import { type Viewport, closeOn, panned, whole, zoomed } from "./viewport.js";

type Point = readonly [across: number, down: number];

const PAN = 0.2;
const WHEEL_PIXELS_PER_DOUBLING = 200;

export function LargeDrawing({ columns }: { columns: Uint32Array }): VNode {
  const n = columns.length;
  const [view, setView] = useState(whole(n));
  const [{ value: foundRow, problem }, setFound] = useState<Partial<Attempt<number>>>({});
  const canvas = useCanvas((surface) => paintLarge(surface, columns, view));
  const pointers = useRef(new Map<number, Point>()).current;
  const zoom = (factor: number, ...about: Point | []): void => setView((old) => zoomed(old, n, factor, ...about));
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
    "+": () => zoom(2),
    "=": () => zoom(2),
    "-": () => zoom(0.5),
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
  const goToRow = (text: string): void =>
    setFound(
      attempt(() => {
        const row = Number(parseWholeNumber(text, { name: message("the_row"), min: 0n, max: BigInt(n - 1) }));
        setView(closeOn(n, row, columns[row]));
        return row;
      }),
    );
  return (
    <>
      <div class="fields">
        <Button label={m.zoom_in()} onClick={() => zoom(2)} />
        <Button label={m.zoom_out()} onClick={() => zoom(0.5)} />
        <Button label={m.zoom_whole()} onClick={() => setView(whole(n))} />
        <input
          type="text"
          inputMode="numeric"
          size={10}
          aria-label={m.row_field()}
          placeholder={m.row_placeholder()}
          onChange={(event) => goToRow(event.currentTarget.value)}
        />
      </div>
      {problem && <Problem reason={problem} />}
      <canvas
        ref={canvas}
        class="large-drawing"
        role="application"
        tabIndex={0}
        aria-label={m.large_drawing()}
        {...{ onKeyDown, onWheel, onPointerDown, onPointerMove }}
        onLostPointerCapture={(event) => pointers.delete(event.pointerId)}
      />
      <p class="muted small" role="status">
        {paragraph(
          viewportSentence(view),
          foundRow !== undefined && m.row_found({ row: grouped(foundRow), column: grouped(columns[foundRow]) }),
        )}
      </p>
    </>
  );
}

function viewportSentence({ left, top, span }: Viewport): string {
  const first = (start: number): string => grouped(Math.floor(start));
  const last = (start: number): string => grouped(Math.ceil(start + span - 1e-6) - 1);
  return m.large_viewport({ top: first(top), bottom: last(top), left: first(left), right: last(left) });
}

function distance(a: Point, b: Point): number {
  return Math.max(1e-3, Math.hypot(a[0] - b[0], a[1] - b[1]));
}
