// Your board: a puzzle to play or a position to explore. It is an editor up to n = 64, and a drawing above that.

import type { VNode } from "preact";
import { MAX_EXACT_SIZE } from "../../board/index.js";
import type { AppModel } from "../app-model.js";
import { mayMoveOn } from "../job-slot.js";
import { m } from "../language.js";
import { Segments } from "../parts/controls.js";
import { useDroppedFiles } from "../parts/files.js";
import { BoardModel } from "./board-model.js";
import { LargeBoard } from "./large-board.js";
import { SmallBoard } from "./small-board.js";
import "../styles/board.css";

type Mode = "play" | "explore";

export function BoardView({ app, n }: { app: AppModel; n: number }): VNode {
  const model = app.modelOf(BoardModel);
  useDroppedFiles(([file]) => mayMoveOn() && model.openFile(file));
  const isSmall = n <= MAX_EXACT_SIZE;
  const mode = isSmall && model.editor.position.game ? "play" : "explore";
  const modes = (
    <Segments<Mode>
      label={m.mode()}
      options={{ play: m.mode_play(), explore: m.mode_explore() }}
      value={mode}
      onChoose={(chosen) => chosen !== mode && mayMoveOn() && model[chosen](n)}
    />
  );
  return (
    <>
      <h2 class="visually-hidden">{m.view_name({ view: "board" })}</h2>
      {isSmall ? <SmallBoard {...{ app, model, modes }} /> : <LargeBoard {...{ app, model, modes, n }} />}
    </>
  );
}
