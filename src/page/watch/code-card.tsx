import type { VNode } from "preact";
import { type Direction, type Step, countersOf } from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";

const COUNTERS = ["tries", "nodes", "retreats", "solutions"] as const;

function linesOf({ name: by }: Direction): [event: Step["event"] | undefined, text: string][] {
  return [
    ["start", m.code_search({ by })],
    ["solution", `  ${m.code_solution()}`],
    [undefined, `  ${m.code_loop({ by })}`],
    ["try", "    a, b, c = x+n−1, x+y+n−1, x−y+n−1"],
    ["reject", `    ${m.code_reject()}`],
    ["place", "    A[a] = B[b] = C[c] = 1; H[y] = x"],
    [undefined, `    ${m.code_recurse()}`],
    ["remove", "    A[a] = B[b] = C[c] = 0"],
  ];
}

export function CodeCard({ step, by }: { step: Step; by: Direction }): VNode {
  const counters = countersOf(step);
  return (
    <section class="card code stack" aria-label={m.code()}>
      <ol>
        {linesOf(by).map(([event, text], line) => (
          <li key={line} aria-current={event === step.event && "step"}>
            {text}
          </li>
        ))}
      </ol>
      <dl>
        {COUNTERS.map((name) => (
          <div key={name}>
            <dt class="muted">{m.counter({ name })}</dt>
            <dd>{grouped(counters[name])}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
