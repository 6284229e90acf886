// The panel beside a puzzle that is played. Nothing in it gives the solution away unasked.

import type { VNode } from "preact";
import type { AppModel } from "../app-model.js";
import { formatAddress } from "../address.js";
import { mayMoveOn } from "../job-slot.js";
import { m } from "../language.js";
import { Button, Group } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { Figure } from "../parts/figures.js";
import { JobStatus } from "../parts/job-status.js";
import type { BoardModel } from "./board-model.js";
import { MoreMenu } from "./file-controls.js";
import { isSolution, startOf, valuesOf } from "./puzzle-link.js";
import { HintButton, Remark, Verdict } from "./remark.js";

export function PlayPanel({ app, model, tools }: { app: AppModel; model: BoardModel; tools: VNode }): VNode {
  const { editor, answers, help } = model;
  const { position } = editor;
  const { n, queens } = position;
  const start = startOf(position);
  const isOver = isSolution(position);
  const isWon = isOver && !help.hasSeenSolution;
  const link = new URL(formatAddress({ view: "board", values: valuesOf(start) }), location.href).href;
  const newGame = { label: m.game_new(), onClick: () => mayMoveOn() && model.startGame() };
  return (
    <>
      <section class="answers stack" aria-label={m.answers()}>
        <div class={isWon ? "count-body win" : "count-body"} role="status">
          {isWon && <Verdict heading={m.game_solved()} note={m.game_praise({ n, count: String(help.hints) })} />}
          {isOver && !isWon && <Verdict heading={m.game_shown()} note={m.game_shown_note()} />}
          {!isOver && (
            <>
              <Figure value={queens.length} unit={m.queens_placed({ n })} />
              <Remark model={model} task={m.game_task()} />
            </>
          )}
        </div>
        <div class="disclosures actions">
          {isOver ? (
            <Button class="primary" {...newGame} />
          ) : (
            <HintButton model={model} isMain={!!answers.hint.result?.remove} />
          )}
          <MoreMenu {...{ app, model }} puzzle={start} isEdited>
            {!isOver && <Button {...newGame} />}
            {!isOver && <Button label={m.game_reveal()} onClick={() => model.finish()} />}
          </MoreMenu>
        </div>
        <JobStatus slot={answers.hint} label={m.hint()} />
        <JobStatus slot={answers.finishing} label={m.game_reveal()} />
      </section>
      {tools}
      <Group heading={m.game_share()}>
        <div class="offer share">
          <CopyButton text={link} label={m.copy_link()} what={m.game_link()} />
          <p class="muted small">{m.game_share_note()}</p>
        </div>
      </Group>
    </>
  );
}
