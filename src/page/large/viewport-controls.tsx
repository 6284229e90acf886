// The controls that choose which part of a board is in sight.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_EXACT_SIZE } from "../../board/index.js";
import { grouped, message, parseWholeNumber } from "../../text/index.js";
import { type Attempt, attempt } from "../attempt.js";
import { m, paragraph } from "../language.js";
import { Button } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import { isCrowded } from "./density.js";
import type { LargeDrawingProps } from "./large-drawing.js";
import { type Viewport, closeOn, whole, zoomedToQueens } from "./viewport.js";

export function ViewportControls({ n, columns, view, setView }: LargeDrawingProps): VNode {
  const [{ value: foundRow, problem }, setFound] = useState<Partial<Attempt<number>>>({});
  useLayoutEffect(() => setFound({}), [columns]);
  const goToRow = (text: string): void =>
    setFound(
      attempt(() => {
        const row = Number(parseWholeNumber(text, { name: message("the_row"), min: 0n, max: BigInt(n - 1) }));
        if (columns) setView(() => closeOn(n, row, columns[row]));
        return row;
      }),
    );
  const zoomButtons = (
    <ZoomButtons
      isWhole={view.span === n}
      zoom={(factor) => setView((old) => (factor && columns ? zoomedToQueens(old, columns, factor) : whole(n)))}
    />
  );
  // Such a board has files and ranks, and shows every queen at once.
  if (n <= MAX_EXACT_SIZE) return <div class="fields">{zoomButtons}</div>;
  return (
    <>
      <div class="fields">
        <input
          type="text"
          inputMode="numeric"
          size={10}
          aria-label={m.row_field()}
          placeholder={m.row_placeholder()}
          onInput={() => setFound({})}
          onChange={(event) => goToRow(event.currentTarget.value)}
        />
        {zoomButtons}
      </div>
      {problem && <Problem reason={problem} />}
      <p class="muted small" role="status">
        {paragraph(
          viewportSentence(view),
          isCrowded(n, view) && m.density_note(),
          foundRow !== undefined &&
            columns !== undefined &&
            m.row_found({ row: grouped(foundRow), column: grouped(columns[foundRow]) }),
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

/** A factor of 0 asks for the whole board. */
export function ZoomButtons({ isWhole, zoom }: { isWhole: boolean; zoom(factor: number): void }): VNode {
  return (
    <>
      <Button class="quiet" label={m.zoom_in()} onClick={() => zoom(2)} />
      <Button class="quiet" label={m.zoom_out()} aria-disabled={isWhole} onClick={() => zoom(0.5)} />
      <Button class="quiet" label={m.zoom_whole()} aria-disabled={isWhole} onClick={() => zoom(0)} />
    </>
  );
}
