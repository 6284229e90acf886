import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { message } from "../../text/message.js";
import { parseWholeNumber } from "../../text/whole-number.js";
import { grouped } from "../../text/words.js";
import { Problem } from "../parts/problem.js";
import { useCanvas } from "../parts/use-canvas.js";
import { read } from "../reading.js";
import { paintLarge } from "./paint-large.js";
import { type Viewport, closeOn, panned, whole, zoomed } from "./viewport.js";

type Point = readonly [across: number, down: number];

const PAN = 0.2;
const WHEEL_PIXELS_PER_DOUBLING = 200;

export function LargeDrawing({ columns }: { columns: Uint32Array }): VNode {
  const n = columns.length;
  const [view, setView] = useState(whole(n));
  const [found, setFound] = useState<{ value?: string; problem?: string }>({});
  const canvas = useCanvas((surface) => paintLarge(surface, columns, view));
  const fingers = useRef(new Map<number, Point>()).current;
  const zoom = (factor: number, ...about: Point | []): void => setView((old) => zoomed(old, n, factor, ...about));
  const pan = (across: number, down: number): void => setView((old) => panned(old, n, across, down));
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => [
    offsetX / canvas.current!.clientWidth,
    offsetY / canvas.current!.clientWidth,
  ];

  const onPointerMove = (event: PointerEvent): void => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const now = pointOf(event);
    fingers.set(event.pointerId, now);
    const other = [...fingers.values()].find((point) => point !== now);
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
  const goToRow = (text: string): void =>
    setFound(
      read(() => {
        const row = Number(parseWholeNumber(text, { name: message("the_row"), min: 0n, max: BigInt(n - 1) }));
        setView(closeOn(n, row, columns[row]));
        return `The queen of row ${grouped(row)} is in column ${grouped(columns[row])}.`;
      }),
    );
  return (
    <>
      <div class="fields">
        <button type="button" onClick={() => zoom(2)}>
          Zoom in
        </button>
        <button type="button" onClick={() => zoom(0.5)}>
          Zoom out
        </button>
        <button type="button" onClick={() => setView(whole(n))}>
          Whole board
        </button>
        <input
          type="text"
          inputMode="numeric"
          size={10}
          aria-label="Go to a row's queen"
          placeholder="Go to row"
          onChange={(event) => goToRow(event.currentTarget.value)}
        />
      </div>
      {found.problem && <Problem sentence={found.problem} />}
      <canvas
        ref={canvas}
        class="large-drawing"
        role="application"
        tabIndex={0}
        aria-label="The board. The arrow keys move it, and + and − zoom."
        onKeyDown={(event) =>
          keys[event.key] && !event.ctrlKey && !event.metaKey && (event.preventDefault(), keys[event.key]!())
        }
        onWheel={(event) => (
          event.preventDefault(),
          zoom(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), ...pointOf(event))
        )}
        onPointerDown={(event) => (
          event.currentTarget.setPointerCapture(event.pointerId),
          fingers.set(event.pointerId, pointOf(event))
        )}
        onPointerMove={onPointerMove}
        onLostPointerCapture={(event) => fingers.delete(event.pointerId)}
      />
      <p class="muted small" role="status">
        {sightSentence(view)} {found.value}
      </p>
    </>
  );
}

function sightSentence({ left, top, span }: Viewport): string {
  const range = (start: number): string =>
    `${grouped(Math.floor(start))} to ${grouped(Math.ceil(start + span - 1e-6) - 1)}`;
  return `Rows ${range(top)}, columns ${range(left)}.`;
}

function distance(a: Point, b: Point): number {
  return Math.max(1e-3, Math.hypot(a[0] - b[0], a[1] - b[1]));
}
