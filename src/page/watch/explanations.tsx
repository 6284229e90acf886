// The counters of a search and the key to its marks, each with what it means.

import type { VNode } from "preact";
import { lineName } from "../../board/index.js";
import type { CounterName, Scene, StrategyName } from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m, say } from "../language.js";
import { PAGE_PALETTE } from "./draw-marks.js";
import { type SignName, signsIn, signsOf } from "./marks.js";
import type { Look } from "./request.js";

const AHEAD_SIGNS = ["free", "next", "struck", "exhausted", "place", "remove"] as const;
const SIGNS: Record<StrategyName, readonly SignName[]> = {
  backtracking: ["try", "reject", "ring", "place", "remove", "passed"],
  "forward-checking": AHEAD_SIGNS,
  mrv: AHEAD_SIGNS,
  "hill-climbing": ["clash", "best", "place", "left"],
  "min-conflicts": ["clash", "chosen", "best", "place", "left"],
};

interface MarksKeyProps {
  readonly strategy: StrategyName;
  readonly look: Look;
  readonly scene: Scene;
  readonly isMoving: boolean;
}

export function Counters({ counters }: { counters: Partial<Record<CounterName, number>> }): VNode {
  return (
    <dl class="counters">
      {Object.entries(counters)
        .filter(([name]) => name !== "steps")
        .map(([name, value]) => (
          <div key={name}>
            <dt>
              {m.counter({ name })} <span class="muted">{m.counter_meaning({ name })}</span>
            </dt>
            <dd>{grouped(value)}</dd>
          </div>
        ))}
    </dl>
  );
}

/** At rest it names only the marks on the board. In play it names them all, so that it does not flicker. */
export function MarksKey({ strategy, look, scene, isMoving }: MarksKeyProps): VNode {
  const signs = signsOf(PAGE_PALETTE, look);
  return (
    <ul class="marks-key muted" aria-label={m.key_marks()}>
      {(isMoving ? SIGNS[strategy] : signsIn(scene)).map((name) => (
        <li key={name}>
          <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
            {signs[name].map(({ path, fill = "none", stroke, width, dash, opacity, scale = 1 }, index) => (
              <path
                key={index}
                {...{ fill, stroke, opacity }}
                d={path}
                stroke-width={width}
                stroke-dasharray={dash}
                transform={`scale(${scale})`}
              />
            ))}
          </svg>
          {m.key_sign({ name })}
        </li>
      ))}
    </ul>
  );
}

export function KeyCard({ strategy, look }: { strategy: StrategyName; look: Look }): VNode {
  const by = look.by.name;
  const line = say(lineName(by));
  const isLocal = SIGNS[strategy].includes("best");
  return (
    <section class="card key" aria-labelledby="key-heading">
      <h3 id="key-heading">{m.key_heading()}</h3>
      {isLocal && <p>{m.key_figures({ strategy, line })}</p>}
      {strategy === "min-conflicts" && <p>{m.key_repairs()}</p>}
      {isLocal && <p>{m.key_start()}</p>}
      {strategy === "backtracking" && <p>{m.key_arrays()}</p>}
      {!isLocal && <p>{m.key_tree({ by })}</p>}
      {strategy === "mrv" && <p>{m.key_forks({ line })}</p>}
    </section>
  );
}
