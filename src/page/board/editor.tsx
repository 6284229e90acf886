// The board that the user edits: its drawing, the cells over it, and the marks of a hint or a win.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Square, clashesAmong, closedSquares } from "../../board/index.js";
import type { Hint } from "../../features/solve/index.js";
import { QUEEN_PATH } from "../../formats/picture.js";
import { m } from "../language.js";
import { MarkedBoard } from "../parts/board-drawing.js";
import { AttackLines, BoardFrame } from "../parts/board-frame.js";
import { Gradually } from "../parts/on-demand.js";
import type { BoardModel } from "./board-model.js";
import { rowsOf } from "./editor-cells.js";
import { EditorInput, squareOf } from "./editor-input.js";
import { type Mark, isAmong } from "./editor-model.js";
import { isSolution } from "./puzzle-link.js";
import { type Zoom, useZoomedFrame } from "./zoom.js";

const CELLS_PER_FRAME = 200;

export function Editor({ model, tool, zoom }: { model: BoardModel; tool: Mark; zoom: Zoom }): VNode {
  const { editor, answers } = model;
  const { position } = editor;
  const { n, game } = position;
  const completion = answers.completion.result?.board;
  const hint = answers.hint.result;
  const heat = completion ? undefined : answers.heat.result;
  const rows = useMemo(() => rowsOf(position, heat), [position, heat]);
  const blocks = useMemo(() => closedSquares(position), [position]);
  const frame = useZoomedFrame(
    zoom,
    useMemo(() => squaresOf(hint), [hint]),
  );
  const input = useMemo(() => new EditorInput(editor, () => frame.current!), [editor]);
  useLayoutEffect(() => () => input.release(), [input, n]);
  const lifted = useComputed(() => input.held.value?.from).value;
  const queens = position.queens.filter((queen) => !lifted || !isAmong([lifted], queen));
  const isFinished = isSolution(position);
  const isWon = isFinished && game !== undefined && !model.help.hasSeenSolution;
  const [pointed, setPointed] = useState<Square>();
  const pointAt = (target: EventTarget | null): void => {
    const square = squareOf(target);
    if (String(square) !== String(pointed)) setPointed(square);
  };
  // The lines of the last queen would hide the finished board.
  useLayoutEffect(() => setPointed(undefined), [isFinished, n]);

  return (
    <div ref={frame} class="editor-frame" data-zoomed={zoom.scale > 1}>
      <div class="editor" data-finished={isFinished} data-won={isWon} style={{ "--n": n, "--scale": zoom.scale }}>
        <BoardFrame n={n} marked={hint?.remove}>
          <MarkedBoard
            {...{ n, queens, blocks }}
            clashes={clashesAmong(queens, n)}
            ghosts={completion?.map((column, row) => [row, column]) ?? (hint?.place && [hint.place])}
          />
          <div
            key={n}
            role="grid"
            class={`places-${tool}`}
            aria-label={m.editor_board()}
            aria-description={m.editor_keys()}
            onPointerDown={(event) => input.onPointerDown(event, tool)}
            onTouchMove={(event) => input.onTouchMove(event)}
            onClick={(event) => input.onClick(event, tool)}
            onKeyDown={(event) => input.onKeyDown(event, tool)}
            onContextMenu={(event) => event.preventDefault()}
            onPointerOver={(event) => pointAt(event.target)}
            onPointerLeave={(event) => event.pointerType === "mouse" && pointAt(null)}
            onFocusOut={() => pointAt(null)}
            onFocusIn={({ currentTarget, target }) => {
              for (const cell of currentTarget.querySelectorAll<HTMLElement>('[tabindex="0"]')) cell.tabIndex = -1;
              (target as HTMLElement).tabIndex = 0;
              pointAt(target);
            }}
          >
            <Gradually items={rows} perFrame={Math.ceil(CELLS_PER_FRAME / n)} />
          </div>
          {pointed && !lifted && isAmong(queens, pointed) && <AttackLines n={n} queen={pointed} />}
          {squaresOf(hint).map((square) => (
            <Marker key={String(square)} class={hint?.place ? "hint" : "hint is-taken-back"} at={square} />
          ))}
          {isWon && queens.map((queen) => <Marker key={String(queen)} class="cheer" at={queen} />)}
          <HeldQueen input={input} n={n} />
        </BoardFrame>
      </div>
    </div>
  );
}

function squaresOf(hint?: Hint): readonly Square[] {
  return hint?.place ? [hint.place] : (hint?.remove ?? []);
}

/** It covers one square, and lets the pointer through. */
function Marker({ at, ...rest }: { at: Square; class: string; children?: ComponentChildren }): VNode {
  return (
    <div class={`marker ${rest.class}`} style={{ "--row": at[0], "--column": at[1] }}>
      {rest.children}
    </div>
  );
}

/** The queen that follows the pointer, with the lines that she would attack from the square under it. */
function HeldQueen({ input, n }: { input: EditorInput; n: number }): VNode | null {
  const at = input.held.value?.at;
  if (!at?.every((line) => line >= 0 && line < n)) return null;
  const [y, x] = at;
  return (
    <>
      <AttackLines n={n} queen={[Math.floor(y), Math.floor(x)]} />
      <Marker class="held" at={[y - 0.5, x - 0.5]}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d={QUEEN_PATH} />
        </svg>
      </Marker>
    </>
  );
}
