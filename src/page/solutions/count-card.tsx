import type { VNode } from "preact";
import type { CountResult } from "../../features/count/index.js";
import { counted, exactTime, grouped, noSolution, roughTime } from "../../text/words.js";
import type { AppModel } from "../app-model.js";
import { m, paragraph, say } from "../language.js";
import { Problem } from "../parts/problem.js";
import { ProgressLine, withTimeLeft } from "../parts/progress-line.js";
import { read } from "../reading.js";
import { CheckpointBar } from "./checkpoint-bar.js";
import type { CountModel } from "./count-model.js";
import { CountSettings } from "./count-settings.js";
import { countRequestOf } from "./requests.js";

/** Cancelling more work than this asks first. */
const PRECIOUS_SECONDS = 60;

export function CountCard({ app, n }: { app: AppModel; n: number }): VNode {
  const { problem } = read(() => countRequestOf(n, app.router.address.value.values));
  const state = app.count.state.value;
  const isLong = "isLong" in state ? state.isLong === true : "done" in state && state.done > 0;
  return (
    <section class="card count" aria-label={m.count()}>
      <div class="count-body">
        <div role="status">{state.phase === "counted" && <Answer {...state} />}</div>
        {problem ? <Problem reason={problem} /> : <Pending model={app.count} n={n} />}
      </div>
      {isLong && app.count.checkpoints.problem.value && (
        <p class="notice small" role="status">
          {say(app.count.checkpoints.problem.value)}
        </p>
      )}
      {app.count.choice.note.value && (
        <p class="muted small" role="status">
          {say(app.count.choice.note.value)}
        </p>
      )}
      <CheckpointBar app={app} canExport={isLong} />
      <CountSettings app={app} />
    </section>
  );
}

function Answer({ result, wasSaved }: { result: CountResult; wasSaved: boolean }): VNode {
  const { n, count, engine, threads, seconds } = result;
  const how = { time: exactTime(seconds * 1000), engine, threads: say(counted(threads, "thread")) };
  const howSentence = wasSaved ? m.counted_and_saved(how) : m.counted_on_threads(how);
  return (
    <>
      <p class="answer">
        <strong>{grouped(count)}</strong> {m.count_unit({ count: String(count) })}
      </p>
      <p class="muted">{count === 0n ? say(noSolution(n)) : howSentence}</p>
    </>
  );
}

function Pending({ model, n }: { model: CountModel; n: number }): VNode | null {
  const state = model.state.value;
  const button = (label: string, onClick: () => void, kind?: string): VNode => (
    <button type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
  const discard = (intent: "cancel" | "restart") => (): void => {
    const seconds = model.checkpoint?.seconds ?? 0;
    if (seconds < PRECIOUS_SECONDS || confirm(m.count_discard({ time: say(roughTime(seconds)) }))) model.act(intent);
  };
  switch (state.phase) {
    case "counting":
      return (
        <>
          <div class="offer">
            <p class="answer">{m.counting()}</p>
            {state.isLong && button(m.pause(), () => model.act("pause"), "quiet")}
          </div>
          <ProgressLine label={m.counting_size({ n })} {...withTimeLeft(state.progress)} onCancel={discard("cancel")} />
        </>
      );
    case "elsewhere":
      return <p class="answer">{m.count_elsewhere({ percent: Math.floor(state.done * 100) })}</p>;
    case "counted":
      return state.wasSaved ? <div>{button(m.count_again(), discard("restart"), "quiet")}</div> : null;
    case "offered":
      return (
        <div class="offer">
          {button(state.done > 0 ? m.count_resume() : m.count_start(), () => model.act("count"), "primary")}
          <p class="muted">
            {paragraph(
              state.wasCancelled && m.count_cancelled(),
              state.done > 0 && m.count_done({ percent: Math.floor(state.done * 100) }),
              (state.isMeasured ? m.count_expect_measured : m.job_expect)({ time: say(roughTime(state.seconds)) }),
            )}
          </p>
          {state.done > 0 && button(m.count_restart(), discard("restart"), "quiet")}
        </div>
      );
    case "refused":
      return <Problem reason={state.problem} />;
    case "failed":
      return (
        <div class="offer">
          <button type="button" onClick={() => model.act("count")}>
            {m.count_again()}
          </button>
          <Problem reason={state.problem} />
        </div>
      );
    default:
      return null;
  }
}
