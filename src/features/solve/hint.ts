// Gives a player the next move: a square for a queen, or the fewest queens to take back.

import { MAX_EXACT_SIZE, type Puzzle, type Square, checkPuzzle, distinct, obeys } from "../../board/index.js";
import { openRowsOf, tightestRow } from "../../engines/completion/open-rows.js";
import type { Runtime } from "../../runtime/runtime.js";
import { badInput, errorOf } from "../../text/index.js";
import type { SolveTasks } from "./worker.js";

interface HintRequest extends Puzzle {
  /** The first so many queens belong to the puzzle, and are never taken back. */
  readonly given?: number;
  /** After this time the search settles for queens that are enough to take back. By default it goes on. */
  readonly patienceSeconds?: number;
}

/** A finished board has neither `place` nor `remove`. */
export interface Hint {
  /** A square on which a queen leads to a solution. */
  readonly place?: Square;
  /** The fewest queens without which the board can be finished. */
  readonly remove?: readonly Square[];
  /** Set if the patience ran out, so that fewer queens may be enough. */
  readonly mayBeFewer?: true;
}

/** Rejects with `bad-input` if taking queens back cannot help, and with `cancelled` when `signal` stops the search. */
export async function hint(
  runtime: Runtime,
  request: HintRequest,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Hint> {
  checkPuzzle(request, MAX_EXACT_SIZE);
  const { n, given = 0, patienceSeconds = Infinity } = request;
  const queens = distinct(request.queens ?? [], n);
  const start = { ...request, queens: request.queens?.slice(0, given) };
  const task = { open: openRowsOf(start), queens, patienceSeconds };
  const nearest = await runtime.listing.serving<SolveTasks>().run("solveNearest", task, { signal, jobSeconds: 0 });
  if (!nearest) throw badInput("hint_impossible");
  const { columns, isProven } = nearest;
  if (!obeys(start, columns)) throw errorOf("failed", "solver_wrong");

  const remove = queens.filter(([row, column]) => columns[row] !== column);
  if (remove.length > 0) return isProven ? { remove } : { remove, mayBeFewer: true };
  const empty = [...columns.keys()].filter((row) => !queens.some(([taken]) => taken === row));
  if (empty.length === 0) return {};
  const row = tightestRow(openRowsOf(request), empty);
  return { place: [row, columns[row]] };
}
