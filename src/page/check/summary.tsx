// The verdict on one text, with its reasons.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Findings,
  type Verdict,
  columnsText,
  coverageSentences,
  diagnosisSentences,
  failureSentences,
  gistOf,
  outcomeOf,
  readingSentences,
  rivalSentence,
  sourceSentences,
  unclearSentence,
  wrongTotalSentences,
} from "../../features/check/index.js";
import { type Message, counted, grouped, message } from "../../text/index.js";
import { m, paragraph, say } from "../language.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { Button } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
import type { CheckModel } from "./check-model.js";

const MAX_SHOWN_SKIPS = 50;
const MAX_SENTENCES = 12;
const MARKS: Record<Verdict, string> = {
  right: "M6 12.5l4 4 8-9",
  wrong: "M7.5 7.5l9 9m0-9l-9 9",
  unclear: "M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5v.1",
};

/** The verdict as a sign and a word, so that it does not rest on colour. */
export function VerdictMark({ verdict }: { verdict: Verdict }): VNode {
  return (
    <strong class={`verdict-mark is-${verdict}`}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx={12} cy={12} r={12} />
        <path d={MARKS[verdict]} />
      </svg>
      {say(message(`verdict_${verdict}`))}
    </strong>
  );
}

export function Summary({ model, findings }: { model: CheckModel; findings: Findings }): VNode {
  const { firstMissing, missingBoards = [], base, rival } = findings;
  const outcome = useMemo(() => outcomeOf(findings), [findings]);
  const lines = (sentences: readonly Message[], kind?: string): VNode[] =>
    sentences.slice(0, MAX_SENTENCES).map((sentence, index) => (
      <p key={index} class={kind}>
        {say(sentence)}
      </p>
    ));
  const takeRival = (): unknown => (model.takenRival.value = { base: rival!.base as 0 | 1 });
  return (
    <section class="check-summary stack" aria-label={m.verdict()}>
      <p class="check-verdict">
        <VerdictMark verdict={outcome.verdict} /> <span>{say(gistOf(findings, outcome))}</span>
      </p>
      {lines(diagnosisSentences(findings, outcome), "notice")}
      {lines(failureSentences(findings))}
      {lines(wrongTotalSentences(outcome.totals))}
      {lines(outcome.unclear.map(unclearSentence), "notice")}
      {lines(coverageSentences(findings, outcome))}
      {lines([...readingSentences(findings), ...sourceSentences(outcome)].filter(isCaveat), "muted small")}
      {rival && (
        <div class="notice offer">
          <p>{say(rivalSentence(rival))}</p>
          <Button label={m.check_take_rival()} onClick={takeRival} />
        </div>
      )}
      <div class="disclosures">
        {firstMissing && (
          <Disclosure label={m.missing_list({ n: findings.n })}>
            <div class="missing">
              <figure>
                <BoardDrawing board={firstMissing} />
                <figcaption class="muted small">{m.missing_first()}</figcaption>
              </figure>
              <ol class="small">
                {missingBoards.map((board, index) => (
                  <li key={index}>{columnsText(board, base)}</li>
                ))}
              </ol>
            </div>
          </Disclosure>
        )}
        <Disclosure label={m.check_reading()}>
          <Reading findings={findings} sources={sourceSentences(outcome).map(say)} />
        </Disclosure>
      </div>
    </section>
  );
}

/** These sentences qualify the verdict, so they are not folded away with the rest. */
function isCaveat({ key }: Message): boolean {
  return ["check_cut_short", "check_of_classes", "total_unconfirmed"].includes(key);
}

/** The notation that was read, the source of the true totals, and the lines that held no board. */
function Reading({ findings, sources }: { findings: Findings; sources: string[] }): VNode {
  const { skipped } = findings;
  return (
    <>
      <p class="small">
        {paragraph(
          ...readingSentences(findings).map(say),
          ...sources,
          sources.join().includes("OEIS") && m.check_oeis(),
        )}
      </p>
      {skipped.count > 0 && (
        <div class="small">
          <p>{m.check_skipped({ lines: say(counted(skipped.count, "line")) })}</p>
          <ul>
            {skipped.lines.slice(0, MAX_SHOWN_SKIPS).map(({ line, text }) => (
              <li key={line}>
                {m.check_line({ line: grouped(line) })} <code>{text}</code>
              </li>
            ))}
            {skipped.count > MAX_SHOWN_SKIPS && <li>…</li>}
          </ul>
        </div>
      )}
    </>
  );
}
