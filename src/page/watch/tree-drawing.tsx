// Lays out the state tree, and draws it for the page or for a file.

import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import { type ComponentProps, type VNode, render } from "preact";
import { type Direction, MAX_UNFOLDED_SIZE, type TreeNode } from "../../features/trace/index.js";
import { m } from "../language.js";
import type { Palette } from "../parts/use-canvas.js";
import { PAGE_PALETTE, SLIDE_PALETTE } from "./draw-marks.js";

type PlacedNode = HierarchyPointNode<TreeNode>;

interface TreeLayout {
  readonly nodes: readonly PlacedNode[];
  /** For each depth, the row that its nodes fill. It is undefined at the root, and where they fill different rows. */
  readonly rows: readonly (number | undefined)[];
  /** The height of a level. */
  readonly level: number;
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

interface DrawingProps {
  readonly layout: TreeLayout;
  readonly by: Direction;
  readonly colours?: Palette;
}

/** What the legend explains: a kind of node, or the paleness of those that come later. */
type Entry = TreeNode["kind"] | "later";

export const PADDING = 18;
/** A folded node has two lines of figures under it, and the next level must clear them. */
const LEVEL_HEIGHT = { plain: 46, folding: 53 };
export const LABELS_WIDTH = { row: 60, column: 74 };
const [NODE_WIDTH, FOLDED_WIDTH, FIGURES_HEIGHT] = [37, 42, 18];
const LATER_OPACITY = 0.65;
const LEGEND = { width: 460, lineHeight: 26 };
/** A file is so many times as large as the drawing on the page, within the most that a canvas surely takes. */
const SLIDE = { scale: 4, mostPixels: 16_384, mostArea: 16e6 };
const CIRCLE = "M12 0a12 12 0 1 0-24 0a12 12 0 1 0 24 0";
const SHAPES: Record<TreeNode["kind"], string> = {
  open: CIRCLE,
  inner: CIRCLE,
  "dead-end": "M-10-10h20v20h-20z",
  folded: "M0-16l17 25h-34z",
  solution: "M0-16l16 16-16 16-16-16z",
};
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

export function layOut(tree: TreeNode, n: number): TreeLayout {
  const level = n > MAX_UNFOLDED_SIZE ? LEVEL_HEIGHT.folding : LEVEL_HEIGHT.plain;
  const nodes: PlacedNode[] = [];
  tidyTree<TreeNode>()
    .nodeSize([1, level])
    .separation((...pair) => (pair.some(({ data }) => data.kind === "folded") ? FOLDED_WIDTH : NODE_WIDTH))(
      hierarchy(tree),
    )
    .eachBefore((node) => nodes.push(node));
  const rowsByDepth: Set<number | undefined>[] = [];
  for (const { depth, data } of nodes) (rowsByDepth[depth] ??= new Set()).add(data.row);
  const rows = rowsByDepth.map((filled) => (filled.size === 1 ? [...filled][0] : undefined));
  const left = Math.min(...nodes.map(({ x }) => x)) - FOLDED_WIDTH / 2;
  const width = Math.max(...nodes.map(({ x }) => x)) + FOLDED_WIDTH / 2 - left;
  const bottom = Math.max(...nodes.map(({ y, data }) => y + (data.kind === "folded" ? FIGURES_HEIGHT : 0)));
  return { nodes, rows, level, left, width, height: bottom + 2 * PADDING };
}

/** Its colours are attributes, so that a file needs no style sheet. `propsOf` makes each node a control. */
export function TreeDrawing(
  props: Omit<DrawingProps, "by"> & { propsOf?(node: TreeNode): ComponentProps<"g"> },
): VNode {
  const { layout, colours = PAGE_PALETTE, propsOf } = props;
  const { nodes, rows } = layout;
  const edgesTo = (isChosen: (node: TreeNode) => boolean): string =>
    nodes
      .map(({ x, y, parent, data }) => (parent && isChosen(data) ? `M${parent.x} ${parent.y}L${x} ${y}` : ""))
      .join("");
  const thin = { stroke: colours["control-line"], "stroke-width": 1.5 };
  return (
    <g font-size={14} text-anchor="middle">
      <path d={edgesTo(({ isLater }) => isLater)} {...thin} stroke-dasharray="3 4" />
      <path d={edgesTo(({ isLater }) => !isLater)} {...thin} />
      <path d={edgesTo(({ isOnPath }) => isOnPath)} stroke={colours.accent} stroke-width={4} />
      {/* Keyed by index: the nodes before one seldom change, so few elements are made anew. */}
      {nodes.map(({ x, y, data, depth }, index) => (
        <g key={index} class="node" transform={`translate(${x} ${y})`} {...propsOf?.(data)}>
          {propsOf && <path d={`M${-NODE_WIDTH / 2}-18h${NODE_WIDTH}v36h${-NODE_WIDTH}z`} fill="transparent" />}
          <NodeShape kind={data.kind} isLater={data.isLater} colours={colours} />
          <NodeLabels node={data} namesRow={depth > 0 && rows[depth] === undefined} colours={colours} />
        </g>
      ))}
    </g>
  );
}

/** The row that each level fills, from x = 0. */
export function LevelLabels({ layout: { rows, level }, by, colours = PAGE_PALETTE }: DrawingProps): VNode {
  return (
    <g font-size={13} fill={colours.ink}>
      {rows.map((line, depth) => (
        <text key={depth} x={2} y={depth * level + 4}>
          {depth === 0
            ? m.tree_root()
            : line === undefined
              ? m.tree_mixed({ by: by.name })
              : m.tree_level({ by: by.name, line })}
        </text>
      ))}
    </g>
  );
}

/** The legend explains only what the tree has. */
export function entriesOf({ nodes }: TreeLayout): Entry[] {
  const entries = ["open", "inner", "dead-end", "solution", "folded", "later"] as const;
  const shown = new Set<Entry>();
  for (const { data } of nodes) {
    if (data.isLater) shown.add("later");
    if (data.branch?.solutions) shown.add("solution");
    if (!data.isLater || data.kind !== "inner") shown.add(data.kind);
  }
  return entries.filter((entry) => shown.has(entry));
}

export function LegendShape({ entry, colours = PAGE_PALETTE }: { entry: Entry; colours?: Palette }): VNode {
  return <NodeShape kind={entry === "later" ? "inner" : entry} isLater={entry === "later"} colours={colours} />;
}

function NodeShape({ kind, isLater, colours }: Pick<TreeNode, "kind" | "isLater"> & { colours: Palette }): VNode {
  const fill = kind === "open" ? colours.accent : kind === "solution" ? colours.solved : undefined;
  const stroke = fill ?? (kind === "dead-end" ? colours.problem : colours["control-line"]);
  const shape = { d: SHAPES[kind], fill: fill ?? colours.card, stroke, "stroke-width": 2 };
  if (!isLater) return <path {...shape} />;
  return (
    <>
      <path d={shape.d} fill={colours.card} />
      <path {...shape} fill="none" opacity={LATER_OPACITY} stroke-dasharray={kind === "inner" ? "4 3" : undefined} />
    </>
  );
}

/** Where the nodes of a level fill different rows, each `namesRow` before its column. */
function NodeLabels({ node, namesRow, colours }: { node: TreeNode; namesRow: boolean; colours: Palette }): VNode {
  const { kind, path, row, branch, isLater } = node;
  const label = namesRow ? `${row},${path.at(-1)}` : path.at(-1);
  const size = namesRow ? Math.min(11, 36 / String(label).length) : undefined;
  const opacity = isLater ? LATER_OPACITY : undefined;
  const isFilled = !isLater && (kind === "open" || kind === "solution");
  const figure = (y: number, fill: string, text: string): VNode => (
    <text {...{ y, fill, opacity }} font-size={11} {...haloOf(colours)}>
      {text}
    </text>
  );
  return (
    <>
      <text
        y={kind === "folded" ? 6 : namesRow ? 4 : 5}
        font-size={size}
        fill={isFilled ? colours.card : colours.ink}
        opacity={opacity}
      >
        {label}
      </text>
      {kind === "folded" && figure(21, colours.ink, branch ? compact.format(branch.nodes) : "…")}
      {branch !== undefined &&
        branch.solutions > 0 &&
        figure(33, colours.solved, `◆${compact.format(branch.solutions)}`)}
    </>
  );
}

/** Keeps a text readable where an edge runs behind it. */
function haloOf({ card }: Palette): ComponentProps<"text"> {
  return { stroke: card, "stroke-width": 3, "paint-order": "stroke" };
}

/** A whole SVG file, with the legend under the tree. */
export function treeSvg(tree: TreeNode, n: number, by: Direction): string {
  const layout = layOut(tree, n);
  const colours = SLIDE_PALETTE;
  const entries = entriesOf(layout);
  const width = Math.max(LEGEND.width, LABELS_WIDTH[by.name] + layout.width) + 2 * PADDING;
  const height = layout.height + (entries.length + 1) * LEGEND.lineHeight + PADDING;
  const scale = Math.min(SLIDE.scale, SLIDE.mostPixels / width, Math.sqrt(SLIDE.mostArea / (width * height)));
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const holder = document.createElement("div");
  render(
    <svg viewBox={`${-PADDING} ${-PADDING} ${width} ${height}`} font-family="sans-serif" {...size}>
      <rect x={-PADDING} y={-PADDING} width={width} height={height} fill={colours.card} />
      <LevelLabels {...{ layout, by, colours }} />
      <g transform={`translate(${LABELS_WIDTH[by.name] - layout.left})`}>
        <TreeDrawing {...{ layout, colours }} />
      </g>
      <g transform={`translate(0 ${layout.height})`} font-size={13} fill={colours.ink}>
        <text y={4}>{m.tree_numbers({ by: by.name })}</text>
        {entries.map((entry, index) => (
          <g key={entry} transform={`translate(12 ${(index + 1) * LEGEND.lineHeight})`}>
            <g transform="scale(.7)">
              <LegendShape {...{ entry, colours }} />
            </g>
            <text x={20} y={4}>
              {m.tree_legend({ entry })}
            </text>
          </g>
        ))}
      </g>
    </svg>,
    holder,
  );
  return `${new XMLSerializer().serializeToString(holder.firstChild!)}\n`;
}
