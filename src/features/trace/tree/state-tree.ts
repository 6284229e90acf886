// The part of the state tree that a search has walked. It is a function of the current step and the furthest one, so
// it needs no history.

import { type Board, lowest } from "../../../board/index.js";
import type { Steps } from "../../../engines/steps.js";
import { Frontier } from "./frontier.js";
import { type Branch, measureBranch } from "./measure.js";
import type { Rule } from "./rules.js";
import { type Step, queensOf } from "./step.js";

export interface TreeNode {
  /** The columns of the node's queens, in the order of their placing; none at the root. */
  readonly path: Board;
  /** The row of the last of those queens. */
  readonly row?: number;
  /** An `open` node is on the current path. Of the others, an `inner` one shows its children and a `folded` one does not. */
  readonly kind: "open" | "inner" | "folded" | "dead-end" | "solution";
  readonly isOnPath: boolean;
  /** Whether it comes after the current step, and is known only because the search has been further. */
  readonly isLater: boolean;
  /** A folded node's size, once it is measured. */
  readonly branch?: Branch;
  readonly children: readonly TreeNode[];
  /** The step that places its queen, once the branches before it are measured. */
  readonly step?: Step;
}

/** How much of the tree to give. */
export interface Extent {
  /** The tree is given as far as this step, which is the current one or a later one. */
  readonly furthest?: Step;
  /** The nodes down to this depth are all given, and finished branches below it are folded. */
  readonly depth?: number;
  /** The depth is lessened until unfolding adds no more nodes than this. */
  readonly maxNodes?: number;
}

/** Up to this size nothing is folded. */
export const MAX_UNFOLDED_SIZE = 4;
const MAX_KNOWN_BRANCHES = 1000;

export class StateTree {
  private readonly rule: Rule;
  private known = new Map<string, Branch>();
  private wanted = new Map<string, Steps<Branch>>();

  constructor(rule: Rule) {
    this.rule = rule;
  }

  /** False while the last tree has folded nodes of unknown size. */
  get isMeasured(): boolean {
    return this.wanted.size === 0;
  }

  /** Spends about `budgetMs` on measuring; a later call goes on from there. */
  at(step: Step, budgetMs: number, { furthest = step, depth = 0, maxNodes = Infinity }: Extent = {}): TreeNode {
    const { n } = step;
    const begun = this.wanted;
    const shown = new Set<string>();
    this.wanted = new Map();
    const frontier = new Frontier(n, this.rule);
    const want = (path: Board): Branch | undefined => {
      const key = path.join();
      shown.add(key);
      if (!this.known.has(key)) this.wanted.set(key, begun.get(key) ?? measureBranch(n, this.rule, path));
      return this.known.get(key);
    };
    if (n <= MAX_UNFOLDED_SIZE) return grow(step, furthest, n, frontier, want);
    const folded = grow(step, furthest, 0, frontier, want);
    const unfolded = depthWithin(folded, Math.min(depth, n), maxNodes);
    const tree = unfolded > 0 ? grow(step, furthest, unfolded, frontier, want) : folded;
    if (this.isMeasured) return tree;
    this.measure(performance.now() + budgetMs);
    this.forgetSmallBranches(shown);
    // The new sizes may show that more can be unfolded.
    if (this.isMeasured) return this.at(step, 0, { furthest, depth, maxNodes });
    return grow(step, furthest, unfolded, frontier, (path) => this.known.get(path.join()));
  }

  /** The deepest branches are measured first, as they are the smallest. */
  private measure(deadline: number): void {
    for (const [key, work] of [...this.wanted].toReversed()) {
      let result = work.next();
      while (!result.done && performance.now() < deadline) result = work.next();
      if (!result.done) return;
      this.known.set(key, result.value);
      this.wanted.delete(key);
    }
  }

  private forgetSmallBranches(shown: ReadonlySet<string>): void {
    if (this.known.size <= MAX_KNOWN_BRANCHES) return;
    const bySize = [...this.known].toSorted(([, a], [, b]) => b.nodes - a.nodes);
    this.known = new Map(bySize.filter(([key], rank) => rank < MAX_KNOWN_BRANCHES / 4 || shown.has(key)));
  }
}

/** The greatest depth, up to the one that is asked for, to which the tree unfolds with at most `maxNodes` more nodes. */
function depthWithin(tree: TreeNode, asked: number, maxNodes: number): number {
  if (asked === 0) return 0;
  const folded = nodesOf(tree).filter(({ kind }) => kind === "folded");
  let added = 0;
  for (let depth = 1; depth <= asked; depth++) {
    for (const { path, branch } of folded) if (path.length < depth) added += branch?.nodesByDepth[depth] ?? Infinity;
    if (added > maxNodes || added === Infinity) return depth - 1;
  }
  return asked;
}

export function nodesOf(tree: TreeNode): TreeNode[] {
  return [tree, ...tree.children.flatMap(nodesOf)];
}

/** Whether a node is on the step's path, has been finished by then, or is still to come. */
function standingOf(path: Board, step: Step): "open" | "finished" | "later" {
  const fork = path.findIndex((column, depth) => column !== step.path[depth]);
  if (fork < 0 && path.length <= queensOf(step).length) return "open";
  if (fork >= 0 && fork < step.path.length) return path[fork] < step.path[fork] ? "finished" : "later";
  return step.event === "remove" ? "finished" : "later";
}

/** Visits the nodes in the search's own order, adding up the counters. An unknown size makes them NaN. */
function grow(
  current: Step,
  furthest: Step,
  unfoldedDepth: number,
  frontier: Frontier,
  sizeOf: (path: Board) => Branch | undefined,
): TreeNode {
  const { n } = current;
  let [backtracks, solutions] = [0, 0];

  const visit = (path: Board, row?: number): TreeNode => {
    const depth = path.length;
    const event = depth === 0 ? "start" : "place";
    const step: Step | undefined = Number.isNaN(backtracks) ? undefined : { n, event, path, backtracks, solutions };
    const standing = standingOf(path, current);
    const node = { path, row, step, isOnPath: standing === "open", isLater: standing === "later" };
    const below = columnsIn(frontier.along(path).choicesAt(depth)).map((column) => [...path, column]);
    const isFinished = standingOf(path, furthest) === "finished";
    if (isFinished && !node.isOnPath && below.length > 0 && depth >= unfoldedDepth) {
      const branch = sizeOf(path);
      backtracks += branch?.nodes ?? Number.NaN;
      solutions += branch?.solutions ?? Number.NaN;
      return { ...node, kind: "folded", branch, children: [] };
    }
    const nextRow = frontier.rowAt(depth);
    const children = below
      .filter((child) => standingOf(child, furthest) !== "later")
      .map((child) => visit(child, nextRow));
    backtracks++;
    if (depth === n) solutions++;
    const kind = depth === n ? "solution" : node.isOnPath ? "open" : below.length > 0 ? "inner" : "dead-end";
    return { ...node, kind, children };
  };
  return visit([]);
}

function columnsIn(squares: number): number[] {
  const columns = [];
  for (let rest = squares; rest !== 0; rest &= rest - 1) columns.push(lowest(rest));
  return columns;
}
