import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_SEARCH_SIZE } from "../../board/index.js";
import type { AppModel } from "../app-model.js";
import { DownloadCard } from "../download/download-card.js";
import { m } from "../language.js";
import { Button, Segments } from "../parts/controls.js";
import { useKeys } from "../parts/use-keys.js";
import { AnswersCard } from "./answers-card.js";
import type { BoardModel } from "./board-model.js";
import type { Mark } from "./editor-model.js";
import { Editor } from "./editor.js";
import { positionOf } from "./puzzle-link.js";

export function SmallBoard({ app, model }: { app: AppModel; model: BoardModel }): VNode {
  const { editor, answers } = model;
  const { past, now, future } = editor.history.value;
  const [tool, setTool] = useState<Mark>("queens");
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
  });
  const tools = { queens: m.queens(), blocks: m.editor_blocks() };
  const { isOpen, isRunning } = app.download;
  return (
    <>
      <div class="workbench stack">
        <section class="card stack" aria-label={m.editor()}>
          <div class="fields">
            <Segments<Mark> label={m.editor_tool()} options={tools} value={tool} onChoose={setTool} />
            <Button class="quiet" label={m.undo()} aria-disabled={past.length === 0} onClick={() => editor.undo()} />
            <Button class="quiet" label={m.redo()} aria-disabled={future.length === 0} onClick={() => editor.redo()} />
            <Button class="quiet" label={m.clear()} onClick={() => editor.set(positionOf({ n: now.n }))} />
          </div>
          <Editor editor={editor} answers={answers} tool={tool} />
          <p id="editor-keys" class="muted small">
            {m.editor_keys()}
          </p>
        </section>
        <AnswersCard app={app} model={model} />
      </div>
      {(isRunning || (isOpen.value && now.n <= MAX_SEARCH_SIZE)) && <DownloadCard app={app} puzzle={now} />}
    </>
  );
}
