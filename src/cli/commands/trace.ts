import { setImmediate as nextTurn } from "node:timers/promises";
import { MAX_SEARCH_SIZE, parseSize } from "../../board/index.js";
import {
  type Step,
  Timeline,
  directionNamed,
  forward,
  indexOf,
  isLast,
  parseStepNumber,
  speedNamed,
  stepJson,
  stepLine,
} from "../../features/trace/index.js";
import { QueensError, counted, grouped, parseWholeNumber, say } from "../../text/index.js";
import type { Context } from "../context.js";
import { animate } from "../terminal/animate.js";
import { print } from "../terminal/output.js";

export interface TraceFlags {
  readonly by: string;
  readonly from?: string;
  readonly limit?: string;
  readonly animate?: boolean;
  readonly speed?: string;
  readonly json?: boolean;
}

const STEPS_PER_WRITE = 2000;

export async function traceCommand({ signal }: Context, size: string, flags: TraceFlags): Promise<void> {
  const n = parseSize(size, MAX_SEARCH_SIZE);
  const by = directionNamed(flags.by);
  const speed = speedNamed(flags.speed ?? "normal");
  const limit = flags.limit === undefined ? Infinity : parseWholeNumber(flags.limit, { name: "The limit", min: 0n });
  checkFlags(flags);
  let step = await stepBefore(n, parseStepNumber(flags.from ?? "1", 1n), signal);
  if (flags.animate) return animate(step, by, speed, signal);

  const write = flags.json ? stepJson : stepLine;
  for (let left = Number(limit); left > 0 && !isLast(step); left -= STEPS_PER_WRITE) {
    let text = "";
    step = forward(step, Math.min(left, STEPS_PER_WRITE), { onStep: (each) => (text += write(each, by)) });
    await print(text);
    await nextTurn(undefined, { signal });
  }
}

function checkFlags({ animate: isAnimated, json, limit, speed }: TraceFlags): void {
  const refuse = (sentence: string): never => {
    throw new QueensError("bad-input", sentence);
  };
  if (!isAnimated && speed !== undefined) refuse("--speed is for --animate: add that, or leave it out.");
  if (!isAnimated) return;
  if (json || limit !== undefined) refuse(`--animate and ${json ? "--json" : "--limit"} disagree: use one of them.`);
  if (!process.stdout.isTTY || !process.stdin.isTTY)
    refuse("--animate needs a terminal: leave it out to print the steps.");
}

async function stepBefore(n: number, first: number, signal: AbortSignal): Promise<Step> {
  const timeline = new Timeline(n);
  while (!timeline.approach(first - 1)) await nextTurn(undefined, { signal });
  if (!isLast(timeline.step)) return timeline.step;
  const length = say(counted(indexOf(timeline.step), "step"));
  throw new QueensError("bad-input", `There is no step ${grouped(first)}: the search for n = ${n} has ${length}.`);
}
