import type { VNode } from "preact";
import type { Numbered } from "../../board/index.js";
import { boardText } from "../../formats/format.js";
import { grid } from "../../formats/grid.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { CopyButton } from "../parts/copy-button.js";
import { SavePicture } from "../parts/save-picture.js";

export function SolutionCard({ board, number, canSave }: Numbered & { canSave: boolean }): VNode {
  return (
    <article class="card solution" style={{ "--n": board.length }}>
      <header>
        <h3>{m.solution_heading({ number: grouped(number) })}</h3>
        {canSave && <SavePicture board={board} name={`queens-${board.length}-solution-${number}`} />}
        <CopyButton text={boardText(grid, board, number)} what={m.copy_what_solution({ number: grouped(number) })} />
      </header>
      <BoardDrawing board={board} />
      {/* The drawing's label says the same, without 2n² marks to listen to. */}
      <div class="grid-text" aria-hidden="true">
        <pre>
          {board.map((column, row) => (
            <GridRow key={row} text={grid.row(column, row, board.length)} />
          ))}
        </pre>
      </div>
    </article>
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
