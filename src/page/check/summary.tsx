import type { VNode } from "preact";
import { type Findings, completenessSentences, readingSentence, rivalSentence } from "../../features/check/index.js";
import { counted, grouped } from "../../text/index.js";
import { m, say } from "../language.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { Button } from "../parts/controls.js";
import { Figure } from "../parts/figure.js";
import { JobStatus } from "../parts/job-status.js";
import type { Router } from "../router.js";
import type { CheckModel } from "./check-model.js";

const MAX_SHOWN_SKIPS = 50;

export function Summary({ model, findings, router }: { model: CheckModel; findings: Findings; router: Router }): VNode {
  const { valid, invalid, duplicates, firstMissing, rival, skipped } = findings;

  const takeRival = (): void =>
    rival && router.set({ format: rival.format, base: rival.base?.toString(), size: "n", n: String(rival.n) });
  return (
    <section class="check-summary" aria-label={m.verdict()}>
      <div class="stack">
        <div class="figures">
          <Figure value={valid} unit={m.valid_unit()} />
          <Figure value={invalid} unit={m.invalid_unit()} isFault={invalid > 0} />
          <Figure value={duplicates} unit={m.duplicates_unit({ count: duplicates })} isFault={duplicates > 0} />
        </div>
        {completenessSentences(findings, model.completeness.result).map((sentence) => (
          <p key={sentence.key}>{say(sentence)}</p>
        ))}
        <JobStatus slot={model.completeness} label={m.missing_count()} />
        <p class="muted">{say(readingSentence(findings))}</p>
        {rival && (
          <div class="notice offer">
            <p>{say(rivalSentence(rival))}</p>
            <Button label={m.check_take_rival()} onClick={takeRival} />
          </div>
        )}
        {skipped.count > 0 && (
          <details>
            <summary>{m.check_skipped({ lines: say(counted(skipped.count, "line")) })}</summary>
            <ul class="small">
              {skipped.lines.slice(0, MAX_SHOWN_SKIPS).map(({ line, text }) => (
                <li key={line}>
                  {m.check_line({ line: grouped(line) })} <code>{text}</code>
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
          <figcaption class="muted small">{m.missing_first()}</figcaption>
        </figure>
      )}
    </section>
  );
}
