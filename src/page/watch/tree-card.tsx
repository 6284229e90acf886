import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction, Step, TreeNode } from "../../features/trace/index.js";
import { counted } from "../../text/index.js";
import { m, say } from "../language.js";
import { moveFocus } from "../parts/roving-focus.js";

interface TreeProps {
  readonly n: number;
  readonly tree: TreeNode;
  readonly by: Direction;
  onChoose(step: Step): void;
}

const [NODE_WIDTH, LEVEL_HEIGHT, PADDING] = [38, 46, 24];
/** Up to this size the tree is fitted to its frame; a larger one scrolls. */
const MAX_FITTED_SIZE = 6;
const SHAPES: Record<TreeNode["kind"], string> = {
  open: "M11 0a11 11 0 1 0-22 0a11 11 0 1 0 22 0",
  finished: "M11 0a11 11 0 1 0-22 0a11 11 0 1 0 22 0",
  "dead-end": "M-9-9h18v18h-18z",
  folded: "M0-15l16 25h-32z",
  solution: "M0-15l15 15-15 15-15-15z",
};
const LEGEND = ["open", "dead-end", "solution", "folded"] as const;

const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

export function TreeCard({ n, tree, by, onChoose }: TreeProps): VNode {
  const nodes: HierarchyPointNode<TreeNode>[] = [];
  const layOut = tidyTree<TreeNode>()
    .nodeSize([NODE_WIDTH, LEVEL_HEIGHT])
    .separation(() => 1);
  layOut(hierarchy(tree)).eachBefore((node) => nodes.push(node));
  const left = Math.min(...nodes.map(({ x }) => x)) - PADDING;
  const width = Math.max(...nodes.map(({ x }) => x)) + PADDING - left;
  const height = n * LEVEL_HEIGHT + 2 * PADDING;
  const current = nodes.findLast(({ data }) => data.isOnPath)!;

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    keepInSight(frame.current!, (current.x - left) / width, (current.y + PADDING) / height);
  }, [current.data.path.join()]);

  const edges = (onPath: boolean): string =>
    nodes
      .map(({ x, y, parent, data }) =>
        parent && (data.isOnPath ?? false) === onPath ? `M${parent.x} ${parent.y}L${x} ${y}` : "",
      )
      .join("");
  return (
    <section class="card tree" aria-labelledby="tree-heading">
      <header>
        <h3 id="tree-heading">{m.tree()}</h3>
        <ul class="muted small">
          {LEGEND.map((kind) => (
            <li key={kind}>
              <svg class={`node-${kind}`} viewBox="-17 -17 34 34" aria-hidden="true">
                <path d={SHAPES[kind]} />
              </svg>
              {m.tree_legend({ kind })}
            </li>
          ))}
        </ul>
      </header>
      <div ref={frame} class="tree-frame">
        <svg
          viewBox={`${left} ${-PADDING} ${width} ${height}`}
          style={n > MAX_FITTED_SIZE ? { width: `${width / 16}rem` } : { width: "100%", height: "100%" }}
          role="group"
          aria-label={m.tree_nodes()}
          onKeyDown={moveFocus}
        >
          <path class="edges" d={edges(false)} />
          <path class="edges on-path" d={edges(true)} />
          {/* Keyed by index: the nodes before one never change, so few elements are made anew. */}
          {nodes.map((node, index) => (
            <Node key={index} node={node} by={by} onChoose={onChoose} />
          ))}
        </svg>
      </div>
    </section>
  );
}

/** Scrolls a point, given in shares of the drawing, near the bottom right corner. Some slack keeps the tree still. */
function keepInSight(frame: HTMLElement, across: number, down: number): void {
  const box = frame.firstElementChild!.getBoundingClientRect();
  const nearest = (now: number, point: number, room: number): number =>
    Math.max(point + 1.5 * LEVEL_HEIGHT - room, Math.min(now, point + 2.5 * LEVEL_HEIGHT - room));
  frame.scrollTo(
    nearest(frame.scrollLeft, across * box.width, frame.clientWidth),
    nearest(frame.scrollTop, down * box.height, frame.clientHeight),
  );
}

function Node({
  node,
  by,
  onChoose,
}: { node: HierarchyPointNode<TreeNode> } & Pick<TreeProps, "by" | "onChoose">): VNode {
  const { path, kind, branch, step } = node.data;
  const choose = (): void => {
    if (step) onChoose(step);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  };
  return (
    <g
      class={`node-${kind}`}
      transform={`translate(${node.x} ${node.y})`}
      role="button"
      tabindex={path.length === 0 ? 0 : -1}
      aria-label={nameOf(node.data, by)}
      aria-disabled={!step}
      onClick={choose}
      onKeyDown={onKeyDown}
    >
      <path d={SHAPES[kind]} />
      <text y={kind === "folded" ? 6 : 4}>{path.at(-1)}</text>
      {kind === "folded" && (
        <text class="branch" y={21}>
          {branch ? compact.format(branch.nodes) : "…"}
        </text>
      )}
      {branch !== undefined && branch.solutions > 0 && (
        <text class="branch found" y={32}>
          ◆{compact.format(branch.solutions)}
        </text>
      )}
    </g>
  );
}

function nameOf({ path, kind, branch }: TreeNode, by: Direction): string {
  const board = path.length === 0 ? m.node_root() : m.node_queens({ by: by.name, queens: path.join(", ") });
  if (kind !== "folded" || !branch) return m.node_name({ kind, board });
  const [nodes, solutions] = [counted(branch.nodes, "node"), counted(branch.solutions, "solution")].map(say);
  return m.node_measured({ board, nodes, solutions });
}
