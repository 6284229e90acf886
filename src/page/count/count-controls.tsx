// What Solutions and Your board show of a count besides its total: its offer, its progress, and what happened to it.

import type { VNode } from "preact";
import { checkpointText, isFinished } from "../../features/count/checkpoint/index.js";
import { type Message, message, roughTime } from "../../text/index.js";
import { PROGRESS_DELAY_MS } from "../job-slot.js";
import { m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { saveText } from "../parts/files.js";
import { ProgressLine, percentOf, withTimeLeft } from "../parts/job-status.js";
import { Notice, Problem } from "../parts/notice.js";
import type { CountModel } from "./count-model.js";
import { isSaved } from "./count-state.js";

interface ControlsProps {
  readonly model: CountModel;
  /** The button that starts the count. */
  readonly label: string;
}

export function CountControls(props: ControlsProps): VNode {
  // Keyed, so that a focused Pause never turns into Start over.
  return <Controls key={props.model.state.value.phase} {...props} />;
}

function Controls({ model, label }: ControlsProps): VNode | null {
  const state = model.state.value;
  const start = (): void => model.act("count");
  switch (state.phase) {
    case "counting":
      return (
        <>
          <p class="answer">{m.counting()}</p>
          {(state.isLong || 1000 * (state.progress?.seconds ?? 0) >= PROGRESS_DELAY_MS) && (
            <ProgressLine
              label={m.counting_size({ n: model.n! })}
              {...withTimeLeft(state.progress)}
              cancelLabel={state.isLong ? m.pause() : m.cancel()}
              onCancel={() => model.act("pause")}
            />
          )}
          {state.isLong && !model.cannotSave && <p class="muted small">{m.count_is_saved()}</p>}
        </>
      );
    case "elsewhere":
      return <p class="answer">{m.count_elsewhere({ percent: percentOf(state.done) })}</p>;
    case "counted":
      return state.wasSaved ? (
        <div>
          <Restart model={model} label={m.count_again()} />
        </div>
      ) : null;
    case "offered":
      return (
        <div class="offer">
          <Button label={state.done > 0 ? m.count_resume() : label} onClick={start} />
          <p class="muted small">
            {paragraph(
              state.wasCancelled && m.count_cancelled(),
              state.done > 0 && m.count_done({ percent: percentOf(state.done) }),
              (state.isMeasured ? m.count_expect_measured : m.job_expect)({ time: say(roughTime(state.seconds)) }),
            )}
          </p>
          {state.done > 0 && <Restart model={model} label={m.count_restart()} />}
        </div>
      );
    case "refused":
      return <Problem reason={state.problem} />;
    case "failed":
      return (
        <div class="offer">
          <Retry model={model} problem={state.problem} />
          <Problem reason={state.problem} />
        </div>
      );
    default:
      return null;
  }
}

/** The way on from a count that has failed. */
function Retry({ model, problem }: { model: CountModel; problem: Message }): VNode {
  const { checkpoint } = model;
  if (problem.key === "wasm_needed_for_speed") {
    const label = m.count_with_engine({ engine: say(problem.params!.engine) });
    return <Button label={label} onClick={() => model.countSlowly()} />;
  }
  // A finished checkpoint has failed the checks of its total, and would again.
  if (checkpoint && isFinished(checkpoint)) return <Restart model={model} label={m.count_again()} />;
  return (
    <Button label={checkpoint?.done.length ? m.count_resume() : m.count_again()} onClick={() => model.act("count")} />
  );
}

/** The one control that discards a count. It always asks, and it ignores the second half of a double tap on Pause. */
function Restart({ model, label }: ControlsProps): VNode {
  const restart = ({ detail: taps }: MouseEvent): void => {
    const time = say(roughTime(model.checkpoint?.seconds ?? 0));
    if (taps < 2 && confirm(m.count_discard({ time }))) model.act("restart");
  };
  return <Button class="quiet" label={label} onClick={restart} />;
}

export function CountNotes({ model }: { model: CountModel }): VNode {
  const state = model.state.value;
  const { unusableRecord: problem } = model;
  const stillSeconds = model.stillSeconds.value;
  return (
    <>
      {isSaved(state) && model.cannotSave && (
        <div class="notice offer small" role="status">
          <p>{say(message("count_not_saved"))}</p>
          <ExportCount model={model} />
        </div>
      )}
      {problem && <Notice class="notice small" text={say(message("count_beside_saved", { problem }))} />}
      {stillSeconds > 0 && (
        <Notice class="notice small" text={m.count_stood_still({ time: say(roughTime(stillSeconds)) })} />
      )}
      <EarlierCounts model={model} />
      {model.gpuNote.value && <Notice class="muted small" text={say(model.gpuNote.value)} />}
    </>
  );
}

/** Says in another view that a count has stopped. */
export function StoppedCount({ model }: { model: CountModel }): VNode {
  const state = model.state.value;
  const isLongFailure = state.phase === "failed" && model.checkpoint !== undefined;
  return isLongFailure ? (
    <div class="notice offer small" role="alert">
      <p>{paragraph(m.count_stopped({ n: model.n! }), say(state.problem))}</p>
      <a href={model.link}>{m.count_return()}</a>
    </div>
  ) : (
    <EarlierCounts model={model} />
  );
}

function EarlierCounts({ model }: { model: CountModel }): VNode {
  return (
    <>
      {model.earlierCounts.map(({ key, n, done, link }) => (
        <div key={key} class="notice offer small" role="status">
          <p>
            {m.count_set_aside({ n, percent: percentOf(done) })} <a href={link}>{m.count_return()}</a>
          </p>
          <Button class="quiet" label={m.hide()} onClick={() => model.setAside.remove(key)} />
        </div>
      ))}
    </>
  );
}

export function ExportCount({ model }: { model: CountModel }): VNode {
  const save = (): void => {
    const { checkpoint } = model;
    if (checkpoint) saveText(`queens-${checkpoint.job.n}.checkpoint.json`, checkpointText(checkpoint));
  };
  return <Button label={m.checkpoint_export()} onClick={save} />;
}
