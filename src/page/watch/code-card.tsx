import type { VNode } from "preact";
import { type Direction, type Step, countersOf } from "../../features/trace/index.js";
import { grouped } from "../../text/words.js";

const COUNTERS = { tries: "Tries", nodes: "Nodes", retreats: "Retreats", solutions: "Solutions" } as const;

function linesOf({ name, across }: Direction): [event: Step["event"] | undefined, text: string][] {
  return [
    ["start", `search(${name} y):`],
    ["solution", "  if y = n: show H, and return"],
    [undefined, `  for each ${across} x:`],
    ["try", "    a, b, c = x+n−1, x+y+n−1, x−y+n−1"],
    ["reject", "    if A[a] or B[b] or C[c]: next x"],
    ["place", "    A[a] = B[b] = C[c] = 1; H[y] = x"],
    [undefined, "    search(y + 1)"],
    ["remove", "    A[a] = B[b] = C[c] = 0"],
  ];
}

export function CodeCard({ step, by }: { step: Step; by: Direction }): VNode {
  const counters = countersOf(step);
  return (
    <section class="card code" aria-label="The program">
      <ol>
        {linesOf(by).map(([event, text]) => (
          <li key={text} aria-current={event === step.event && "step"}>
            {text}
          </li>
        ))}
      </ol>
      <dl>
        {Object.entries(COUNTERS).map(([name, label]) => (
          <div key={name}>
            <dt class="muted">{label}</dt>
            <dd>{grouped(counters[name as keyof typeof COUNTERS])}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
