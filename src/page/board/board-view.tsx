import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_EXACT_SIZE, isPlain } from "../../board/index.js";
import { puzzleJson } from "../../formats/puzzle/named.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { JobStatus } from "../parts/job-status.js";
import { Problem } from "../parts/notice.js";
import { OpenFile } from "../parts/open-file.js";
import { saveText } from "../parts/save-file.js";
import { BoardModel, NAUCK } from "./board-model.js";
import { LargeBoard } from "./large-board.js";
import { SmallBoard } from "./small-board.js";
import "../styles/board.css";

export function BoardView({ app, n }: { app: AppModel; n: number }): VNode {
  const model = app.modelOf(BoardModel);
  const opened = model.largePuzzle.value;
  const large = useMemo(() => (opened?.n === n ? opened : { n }), [opened, n]);
  const isEditable = n <= MAX_EXACT_SIZE;
  const save = (): void => saveText(`queens-${n}-puzzle.json`, puzzleJson(isEditable ? model.editor.position : large));
  return (
    <>
      <h2 class="visually-hidden">{m.view_name({ view: "board" })}</h2>
      <div class="fields file-bar">
        <OpenFile label={m.puzzle_open()} onFile={(file) => model.openFile(file)} />
        <Button label={m.save()} onClick={save} />
        <Button label={m.puzzle_nauck()} onClick={() => model.open(NAUCK)} />
        {(isEditable || isPlain(large)) && (
          <CopyButton text={app.router.linkTo()} label={m.copy_link()} what={m.copy_what_board()} />
        )}
      </div>
      <JobStatus slot={model.opening} label={m.puzzle_read()} />
      {isEditable && model.linkProblem.value && <Problem reason={model.linkProblem.value} />}
      {isEditable ? <SmallBoard app={app} model={model} /> : <LargeBoard app={app} puzzle={large} />}
    </>
  );
}
