// What the pointer and the keys do on the editor's grid: a tap marks, and a drag moves a queen, paints or pans.

import { type Signal, signal } from "@preact/signals";
import type { Square } from "../../board/index.js";
import type { EditorModel, Mark } from "./editor-model.js";

type Point = Pick<PointerEvent, "clientX" | "clientY">;

/** What one press does, once it has moved far enough to be a drag. */
interface Drag {
  move(from: Point, to: Point): void;
  drop?(at: Point): void;
}

/** A queen in the hand, and where she is held, in squares from the top left corner. */
export interface Held {
  readonly from: Square;
  readonly at: readonly [y: number, x: number];
}

const BUTTONS = { main: 0, middle: 1, right: 2 };
/** A press that moves less is a tap. */
const DRAG_PIXELS = 7;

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

export class EditorInput {
  readonly held: Signal<Held | undefined> = signal();
  private readonly editor: EditorModel;
  /** The box that scrolls when the board is zoomed. */
  private readonly frame: () => HTMLElement;
  private press?: AbortController;
  /** A drag may end with a click, which must not mark a square. */
  private wasDrag = false;

  constructor(editor: EditorModel, frame: () => HTMLElement) {
    this.editor = editor;
    this.frame = frame;
  }

  onPointerDown(event: PointerEvent, tool: Mark): void {
    const square = squareOf(event.target);
    this.release();
    this.wasDrag = false;
    const drag = square && this.dragFor(event, square, tool);
    if (!drag) return;
    this.press = new AbortController();
    const options = { signal: this.press.signal };
    let last: Point = event;
    const onMove = (next: PointerEvent): void => {
      if (next.pointerId !== event.pointerId) return;
      this.wasDrag ||= Math.hypot(next.clientX - event.clientX, next.clientY - event.clientY) >= DRAG_PIXELS;
      if (!this.wasDrag) return;
      // A frame may hold several moves, and only all of them give a curve its shape.
      for (const point of [...(next.getCoalescedEvents?.() ?? []), next]) {
        drag.move(last, point);
        last = point;
      }
    };
    const onEnd = (end: PointerEvent): void => {
      if (end.pointerId !== event.pointerId) return;
      this.release();
      if (end.type === "pointercancel") return;
      if (this.wasDrag) drag.drop?.(end);
      else if (event.button === BUTTONS.right) this.editor.toggle(square, "blocks");
    };
    addEventListener("pointermove", onMove, options);
    addEventListener("pointerup", onEnd, options);
    addEventListener("pointercancel", onEnd, options);
  }

  /** Chromium would end a fast drag with a glide that moves nothing, and spend the next tap on stopping it. */
  onTouchMove(event: TouchEvent): void {
    if (this.wasDrag && event.cancelable) event.preventDefault();
  }

  onClick(event: MouseEvent, tool: Mark): void {
    const square = squareOf(event.target);
    // A screen reader's click has no press before it, and no count of taps.
    if (square && (!this.wasDrag || event.detail === 0)) this.editor.toggle(square, tool);
  }

  onKeyDown(event: KeyboardEvent, tool: Mark): void {
    const { editor } = this;
    const square = squareOf(event.target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    const mark = ({ enter: tool, " ": tool, q: "queens", x: "blocks" } as const)[event.key.toLowerCase()];
    if (move) {
      const [row, column] = square.map((line, axis) => Math.max(0, Math.min(editor.position.n - 1, line + move[axis])));
      this.frame().querySelector<HTMLElement>(`[data-square="${row},${column}"]`)?.focus();
    } else if (mark) editor.toggle(square, mark);
    else if (event.key === "Delete" || event.key === "Backspace") editor.mark([square], undefined);
    else return;
    event.preventDefault();
  }

  /** Ends the press that is under way, without a drop. */
  release(): void {
    this.press?.abort();
    this.held.value = undefined;
  }

  private dragFor({ button, pointerType, isPrimary }: PointerEvent, square: Square, tool: Mark): Drag | undefined {
    const isSecondFinger = pointerType === "touch" && !isPrimary;
    if (isSecondFinger || button === BUTTONS.middle) return this.panning();
    if (button === BUTTONS.right || (button === BUTTONS.main && tool === "blocks")) return this.painting(square);
    if (button !== BUTTONS.main) return undefined;
    if (this.editor.hasOwnQueen(square)) return this.carrying(square);
    // The browser itself pans for one finger, with the glide that people expect.
    const { scrollWidth, clientWidth } = this.frame();
    return pointerType === "mouse" && scrollWidth > clientWidth + 1 ? this.panning() : undefined;
  }

  private panning(): Drag {
    return { move: (from, to) => this.frame().scrollBy(from.clientX - to.clientX, from.clientY - to.clientY) };
  }

  /** A stroke that starts on a block clears blocks. It passes over queens, and is one step of Undo. */
  private painting(start: Square): Drag {
    const { editor } = this;
    const before = editor.position;
    const mark = editor.has("blocks", start) ? undefined : "blocks";
    const isOnBoard = (square: Square): boolean => square.every((line) => line >= 0 && line < before.n);
    return {
      move: (from, to) => {
        const squares = squaresBetween(this.squareAt(from), this.squareAt(to))
          .filter(isOnBoard)
          .filter((square) => !editor.has("queens", square) && editor.has("blocks", square) === !mark);
        if (squares.length > 0) editor.mark(squares, mark, editor.position !== before);
      },
    };
  }

  /** A queen who is dropped beside the board is taken off it. */
  private carrying(from: Square): Drag {
    return {
      move: (_, to) => (this.held.value = { from, at: this.placeOf(to) }),
      drop: ({ clientX, clientY }) => {
        const to = squareOf(document.elementFromPoint(clientX, clientY));
        if (to) this.editor.move(from, to);
        else this.editor.mark([from], undefined);
      },
    };
  }

  private placeOf({ clientX, clientY }: Point): Held["at"] {
    const { left, top, width } = this.frame().querySelector("[role=grid]")!.getBoundingClientRect();
    const side = width / this.editor.position.n;
    return [(clientY - top) / side, (clientX - left) / side];
  }

  private squareAt(point: Point): Square {
    const [y, x] = this.placeOf(point);
    return [Math.floor(y), Math.floor(x)];
  }
}

/** The squares of a straight stroke, with both its ends. */
function squaresBetween([top, left]: Square, [bottom, right]: Square): Square[] {
  const steps = Math.max(1, Math.abs(bottom - top), Math.abs(right - left));
  return Array.from({ length: steps + 1 }, (_, step) => [
    top + Math.round(((bottom - top) * step) / steps),
    left + Math.round(((right - left) * step) / steps),
  ]);
}

export function squareOf(target: EventTarget | null): Square | undefined {
  return (target as HTMLElement | null)?.dataset?.square?.split(",").map(Number) as Square | undefined;
}
