// Shows the puzzle, and one solution, as a drawing and as text.

import type { VNode } from "preact";
import type { Board, Numbered } from "../../board/index.js";
import { boardText, grid } from "../../formats/format.js";
import { chessName } from "../../formats/squares.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { AttackLines, BoardFrame } from "../parts/board-frame.js";
import { whole } from "../parts/board-labels.js";
import { CopyButton } from "../parts/copy-button.js";
import { usePointedQueen } from "../parts/pointed-queen.js";

/** The puzzle, in one sentence. */
export function Task({ n }: { n: number }): VNode {
  return <p class="task">{m.task({ n: grouped(n) })}</p>;
}

const ROW_MOVES: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

/** The one solution that is shown large. A queen shows her lines under the pointer, or when ↑ and ↓ reach her. */
export function SolutionBoard({ board, number }: Numbered): VNode {
  const n = board.length;
  const { queen, pointAtRow, handlers } = usePointedQueen(board, whole(n));
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = ROW_MOVES[event.key];
    if (move === undefined) return;
    event.preventDefault();
    pointAtRow(queen ? (queen[0] + move + n) % n : 0);
  };
  return (
    <article aria-label={m.solution_heading({ number: grouped(number) })}>
      <BoardFrame n={n}>
        <div
          class={queen ? "pointable is-pointed" : "pointable"}
          role="group"
          tabIndex={0}
          aria-label={m.attacks_keys()}
          onKeyDown={onKeyDown}
          onBlur={() => pointAtRow(undefined)}
          {...handlers}
        >
          <BoardDrawing board={board} />
        </div>
        {queen && <AttackLines n={n} queen={queen} />}
      </BoardFrame>
      <p class="board-caption muted small" aria-live="polite">
        {queen ? m.attacks_shown({ square: chessName(queen, n) }) : m.attacks_offer()}
      </p>
    </article>
  );
}

/** One solution of a page, with its text. */
export function SolutionCard({ board, number }: Numbered): VNode {
  return (
    <article class="card solution" aria-label={m.solution_heading({ number: grouped(number) })}>
      <header>
        <h2>{m.solution_heading({ number: grouped(number) })}</h2>
        <CopySolution board={board} number={number} />
      </header>
      <BoardDrawing board={board} />
      <GridText board={board} />
    </article>
  );
}

export function CopySolution({ board, number, label }: Numbered & { label?: string }): VNode {
  return (
    <CopyButton
      text={boardText(grid, board, number)}
      label={label}
      what={m.copy_what_solution({ number: grouped(number) })}
    />
  );
}

/** It is hidden from a screen reader: the drawing's label says the same, without 2n² marks to listen to. */
export function GridText({ board }: { board: Board }): VNode {
  return (
    <div class="grid-text" aria-hidden="true" style={{ "--n": board.length }}>
      <pre>
        {board.map((column, row) => (
          <GridRow key={row} text={grid.row(column, row, board.length)} />
        ))}
      </pre>
    </div>
  );
}

function GridRow({ text }: { text: string }): VNode {
  const [before, after] = text.split("@");
  return (
    <span>
      {before}
      <b>@</b>
      {after}
    </span>
  );
}
