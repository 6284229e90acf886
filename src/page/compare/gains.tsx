// Lists what else makes a count faster, apart from WASM itself.

import type { VNode } from "preact";
import { type Finding, type Search, gainOf, pairOf, verdictOf } from "../../features/compare/index.js";
import { m, say } from "../language.js";

/** The page runs no other program, and shows the gains of WASM in its answer. */
type OwnGain = Exclude<Finding["gain"], Search | "native">;

export function Gains({ findings }: { findings: readonly Finding[] }): VNode {
  return (
    <section class="card stack" aria-labelledby="gains-heading">
      <h3 id="gains-heading">{m.gains_heading()}</h3>
      <ul class="gains">
        {findings.map((finding, index) => (
          <li key={index}>
            <h4>{say(gainOf(finding))}</h4>
            <p class={finding.tie ? "verdict muted" : "verdict"}>{say(verdictOf(finding))}</p>
            <p class="small">{m.gain_what({ gain: finding.gain as OwnGain })}</p>
            <p class="muted small">{say(pairOf(finding))}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
