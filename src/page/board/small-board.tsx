// Your board up to n = 64: the editor, and beside it the panel for playing or for exploring.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_SEARCH_SIZE } from "../../board/index.js";
import type { AppModel } from "../app-model.js";
import { MAX_AUTOMATIC_SIZE } from "../count/count-model.js";
import { m, paragraph } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, Group, Segments } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import { useKeys } from "../parts/use-keys.js";
import type { BoardModel } from "./board-model.js";
import type { EditorModel, Mark } from "./editor-model.js";
import { Editor } from "./editor.js";
import { ExplorePanel } from "./explore-panel.js";
import { OpeningStatus } from "./file-controls.js";
import { Legend } from "./legend.js";
import { PlayPanel } from "./play-panel.js";
import { type Zoom, useZoom } from "./zoom.js";

/** Up to this size the squares are large enough for a finger, so only the keys zoom. */
const MAX_UNZOOMED_SIZE = 8;

export function SmallBoard({ app, model, modes }: { app: AppModel; model: BoardModel; modes: VNode }): VNode {
  const { editor, answers } = model;
  const { position } = editor;
  const { n, game } = position;
  const [tool, setTool] = useState<Mark>("queens");
  useLayoutEffect(() => setTool("queens"), [game?.seed]);
  const zoom = useZoom(n);
  const wantsHeat = app.router.address.value.values.heat === "on" && n <= MAX_SEARCH_SIZE;
  useLayoutEffect(() => answers.setHeat(wantsHeat), [answers, wantsHeat]);
  // Answers follow the position by a subscription, so that the old ones are gone before the next drawing.
  useLayoutEffect(() => {
    const stop = editor.history.subscribe((history) => answers.show(history.now));
    return () => {
      stop();
      answers.show();
    };
  }, [editor, answers]);
  useKeys({
    "Control+z": () => editor.undo(),
    "Control+y": () => editor.redo(),
    "Control+Shift+z": () => editor.redo(),
    "+": () => zoom.setScale(2 * zoom.scale),
    "=": () => zoom.setScale(2 * zoom.scale),
    "-": () => zoom.setScale(zoom.scale / 2),
  });
  const board = (
    <>
      <Editor {...{ model, tool, zoom }} />
      <Legend {...{ model, tool }} />
    </>
  );
  const tools = <Tools {...{ editor, tool, setTool, zoom }} />;
  return (
    <BoardLayout class={`workbench has-legend${n > MAX_AUTOMATIC_SIZE ? " is-large" : ""}`} lead={modes} board={board}>
      {model.linkProblem.value && <Problem reason={model.linkProblem.value} />}
      <OpeningStatus {...{ app, model, position }} />
      {game ? <PlayPanel {...{ app, model, tools }} /> : <ExplorePanel {...{ app, model, tools, wantsHeat }} />}
    </BoardLayout>
  );
}

interface ToolsProps {
  readonly editor: EditorModel;
  readonly tool: Mark;
  readonly zoom: Zoom;
  setTool(tool: Mark): void;
}

function Tools({ editor, tool, setTool, zoom: { n, scale, maxScale, setScale } }: ToolsProps): VNode {
  const { past, now, future } = editor.history.value;
  const options = { queens: m.editor_queens(), blocks: m.editor_blocks() };
  return (
    <Group heading={now.game ? m.editor_moves() : m.editor()}>
      <div class="fields edit-tools">
        <Segments<Mark> label={m.editor_tool()} options={options} value={tool} onChoose={setTool} />
        <Button label={m.undo()} aria-disabled={past.length === 0} onClick={() => editor.undo()} />
        <Button label={m.redo()} aria-disabled={future.length === 0} onClick={() => editor.redo()} />
        <Button label={m.editor_clear()} onClick={() => editor.clear()} />
      </div>
      <div class="offer edit-tools">
        <p class="muted small">{paragraph(m.editor_how({ tool }), scale > 1 && m.editor_pan({ tool }))}</p>
        {scale > 1 && <Button label={m.zoom_out()} onClick={() => setScale(scale / 2)} />}
        {(n > MAX_UNZOOMED_SIZE || scale > 1) && (
          <Button label={m.zoom_in()} aria-disabled={scale === maxScale} onClick={() => setScale(2 * scale)} />
        )}
      </div>
    </Group>
  );
}
