// The panels beside the board, which show the inside of a search.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sizeOf } from "../../board/index.js";
import {
  type Direction,
  type LocalSearch,
  type LocalStep,
  MAX_UNFOLDED_SIZE,
  type Scene,
  type Step,
  type StrategyName,
  type TreeNode,
  nodesOf,
} from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";
import type { Router } from "../router.js";
import { ArraysCard } from "./arrays-card.js";
import { CodeCard } from "./code-card.js";
import { KeyCard } from "./explanations.js";
import type { Look, Panel } from "./request.js";
import { TreeCard } from "./tree-card.js";
import type { WatchModel } from "./watch-model.js";

interface PanelsProps {
  readonly model: WatchModel;
  readonly router: Router;
  readonly strategy: StrategyName;
  readonly look: Look;
}

/** Above this size the arrays need a row to themselves. */
const MAX_SHORT_ARRAYS_SIZE = 8;

/** The inside of a search: its program, its data, its tree or its plot, and how to read them. */
export function SearchPanels({ model, router, strategy, look }: PanelsProps): VNode {
  const { search, pointed } = model;
  const { step, scene, tree, isMoving } = model.state.value;
  const { by, unfold } = look;
  const { n } = search;
  const panels: Partial<Record<Panel, VNode>> = { code: <CodeCard {...{ strategy, n, scene, by }} /> };
  if (search.kind === "local") {
    panels.tree = <PairsCard search={search} step={step as LocalStep} />;
  } else {
    panels.arrays = scene.free ? (
      <RowsCard {...{ scene, by }} />
    ) : (
      <ArraysCard step={step as Step} {...{ by, pointed }} />
    );
    panels.tree = (
      <TreeCard {...{ search, by }} tree={tree!} onChoose={(chosen) => model.act((player) => player.jump(chosen))}>
        {n > MAX_UNFOLDED_SIZE && <UnfoldSelect {...{ router, n, unfold, isMoving }} tree={tree!} />}
      </TreeCard>
    );
  }
  for (const panel of look.hidden) delete panels[panel];
  const key = <KeyCard {...{ strategy, look }} />;
  // A local search has no arrays, which leaves room for its key beside the plot.
  const isKeyInside = search.kind === "local" && look.hidden.length === 0;
  if (isKeyInside) panels.arrays = key;
  const isLong = n > MAX_SHORT_ARRAYS_SIZE && panels.arrays !== undefined;
  return (
    <>
      <div class={isLong ? "panels long-arrays" : "panels"} data-count={Object.keys(panels).length}>
        {panels.code}
        {panels.arrays}
        {panels.tree}
      </div>
      {!isKeyInside && key}
    </>
  );
}

interface UnfoldProps {
  readonly router: Router;
  readonly n: number;
  readonly unfold: number;
  readonly tree: TreeNode;
  readonly isMoving: boolean;
}

function UnfoldSelect({ router, n, unfold, tree, isMoving }: UnfoldProps): VNode {
  // The first level is never folded away, so 1 is as good as 0.
  const chosen = Math.max(1, Math.min(n, unfold));
  const isCut = nodesOf(tree).some(({ kind, path }) => kind === "folded" && path.length < chosen);
  const choose = (depth: string): void => router.replace({ unfold: depth === "1" ? undefined : depth });
  return (
    <>
      <select aria-label={m.unfold()} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {Array.from({ length: n }, (_, index) => index + 1).map((depth) => (
          <option key={depth} value={depth}>
            {depth === 1 ? m.unfold_none() : depth === n ? m.unfold_all() : m.unfold_levels({ depth })}
          </option>
        ))}
      </select>
      {isCut && <p class="muted">{isMoving ? m.unfold_moving() : m.unfold_too_many()}</p>}
    </>
  );
}

/** How many free squares each row has left. */
function RowsCard({ scene: { free, exhausted, next }, by }: { scene: Scene; by: Direction }): VNode {
  const n = free!.length;
  return (
    <section class="card rows" aria-labelledby="rows-heading" style={{ "--n": n }}>
      <h3 id="rows-heading">{m.free_squares({ by: by.name })}</h3>
      <ol>
        {free!.map((squares, line) => {
          const count = squares === undefined ? undefined : sizeOf(squares);
          const label = count === undefined ? m.line_taken({ line }) : m.line_free({ line, count });
          return (
            <li
              key={line}
              class={line === exhausted ? "exhausted" : undefined}
              aria-current={line === next}
              data-index={line}
              aria-label={label}
            >
              <span style={{ "--share": (count ?? 0) / n }}>{count ?? "●"}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** The attacking pairs after each repair so far. The axes fit the whole run, so that they stay still. */
function PairsCard({ search, step }: { search: LocalSearch; step: LocalStep }): VNode {
  const run = useMemo(() => {
    const pairs: number[] = [];
    for (const each of search.steps()) pairs[each.repairs] = each.pairs;
    return pairs;
  }, [search]);
  const [most, repairs] = [Math.max(1, ...run), Math.max(1, run.length - 1)];
  const points = run.slice(0, step.repairs + 1).map((pairs, repair) => `${repair / repairs} ${1 - pairs / most}`);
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
          <span>{m.counter({ name: "repairs" in search.countersOf(step) ? "repairs" : "moves" })}</span>
          <span>{m.pairs_end({ count: grouped(repairs) })}</span>
        </div>
      </div>
    </section>
  );
}
