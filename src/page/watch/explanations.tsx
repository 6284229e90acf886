// The counters of a search and the key to its marks, each with what it means.

import type { VNode } from "preact";
import { lineName } from "../../board/index.js";
import type { CounterName, StrategyName } from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m, say } from "../language.js";
import { PAGE_PALETTE } from "./draw-marks.js";
import { type SignName, signsOf } from "./marks.js";
import type { Look } from "./request.js";

const AHEAD_SIGNS = ["free", "next", "struck", "exhausted", "place", "remove"] as const;
const SIGNS: Record<StrategyName, readonly SignName[]> = {
  backtracking: ["try", "reject", "place", "remove", "passed"],
  "forward-checking": AHEAD_SIGNS,
  mrv: AHEAD_SIGNS,
  "hill-climbing": ["clash", "best", "place", "left"],
  "min-conflicts": ["clash", "ring", "best", "place", "left"],
};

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

export function KeyCard({ strategy, look }: { strategy: StrategyName; look: Look }): VNode {
  const signs = signsOf(PAGE_PALETTE, look);
  const by = look.by.name;
  const line = say(lineName(by));
  const isLocal = SIGNS[strategy].includes("best");
  return (
    <section class="card key" aria-labelledby="key-heading">
      <h3 id="key-heading">{m.key_heading()}</h3>
      {isLocal && <p>{m.key_figures({ strategy, line })}</p>}
      <ul>
        {SIGNS[strategy].map((name) => (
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
      {strategy === "backtracking" && <p>{m.key_arrays()}</p>}
      {!isLocal && <p>{m.key_tree({ by })}</p>}
      {strategy === "mrv" && <p>{m.key_forks({ line })}</p>}
    </section>
  );
}
