import type { VNode } from "preact";
import {
  type Comparison,
  type Machine,
  answersOf,
  costSentences,
  csvReport,
  dropSentence,
  findingsOf,
  jsonReport,
  markdownReport,
} from "../../features/compare/index.js";
import { exactTime } from "../../text/index.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { Disclosure } from "../parts/disclosure.js";
import { Notice } from "../parts/notice.js";
import { saveText } from "../parts/save-file.js";
import { BarChart } from "./bar-chart.js";
import { GainsChart } from "./gains-chart.js";
import { GrowthChart } from "./growth-chart.js";
import { PriceTable } from "./price-table.js";

const EXPORTS = [
  { label: "CSV", type: "text/csv", report: csvReport },
  { label: "JSON", type: "application/json", report: jsonReport },
];

interface CompareResultsProps {
  readonly comparison: Comparison;
  readonly machine: Machine;
  /** An address with the settings of this run. */
  readonly link: string;
}

export function CompareResults({ comparison, machine, link }: CompareResultsProps): VNode | null {
  const { results, dropped, prices } = comparison;
  if (results.length === 0) return dropped.length > 0 ? <Notice text={say(dropSentence(dropped.at(-1)!))} /> : null;
  const findings = findingsOf(comparison);
  return (
    <>
      <Answers comparison={comparison} />
      {findings.length > 0 && <GainsChart findings={findings} />}
      {costSentences(comparison).map((sentence) => (
        <p key={sentence.key} class="muted small">
          {say(sentence)}
        </p>
      ))}
      {prices && <PriceTable prices={prices} />}
      <div class="charts">
        <BarChart results={results} />
        <GrowthChart results={results} />
      </div>
      <div class="disclosures">
        <CopyButton
          label={m.compare_copy()}
          what={m.compare_copy_what()}
          text={markdownReport(comparison, machine, link, say)}
        />
        {EXPORTS.map(({ label, type, report }) => (
          <Button
            key={label}
            class="quiet"
            label={m.compare_export({ format: label })}
            onClick={() => saveText(`queens-compare.${label.toLowerCase()}`, report(comparison, machine), type)}
          />
        ))}
        <Disclosure label={m.compare_method()}>
          <SmallPrint comparison={comparison} />
        </Disclosure>
      </div>
    </>
  );
}

function Answers({ comparison }: { comparison: Comparison }): VNode | null {
  const answers = answersOf(comparison);
  return answers.length === 0 ? null : (
    <section class="wasm-answers" aria-label={m.compare_answers()}>
      {answers.map(({ answer, price }, index) => (
        <p key={index} class="card">
          <strong>{say(answer)}</strong> {price && <span class="muted small">{say(price)}</span>}
        </p>
      ))}
    </section>
  );
}

function SmallPrint({ comparison: { wasm, dropped } }: { comparison: Comparison }): VNode {
  return (
    <ul class="small-print small">
      <li>{m.compare_spread()}</li>
      {"loadMs" in wasm && (
        <li>{m.compare_wasm_times({ load: exactTime(wasm.loadMs), compile: exactTime(wasm.compileMs) })}</li>
      )}
      {dropped.map((drop, index) => (
        <li key={index}>{say(dropSentence(drop))}</li>
      ))}
    </ul>
  );
}
