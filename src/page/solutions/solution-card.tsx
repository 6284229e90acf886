import type { VNode } from "preact";
import type { Numbered } from "../../board/board.js";
import { boardText } from "../../formats/format.js";
import { grid, gridRows } from "../../formats/grid.js";
import { grouped } from "../../formats/words.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { CopyButton } from "../parts/copy-button.js";
import { SavePicture } from "../parts/save-picture.js";

export function SolutionCard({ board, number, canSave }: Numbered & { canSave: boolean }): VNode {
  const rows = gridRows(board);
  return (
    <article class="card solution" style={{ "--n": board.length }}>
      <header>
        <h3>Solution {grouped(number)}</h3>
        {canSave && <SavePicture board={board} name={`queens-${board.length}-solution-${number}`} />}
        <CopyButton text={boardText(grid, board, number)} what={`solution ${grouped(number)}`} />
      </header>
      <BoardDrawing board={board} />
      {/* The drawing's label says the same, without 2n² marks to listen to. */}
      <div class="grid-text" aria-hidden="true">
        <pre>{rows.split(/(@)/).map((part, index) => (part === "@" ? <b key={index}>@</b> : part))}</pre>
      </div>
    </article>
  );
}
