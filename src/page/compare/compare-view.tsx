import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ROUNDS } from "../../features/compare/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m, paragraph } from "../language.js";
import { Button } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
import { Notice, Problem } from "../parts/notice.js";
import { ProgressLine } from "../parts/progress-line.js";
import { CompareForm } from "./compare-form.js";
import { CompareModel } from "./compare-model.js";
import { CompareResults } from "./compare-results.js";
import { compareRequestOf } from "./request.js";
import "../styles/compare.css";

export function CompareView({ app, n }: { app: AppModel; n: number }): VNode {
  const { phase, progress, tabWasHidden } = app.modelOf(CompareModel).state.value;
  useLayoutEffect(() => app.findGpu(), [app]);
  useLayoutEffect(() => {
    const check = (): void => {
      if (document.hidden) app.modelOf(CompareModel).noteHidden();
    };
    check();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [app, phase]);

  const machine = { platform: navigator.userAgent, cores: app.runtime.cores, tabWasHidden: tabWasHidden ?? false };
  return (
    <>
      <section class="card compare stack" aria-labelledby="compare-heading">
        <h2 id="compare-heading">{m.compare_heading()}</h2>
        {phase === "running" ? <Running app={app} /> : <Start app={app} n={n} />}
        <div class="disclosures">
          <Disclosure label={m.compare_form()}>
            <CompareForm app={app} n={n} />
          </Disclosure>
        </div>
      </section>
      {tabWasHidden && <Notice role="alert" text={m.compare_was_hidden()} />}
      {progress && <CompareResults comparison={progress.comparison} machine={machine} />}
    </>
  );
}

function Running({ app }: { app: AppModel }): VNode {
  const { request, progress } = app.modelOf(CompareModel).state.value;
  const { from, to } = request!;
  const { n = from, round = 0 } = progress ?? {};
  return (
    <ProgressLine
      label={m.compare_running()}
      done={(n - from + round / ROUNDS) / (to - from + 1)}
      note={round === 0 ? m.compare_warming_up({ n }) : m.compare_round({ n, round, rounds: ROUNDS })}
      onCancel={() => app.modelOf(CompareModel).cancel()}
    />
  );
}

function Start({ app, n }: { app: AppModel; n: number }): VNode {
  const { phase, problem: failure } = app.modelOf(CompareModel).state.value;
  const request = attempt(() => compareRequestOf(n, app.router.address.value.values));
  const counting = app.count.state.value.phase === "counting";
  const start = (): void => {
    if (!request.value) return;
    if (counting) app.count.act("pause");
    app.modelOf(CompareModel).start({ ...request.value, withGpu: app.gpu.value !== undefined });
  };
  const problem = request.problem ?? failure;
  return (
    <div class="offer start">
      <Button
        class="primary"
        label={counting ? m.compare_pause_and_start() : m.compare_start()}
        aria-disabled={!request.value}
        onClick={start}
      />
      {problem ? (
        <Problem reason={problem} />
      ) : (
        <p class="muted small">{paragraph(phase === "cancelled" && m.compare_cancelled(), m.compare_devtools())}</p>
      )}
    </div>
  );
}
