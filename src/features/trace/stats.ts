// The figures by which strategies are compared.

import type { Runtime } from "../../runtime/runtime.js";
import { type Range, checkWholeNumber, message } from "../../text/index.js";
import { type StrategyName, type TraceRequest, settingsOf, strategyNamed } from "./strategies.js";
import type { TraceTasks } from "./worker.js";

export interface StatsRequest extends TraceRequest {
  readonly runs?: number;
}

/** The root is a node. The figures of the whole tree are absent where it is too large. */
interface TreeStats {
  readonly nodes?: bigint;
  readonly solutions?: bigint;
  /** Null where there is no solution. */
  readonly nodesToFirst: bigint | null;
  readonly nodesByDepth?: readonly bigint[];
}

interface LocalStats {
  readonly runs: number;
  readonly solved: number;
  /** The mean of the repairs, over the starts that were solved. It is null if none was. */
  readonly meanSteps: number | null;
  /** The same for the steps in which a queen changed her square. */
  readonly meanMoves: number | null;
}

export type Stats = { readonly n: number; readonly strategy: StrategyName } & (TreeStats | LocalStats);

/** The three trees of this size take about two minutes on one thread, and each size more takes seven times as long. */
export const MAX_TREE_SIZE = 16;
export const RUNS: Range = { name: message("the_runs"), min: 1n, max: 10n ** 9n };

export async function statsOf(runtime: Runtime, request: StatsRequest, signal?: AbortSignal): Promise<Stats> {
  const { n, runs = 1000 } = request;
  const settings = settingsOf(request);
  checkWholeNumber(runs, RUNS);
  const chosen = strategyNamed(request.strategy);
  const subject = { n, strategy: chosen.name };
  if ("rule" in chosen) return { ...subject, ...(await treeStats(runtime, subject, signal)) };
  const { solved, repairs, moves } = await runtime.listing
    .serving<TraceTasks>()
    .run("runStarts", { ...subject, ...settings, runs }, { signal });
  const mean = (sum: number): number | null => (solved === 0 ? null : Math.round((100 * sum) / solved) / 100);
  return { ...subject, runs, solved, meanSteps: mean(repairs), meanMoves: mean(moves) };
}

async function treeStats(
  runtime: Runtime,
  subject: { n: number; strategy: string },
  signal?: AbortSignal,
): Promise<TreeStats> {
  const { n } = subject;
  const lane = runtime.listing.serving<TraceTasks>();
  const first = await lane.run("measureBranch", { ...subject, top: [], stopAtSolution: true }, { signal });
  const nodesToFirst = first.solutions > 0 ? BigInt(first.nodes) : null;
  if (n > MAX_TREE_SIZE) return { nodesToFirst };
  // Under every rule, the right half of the tree mirrors the left. So only the left half is walked, and counted twice.
  const columns = [...Array(Math.ceil(n / 2)).keys()];
  const threads = n < 12 ? 1 : runtime.coresFor();
  const branches = await Promise.all(
    columns.map((x) => lane.run("measureBranch", { ...subject, top: [x] }, { signal, threads })),
  );
  const copiesOf = (x: number): number => (2 * x + 1 === n ? 1 : 2);
  const nodesAt = (depth: number): number =>
    branches.reduce((sum, branch, x) => sum + copiesOf(x) * branch.nodesByDepth[depth], 0);
  const nodesByDepth = Array.from({ length: n + 1 }, (_, depth) => (depth === 0 ? 1n : BigInt(nodesAt(depth))));
  return {
    nodes: nodesByDepth.reduce((sum, nodes) => sum + nodes),
    solutions: nodesByDepth[n],
    nodesToFirst,
    nodesByDepth,
  };
}
