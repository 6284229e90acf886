import type { VNode } from "preact";
import type { CountResult } from "../../features/count/index.js";
import { say } from "../../text/message.js";
import { counted, exactTime, grouped, noSolution, roughTime } from "../../text/words.js";
import type { AppModel } from "../app-model.js";
import { translate } from "../language/language.js";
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
    <section class="card count" aria-label="Count">
      <div class="count-body">
        <div role="status">{state.phase === "counted" && <Answer {...state} />}</div>
        {problem ? <Problem sentence={problem} /> : <Pending model={app.count} n={n} />}
      </div>
      {isLong && app.count.checkpoints.problem.value && (
        <p class="notice small" role="status">
          {app.count.checkpoints.problem.value}
        </p>
      )}
      {app.count.choice.note.value && (
        <p class="muted small" role="status">
          {app.count.choice.note.value}
        </p>
      )}
      <CheckpointBar app={app} canExport={isLong} />
      <CountSettings app={app} />
    </section>
  );
}

function Answer({
  result: { n, count, engine, threads, seconds },
  wasSaved,
}: {
  result: CountResult;
  wasSaved: boolean;
}): VNode {
  return (
    <>
      <p class="answer">
        <strong>{grouped(count)}</strong> {count === 1n ? "solution" : "solutions"}
      </p>
      <p class="muted">
        {count === 0n
          ? say(noSolution(n))
          : `Counted in ${exactTime(seconds * 1000)} by ${engine}${wasSaved ? ", and saved" : ` on ${say(counted(threads, "thread"))}`}.`}
      </p>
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
    if (seconds < PRECIOUS_SECONDS || confirm(translate(`This discards ${say(roughTime(seconds))} of counting.`)))
      model.act(intent);
  };
  switch (state.phase) {
    case "counting":
      return (
        <>
          <div class="offer">
            <p class="answer">Counting…</p>
            {state.isLong && button("Pause", () => model.act("pause"), "quiet")}
          </div>
          <ProgressLine label={`Counting n = ${n}`} {...withTimeLeft(state.progress)} onCancel={discard("cancel")} />
        </>
      );
    case "elsewhere":
      return <p class="answer">Another tab is counting this: {Math.floor(state.done * 100)}% done.</p>;
    case "counted":
      return state.wasSaved ? <div>{button("Count again", discard("restart"), "quiet")}</div> : null;
    case "offered":
      return (
        <div class="offer">
          {button(state.done > 0 ? "Go on" : "Count the solutions", () => model.act("count"), "primary")}
          <p class="muted">
            {state.wasCancelled && "The count was cancelled. "}
            {state.done > 0 && `${Math.floor(state.done * 100)}% is done. `}
            Expect it to take {say(roughTime(state.seconds))}
            {state.isMeasured && ", by a sample on this machine"}.
          </p>
          {state.done > 0 && button("Start over", discard("restart"), "quiet")}
        </div>
      );
    case "refused":
      return <Problem sentence={state.problem} />;
    case "failed":
      return (
        <div class="offer">
          <button type="button" onClick={() => model.act("count")}>
            Count again
          </button>
          <Problem sentence={state.problem} />
        </div>
      );
    default:
      return null;
  }
}
