import type { VNode } from "preact";
import { counted, exactTime, grouped, noSolution, roughTime } from "../../formats/words.js";
import type { CountResult } from "../../jobs/count.js";
import type { AppModel } from "../app-model.js";
import { Problem } from "../parts/problem.js";
import { ProgressLine, withTimeLeft } from "../parts/progress-line.js";
import { read } from "../reading.js";
import type { CountModel } from "./count-model.js";
import { CountSettings } from "./count-settings.js";
import { countRequestOf } from "./requests.js";

export function CountCard({ app, n }: { app: AppModel; n: number }): VNode {
  const { problem } = read(() => countRequestOf(n, app.router.address.value.values));
  const state = app.count.state.value;
  return (
    <section class="card count" aria-label="Count">
      <div class="count-body">
        <div role="status">{state.phase === "counted" && <Answer result={state.result} />}</div>
        {problem ? <Problem sentence={problem} /> : <Pending model={app.count} n={n} />}
      </div>
      <CountSettings app={app} />
    </section>
  );
}

function Answer({ result: { n, count, engine, threads, seconds } }: { result: CountResult }): VNode {
  return (
    <>
      <p class="answer">
        <strong>{grouped(count)}</strong> {count === 1n ? "solution" : "solutions"}
      </p>
      <p class="muted">
        {count === 0n
          ? noSolution(n)
          : `Counted in ${exactTime(seconds * 1000)} by ${engine} on ${counted(threads, "thread")}.`}
      </p>
    </>
  );
}

function Pending({ model, n }: { model: CountModel; n: number }): VNode | null {
  const state = model.state.value;
  switch (state.phase) {
    case "counting":
      return (
        <>
          <p class="answer">Counting…</p>
          <ProgressLine label={`Counting n = ${n}`} {...withTimeLeft(state.progress)} onCancel={() => model.cancel()} />
        </>
      );
    case "offered":
      return (
        <div class="offer">
          <button type="button" class="primary" onClick={() => model.start()}>
            Count the solutions
          </button>
          <p class="muted">
            {state.wasCancelled && "The count was cancelled. "}Expect it to take {roughTime(state.seconds)}.
          </p>
        </div>
      );
    case "refused":
      return <Problem sentence={state.problem} />;
    case "failed":
      return (
        <div class="offer">
          <button type="button" onClick={() => model.start()}>
            Count again
          </button>
          <Problem sentence={state.problem} />
        </div>
      );
    default:
      return null;
  }
}
