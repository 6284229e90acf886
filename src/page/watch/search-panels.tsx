import type { VNode } from "preact";
import type { Direction, LocalStep, Search, Step, StrategyName } from "../../features/trace/index.js";
import { m } from "../language.js";
import { ArraysCard } from "./arrays-card.js";
import { CodeCard } from "./code-card.js";
import { PairsCard } from "./pairs-card.js";
import { RowsCard } from "./rows-card.js";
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
