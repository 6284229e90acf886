import type { VNode } from "preact";
import { type Findings, completenessSentences, readingSentence, rivalSentence } from "../../features/check/index.js";
import { say } from "../../text/message.js";
import { counted, grouped } from "../../text/words.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { JobStatus } from "../parts/job-status.js";
import type { Router } from "../router.js";
import type { CheckModel } from "./check-model.js";

const MAX_SHOWN_SKIPS = 50;

export function Summary({ model, findings, router }: { model: CheckModel; findings: Findings; router: Router }): VNode {
  const { valid, invalid, duplicates, firstMissing, rival, skipped } = findings;
  const figure = (value: number, label: string, isFault: boolean): VNode => (
    <p class={isFault && value > 0 ? "answer is-fault" : "answer"}>
      <strong>{grouped(value)}</strong> {label}
    </p>
  );
  const takeRival = (): void =>
    rival && router.set({ format: rival.format, base: rival.base?.toString(), size: "n", n: String(rival.n) });
  return (
    <section class="card check-summary" aria-label="Verdict">
      <div>
        <div class="figures">
          {figure(valid, "valid", false)}
          {figure(invalid, "invalid", true)}
          {figure(duplicates, duplicates === 1 ? "duplicate" : "duplicates", true)}
        </div>
        {completenessSentences(findings, model.completeness.result)
          .map((it) => say(it))
          .map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        <JobStatus slot={model.completeness} label="Count the missing" />
        <p class="muted">{say(readingSentence(findings))}</p>
        {rival && (
          <div class="notice offer">
            <p>{say(rivalSentence(findings.rival!))}</p>
            <button type="button" onClick={takeRival}>
              Read it that way
            </button>
          </div>
        )}
        {skipped.count > 0 && (
          <details>
            <summary>Skipped {say(counted(skipped.count, "line"))} with no board</summary>
            <ul class="small">
              {skipped.lines.slice(0, MAX_SHOWN_SKIPS).map(({ line, text }) => (
                <li key={line}>
                  Line {grouped(line)}: <code translate={false}>{text}</code>
                </li>
              ))}
              {skipped.count > MAX_SHOWN_SKIPS && <li>…</li>}
            </ul>
          </details>
        )}
      </div>
      {firstMissing && (
        <figure>
          <BoardDrawing board={firstMissing} />
          <figcaption class="muted small">The first one missing</figcaption>
        </figure>
      )}
    </section>
  );
}
