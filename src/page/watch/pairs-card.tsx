import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { LocalSearch, LocalStep } from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";

/** The attacking pairs after each move so far. The axes fit the whole run, so that they stay still. */
export function PairsCard({ search, step }: { search: LocalSearch; step: LocalStep }): VNode {
  const run = useMemo(() => {
    const pairs: number[] = [];
    for (const each of search.steps()) pairs[each.moves] = each.pairs;
    return pairs;
  }, [search]);
  const [most, moves] = [Math.max(1, ...run), Math.max(1, run.length - 1)];
  const points = run.slice(0, step.moves + 1).map((pairs, move) => `${move / moves} ${1 - pairs / most}`);
  return (
    <section class="card pairs" aria-labelledby="pairs-heading">
      <h3 id="pairs-heading">{m.pairs_plot()}</h3>
      <div
        class="plot"
        role="img"
        aria-label={m.pairs_description({ first: run[0], now: step.pairs, moves: grouped(step.moves) })}
      >
        <div class="up">
          <span>{most}</span>
          <span>0</span>
        </div>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <path d={`M${points.join("L")}`} />
          <path class="now" d={`M${points.at(-1)}h0`} />
        </svg>
        <div class="along">
          <span>0</span>
          <span>{m.counter({ name: "moves" })}</span>
          <span>{grouped(moves)}</span>
        </div>
      </div>
    </section>
  );
}
