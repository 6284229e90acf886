// `queens trace`: checks its flags, and prints the steps of a search.

import { setImmediate as nextTurn } from "node:timers/promises";
import { MAX_SEARCH_SIZE, parseSeed, parseSize } from "../../board/index.js";
import {
  type AnyStep,
  type Direction,
  MOVES,
  RUNS,
  SIDEWAYS,
  STRATEGIES,
  type Search,
  type StrategyName,
  Timeline,
  type TraceEvent,
  directionNamed,
  parseStepNumber,
  searchFor,
  speedNamed,
  strategyNamed,
} from "../../features/trace/index.js";
import { QueensError, type Range, counted, grouped, parseWholeNumber, say } from "../../text/index.js";
import type { Context } from "../context.js";
import { animate } from "../terminal/animate.js";
import { print } from "../terminal/output.js";
import { logProgress } from "../terminal/progress-bar.js";
import { printStats } from "./trace-stats.js";

interface TraceFlags {
  readonly by: string;
  readonly strategy?: string;
  readonly seed?: string;
  readonly sideways?: string;
  readonly moves?: string;
  readonly stats?: boolean;
  readonly runs?: string;
  readonly from?: string;
  readonly limit?: string;
  readonly animate?: boolean;
  readonly speed?: string;
  readonly json?: boolean;
}

const STEPS_PER_WRITE = 2000;
const LOCAL = STRATEGIES.filter((strategy) => "method" in strategy).map(({ name }) => name);
/** The flags that only some strategies have a use for. A seed is taken by all, so that a script can loop over them. */
const USED_BY: Record<"sideways" | "moves" | "runs", readonly StrategyName[]> = {
  sideways: ["hill-climbing"],
  moves: ["min-conflicts"],
  runs: LOCAL,
};

export async function traceCommand(context: Context, size: string, flags: TraceFlags): Promise<void> {
  const { signal } = context;
  const numberIn = (text: string | undefined, range: Range): number | undefined =>
    text === undefined ? undefined : Number(parseWholeNumber(text, range));
  const request = {
    n: parseSize(size, MAX_SEARCH_SIZE),
    strategy: flags.strategy,
    seed: parseSeed(flags.seed ?? "1"),
    sideways: numberIn(flags.sideways, SIDEWAYS),
    moves: numberIn(flags.moves, MOVES),
    runs: numberIn(flags.runs, RUNS),
  };
  const by = directionNamed(flags.by);
  const speed = speedNamed(flags.speed ?? "normal");
  const limit = numberIn(flags.limit, { name: "The limit", min: 0n }) ?? Infinity;
  checkFlags(flags);
  if (flags.stats) return printStats(context, request, flags.json);

  const search: Search = searchFor(request);
  const first = parseStepNumber(flags.from ?? String(search.firstIndex), BigInt(search.firstIndex));
  let step = await stepBefore(search, first, signal);
  if (flags.animate) return animate(search, step, by, speed, signal);

  const write = (each: AnyStep): string =>
    flags.json ? `${JSON.stringify(search.eventOf(each, by))}\n` : lineOf(search, each, by);
  const printsStart = first === 0 && limit > 0;
  if (printsStart) await print(write(step));
  for (let left = limit - Number(printsStart); left > 0 && !search.isLast(step); left -= STEPS_PER_WRITE) {
    let text = "";
    step = search.forward(step, Math.min(left, STEPS_PER_WRITE), { onStep: (each) => (text += write(each)) });
    logProgress(`Tracing n = ${search.n}: at step ${grouped(search.indexOf(step))}`);
    await print(text);
    await nextTurn(undefined, { signal });
  }
}

/** A tree search's lines are indented by their depth. A queen that keeps her square is said to stay. */
function lineOf(search: Search, step: AnyStep, by: Direction): string {
  const event = search.eventOf(step, by);
  const depth = "path" in step ? (step.path as readonly number[]).length - 1 : 0;
  const index = String(search.indexOf(step)).padStart(6);
  const name = event.event === "move" && event.from === event[by.across] ? "stay" : event.event;
  return `${index}  ${"  ".repeat(depth)}${name}${subjectOf(event)}${reasonOf(event, by)}\n`;
}

function subjectOf({ row, column, number, columns, queens }: TraceEvent): string {
  const board = (columns ?? queens)?.join(" ");
  if (board) return number ? ` number ${number}: ${board}` : ` ${board}`;
  return row === undefined ? "" : ` row ${row}, column ${column}`;
}

function reasonOf({ array, cell, exhausted, pairs }: TraceEvent, by: Direction): string {
  if (array) return `: ${array}[${cell}] is 1`;
  if (exhausted !== undefined) return `: ${by.name} ${exhausted} has no free square`;
  return pairs === undefined ? "" : `: ${say(counted(pairs, "attacking_pair"))}`;
}

function checkFlags(flags: TraceFlags): void {
  const { animate: isAnimated, speed, stats } = flags;
  const refuse = (sentence: string): never => {
    throw new QueensError("bad-input", sentence);
  };
  const { name } = strategyNamed(flags.strategy);
  for (const [flag, users] of Object.entries(USED_BY)) {
    const isUsed = users.includes(name) || (stats && flags.strategy === undefined);
    if (flag in flags && !isUsed) refuse(`--${flag} is for --strategy ${users.join(" or ")}.`);
  }
  if (!stats && flags.runs !== undefined) refuse("--runs is for --stats: add that, or leave it out.");
  const stray = stats && ["from", "limit", "animate"].find((flag) => flag in flags);
  if (stray) refuse(`--stats and --${stray} disagree: use one of them.`);
  if (!isAnimated && speed !== undefined) refuse("--speed is for --animate: add that, or leave it out.");
  if (!isAnimated) return;
  const unplayable = ["json", "limit", "progress"].find((flag) => flag in flags);
  if (unplayable) refuse(`--animate and --${unplayable} disagree: use one of them.`);
  if (!process.stdout.isTTY || !process.stdin.isTTY)
    refuse("--animate needs a terminal: leave it out to print the steps.");
}

async function stepBefore(search: Search, first: number, signal: AbortSignal): Promise<AnyStep> {
  const timeline = new Timeline(search);
  while (!timeline.approach(Math.max(0, first - 1))) await nextTurn(undefined, { signal });
  if (!search.isLast(timeline.step)) return timeline.step;
  const length = say(counted(search.indexOf(timeline.step), "step"));
  throw new QueensError(
    "bad-input",
    `There is no step ${grouped(first)}: the search for n = ${search.n} has ${length}.`,
  );
}
