// What the panels say of the position: a hint, a clash, the task, or that it is finished. It also has the Hint button.

import type { VNode } from "preact";
import { type Square, faultOf } from "../../board/index.js";
import { chessName, faultSentence } from "../../formats/squares.js";
import { language, m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import type { BoardModel } from "./board-model.js";

/** More queens than this are only marked on the board. */
const MAX_NAMED_QUEENS = 16;

export function Remark({ model: { editor, answers }, task }: { model: BoardModel; task: string }): VNode {
  const { position } = editor;
  const { n } = position;
  const { place, remove, mayBeFewer = false } = answers.hint.result ?? {};
  const fault = faultOf(position);
  if (place) return <p class="remark">{m.hint_next({ square: chessName(place, n) })}</p>;
  if (remove) return <p class="remark">{paragraph(takeBackSentence(remove, n), mayBeFewer && m.hint_unproven())}</p>;
  if (fault) return <p class="remark problem">{say(faultSentence(fault, n, { isBesideBoard: true }))}</p>;
  return <p class="remark muted">{task}</p>;
}

function takeBackSentence(queens: readonly Square[], n: number): string {
  const count = String(queens.length);
  if (queens.length > MAX_NAMED_QUEENS) return m.hint_take_back_marked({ count });
  const names = queens.toSorted((a, b) => a[1] - b[1]).map((queen) => chessName(queen, n));
  return m.hint_take_back({ count, squares: new Intl.ListFormat(language.value).format(names) });
}

export function Verdict({ heading, note }: { heading: string; note: string }): VNode {
  return (
    <>
      <p class="answer is-words">
        <strong>{heading}</strong>
      </p>
      <p class="remark">{note}</p>
    </>
  );
}

export function FinishedBoard(): VNode {
  return (
    <div role="status">
      <Verdict heading={m.board_finished()} note={m.board_finished_note()} />
    </div>
  );
}

/** After a hint that names queens, it takes them back. */
export function HintButton({ model, isMain = false }: { model: BoardModel; isMain?: boolean }): VNode {
  const remove = model.answers.hint.result?.remove;
  // The second half of a double tap on Hint must not take them back unseen.
  const onClick = ({ detail: taps }: MouseEvent): void => {
    if (!remove) model.askHint();
    else if (taps < 2) model.editor.mark(remove, undefined);
  };
  const label = remove ? m.hint_apply({ count: String(remove.length) }) : m.hint();
  return <Button class={isMain ? "primary" : undefined} label={label} onClick={onClick} />;
}
