import type { Steps } from "../engines/engine.js";

const BREATH_MS = 25;

/** Runs the steps, returning to the event loop now and then: Chromium lets a busy worker run for 2 s after `terminate`. */
export async function runCooperatively<Result>(steps: Steps<Result>): Promise<Result> {
  let nextBreath = performance.now() + BREATH_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < nextBreath) continue;
    await nextTask();
    nextBreath = performance.now() + BREATH_MS;
  }
}

let channel: MessageChannel | undefined;

/** A message comes back at once, where a timer would wait 4 ms. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = (channel ??= new MessageChannel());
  return new Promise((resolve) => {
    port1.addEventListener("message", resolve, { once: true });
    port1.start();
    port2.postMessage(null);
  });
}
