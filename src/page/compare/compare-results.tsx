// Shows what stands behind the answer: the large chart, the cost, the other gains, and then the details.

import type { VNode } from "preact";
import {
  type Answer,
  type Comparison,
  type Machine,
  answersOf,
  costNote,
  costSentences,
  csvReport,
  dropSentence,
  gainsOf,
  isSameEntrant,
  jsonReport,
  looseTime,
  markdownReport,
  sizesIn,
} from "../../features/compare/index.js";
import { m, say } from "../language.js";
import { CopyButton } from "../parts/copy-button.js";
import { Disclosure } from "../parts/disclosure.js";
import { FiguresTable } from "../parts/figures.js";
import { saveText } from "../parts/files.js";
import { Menu } from "../parts/menu.js";
import { Notice } from "../parts/notice.js";
import { CodePair } from "./code-pairs.js";
import { Gains } from "./gains.js";
import { GrowthChart } from "./growth-chart.js";
import { AllTimes, RaceChart } from "./time-charts.js";

const FORMATS = [
  { format: "CSV", type: "text/csv", report: csvReport, sample: "12,bits-ts,1,14200,…" },
  { format: "JSON", type: "application/json", report: jsonReport, sample: '{"n":12,"threads":1,…}' },
] as const;

interface CompareResultsProps {
  readonly comparison: Comparison;
  readonly machine: Machine;
  /** An address with the settings of this run. */
  readonly link: string;
}

export function CompareResults(props: CompareResultsProps): VNode {
  const { comparison } = props;
  const { results, threadResults = [], prices, priceProblem } = comparison;
  const answers = answersOf(comparison);
  const raced = answers.flatMap(({ sides }) => sides);
  // More lines than those of the large chart would hide one another.
  const growing = results.filter((result) =>
    raced.length > 0 ? raced.some((side) => isSameEntrant(side, result)) : result.threads === 1,
  );
  const gains = gainsOf(comparison);
  return (
    <>
      {answers.length > 0 && <RaceChart answers={answers} />}
      {prices && <Costs answers={answers} />}
      {priceProblem && <Notice text={say(priceProblem)} />}
      {gains.length > 0 && <Gains findings={gains} threadResults={threadResults} />}
      <section class="card stack" aria-labelledby="details-heading">
        <h3 id="details-heading">{m.compare_details()}</h3>
        <div class="disclosures">
          <Disclosure label={m.times_heading()}>
            <AllTimes results={[...results, ...threadResults]} n={answers[0]?.finding.n ?? results.at(-1)!.n} />
            {sizesIn(growing).length > 1 && <GrowthChart results={growing} />}
          </Disclosure>
          <Disclosure label={m.compare_code()}>
            <CodePair />
          </Disclosure>
          <Disclosure label={m.compare_method()}>
            <Method comparison={comparison} />
          </Disclosure>
          <Share {...props} />
        </div>
      </section>
    </>
  );
}

function Costs({ answers }: { answers: readonly Answer[] }): VNode {
  return (
    <section class="card stack" aria-labelledby="price-heading">
      <h3 id="price-heading">{m.price_heading()}</h3>
      <div class="costs">
        {answers
          .flatMap(({ cost }) => cost ?? [])
          .map(({ table, sentence }, index) => {
            const [headings, ...rows] = table.map((row) => row.map((cell) => say(cell)));
            return (
              <div key={index} class="stack">
                <FiguresTable headings={headings} rows={rows} />
                <p>{say(sentence)}</p>
              </div>
            );
          })}
      </div>
      <p class="muted small">{say(costNote())}</p>
    </section>
  );
}

function Method({ comparison }: { comparison: Comparison }): VNode {
  const { wasm, dropped } = comparison;
  return (
    <ul class="small-print small">
      <li>{m.compare_spread()}</li>
      <li>{m.compare_watching()}</li>
      <li>{m.compare_rule()}</li>
      {"loadMs" in wasm && <li>{m.compare_wasm_times({ time: say(looseTime(wasm.loadMs + wasm.compileMs)) })}</li>}
      {[...costSentences(comparison), ...dropped.map(dropSentence)].map((sentence, index) => (
        <li key={index}>{say(sentence)}</li>
      ))}
    </ul>
  );
}

function Share({ comparison, machine, link }: CompareResultsProps): VNode {
  return (
    <Menu label={m.compare_share()}>
      <CopyButton
        label={m.compare_copy()}
        what={m.compare_copy_what()}
        text={markdownReport(comparison, machine, link, say)}
      />
      {FORMATS.map(({ format, type, report, sample }) => (
        <button
          key={format}
          type="button"
          class="with-sample"
          onClick={() => saveText(`queens-compare.${format.toLowerCase()}`, report(comparison, machine), type)}
        >
          {m.compare_export({ format })}{" "}
          <small class="muted">
            {m.compare_save_what({ format })} <code>{sample}</code>
          </small>
        </button>
      ))}
    </Menu>
  );
}
