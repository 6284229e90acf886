// Shows a strategy's program, with the current line lit.

import type { VNode } from "preact";
import {
  type Direction,
  type EventName,
  REPAIRS_PER_QUEEN,
  type Scene,
  type StrategyName,
} from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";

interface CodeProps {
  readonly strategy: StrategyName;
  readonly n: number;
  readonly scene: Scene;
  readonly by: Direction;
  /** Says in plain words what each line of backtracking does. */
  readonly hasComments?: boolean;
}

/** A line is lit by its event. */
type Line = readonly [event: EventName | "dead-end" | undefined, depth: number, text: string];

function lookAhead(by: Direction["name"], choice: string): Line[] {
  return [
    ["start", 0, m.code_ahead_search()],
    ["solution", 1, m.code_ahead_solution({ by })],
    [undefined, 1, choice],
    [undefined, 1, m.code_ahead_loop()],
    ["place", 2, m.code_ahead_place()],
    ["dead-end", 2, m.code_ahead_check({ by })],
    [undefined, 2, m.code_ahead_recurse()],
    ["remove", 2, m.code_ahead_remove()],
  ];
}

const PROGRAMS: Record<StrategyName, (by: Direction["name"], n: number) => Line[]> = {
  backtracking: (by) => [
    ["start", 0, m.code_search({ by })],
    ["solution", 1, m.code_solution()],
    [undefined, 1, m.code_loop({ by })],
    ["try", 2, "a, b, c ← x+n−1, x+y+n−1, x−y+n−1"],
    ["reject", 2, m.code_reject()],
    ["place", 2, "A[a], B[b], C[c] ← 1; H[y] ← x"],
    [undefined, 2, m.code_recurse()],
    ["remove", 2, m.code_remove()],
  ],
  "forward-checking": (by) => lookAhead(by, m.code_ahead_first({ by })),
  mrv: (by) => lookAhead(by, m.code_ahead_fewest({ by })),
  "hill-climbing": (by) => [
    ["start", 0, m.code_local_start({ by })],
    [undefined, 0, m.code_local_loop()],
    ["solution", 1, m.code_local_solution()],
    [undefined, 1, m.code_hill_best()],
    ["stuck", 1, m.code_hill_stuck()],
    ["stuck", 2, m.code_hill_level()],
    ["move", 1, m.code_hill_move()],
  ],
  "min-conflicts": (by, n) => [
    ["start", 0, m.code_local_start({ by })],
    [undefined, 0, m.code_least_loop({ limit: grouped(REPAIRS_PER_QUEEN * n) })],
    ["solution", 1, m.code_local_solution()],
    ["choose", 1, m.code_least_choose()],
    ["move", 1, m.code_least_move({ by })],
    ["move", 2, m.code_least_square()],
    ["give-up", 0, m.code_least_give_up()],
  ],
};

export function CodeCard({ strategy, n, scene, by, hasComments }: CodeProps): VNode {
  const lit = scene.exhausted === undefined ? scene.event : "dead-end";
  return (
    <section class="card code" aria-label={m.code()}>
      <ol>
        {PROGRAMS[strategy](by.name, n).map(([event, depth, text], line) => (
          <li key={line} aria-current={event === lit && "step"} style={{ "--depth": depth }}>
            <code>{text}</code>
            {hasComments && <span class="muted">{m.code_comment({ line })}</span>}
          </li>
        ))}
      </ol>
    </section>
  );
}
