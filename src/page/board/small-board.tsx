import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_SEARCH_SIZE } from "../../board/size.js";
import type { AppModel } from "../app-model.js";
import { DownloadCard } from "../download/download-card.js";
import { useKeys } from "../parts/use-keys.js";
import { AnswersCard } from "./answers-card.js";
import type { BoardModel } from "./board-model.js";
import type { Mark } from "./editor-model.js";
import { Editor } from "./editor.js";
import { positionOf } from "./puzzle-link.js";

const TOOLS: Record<Mark, string> = { queens: "Queens", blocks: "Blocks" };

export function SmallBoard({ app, model }: { app: AppModel; model: BoardModel }): VNode {
  const { editor, answers } = model;
  const { past, now, future } = editor.history.value;
  const [tool, setTool] = useState<Mark>("queens");
  // A subscription drops the old answers before anything is drawn.
  useLayoutEffect(() => {
    const stop = editor.history.subscribe((history) => answers.show(history.now));
    return () => (stop(), answers.show());
  }, [editor, answers]);
  useKeys({
    "Control+z": () => editor.undo(),
    "Control+y": () => editor.redo(),
    "Control+Shift+z": () => editor.redo(),
  });
  const { isOpen, isRunning } = app.download;
  return (
    <>
      <div class="workbench">
        <section class="card" aria-label="Edit the board">
          <div class="fields">
            <div class="segments" role="group" aria-label="What a click places">
              {Object.entries(TOOLS).map(([name, label]) => (
                <button key={name} type="button" aria-pressed={name === tool} onClick={() => setTool(name as Mark)}>
                  {label}
                </button>
              ))}
            </div>
            <button type="button" class="quiet" aria-disabled={past.length === 0} onClick={() => editor.undo()}>
              Undo
            </button>
            <button type="button" class="quiet" aria-disabled={future.length === 0} onClick={() => editor.redo()}>
              Redo
            </button>
            <button type="button" class="quiet" onClick={() => editor.set(positionOf({ n: now.n }))}>
              Clear
            </button>
          </div>
          <Editor editor={editor} answers={answers} tool={tool} />
          <p id="editor-keys" class="muted small">
            Click or tap a square; a right click blocks it. On the keyboard, the arrows move, Q sets a queen, X blocks,
            and Delete clears.
          </p>
        </section>
        <AnswersCard app={app} model={model} />
      </div>
      {(isRunning || (isOpen.value && now.n <= MAX_SEARCH_SIZE)) && <DownloadCard app={app} puzzle={now} />}
    </>
  );
}
