// `count --by-column`. It is apart from the other counts, so that they need not load the code for lists.

import { type CountRequest, type CountResult, count } from "../../features/count/index.js";
import { type ColumnCounts, type SquareCounter, countByColumn } from "../../features/list/index.js";
import type { Context } from "../context.js";
import { type CheckpointChoice, type Kept, withCheckpoint } from "../files/checkpoint.js";
import { withProgressBar } from "../terminal/progress-bar.js";

export async function countColumns(
  context: Context,
  request: CountRequest,
  choice: CheckpointChoice,
  machine?: string,
): Promise<Kept<ColumnCounts>> {
  const { runtime, signal } = context;
  const counts: Kept<CountResult>[] = [];
  const countSquare: SquareCounter = async (puzzle, options) => {
    const kept = await withCheckpoint(context, puzzle, undefined, ({ resume, keep }) =>
      count(runtime, { ...puzzle, resume }, { ...options, onCheckpoint: keep, machine }),
    );
    counts.push(kept);
    return kept.result;
  };
  const result = await withProgressBar(`Counting n = ${request.n}`, (bar) =>
    countByColumn(runtime, request, { signal, onProgress: bar?.show }, choice === false ? undefined : countSquare),
  );
  return { result, discard: () => counts.forEach(({ discard }) => discard()) };
}
