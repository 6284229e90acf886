import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { faultOf } from "../../board/clash.js";
import { MAX_SEARCH_SIZE } from "../../board/size.js";
import { parseNumber } from "../../features/list/index.js";
import { faultSentence } from "../../formats/squares.js";
import { say } from "../../text/message.js";
import { grouped } from "../../text/words.js";
import type { AppModel } from "../app-model.js";
import { JobStatus } from "../parts/job-status.js";
import { Problem } from "../parts/problem.js";
import { read } from "../reading.js";
import type { AnswersModel } from "./answers-model.js";
import type { BoardModel } from "./board-model.js";

export function AnswersCard({ app, model: { editor, answers } }: { app: AppModel; model: BoardModel }): VNode {
  const { position } = editor;
  const { n } = position;
  const fault = faultOf(position);
  const total = answers.count.result;
  const { isOpen } = app.download;
  return (
    <section class="card answers" aria-label="Completions">
      <div class="count-body" role="status">
        {total !== undefined && (
          <p class="answer">
            <strong>{grouped(total)}</strong> {total === 1n ? "completion" : "completions"}
          </p>
        )}
        {answers.count.state.value.phase === "working" && <p class="answer">Counting…</p>}
        {n > MAX_SEARCH_SIZE && (
          <p class="muted">
            Completions are counted and listed up to n = {MAX_SEARCH_SIZE}. This board can still be finished, or shown
            to be impossible.
          </p>
        )}
        {fault && <p class="problem">{say(faultSentence(fault, n))}</p>}
      </div>
      <JobStatus slot={answers.count} label="Count the completions" />
      <JobStatus slot={answers.heat} label="Make the heat map" />
      {answers.heat.result && total !== 0n && position.queens.length < n && (
        <p class="muted small">Each open square shows the completions that have a queen there.</p>
      )}
      <div class="fields">
        <button type="button" onClick={() => answers.askHint()}>
          Hint
        </button>
        <button type="button" class="primary" onClick={() => answers.finish((finished) => editor.set(finished))}>
          Finish the board
        </button>
        {n <= MAX_SEARCH_SIZE && (
          <button type="button" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
            Download…
          </button>
        )}
      </div>
      <p role="status">{say(answers.hint.result?.sentence ?? "")}</p>
      <JobStatus slot={answers.hint} label="Search for a solution" />
      {n <= MAX_SEARCH_SIZE && total !== 0n && <Pager answers={answers} />}
    </section>
  );
}

function Pager({ answers }: { answers: AnswersModel }): VNode {
  const shown = answers.completion.result;
  const [typo, setTypo] = useState<string>();
  const go = (number: () => bigint): void => setTypo(read(() => answers.showCompletion(number())).problem);
  const number = shown?.number ?? 0n;
  const isBusy = answers.completion.state.value.phase === "working";
  const step = (by: bigint, label: string, isOff: boolean): VNode => (
    <button type="button" aria-disabled={isOff || isBusy} onClick={() => isOff || isBusy || go(() => number + by)}>
      {label}
    </button>
  );
  return (
    <>
      <div class="completion-pager" role="group" aria-label="Page through the completions">
        {step(-1n, "Previous", number <= 1n)}
        <input
          type="text"
          inputMode="numeric"
          aria-label="The completion shown"
          placeholder="Number"
          key={number}
          defaultValue={shown ? grouped(number) : ""}
          onChange={(event) => go(() => parseNumber(event.currentTarget.value))}
        />
        {step(1n, shown || isBusy ? "Next" : "Show the first", shown?.hasNext === false)}
      </div>
      {shown && (
        <p class="offer">
          <span role="status">
            Completion {grouped(number)}: columns {shown.board.join(" ")}
          </span>
          <button type="button" class="quiet" onClick={() => answers.completion.clear()}>
            Hide
          </button>
        </p>
      )}
      {typo && <Problem sentence={typo} />}
      <JobStatus slot={answers.completion} label="Find the completion" />
    </>
  );
}
