// Ways to finish a board: one solution, the next move, and how many solutions use each square.

import { heatMap as heatOf, hint as nextMove, solve as solvePuzzle } from "../features/solve/index.js";
import { COMMON, optionsOf, puzzleOf } from "./arguments.js";
import { runtime } from "./runtime.js";
import type { Board, Cancellable, Options, Progress, PuzzleLike, Square } from "./types.js";

/** The options of `solve`. */
export interface SolveOptions extends Cancellable {
  /** Is told the time so far, as nothing shows how far such a search has come. */
  readonly onProgress?: (progress: Pick<Progress, "seconds">) => void;
  /** The same seed finds the same solution; 1 by default. */
  readonly seed?: number;
  /** Ends the search with the status `unknown` after this time. By default there is no limit. */
  readonly timeoutSeconds?: number;
}

/** What `solve` found. */
export type Solved =
  | {
      /** It found a solution. */
      readonly status: "solved";
      /** The solution. */
      readonly columns: Board;
    }
  | {
      /** `impossible` is proved. `unknown` means that the search gave up. */
      readonly status: "impossible" | "unknown";
    };

/** The options of `hint`. */
export interface HintOptions extends Cancellable {
  /** The puzzle's own queens, which stand and are never taken back. By default any queen may be. */
  readonly given?: readonly Square[];
}

/** A player's next move. A finished board has neither field. */
export interface Hint {
  /** Where the board can be finished: a square on which a queen leads to a solution. */
  readonly place?: Square;
  /** Where it cannot: the fewest queens to take back. */
  readonly remove?: readonly Square[];
}

/** Finds one solution, for any size up to ten million. */
export async function solve(puzzle: PuzzleLike, options?: SolveOptions): Promise<Solved> {
  const { signal, onProgress, ...means } = optionsOf(options, ["signal", "onProgress", "seed", "timeoutSeconds"]);
  const result = await solvePuzzle(runtime(), { ...puzzleOf(puzzle), ...means }, { signal, onProgress });
  return result.status === "solved"
    ? { status: result.status, columns: Array.from(result.columns) }
    : { status: result.status };
}

/**
 * The next move on a board of up to n = 64. It rejects with `bad-input` if taking queens back cannot help.
 * It has no time limit, and a large, crowded board can take very long. To stop it, pass a `signal`, such as
 * `AbortSignal.timeout(5000)`. It then rejects with `cancelled`.
 */
export async function hint(puzzle: PuzzleLike, options?: HintOptions): Promise<Hint> {
  const { signal, given = [] } = optionsOf(options, ["signal", "given"]);
  const { queens = [], ...rest } = puzzleOf(puzzle);
  return nextMove(runtime(), { ...rest, queens: given.concat(queens), given: given.length }, { signal });
}

/** For each row and each of its squares, how many solutions have a queen there. */
export async function heatMap(puzzle: PuzzleLike, options?: Options): Promise<bigint[][]> {
  const { threads, ...job } = optionsOf(options, COMMON);
  const request = { ...puzzleOf(puzzle), threads };
  const heat = await heatOf(runtime(), request, job);
  return Array.from({ length: request.n }, (_, row) => heat.slice(row * request.n, (row + 1) * request.n));
}
