// `queens solve`: one solution, or the reason why there is none.

import { MAX_EXACT_SIZE, MAX_SIZE, parseBase, parseSeed } from "../../board/index.js";
import { solve } from "../../features/solve/index.js";
import { type Format, countedFrom } from "../../formats/format.js";
import { formatNamed, json } from "../../formats/registry.js";
import { boardPieces, checkFormatFits } from "../../formats/one-board.js";
import { MAX_PICTURE_SIZE, boardSvg } from "../../formats/picture.js";
import { QueensError, parseSeconds } from "../../text/index.js";
import { type Context, EXIT } from "../context.js";
import { encoded, formatNameFor, isStdout, refuseOverwrite, writeTo } from "../files/destination.js";
import { puzzleOf, whyNoSolution } from "../files/puzzle.js";
import { print, remark } from "../terminal/output.js";
import { logProgress } from "../terminal/progress-bar.js";
import type { SolveFlags } from "./solve-many.js";

type Writer = (columns: Uint32Array) => Iterable<string>;

const QUIET_SECONDS = 5;

export async function solveCommand(context: Context, given: string, flags: SolveFlags): Promise<void> {
  if (flags.limit !== undefined) return (await import("./solve-many.js")).printSolutions(context, given, flags);
  const { runtime, signal } = context;
  if (flags.json && flags.format) throw new QueensError("bad-input", "--json and --format disagree: use one of them.");
  const seed = parseSeed(flags.seed ?? "1");
  const base = parseBase(flags.base ?? "0");
  const timeoutSeconds = flags.timeout === undefined ? undefined : parseSeconds(flags.timeout, "The timeout");
  const puzzle = await puzzleOf(given, flags, MAX_SIZE, signal);
  const { n } = puzzle;
  const { output = "-" } = flags;
  const name = formatNameFor(output, flags.json ? "json" : flags.format, ["svg"])
    .trim()
    .toLowerCase();
  const format = name === "svg" ? undefined : countedFrom(base, flags.json ? solvedJson(n) : formatNamed(name));
  const write = format ? textWriter(format, n) : pictureWriter(n);
  await refuseOverwrite(output, given);

  let hasSpoken = !process.stderr.isTTY || timeoutSeconds !== undefined;
  const onProgress = ({ seconds }: { seconds: number }): void => {
    if (hasSpoken || seconds < QUIET_SECONDS) return;
    hasSpoken = true;
    remark("Still searching. Ctrl-C stops it, and --timeout sets a limit.");
  };
  let status = "";
  // Within the writing, so that a file that cannot be opened is refused before the search.
  async function* pieces(): AsyncGenerator<Uint8Array> {
    const found = await solve(runtime, { ...puzzle, seed, timeoutSeconds }, { signal, onProgress });
    ({ status } = found);
    // With no board, the file says why, so that no earlier answer stays in it.
    const isJson = flags.json || (name === "json" && !(await isStdout(output)));
    yield* encoded(found.columns ? write(found.columns) : [`${isJson ? JSON.stringify({ n, status }) : status}\n`]);
  }
  logProgress(`Solving n = ${n}`);
  await writeTo(output, pieces(), format);
  if (status === "solved") return;

  if (!flags.json && !(await isStdout(output))) await print(`${status}\n`);
  if (status === "impossible") return remark(whyNoSolution(puzzle));
  context.status = EXIT.fault;
  const advice = n > MAX_EXACT_SIZE ? "another --seed, or a longer --timeout" : "a longer --timeout";
  remark(`The search gave up, which does not show that there is no solution. Try ${advice}.`);
}

function textWriter(format: Format, n: number): Writer {
  checkFormatFits(format, n);
  return (columns) => boardPieces(format, columns);
}

function pictureWriter(n: number): Writer {
  if (n > MAX_PICTURE_SIZE)
    throw new QueensError(
      "bad-input",
      `A picture stops at n = ${MAX_PICTURE_SIZE}: use the format columns, which has one number a row.`,
    );
  return (columns) => [boardSvg([...columns])];
}

/** As a format, so that ten million columns need no single string. */
function solvedJson(n: number): Format {
  return { ...json, opening: () => `{"n":${n},"status":"solved","columns":`, closing: "}\n" };
}
