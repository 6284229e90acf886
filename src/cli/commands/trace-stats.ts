// `queens trace --stats`: prints how much work each strategy does.

import {
  MAX_TREE_SIZE,
  STRATEGIES,
  type Stats,
  type StatsRequest,
  statsOf,
  strategyNamed,
} from "../../features/trace/index.js";
import { QueensError, grouped, toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { print } from "../terminal/output.js";
import { logProgress } from "../terminal/progress-bar.js";
import { tableLines } from "../terminal/table.js";

/** Without a strategy, it prints them all. The JSON then has backtracking's fields, and a list named `strategies`. */
export async function printStats({ runtime, signal }: Context, request: StatsRequest, json?: boolean): Promise<void> {
  const { n } = request;
  const chosen = strategyNamed(request.strategy);
  const isAlone = request.strategy !== undefined;
  const tooLarge = `A whole tree is counted up to n = ${MAX_TREE_SIZE}, and n = ${n} is too large.`;
  if ("rule" in chosen && n > MAX_TREE_SIZE && (isAlone || json)) throw new QueensError("bad-input", tooLarge);
  const all: Stats[] = [];
  for (const { name } of isAlone ? [chosen] : STRATEGIES) {
    logProgress(`Measuring ${name} for n = ${n}`);
    all.push(await statsOf(runtime, { ...request, strategy: name }, signal));
  }
  if (json) return print(toJson(isAlone ? all[0] : { ...all[0], strategies: all }));

  const trees = all.filter((stats) => "nodesToFirst" in stats);
  const locals = all.filter((stats) => "runs" in stats);
  const paragraphs: string[] = [];
  if (trees.length > 0) paragraphs.push(treeTable(n, trees));
  if (locals.length > 0) paragraphs.push(localTable(n, locals));
  if (isAlone && trees.length > 0) paragraphs.push(`Nodes by depth: ${trees[0].nodesByDepth!.join(" ")}`);
  if (trees.length > 0 && n > MAX_TREE_SIZE) paragraphs.push(tooLarge);
  await print(`${paragraphs.join("\n\n")}\n`);
}

function treeTable(n: number, all: readonly Extract<Stats, { nodesToFirst: unknown }>[]): string {
  const rows = all.map(({ strategy, nodes, nodesToFirst, solutions }) => [
    strategy,
    nodes === undefined ? "too large" : grouped(nodes),
    nodesToFirst === null ? "none" : grouped(nodesToFirst),
    solutions === undefined ? "too large" : grouped(solutions),
  ]);
  return tableLines([[`n = ${n}`, "nodes", "to the first solution", "solutions"], ...rows]).join("\n");
}

function localTable(n: number, all: readonly Extract<Stats, { runs: unknown }>[]): string {
  const rows = all.map(({ strategy, runs, solved, meanSteps, meanMoves }) => [
    strategy,
    grouped(runs),
    `${((100 * solved) / runs).toFixed(1)}%`,
    meanSteps?.toFixed(1) ?? "none",
    meanMoves?.toFixed(1) ?? "none",
  ]);
  const table = tableLines([[`n = ${n}`, "starts", "solved", "repairs", "moves"], ...rows]);
  return [...table, "The repairs and the moves are means over the starts that were solved."].join("\n");
}
