// Says how many solutions there are where the page has not counted them: by a published count, or by an estimate.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Puzzle, isPlain } from "../../board/index.js";
import { type Approximation, MAX_SAMPLED_SIZE, approximationSentence } from "../../features/approximate/index.js";
import { publishedCount, sourceOf } from "../../features/count/index.js";
import { type Message, grouped, message } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import { threadsOf } from "../solutions/requests.js";
import { EstimateModel, SAMPLING_SECONDS } from "./estimate-model.js";
import "../styles/large.css";

interface HowManyProps {
  readonly app: AppModel;
  /** Another object starts another estimate. */
  readonly puzzle: Puzzle;
  readonly noun?: "solution" | "completion";
}

/** An interval that reaches further above the estimate than this, which is 2%, is worth more samples. */
const CLOSE_LOG10 = Math.log10(1.02);

export function HowMany({ app, puzzle, noun = "solution" }: HowManyProps): VNode {
  const { n } = puzzle;
  if (!isPlain(puzzle) && n > MAX_SAMPLED_SIZE)
    return <p class="muted small">{m.estimate_limit({ max: grouped(MAX_SAMPLED_SIZE) })}</p>;
  const published = isPlain(puzzle) ? publishedCount(n) : undefined;
  if (published === undefined) return <Estimate {...{ app, puzzle, noun }} />;
  const [source, isReported] = sourceOf(n).split(" (reported)");
  const amount = grouped(published);
  return (
    <div class="how-many">
      <Amount amount={amount} phrase={message(`n_${noun}`, { count: amount })} />
      <p class="muted small">{isReported === undefined ? m.count_published() : m.count_reported({ source })}</p>
    </div>
  );
}

function Estimate({ app, puzzle, noun }: Required<HowManyProps>): VNode {
  const threads = threadsOf(app.router.address.value.values);
  const model = useMemo(() => new EstimateModel(app.runtime, puzzle, threads), [app, puzzle, threads]);
  useLayoutEffect(() => {
    model.start(SAMPLING_SECONDS.first);
    return () => model.stop();
  }, [model]);
  const { approximation, isRunning, problem } = model.state.value;
  if (problem) return <Problem reason={problem} />;
  return (
    <div class="how-many" role="status" aria-busy={isRunning}>
      {approximation ? (
        <EstimatedAmount approximation={approximation} noun={noun} />
      ) : (
        <p class="figure">{m.estimate_running()}</p>
      )}
      {approximation && (
        <p class="muted small">
          {paragraph(methodSentence(approximation), isRunning && m.estimate_narrowing())}{" "}
          {(isRunning || mayNarrow(approximation)) && (
            <Button
              class="in-text"
              label={isRunning ? m.estimate_stop() : m.estimate_longer()}
              onClick={() => (isRunning ? model.stop() : model.start(SAMPLING_SECONDS.longer))}
            />
          )}
        </p>
      )}
    </div>
  );
}

function EstimatedAmount({
  approximation,
  noun,
}: {
  approximation: Approximation;
  noun: "solution" | "completion";
}): VNode {
  const sentence = approximationSentence(approximation);
  if (approximation.log10 === null) return <p>{say(sentence)}</p>;
  const isFormula = approximation.method === "formula";
  const amount = isFormula ? `10^${grouped(approximation.log10)}` : say(sentence.params!.amount);
  const params = { ...sentence.params, amount: message(`n_${noun}`, { count: amount }) };
  return (
    <Amount
      amount={amount}
      phrase={{ key: sentence.key === "estimate_within_percent" ? sentence.key : "about", params }}
    />
  );
}

/** A phrase whose number is set large, with its power raised. */
function Amount({ amount, phrase }: { amount: string; phrase: Message }): VNode {
  const text = say(phrase);
  const at = text.indexOf(amount);
  const [digits, power] = amount.split("^");
  return (
    <p class="figure">
      {text.slice(0, at)}
      <b>
        {digits}
        {power && (
          <sup>
            <span class="visually-hidden">^</span>
            {power}
          </sup>
        )}
      </b>
      {text.slice(at + amount.length)}
    </p>
  );
}

function methodSentence(approximation: Approximation): string {
  if (approximation.method === "formula") return m.estimate_formula();
  const samples = grouped(approximation.samples);
  if (approximation.log10 === null) return m.estimate_unknown({ samples });
  const factor = approximationSentence(approximation).params?.factor;
  return paragraph(m.estimate_sampled({ samples }), factor !== undefined && m.estimate_factor({ factor }));
}

function mayNarrow(approximation: Approximation): boolean {
  if (approximation.method === "formula") return false;
  return approximation.log10 === null || approximation.highLog10 - approximation.log10 > CLOSE_LOG10;
}
