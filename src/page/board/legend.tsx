// The key under the editor. It names only the marks that are on the board, and says how to begin.

import type { VNode } from "preact";
import { clashesAmong, closedSquares } from "../../board/index.js";
import { QUEEN_PATH } from "../../formats/picture.js";
import { m } from "../language.js";
import type { BoardModel } from "./board-model.js";
import type { Mark } from "./editor-model.js";
import { givenIn, isSolution } from "./puzzle-link.js";

export function Legend({ model: { editor, answers }, tool }: { model: BoardModel; tool: Mark }): VNode {
  const { position } = editor;
  const { n, queens } = position;
  const given = givenIn(position).length;
  const hint = answers.hint.result;
  const way = answers.completion.result;
  const isOpen = !isSolution(position);
  const isUntouched = queens.length === given && !hint && !way;
  return (
    <div class="board-legend">
      {isUntouched && tool === "queens" && <p>{m.editor_start()}</p>}
      <ul aria-label={m.legend()}>
        {isOpen && given > 0 && item("given", m.legend_given(), crown("queen"))}
        {isOpen && queens.length > 0 && item("attacked", m.legend_attacked())}
        {closedSquares(position).length > 0 && item("blocked", m.legend_blocked(), "×")}
        {clashesAmong(queens, n).length > 0 && item("clash", m.legend_clash(), crown("queen clashing"))}
        {hint?.remove && item("wrong", m.legend_wrong())}
        {(way || hint?.place) && item("ghost", m.legend_ghost(), crown("ghost"))}
        {!way && answers.heat.result && item("warm", m.legend_heat(), "3")}
      </ul>
    </div>
  );
}

function item(state: string, label: string, sample?: VNode | string): VNode {
  return (
    <li>
      <span class="swatch" aria-hidden="true">
        <span class={`is-${state}`}>{sample}</span>
      </span>
      {label}
    </li>
  );
}

function crown(kind: string): VNode {
  return (
    <svg viewBox="0 0 100 100">
      <path class={kind} d={QUEEN_PATH} />
    </svg>
  );
}
