import type { Steps } from "../engines/steps.js";
import { nextTurn } from "./next-turn.js";

const TURN_MS = 25;

/** Runs the steps, returning to the event loop now and then: Chromium lets a busy worker run for 2 s after `terminate`. */
export async function runCooperatively<Result>(steps: Steps<Result>): Promise<Result> {
  let turnEnd = performance.now() + TURN_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < turnEnd) continue;
    await nextTurn();
    turnEnd = performance.now() + TURN_MS;
  }
}
