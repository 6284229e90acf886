// The panels beside the board, which show the inside of a search.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sizeOf } from "../../board/index.js";
import type {
  Direction,
  LocalSearch,
  LocalStep,
  Scene,
  Search,
  Step,
  StrategyName,
} from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";
import { ArraysCard } from "./arrays-card.js";
import { CodeCard } from "./code-card.js";
import { TreeCard } from "./tree-card.js";
import type { WatchModel } from "./watch-model.js";

/** Above this size the arrays need a row to themselves. */
const MAX_SHORT_ARRAYS_SIZE = 10;

/** The inside of a search: its program, its data, and its tree or its plot. */
export function SearchPanels({
  model,
  strategy,
  by,
}: {
  model: WatchModel;
  strategy: StrategyName;
  by: Direction;
}): VNode {
  const { search, pointed } = model;
  const { step, scene, tree } = model.state.value;
  const isLong = search.kind === "tree" && search.n > MAX_SHORT_ARRAYS_SIZE;
  return (
    <div class={isLong ? "panels stack long-arrays" : "panels stack"} style={{ "--n": search.n }}>
      <CodeCard {...{ strategy, scene, by }} counters={(search as Search).countersOf(step)} />
      {search.kind === "local" ? (
        <>
          <p class="card small legend">{m.figures_legend({ strategy })}</p>
          <PairsCard search={search} step={step as LocalStep} />
        </>
      ) : (
        <>
          {scene.free ? (
            <RowsCard scene={scene} by={by} />
          ) : (
            <ArraysCard step={step as Step} by={by} pointed={pointed} />
          )}
          <TreeCard
            search={search}
            tree={tree!}
            by={by}
            onChoose={(chosen) => model.act((player) => player.jump(chosen))}
          />
        </>
      )}
    </div>
  );
}

/** How many free squares each row has left. */
function RowsCard({ scene: { free, exhausted }, by }: { scene: Scene; by: Direction }): VNode {
  const n = free!.length;
  return (
    <section class="card rows stack" aria-labelledby="rows-heading">
      <h3 id="rows-heading">{m.free_squares({ by: by.name })}</h3>
      <ol>
        {free!.map((squares, line) => {
          const count = squares === undefined ? undefined : sizeOf(squares);
          const label = count === undefined ? m.line_taken({ line }) : m.line_free({ line, count });
          return (
            <li key={line} class={line === exhausted ? "exhausted" : undefined} data-index={line} aria-label={label}>
              <span style={{ "--share": (count ?? 0) / n }}>{count ?? "●"}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** The attacking pairs after each move so far. The axes fit the whole run, so that they stay still. */
function PairsCard({ search, step }: { search: LocalSearch; step: LocalStep }): VNode {
  const run = useMemo(() => {
    const pairs: number[] = [];
    for (const each of search.steps()) pairs[each.repairs] = each.pairs;
    return pairs;
  }, [search]);
  const [most, moves] = [Math.max(1, ...run), Math.max(1, run.length - 1)];
  const points = run.slice(0, step.repairs + 1).map((pairs, move) => `${move / moves} ${1 - pairs / most}`);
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
