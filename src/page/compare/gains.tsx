// Lists what else makes a count faster, apart from WASM itself.

import type { VNode } from "preact";
import {
  type Finding,
  type Measurement,
  type Search,
  gainOf,
  isSameEntrant,
  nameOf,
  verdictOf,
} from "../../features/compare/index.js";
import { m, say } from "../language.js";

/** The page runs no other program, and shows the gains of WASM in its answer. */
type OwnGain = Exclude<Finding["gain"], Search | "native">;

interface GainsProps {
  readonly findings: readonly Finding[];
  readonly threadResults: readonly Measurement[];
}

/** Each gain is shown once, so threads are shown for the fastest program that ran on them. */
export function Gains({ findings, threadResults }: GainsProps): VNode {
  const shown = [...new Map(findings.map((finding) => [finding.gain, finding])).values()];
  const isAtLargerSize = ({ after }: Finding): boolean =>
    after.threads > 1 && threadResults.some((it) => isSameEntrant(it, after));
  return (
    <section class="card stack" aria-labelledby="gains-heading">
      <h3 id="gains-heading">{m.gains_heading()}</h3>
      <ul class="gains">
        {shown.map((finding) => (
          <li key={finding.gain}>
            <h4>{say(gainOf(finding))}</h4>
            <p class={finding.tie ? "verdict muted" : "verdict"}>{say(verdictOf(finding))}</p>
            <p class="small">{m.gain_against({ before: say(nameOf(finding.before)), n: finding.n })}</p>
            <p class="muted small">
              {m.gain_what({ gain: finding.gain as OwnGain, threads: finding.after.threads })}{" "}
              {isAtLargerSize(finding) && m.gain_larger()}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
