// `queens solve --limit`: many different solutions of any size, in the formats of `list`.

import { MAX_SIZE, parseSeed } from "../../board/index.js";
import { SOLVE_LIMITS, solutionPieces, solveMany } from "../../features/solve/index.js";
import { checkFormatFits } from "../../formats/one-board.js";
import { type Message, QueensError, grouped, parseWholeNumber, reasonOf } from "../../text/index.js";
import { type Context, EXIT } from "../context.js";
import { formatNameFor, isFile, refuseOverwrite, writeTo } from "../files/destination.js";
import { type PuzzleFlags, puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { remark } from "../terminal/output.js";
import { type ProgressBar, withProgressBar } from "../terminal/progress-bar.js";
import { listFormatOf } from "./list.js";

export interface SolveFlags extends PuzzleFlags {
  readonly limit?: string;
  readonly seed?: string;
  readonly timeout?: string;
  readonly base?: string;
  readonly format?: string;
  readonly output?: string;
  readonly json?: boolean;
}

export async function printSolutions(context: Context, given: string, flags: SolveFlags): Promise<void> {
  const { runtime, signal } = context;
  const { output = "-" } = flags;
  if (flags.timeout !== undefined)
    throw new QueensError("bad-input", "--limit and --timeout disagree: use one of them.");
  if (!flags.json && formatNameFor(output, flags.format, ["svg"]).trim().toLowerCase() === "svg")
    throw new QueensError("bad-input", "A picture shows one solution: leave out --limit, or use another format.");
  const limit = Number(parseWholeNumber(flags.limit!, SOLVE_LIMITS));
  const seed = parseSeed(flags.seed ?? "1");
  const format = listFormatOf(flags);
  const puzzle = await puzzleOf(given, flags, MAX_SIZE, signal);
  checkFormatFits(format, puzzle.n);
  await refuseOverwrite(output, given);
  let found = 0;
  let gaveUp: Message | undefined;

  async function* solutions(bar?: ProgressBar): AsyncGenerator<Uint32Array, void, void> {
    // A bar would garble a list on the same screen, and a pipe may lead there too.
    const onProgress = bar?.isLog || (await isFile(output)) ? bar?.show : undefined;
    try {
      for await (const columns of solveMany(runtime, { ...puzzle, seed, limit }, { signal, onProgress })) {
        found++;
        yield columns;
      }
    } catch (error) {
      // The boards so far are right, so their list is finished.
      if (reasonOf(error).key !== "many_gave_up") throw error;
      gaveUp = reasonOf(error);
    }
  }

  await withProgressBar(`Solving n = ${puzzle.n}`, (bar) =>
    writeTo(output, solutionPieces(format, puzzle.n, solutions(bar)), format),
  );
  if (found === limit) return;
  if (gaveUp) {
    context.status = EXIT.fault;
    return remark(gaveUp);
  }
  remark(found === 0 ? whyNoSolution(puzzle) : `These are all the solutions: ${grouped(found)}.`);
}
