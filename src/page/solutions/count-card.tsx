import type { VNode } from "preact";
import { isFinished } from "../../features/count/checkpoint/index.js";
import { sourceName } from "../../features/count/index.js";
import { counted, exactTime, message, noSolution, roughTime } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Figure } from "../parts/figure.js";
import { Notice, Problem } from "../parts/notice.js";
import { ProgressLine, withTimeLeft } from "../parts/progress-line.js";
import type { CountModel } from "./count-model.js";
import { type Answer, isSaved } from "./count-state.js";
import { countRequestOf } from "./requests.js";

/** Discarding at least this much counting asks first. */
const CONFIRM_SECONDS = 60;
/** A browser's clock has coarse ticks, and may measure nothing at all. */
const MIN_SHOWN_MS = 0.1;

export function CountCard({ app, n }: { app: AppModel; n: number }): VNode {
  const { problem } = attempt(() => countRequestOf(n, app.router.address.value.values));
  const state = app.count.state.value;
  const storageProblem = app.count.checkpoints.problem.value;
  const gpuNote = app.count.choice.note.value;
  return (
    <section class="count" aria-label={m.count()}>
      <div class="count-body">
        <div role="status">{state.phase === "counted" && <Total {...state} />}</div>
        {/* Keyed, so that a focused Pause never turns into Start over. */}
        {problem ? <Problem reason={problem} /> : <Pending key={state.phase} model={app.count} n={n} />}
      </div>
      {isSaved(state) && storageProblem && <Notice class="notice small" text={say(storageProblem)} />}
      {gpuNote && <Notice class="muted small" text={say(gpuNote)} />}
    </section>
  );
}

function Total({ result, wasSaved }: Answer): VNode {
  const { n, count, engine, threads, ownSeconds, agreesWith } = result;
  const how = {
    time: exactTime(Math.max(MIN_SHOWN_MS, ownSeconds * 1000)),
    engine,
    threads: say(counted(threads, "thread")),
  };
  const howSentence = wasSaved ? m.counted_and_saved(how) : m.counted_on_threads(how);
  return (
    <>
      <Figure value={count} unit={m.count_unit({ count: String(count) })} />
      <p class="muted small">
        {paragraph(
          count === 0n ? say(noSolution(n)) : howSentence,
          agreesWith !== undefined && say(message("total_agrees", { source: sourceName(agreesWith) })),
        )}
      </p>
    </>
  );
}

function Pending({ model, n }: { model: CountModel; n: number }): VNode | null {
  const state = model.state.value;

  const discard = (intent: "cancel" | "restart") => (): void => {
    const seconds = model.checkpoint?.seconds ?? 0;
    if (seconds < CONFIRM_SECONDS || confirm(m.count_discard({ time: say(roughTime(seconds)) }))) model.act(intent);
  };
  const restart = (label: string): VNode => <Button class="quiet" label={label} onClick={discard("restart")} />;
  const start = (): void => model.act("count");
  switch (state.phase) {
    case "counting":
      return (
        <>
          <div class="offer">
            <p class="answer">{m.counting()}</p>
            {state.isLong && <Button class="quiet" label={m.pause()} onClick={() => model.act("pause")} />}
          </div>
          <ProgressLine label={m.counting_size({ n })} {...withTimeLeft(state.progress)} onCancel={discard("cancel")} />
        </>
      );
    case "elsewhere":
      return <p class="answer">{m.count_elsewhere({ percent: Math.floor(state.done * 100) })}</p>;
    case "counted":
      return state.wasSaved ? <div>{restart(m.count_again())}</div> : null;
    case "offered":
      return (
        <div class="offer">
          <Button class="primary" label={state.done > 0 ? m.count_resume() : m.count_start()} onClick={start} />
          <p class="muted small">
            {paragraph(
              state.wasCancelled && m.count_cancelled(),
              state.done > 0 && m.count_done({ percent: Math.floor(state.done * 100) }),
              (state.isMeasured ? m.count_expect_measured : m.job_expect)({ time: say(roughTime(state.seconds)) }),
            )}
          </p>
          {state.done > 0 && restart(m.count_restart())}
        </div>
      );
    case "refused":
      return <Problem reason={state.problem} />;
    case "failed":
      return (
        <div class="offer">
          {/* A finished checkpoint has failed the checks of its total, and would again. */}
          <Button
            label={m.count_again()}
            onClick={model.checkpoint && isFinished(model.checkpoint) ? discard("restart") : start}
          />
          <Problem reason={state.problem} />
        </div>
      );
    default:
      return null;
  }
}
