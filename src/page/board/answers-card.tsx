import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEARCH_SIZE, faultOf } from "../../board/index.js";
import { parseNumber } from "../../features/list/index.js";
import { faultSentence } from "../../formats/squares.js";
import { type Message, grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { DownloadToggle } from "../download/download-toggle.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Figure } from "../parts/figure.js";
import { JobStatus } from "../parts/job-status.js";
import { Problem } from "../parts/notice.js";
import type { AnswersModel } from "./answers-model.js";
import type { BoardModel } from "./board-model.js";

export function AnswersCard({ app, model: { editor, answers } }: { app: AppModel; model: BoardModel }): VNode {
  const { position } = editor;
  const { n } = position;
  const fault = faultOf(position);
  const total = answers.count.result;

  return (
    <section class="card answers stack" aria-label={m.completions()}>
      <div class="count-body" role="status">
        {total !== undefined && <Figure value={total} unit={m.completions_unit({ count: String(total) })} />}
        {answers.count.state.value.phase === "working" && <p class="answer">{m.counting()}</p>}
        {n > MAX_SEARCH_SIZE && <p class="muted">{m.completions_limit({ max: MAX_SEARCH_SIZE })}</p>}
        {fault && <p class="problem">{say(faultSentence(fault, n))}</p>}
      </div>
      <JobStatus slot={answers.count} label={m.completions_count()} />
      <JobStatus slot={answers.heat} label={m.heat_make()} />
      {answers.heat.result && total !== 0n && position.queens.length < n && (
        <p class="muted small">{m.heat_legend()}</p>
      )}
      <div class="fields">
        <Button label={m.hint()} onClick={() => answers.askHint()} />
        <Button
          class="primary"
          label={m.finish_board()}
          onClick={() => answers.finish((finished) => editor.set(finished))}
        />
        {n <= MAX_SEARCH_SIZE && <DownloadToggle model={app.download} />}
      </div>
      <p role="status">{say(answers.hint.result?.sentence ?? "")}</p>
      <JobStatus slot={answers.hint} label={m.solve()} />
      {n <= MAX_SEARCH_SIZE && total !== 0n && <Pager answers={answers} />}
    </section>
  );
}

function Pager({ answers }: { answers: AnswersModel }): VNode {
  const shown = answers.completion.result;
  const [inputProblem, setInputProblem] = useState<Message>();
  const go = (number: () => bigint): void => setInputProblem(attempt(() => answers.showCompletion(number())).problem);
  const number = shown?.number ?? 0n;
  const isBusy = answers.completion.state.value.phase === "working";
  const step = (by: bigint, label: string, isDisabled: boolean): VNode => (
    <Button label={label} aria-disabled={isDisabled || isBusy} onClick={() => go(() => number + by)} />
  );
  return (
    <>
      <div class="completion-pager" role="group" aria-label={m.completion_pager()}>
        {step(-1n, m.previous(), number <= 1n)}
        <input
          type="text"
          inputMode="numeric"
          aria-label={m.completion_field()}
          placeholder={m.completion_placeholder()}
          key={number}
          defaultValue={shown ? grouped(number) : ""}
          onChange={(event) => go(() => parseNumber(event.currentTarget.value))}
        />
        {step(1n, shown || isBusy ? m.next() : m.completion_first(), shown?.hasNext === false)}
      </div>
      {shown && (
        <p class="offer">
          <span role="status">{m.completion_shown({ number: grouped(number), columns: shown.board.join(" ") })}</span>
          <Button class="quiet" label={m.hide()} onClick={() => answers.completion.clear()} />
        </p>
      )}
      {inputProblem && <Problem reason={inputProblem} />}
      <JobStatus slot={answers.completion} label={m.completion_find()} />
    </>
  );
}
