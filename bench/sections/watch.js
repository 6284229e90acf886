import { setTimeout as sleep } from "node:timers/promises";
import { SPEEDS } from "../../dist/features/trace/speeds.js";
import { BROWSERS, PATIENT, withBrowser } from "../tools/browser.js";
import { longestFrame } from "../tools/frames.js";
import { row, skip, time } from "../tools/report.js";

export const title = "the Watch view in Chromium";

const PLAY_MS = 2500;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const stepOf = (page) => page.$eval("[aria-label=Step]", (scrubber) => Number(scrubber.max));

export async function run() {
  if (!BROWSERS.Chromium) return skip("Chromium", "not installed");
  await withBrowser("Chromium", async (open) => {
    const watch = async (query, measure) => {
      const page = await open(`#/watch?${query}`);
      await page.setViewport({ width: 1440, height: 900 });
      await page.waitForSelector("canvas");
      await sleep(500);
      return measure(page).finally(() => page.close());
    };
    for (const n of [8, 16, 32]) {
      const frames = [];
      for (const { name } of SPEEDS) frames.push(await watch(`n=${n}&speed=${name}`, play));
      const longest = Math.max(...frames);
      const note = `at the speed "${SPEEDS[frames.indexOf(longest)].name}"`;
      row(`n = ${n}, the longest frame at any speed`, longest, time, { max: 0.05, note });
    }
    await watch("n=32&speed=max", longRun);
  });
}

async function play(page) {
  const longest = await longestFrame(page, () => page.keyboard.press("Space").then(() => sleep(PLAY_MS)));
  if ((await stepOf(page)) === 0) throw new Error("The search did not move.");
  return longest;
}

async function longRun(page) {
  const session = await page.createCDPSession();
  const heapAfter = async (steps) => {
    await page.keyboard.press("Space");
    await page.waitForFunction((goal) => document.querySelector("[aria-label=Step]").max >= goal, PATIENT, steps);
    await page.keyboard.press("Space");
    await sleep(1000);
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  row("heap after 10 million steps", await heapAfter(1e7), megabytes);
  // By then the code is compiled, and the landmarks and the known sizes have reached their bounds.
  const early = await heapAfter(2e8);
  const start = performance.now();
  const late = await heapAfter(1e9);
  const speed = ((await stepOf(page)) - 2e8) / (performance.now() - start - 1000) / 1000;
  row("heap after 200 million", early, megabytes);
  row("heap after 1,000 million", late, megabytes, { max: 1.1 * early });
  row("top speed at n = 32", speed, (it) => `${it.toFixed(0)} M steps/s`);
  const longest = await longestFrame(page, async () => {
    for (const key of ["ArrowLeft", "[", "[", "[", "[", "ArrowLeft", "]", "]"]) {
      await page.keyboard.press(key);
      await sleep(300);
    }
  });
  row("the longest frame, scrubbing there", longest, time, { max: 0.05 });
}
