// The table that sets the strategies side by side.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_TREE_SIZE, STRATEGIES, type Stats, statsOf } from "../../features/trace/index.js";
import type { Runtime } from "../../runtime/index.js";
import { grouped } from "../../text/index.js";
import { JobSlot } from "../job-slot.js";
import { m } from "../language.js";
import { FiguresTable } from "../parts/figures.js";
import { JobStatus } from "../parts/job-status.js";
import type { WatchRequest } from "./request.js";

const RUNS = 1000;

/** The figures of every strategy at this size. Each row comes as its workers finish. */
export function SideBySide({ runtime, request: { n, sideways } }: { runtime: Runtime; request: WatchRequest }): VNode {
  const slot = useMemo(() => new JobSlot<void>(), []);
  const [found, setFound] = useState<readonly Stats[]>([]);
  useLayoutEffect(() => {
    slot.start(async ({ signal }) => {
      setFound([]);
      // The local searches are the quickest.
      for (const { name } of STRATEGIES.toReversed()) {
        const stats = await statsOf(runtime, { n, strategy: name, sideways, runs: RUNS }, signal);
        if (!signal.aborted) setFound((earlier) => [...earlier, stats]);
      }
    });
    return () => slot.clear();
  }, [n, sideways]);

  const table = (kind: "rule" | "method", headings: string[]): VNode => (
    <FiguresTable
      headings={headings}
      rows={STRATEGIES.filter((strategy) => kind in strategy).map(({ name }) => [
        <>
          {m.strategy_name({ name })}
          {name === "hill-climbing" && sideways > 0 && <span class="muted"> {m.with_sideways({ sideways })}</span>}
        </>,
        ...(cellsOf(found.find(({ strategy }) => strategy === name)) ?? headings.slice(1).map(() => "…")),
      ])}
    />
  );
  return (
    <>
      <div class="side-by-side">
        {table("rule", [`n = ${n}`, m.counter({ name: "nodes" }), m.stats_first()])}
        {table("method", [
          m.stats_starts({ runs: grouped(RUNS) }),
          m.stats_solved(),
          m.counter({ name: "repairs" }),
          m.counter({ name: "moves" }),
        ])}
      </div>
      <p class="muted small">{m.stats_meaning()}</p>
      {n > MAX_TREE_SIZE && <p class="muted small">{m.stats_limit({ max: MAX_TREE_SIZE })}</p>}
      <JobStatus slot={slot} label={m.side_by_side()} />
    </>
  );
}

function cellsOf(stats?: Stats): string[] | undefined {
  if (!stats) return undefined;
  if ("runs" in stats) {
    const means = [stats.meanSteps, stats.meanMoves].map((mean) => mean?.toFixed(1) ?? "–");
    return [`${((100 * stats.solved) / stats.runs).toFixed(1)}%`, ...means];
  }
  const { nodes, nodesToFirst } = stats;
  return [
    nodes === undefined ? m.stats_too_large() : grouped(nodes),
    nodesToFirst === null ? "–" : grouped(nodesToFirst),
  ];
}
