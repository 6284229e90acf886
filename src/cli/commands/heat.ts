// `queens heat`: for each square, how many solutions have a queen there.

import { MAX_SEARCH_SIZE } from "../../board/index.js";
import { heatMap } from "../../features/solve/index.js";
import { parseThreads } from "../../runtime/index.js";
import { toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { type PuzzleFlags, puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { QUEEN_STYLE, styled } from "../terminal/color.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { tableLines } from "../terminal/table.js";

interface HeatFlags extends PuzzleFlags {
  readonly threads?: string;
  readonly json?: boolean;
}

export async function heatCommand({ runtime, signal }: Context, given: string, flags: HeatFlags): Promise<void> {
  const threads = flags.threads === undefined ? undefined : parseThreads(flags.threads);
  const puzzle = await puzzleOf(given, flags, MAX_SEARCH_SIZE, signal);
  const { n } = puzzle;
  const squares = await withProgressBar(`Counting n = ${n}`, (bar) =>
    heatMap(runtime, { ...puzzle, threads }, { signal, onProgress: bar?.show }),
  );
  const heat = Array.from({ length: n }, (_, row) => squares.slice(row * n, (row + 1) * n));
  // Each solution has one queen in the top row.
  const count = heat[0].reduce((sum, solutions) => sum + solutions);
  if (flags.json) await print(toJson({ n, count, heat }));
  else {
    const lines = process.stdout.isTTY ? screenLines(heat, count) : heat.map((row) => row.join("\t"));
    await print(`${lines.join("\n")}\n`);
  }
  if (count === 0n) remark(whyNoSolution(puzzle));
}

/** Tabs would be too wide for a screen. A square that every solution uses is coloured as a queen. */
function screenLines(heat: readonly bigint[][], count: bigint): string[] {
  const cellOf = (solutions: bigint): string => {
    if (solutions === 0n) return styled("dim", "0");
    return solutions === count ? styled(QUEEN_STYLE, String(solutions)) : String(solutions);
  };
  const rows = heat.map((row) => row.map(cellOf));
  return tableLines(rows, 0);
}
