// The board that is shown large, with its rows and columns numbered as the text and the sentences number them.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_EXACT_SIZE, clashesAmong } from "../../board/index.js";
import { type BoardVerdict, type Findings, boardSentence } from "../../features/check/index.js";
import { grouped } from "../../text/index.js";
import { LargeDrawing } from "../large/large-drawing.js";
import { type Viewport, closeOn, panned, whole, zoomed } from "../large/viewport.js";
import { ZoomButtons } from "../large/viewport-controls.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { BoardDrawing, MarkedBoard } from "../parts/board-drawing.js";
import { BoardFrame, type Coordinates } from "../parts/board-frame.js";
import type { CheckModel } from "./check-model.js";

const BLANK_SIZE = 8;

/** The board that the user chose; or else the first with a fault, or the first of all. */
export function ShownBoard({ model, findings, n }: { model: CheckModel; findings?: Findings; n?: number }): VNode {
  const boards = model.numbered.result ?? findings?.boards ?? [];
  const firstFault = boards.findIndex(({ status }) => status !== "valid");
  const index = model.chosen.value ?? Math.max(0, firstFault);
  const verdict = boards.at(index);
  const blankSize = n && n <= MAX_EXACT_SIZE ? n : BLANK_SIZE;
  return (
    <figure class="shown-board">
      {!verdict && (
        <BoardFrame n={blankSize}>
          <MarkedBoard n={blankSize} queens={[]} clashes={[]} />
        </BoardFrame>
      )}
      {verdict?.columns && <ZoomableBoard key={index} verdict={verdict} columns={verdict.columns} />}
      {verdict && <SmallDrawing verdict={verdict} />}
      <figcaption class="small">{verdict && <VerdictText verdict={verdict} />}</figcaption>
    </figure>
  );
}

/** Shows how a list of columns stands for a board, while there is nothing to check. */
export function SampleBoard(): VNode {
  return (
    <figure class="shown-board">
      <BoardFrame n={4} numberedFrom={[0, 0]}>
        <BoardDrawing board={[1, 3, 0, 2]} />
      </BoardFrame>
      <figcaption class="small">{m.check_sample_board()}</figcaption>
    </figure>
  );
}

/** The labels of a clash are marked, or that of the row which the verdict names. */
function coordinatesOf({ rowBase, base, clash, reason }: BoardVerdict): Coordinates {
  const row = reason?.params?.row;
  const named = row === undefined ? [] : [[Number(String(row).replaceAll(",", "")) - rowBase, -1] as const];
  return { numberedFrom: [rowBase, base], marked: clash?.queens ?? named };
}

/** Only the clash that the verdict describes is drawn. */
export function SmallDrawing({ verdict }: { verdict: BoardVerdict }): VNode | null {
  const { n, queens, clash } = verdict;
  const squares = queens?.map((square) => [Math.floor(square / n), square % n] as const);
  return squares ? (
    <BoardFrame n={n} {...coordinatesOf(verdict)}>
      <MarkedBoard n={n} queens={squares} clashes={clash ? [clash] : clashesAmong(squares, n)} />
    </BoardFrame>
  ) : null;
}

export function VerdictText({ verdict }: { verdict: BoardVerdict }): VNode {
  const [line, place] = [grouped(verdict.line), verdict.place];
  return (
    <>
      <b>{place ? m.check_line_place({ line, place }) : m.check_line({ line })}</b> {say(boardSentence(verdict))}
    </>
  );
}

function ZoomableBoard({ verdict, columns }: { verdict: BoardVerdict; columns: Uint32Array }): VNode {
  const { n, clash, rowBase } = verdict;
  const [view, setView] = useState(() => firstView(verdict));
  const queens = clash?.queens ?? [];
  const percent = (line: number, start: number): number => (100 * (line + 0.5 - start)) / view.span;
  const points = queens.map(([row, column]) => [percent(column, view.left), percent(row, view.top)]);
  return (
    <>
      <LargeDrawing {...{ n, columns, view, setView }} {...coordinatesOf(verdict)}>
        {clash && (
          <svg class="clash-overlay" viewBox="0 0 100 100" aria-hidden="true">
            <path d={`M${points.join("L")}`} />
            {points.map(([x, y], index) => (
              <circle key={index} cx={x} cy={y} r={Math.max(1.5, 70 / view.span)} />
            ))}
          </svg>
        )}
      </LargeDrawing>
      <div class="fields">
        <ZoomButtons
          isWhole={view.span === n}
          zoom={(factor) => setView((old) => (factor ? zoomed(old, n, factor) : whole(n)))}
        />
        {queens.map(([row, column], index) => (
          <Button
            key={index}
            class="quiet"
            label={m.check_go_to_row({ row: grouped(row + rowBase) })}
            onClick={() => setView(closeOn(n, row, column))}
          />
        ))}
      </div>
    </>
  );
}

/** Just wide enough for both queens of the clash. */
function firstView({ n, clash }: BoardVerdict): Viewport {
  if (!clash) return whole(n);
  const [[row, column], [otherRow, otherColumn]] = clash.queens;
  const distance = Math.max(Math.abs(row - otherRow), Math.abs(column - otherColumn));
  const span = Math.min(n, Math.max(closeOn(n, row, column).span, 1.25 * distance));
  return panned({ left: (column + otherColumn + 1) / 2, top: (row + otherRow + 1) / 2, span }, n, -0.5, -0.5);
}
