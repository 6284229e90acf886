// The panel that holds the state tree and its legend.

import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Direction, Step, TreeNode, TreeSearch } from "../../features/trace/index.js";
import { counted } from "../../text/index.js";
import { m, say } from "../language.js";
import { moveFocus } from "../parts/focus.js";
import { onAppearanceChange } from "../parts/use-canvas.js";
import { LABELS_WIDTH, LegendShape, LevelLabels, PADDING, TreeDrawing, entriesOf, layOut } from "./tree-drawing.js";

interface TreeProps {
  readonly search: TreeSearch;
  readonly tree: TreeNode;
  readonly by: Direction;
  /** Controls beside the heading. */
  readonly children?: ComponentChildren;
  onChoose?(step: Step): void;
}

/** The tree is scaled to fit its frame. Where its labels would be too small, it scrolls instead. */
const SCALE = { least: 0.72, most: 3 };
/** The pixels that are kept in sight around the current node. */
const SLACK = 36;

export function TreeCard({ search, tree, by, children, onChoose }: TreeProps): VNode {
  const layout = useMemo(() => layOut(tree, search.n), [tree]);
  const { nodes, level, left, width, height } = layout;
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current!;
    // The outer size, so that a scroll bar that comes or goes does not change the scale.
    const measure = (): void => setRoom({ width: element.offsetWidth - 1, height: element.offsetHeight - 1 });
    measure();
    return onAppearanceChange(element, measure);
  }, []);
  const labelsWidth = LABELS_WIDTH[by.name];
  // There is room for every level from the start, so that the tree keeps its size as it grows down.
  const fullHeight = Math.max(height, search.n * level + 2 * PADDING);
  const fit = Math.min(room.width / (labelsWidth + width), room.height / fullHeight);
  const scale = Math.max(SCALE.least, Math.min(SCALE.most, fit));
  const current = nodes.findLast(({ data }) => data.isOnPath)!;
  useLayoutEffect(() => {
    const [across, down] = [labelsWidth + current.x - left, current.y + PADDING];
    keepInSight(frame.current!, across * scale, down * scale, labelsWidth * scale);
  }, [current.data.path.join(), current.x, scale]);

  const propsOf = (node: TreeNode): ComponentProps<"g"> => {
    const choose = (): void => node.step && onChoose?.(node.step);
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    };
    const name = nameOf(node, search, by);
    const names = {
      "aria-label": node.isLater ? m.node_later({ name }) : name,
      "aria-disabled": !node.step || !onChoose,
    };
    return { role: "button", tabindex: node.path.length === 0 ? 0 : -1, ...names, onClick: choose, onKeyDown };
  };
  const box = (from: number, across: number): ComponentProps<"svg"> => ({
    viewBox: `${from} ${-PADDING} ${across} ${height}`,
    width: across * scale,
    height: height * scale,
  });
  return (
    <section class="card tree" aria-labelledby="tree-heading">
      <header>
        <h3 id="tree-heading">{m.tree()}</h3>
        {children}
      </header>
      <div ref={frame} class="tree-frame" style={{ "--least-height": `${fullHeight * SCALE.least + 2}px` }}>
        <div style={{ "--level": `${level * scale}px`, "--top": `${PADDING * scale}px` }}>
          <svg class="levels" {...box(0, labelsWidth)} aria-hidden="true">
            <LevelLabels {...{ layout, by }} />
          </svg>
          <svg {...box(left, width)} role="group" aria-label={m.tree_nodes()} onKeyDown={moveFocus}>
            <TreeDrawing {...{ layout, propsOf }} />
          </svg>
        </div>
      </div>
      <ul class="muted">
        {entriesOf(layout).map((entry) => (
          <li key={entry}>
            <svg viewBox="-18 -18 36 36" aria-hidden="true">
              <LegendShape entry={entry} />
            </svg>
            {m.tree_legend({ entry })}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Scrolls no more than it must to show a point. The levels' labels cover so many pixels at the left. */
function keepInSight(frame: HTMLElement, across: number, down: number, covered: number): void {
  const nearest = (now: number, point: number, room: number, before: number): number =>
    Math.max(point + SLACK - room, Math.min(now, point - SLACK - before));
  frame.scrollTo(
    nearest(frame.scrollLeft, across, frame.clientWidth, covered),
    nearest(frame.scrollTop, down, frame.clientHeight, 0),
  );
}

function nameOf({ path, kind, branch }: TreeNode, search: TreeSearch, by: Direction): string {
  const byRow: number[] = [];
  for (const [depth, row] of search.rowsOf(path).entries()) byRow[row] = path[depth];
  const queens = Array.from(byRow, (column) => column ?? "–").join(", ");
  const board = path.length === 0 ? m.node_root() : m.node_queens({ by: by.name, queens });
  if (kind !== "folded" || !branch) return m.node_name({ kind, board });
  const [nodes, solutions] = [counted(branch.nodes, "node"), counted(branch.solutions, "solution")].map(say);
  return m.node_measured({ board, nodes, solutions });
}
