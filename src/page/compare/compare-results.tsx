import type { VNode } from "preact";
import {
  type Comparison,
  type Finding,
  type Machine,
  csvReport,
  dropSentence,
  findingsOf,
  jsonReport,
  pairOf,
  verdictOf,
} from "../../features/compare/index.js";
import { exactTime } from "../../text/index.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { saveText } from "../parts/save-file.js";
import { BarChart } from "./bar-chart.js";
import { GrowthChart } from "./growth-chart.js";

const EXPORTS = [
  { label: "CSV", type: "text/csv", report: csvReport },
  { label: "JSON", type: "application/json", report: jsonReport },
];

export function CompareResults({ comparison, machine }: { comparison: Comparison; machine: Machine }): VNode {
  const { wasm, results, dropped } = comparison;
  return (
    <>
      <Findings findings={findingsOf(results)} />
      {results.length > 0 && (
        <div class="charts">
          <BarChart results={results} />
          <GrowthChart results={results} />
        </div>
      )}
      <div class="small-print">
        <ul class="muted small">
          {"loadMs" in wasm && (
            <li>{m.compare_wasm_times({ load: exactTime(wasm.loadMs), compile: exactTime(wasm.compileMs) })}</li>
          )}
          <li>{m.compare_spread()}</li>
          {dropped.map((drop, index) => (
            <li key={index}>{say(dropSentence(drop))}</li>
          ))}
        </ul>
        <div class="fields">
          {EXPORTS.map(({ label, type, report }) => (
            <Button
              key={label}
              label={m.compare_export({ format: label })}
              disabled={results.length === 0}
              onClick={() => saveText(`queens-compare.${label.toLowerCase()}`, report(comparison, machine), type)}
            />
          ))}
        </div>
      </div>
    </>
  );
}

function Findings({ findings }: { findings: readonly Finding[] }): VNode | null {
  const causes = [...new Set(findings.map(({ cause }) => cause))];
  if (causes.length === 0) return null;
  return (
    <div class="findings">
      {causes.map((cause) => (
        <section key={cause} class="card" aria-label={m.compare_cause({ cause })}>
          <h3>{m.compare_cause({ cause })}</h3>
          {findings
            .filter((finding) => finding.cause === cause)
            .map((finding, index) => (
              <p key={index}>
                <strong>{say(verdictOf(finding))}</strong> <small class="muted">{say(pairOf(finding))}</small>
              </p>
            ))}
        </section>
      ))}
    </div>
  );
}
