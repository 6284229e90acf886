// Opens a file and says what it holds, and keeps the rare actions of Your board in a menu.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MAX_SEARCH_SIZE, type Puzzle } from "../../board/index.js";
import { type SolveResult, solve } from "../../features/solve/index.js";
import { puzzleJson } from "../../formats/puzzle/named.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { JobSlot, mayMoveOn } from "../job-slot.js";
import { m, paragraph } from "../language.js";
import { Button } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { Panel } from "../parts/disclosure.js";
import { OpenFile, saveText } from "../parts/files.js";
import { JobStatus } from "../parts/job-status.js";
import { Menu } from "../parts/menu.js";
import type { BoardModel, OpenedFile } from "./board-model.js";
import { type Position, isSolution, positionOf } from "./puzzle-link.js";
import { SaveSolution, type SolutionSource } from "./save-solution.js";

/** F. Nauck's puzzle of 1850: queens on b4 and d5. */
const NAUCK: Puzzle = {
  n: 8,
  queens: [
    [4, 1],
    [3, 3],
  ],
};

export function OpenPuzzle({ model }: { model: BoardModel }): VNode {
  return <OpenFile label={m.puzzle_open()} onFiles={([file]) => mayMoveOn() && model.openFile(file)} />;
}

interface OpeningStatusProps {
  readonly app: AppModel;
  readonly model: BoardModel;
  /** The position to judge. A large or a finished board gives its own verdict. */
  readonly position?: Position;
}

/** The progress or the failure of opening a file; and then its name and its verdict. */
export function OpeningStatus({ app, model, position }: OpeningStatusProps): VNode {
  const file = model.opening.state.value.phase === "idle" ? model.openedFile : undefined;
  return (
    <>
      <JobStatus slot={model.opening} label={m.puzzle_read()} />
      {file && <FileNotice {...{ app, file, position }} />}
    </>
  );
}

function FileNotice({ app, file, position }: Omit<OpeningStatusProps, "model"> & { file: OpenedFile }): VNode {
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => notice.current!.scrollIntoView({ block: "nearest" }), [file]);
  const solving = useMemo(() => new JobSlot<SolveResult>(), [position]);
  useLayoutEffect(() => {
    if (position && !isSolution(position)) solving.start(({ signal }) => solve(app.runtime, position, { signal }));
    return () => solving.clear();
  }, [solving]);
  const { name, boards } = file;
  const status = solving.result?.status;
  return (
    <p ref={notice} class="opened-file" role="status">
      <b translate={false}>{name}</b>{" "}
      {paragraph(
        boards === 1 ? m.opened() : boards < Infinity ? m.opened_list({ boards: grouped(boards) }) : m.opened_long(),
        status !== undefined && status !== "unknown" && m.opened_verdict({ status }),
      )}
    </p>
  );
}

interface MoreMenuProps {
  readonly app: AppModel;
  readonly model: BoardModel;
  /** What Save writes. It is absent while a large file is read. */
  readonly puzzle?: Position;
  readonly link?: string;
  readonly solution?: SolutionSource;
  /** Whether the board is the editor, which has keys to explain. */
  readonly isEdited?: boolean;
  /** The first items. */
  readonly children?: ComponentChildren;
}

export function MoreMenu({ app, model, puzzle, link, solution, isEdited, children }: MoreMenuProps): VNode {
  const [panel, setPanel] = useState<"solution" | "help">();
  const onClose = (): void => setPanel(undefined);
  const save = (): void => saveText(`queens-${puzzle!.n}-puzzle.json`, puzzleJson(puzzle!));
  return (
    <>
      <Menu>
        {children}
        {link && <CopyButton text={link} label={m.copy_link()} what={m.board_link()} />}
        <Button label={m.puzzle_save()} aria-disabled={!puzzle} onClick={save} />
        {solution && <Button label={m.solution_download()} onClick={() => setPanel("solution")} />}
        {puzzle?.game ? (
          <OpenPuzzle model={model} />
        ) : (
          <Button label={m.puzzle_nauck()} onClick={() => mayMoveOn() && model.open(positionOf(NAUCK))} />
        )}
        {isEdited && <Button label={m.editor_help()} onClick={() => setPanel("help")} />}
      </Menu>
      {panel === "solution" && puzzle && solution && (
        <Panel label={m.solution_download()} isHeaded onClose={onClose}>
          <SaveSolution runtime={app.runtime} {...{ puzzle, solution }} />
        </Panel>
      )}
      {panel === "help" && (
        <Panel label={m.editor_help()} isHeaded onClose={onClose}>
          <p>{m.editor_pointer()}</p>
          <p>{m.editor_keys()}</p>
          {!puzzle?.game && <p>{m.heat_help({ max: MAX_SEARCH_SIZE })}</p>}
        </Panel>
      )}
    </>
  );
}
