// The Compare view. Before a run it shows the plan and the two programs, and afterwards the answer and its figures.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  type CompareRequest,
  type Comparison,
  MAX_ROUNDS,
  ROUNDS,
  answersOf,
  busySentence,
  expectedRunSeconds,
  remarksOf,
  shareDone,
} from "../../features/compare/index.js";
import { roughTime } from "../../text/index.js";
import { formatAddress } from "../address.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
import { ProgressLine } from "../parts/job-status.js";
import { Notice, Problem } from "../parts/notice.js";
import { CodePair } from "./code-pairs.js";
import { CompareForm } from "./compare-form.js";
import { CompareModel } from "./compare-model.js";
import { CompareResults } from "./compare-results.js";
import { Plan, Shortfall } from "./plan.js";
import { compareRequestOf, entrantsFor, valuesOf } from "./request.js";
import "../styles/compare.css";

export function CompareView({ app }: { app: AppModel }): VNode {
  const model = app.modelOf(CompareModel);
  const { phase, request, progress, tabWasHidden = false } = model.state.value;
  useLayoutEffect(() => {
    const check = (): void => {
      if (document.hidden) model.noteHidden();
    };
    check();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [model, phase]);

  // No result is drawn during a run, because drawing takes processor time from the programs that are timed.
  const shown = !model.isActive && progress?.comparison.results.length ? progress.comparison : undefined;
  const planned = model.isActive ? request : attempt(() => compareRequestOf(app)).value;
  // A run that timed nothing is explained only until another size is chosen.
  const isAfterRun = phase === "finished" && (shown !== undefined || request!.to === planned?.to);
  const machine = { platform: navigator.userAgent, cores: app.runtime.cores, tabWasHidden };
  return (
    <>
      <section class={shown ? "card compare has-answer" : "card compare"} aria-labelledby="compare-heading">
        <div class="question">
          <h2 id="compare-heading">{m.compare_heading()}</h2>
          {!shown && <p>{m.compare_intro()}</p>}
          <section class="wasm-answers" aria-label={m.compare_answers()} aria-live="polite">
            {shown && <Headline comparison={shown} isWhole={phase === "finished"} />}
          </section>
          {shown && tabWasHidden && <Notice role="alert" text={m.compare_was_hidden()} />}
          {isAfterRun && !shown && <Notice text={m.compare_nothing()} />}
          {isAfterRun && <Shortfall app={app} request={request!} results={progress!.comparison.results} />}
          {model.isActive ? <Running model={model} /> : <Start app={app} isAfterRun={isAfterRun} />}
          {!shown && planned && <Advice app={app} request={planned} />}
        </div>
        {!shown && planned && <Plan app={app} request={planned} />}
      </section>
      {shown ? (
        <CompareResults comparison={shown} machine={machine} link={linkTo(request!)} />
      ) : (
        <section class="card stack" aria-labelledby="code-heading">
          <h3 id="code-heading">{m.compare_code()}</h3>
          <CodePair first={planned?.engines?.includes("arrays-ts") === false ? "bits" : "arrays"} />
        </section>
      )}
    </>
  );
}

function linkTo(request: CompareRequest): string {
  return new URL(formatAddress({ view: "compare", values: valuesOf(request) }), location.href).href;
}

function Headline({ comparison, isWhole }: { comparison: Comparison; isWhole: boolean }): VNode {
  const [answer] = answersOf(comparison);
  const busy = busySentence(comparison);
  // The user may have scrolled down to the programs while the run went on.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <>
      {answer ? <p class="headline">{say(answer.sentence)}</p> : isWhole && <p>{m.compare_no_pair()}</p>}
      {remarksOf(comparison).map((remark) => (
        <p key={remark.key}>{say(remark)}</p>
      ))}
      {busy && <p class="notice small">{say(busy)}</p>}
    </>
  );
}

function Advice({ app, request }: { app: AppModel; request: CompareRequest }): VNode {
  const time = say(roughTime(expectedRunSeconds(request, entrantsFor(app, request), app.runtime.cores)));
  return <p class="muted small">{paragraph(m.compare_duration({ time }), m.compare_devtools())}</p>;
}

function Running({ model }: { model: CompareModel }): VNode {
  const { request, progress, waitsFor } = model.state.value;
  const { stage = "sizes", n = request!.from, round = 0 } = progress ?? {};
  const rounds = round > ROUNDS ? MAX_ROUNDS : ROUNDS;
  const note = round === 0 ? m.compare_warming_up({ n }) : m.compare_round({ n, round, rounds });
  return (
    <ProgressLine
      label={m.compare_running()}
      done={shareDone(request!, { stage, n, round })}
      note={waitsFor ? m.compare_waiting({ work: waitsFor }) : stage === "prices" ? m.compare_pricing() : note}
      onCancel={() => model.cancel()}
    />
  );
}

function Start({ app, isAfterRun }: { app: AppModel; isAfterRun: boolean }): VNode {
  const model = app.modelOf(CompareModel);
  const { phase, problem: failure } = model.state.value;
  const { value: request, problem = failure } = attempt(() => compareRequestOf(app));
  const counting = app.counts.filter(([, count]) => count.state.value.phase === "counting");
  const start = (): void => {
    for (const [, count] of counting) count.act("pause");
    model.start(request!);
  };
  return (
    <>
      {phase === "cancelled" && <Notice class="small" text={m.compare_cancelled()} />}
      {request && !isAfterRun && <Shortfall app={app} request={request} />}
      <div class="disclosures start">
        <Button
          class="primary"
          label={counting.length > 0 ? m.compare_pause_and_start() : m.compare_start()}
          aria-disabled={!request}
          onClick={start}
        />
        <Disclosure label={m.compare_form()}>
          <CompareForm app={app} />
        </Disclosure>
      </div>
      {problem && <Problem reason={problem} />}
    </>
  );
}
