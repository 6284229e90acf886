// Lays out the state tree, and draws it for the page or for a file.

import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import { type ComponentProps, type VNode, render } from "preact";
import type { TreeNode } from "../../features/trace/index.js";
import type { Palette } from "../parts/use-canvas.js";
import { SLIDE_PALETTE } from "./draw-marks.js";

interface TreeLayout {
  readonly nodes: readonly HierarchyPointNode<TreeNode>[];
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

type Colours = Pick<Palette, "ink" | "card" | "accent" | "solved" | "problem" | "control-line">;

interface TreeDrawingProps extends ComponentProps<"svg"> {
  readonly layout: TreeLayout;
  readonly colours?: Colours;
  /** What makes a node a control. */
  readonly propsOf?: (node: TreeNode) => ComponentProps<"g">;
}

export const [NODE_WIDTH, PADDING] = [46, 18];
/** A folded node has two lines of figures under it, and the next level must clear them. */
const LEVEL_HEIGHT = { plain: 40, folding: 54 };
const MAX_UNFOLDED_SIZE = 4;
/** A file is so many times as large as the drawing on the page, within the most that a canvas surely takes. */
const SLIDE = { scale: 4, mostPixels: 4096 };
const SHAPES: Record<TreeNode["kind"], string> = {
  open: "M11 0a11 11 0 1 0-22 0a11 11 0 1 0 22 0",
  inner: "M11 0a11 11 0 1 0-22 0a11 11 0 1 0 22 0",
  "dead-end": "M-9-9h18v18h-18z",
  folded: "M0-15l16 25h-32z",
  solution: "M0-15l15 15-15 15-15-15z",
};
const PAGE_COLOURS = Object.fromEntries(Object.keys(SLIDE_PALETTE).map((name) => [name, `var(--${name})`])) as Palette;
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

export function layOut(tree: TreeNode, n: number): TreeLayout {
  const level = n > MAX_UNFOLDED_SIZE ? LEVEL_HEIGHT.folding : LEVEL_HEIGHT.plain;
  const nodes: HierarchyPointNode<TreeNode>[] = [];
  const tidy = tidyTree<TreeNode>().nodeSize([NODE_WIDTH, level]);
  tidy
    .separation(() => 1)(hierarchy(tree))
    .eachBefore((node) => nodes.push(node));
  const left = Math.min(...nodes.map(({ x }) => x)) - NODE_WIDTH / 2;
  const width = Math.max(...nodes.map(({ x }) => x)) + NODE_WIDTH / 2 - left;
  return { nodes, left, width, height: n * level + 2 * PADDING };
}

/** Its colours are attributes, so that a file needs no style sheet. */
export function TreeDrawing({ layout, colours = PAGE_COLOURS, propsOf, ...rest }: TreeDrawingProps): VNode {
  const { nodes, left, width, height } = layout;
  const edges = (onPath: boolean): string =>
    nodes
      .map(({ x, y, parent, data }) =>
        parent && (data.isOnPath ?? false) === onPath ? `M${parent.x} ${parent.y}L${x} ${y}` : "",
      )
      .join("");
  return (
    <svg viewBox={`${left} ${-PADDING} ${width} ${height}`} font-size={11} text-anchor="middle" {...rest}>
      {!propsOf && <rect x={left} y={-PADDING} width={width} height={height} fill={colours.card} />}
      <path d={edges(false)} stroke={colours["control-line"]} stroke-width={1.5} />
      <path d={edges(true)} stroke={colours.accent} stroke-width={3} />
      {/* Keyed by index: the nodes before one never change, so few elements are made anew. */}
      {nodes.map(({ x, y, data }, index) => (
        <g key={index} transform={`translate(${x} ${y})`} {...propsOf?.(data)}>
          {propsOf && <path d={`M${-NODE_WIDTH / 2}-16h${NODE_WIDTH}v32h${-NODE_WIDTH}z`} fill="transparent" />}
          <NodeShape kind={data.kind} colours={colours} />
          <NodeLabels node={data} colours={colours} />
        </g>
      ))}
    </svg>
  );
}

export function NodeShape({ kind, colours = PAGE_COLOURS }: { kind: TreeNode["kind"]; colours?: Colours }): VNode {
  const fill = kind === "open" ? colours.accent : kind === "solution" ? colours.solved : undefined;
  const stroke = fill ?? (kind === "dead-end" ? colours.problem : colours["control-line"]);
  return <path d={SHAPES[kind]} fill={fill ?? colours.card} stroke={stroke} stroke-width={1.5} />;
}

function NodeLabels({ node: { kind, path, branch }, colours }: { node: TreeNode; colours: Colours }): VNode {
  const figure = (y: number, fill: string, text: string): VNode => (
    <text y={y} fill={fill} font-size={10} stroke={colours.card} stroke-width={3} paint-order="stroke">
      {text}
    </text>
  );
  return (
    <>
      <text y={kind === "folded" ? 6 : 4} fill={kind === "open" || kind === "solution" ? colours.card : colours.ink}>
        {path.at(-1)}
      </text>
      {kind === "folded" && figure(21, colours.ink, branch ? compact.format(branch.nodes) : "…")}
      {branch !== undefined &&
        branch.solutions > 0 &&
        figure(34, colours.solved, `◆${compact.format(branch.solutions)}`)}
    </>
  );
}

/** A whole SVG file, down to the deepest node so far. */
export function treeSvg(tree: TreeNode, n: number): string {
  const whole = layOut(tree, n);
  const deepest = Math.max(...whole.nodes.map(({ y, data }) => y + (data.kind === "folded" ? 22 : 0)));
  const layout = { ...whole, height: deepest + 2 * PADDING };
  const scale = Math.min(SLIDE.scale, SLIDE.mostPixels / Math.max(layout.width, layout.height));
  const size = { width: Math.round(layout.width * scale), height: Math.round(layout.height * scale) };
  const holder = document.createElement("div");
  render(<TreeDrawing layout={layout} colours={SLIDE_PALETTE} font-family="sans-serif" {...size} />, holder);
  return `${new XMLSerializer().serializeToString(holder.firstChild!)}\n`;
}
