// The panel beside a position that is explored: how many ways there are to finish it, and the tools to see them.

import type { VNode } from "preact";
import { MAX_SEARCH_SIZE, faultOf, isPlain } from "../../board/index.js";
import type { AppModel } from "../app-model.js";
import { CountControls, CountNotes } from "../count/count-controls.js";
import { MAX_AUTOMATIC_SIZE } from "../count/count-model.js";
import { DownloadDisclosure } from "../download/download-disclosure.js";
import { mayMoveOn } from "../job-slot.js";
import { m } from "../language.js";
import { HowMany } from "../large/how-many.js";
import { Button, Group, Switch } from "../parts/controls.js";
import { Figure } from "../parts/figures.js";
import { JobStatus } from "../parts/job-status.js";
import { isCounted } from "./answers-model.js";
import type { BoardModel } from "./board-model.js";
import { DiagonalsField } from "./diagonals-field.js";
import { MoreMenu, OpenPuzzle } from "./file-controls.js";
import { isSolution } from "./puzzle-link.js";
import { FinishedBoard, HintButton, Remark } from "./remark.js";
import { SolutionPager } from "./solution-pager.js";

interface PanelProps {
  readonly app: AppModel;
  readonly model: BoardModel;
}

export function ExplorePanel({
  app,
  model,
  tools,
  wantsHeat,
}: PanelProps & { tools: VNode; wantsHeat: boolean }): VNode {
  const { editor, answers } = model;
  const { position } = editor;
  const { n } = position;
  const solution = { name: `queens-${n}-solution`, find: (signal: AbortSignal) => answers.solution(signal) };
  return (
    <>
      <section class="answers stack" aria-label={m.answers()}>
        {isSolution(position) ? <Finished model={model} /> : <Unfinished {...{ app, model }} />}
      </section>
      {tools}
      {isCounted(position) && (
        <Group heading={m.ways_heading()}>
          <div class="fields">
            <SolutionPager answers={answers} position={position} />
            {answers.completion.state.value.phase === "idle" && (
              <Switch
                label={m.heat()}
                isOn={wantsHeat}
                onSwitch={(isOn) => (isOn || mayMoveOn()) && app.router.replace({ heat: isOn ? "on" : "off" })}
              />
            )}
          </div>
          <JobStatus slot={answers.completion} label={m.ways_find()} />
          <JobStatus slot={answers.heat} label={m.heat_make()} />
        </Group>
      )}
      <Group heading={m.files_heading()}>
        <div class="disclosures actions">
          <OpenPuzzle model={model} />
          <DownloadDisclosure
            label={m.ways_download()}
            app={app}
            puzzle={position}
            isListed={n <= MAX_SEARCH_SIZE}
            isOffered
          />
          <MoreMenu {...{ app, model, solution }} puzzle={position} link={app.router.linkTo()} isEdited />
        </div>
      </Group>
    </>
  );
}

function Finished({ model: { answers } }: { model: BoardModel }): VNode {
  return (
    <>
      <div class="count-body">
        <FinishedBoard />
      </div>
      <CountNotes model={answers.count} />
    </>
  );
}

function Unfinished({ app, model }: PanelProps): VNode {
  const { editor, answers } = model;
  const { position } = editor;
  const { n } = position;
  const { total, state } = answers.count;
  const isOffered = state.value.phase === "offered";
  const hasFault = faultOf(position) !== undefined;
  const isStuck = hasFault || total === 0n || answers.hint.result?.remove !== undefined;
  // A count that waits for its button, or has none, leaves the cores free for an estimate.
  const isEstimated = !hasFault && (n > MAX_SEARCH_SIZE || (n > MAX_AUTOMATIC_SIZE && isOffered));
  // An estimate needs the room of the task.
  const task = isEstimated ? "" : m.task({ n });
  const ways = hasFault ? 0n : total;
  return (
    <>
      <div class="count-body">
        {isEstimated && <HowMany app={app} puzzle={position} noun={isPlain(position) ? "solution" : "completion"} />}
        <div role="status">
          {ways !== undefined && <Figure value={ways} unit={m.ways_unit({ count: String(ways) })} />}
        </div>
        {!hasFault && <CountControls model={answers.count} label={m.ways_count()} />}
        <div role="status">
          <Remark model={model} task={total === 0n ? m.board_stuck() : task} />
        </div>
      </div>
      <CountNotes model={answers.count} />
      <DiagonalsField position={position} onApply={(count) => editor.applyDiagonals(count)} />
      <div class="fields">
        <Button
          class={isStuck ? undefined : "primary"}
          label={m.finish_board()}
          aria-disabled={isStuck}
          onClick={() => mayMoveOn() && model.finish()}
        />
        <HintButton model={model} isMain={isStuck} />
      </div>
      <JobStatus slot={answers.hint} label={m.hint()} />
      <JobStatus slot={answers.finishing} label={m.finish_board()} />
    </>
  );
}
