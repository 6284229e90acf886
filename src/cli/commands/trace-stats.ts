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
import { tableLines } from "../terminal/table.js";

/** Without a strategy, all of them stand side by side; in JSON, under `strategies`, after the default one's fields. */
export async function printStats({ runtime, signal }: Context, request: StatsRequest, json?: boolean): Promise<void> {
  const { n } = request;
  const chosen = strategyNamed(request.strategy);
  const isAlone = request.strategy !== undefined;
  const tooLarge = `A whole tree is counted up to n = ${MAX_TREE_SIZE}, and n = ${n} is too large.`;
  if ("rule" in chosen && n > MAX_TREE_SIZE && (isAlone || json)) throw new QueensError("bad-input", tooLarge);
  const all: Stats[] = [];
  for (const { name } of isAlone ? [chosen] : STRATEGIES)
    all.push(await statsOf(runtime, { ...request, strategy: name }, signal));
  if (json) return print(toJson(isAlone ? all[0] : { ...all[0], strategies: all }));

  const figure = (value?: bigint | null): string =>
    value === undefined ? "too large" : value === null ? "none" : grouped(value);
  const trees = all.flatMap((it) =>
    "nodesToFirst" in it ? [[it.strategy, ...[it.nodes, it.nodesToFirst, it.solutions].map(figure)]] : [],
  );
  const locals = all.flatMap((it) =>
    "runs" in it
      ? [
          [
            it.strategy,
            grouped(it.runs),
            `${((100 * it.solved) / it.runs).toFixed(1)}%`,
            it.meanMoves?.toFixed(1) ?? "none",
          ],
        ]
      : [],
  );
  const parts = [
    trees.length > 0 && tableLines([[`n = ${n}`, "nodes", "to the first solution", "solutions"], ...trees]),
    locals.length > 0 && tableLines([[`n = ${n}`, "starts", "solved", "mean moves when solved"], ...locals]),
    "nodesByDepth" in all[0] && isAlone && [`Nodes by depth: ${all[0].nodesByDepth!.join(" ")}`],
    trees.length > 0 && n > MAX_TREE_SIZE && [tooLarge],
  ];
  await print(
    `${parts
      .filter((lines) => lines !== false)
      .map((lines) => lines.join("\n"))
      .join("\n\n")}\n`,
  );
}
