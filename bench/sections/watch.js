import { setTimeout as sleep } from "node:timers/promises";
import { SPEEDS, STRATEGIES } from "../../dist/features/trace/index.js";
import { BROWSERS, PATIENT, withBrowser } from "../tools/browser.js";
import { longestFrame } from "../tools/frames.js";
import { row, skip, time } from "../tools/report.js";
import { sized } from "../tools/scale.js";

export const title = "the Watch view in Chromium";

const PLAY_MS = sized(2500, 200);
const [FIRST, EARLY, LATE] = sized([1e7, 2e8, 1e9], [1e5, 2e5, 1e6]);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const millions = (steps) => `${(steps / 1e6).toLocaleString("en")} million`;
const stepOf = (page) => page.$eval("[aria-label=Step]", (scrubber) => Number(scrubber.max));
const reaches = (page, step) =>
  page.waitForFunction((goal) => document.querySelector("[aria-label=Step]").max >= goal, PATIENT, step);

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
    const speeds = sized(SPEEDS, SPEEDS.slice(-1));
    for (const n of sized([8, 16, 32], [16])) {
      const frames = [];
      for (const { name } of speeds) frames.push(await watch(`n=${n}&speed=${name}`, play));
      const longest = Math.max(...frames);
      const note = `at the speed "${speeds[frames.indexOf(longest)].name}"`;
      row(`n = ${n}, the longest frame at any speed`, longest, time, { max: 0.05, note });
    }
    for (const { name } of STRATEGIES.slice(1)) {
      const frames = [];
      for (const n of sized([8, 32], [8]))
        for (const speed of sized(["faster", "thousands", "max"], ["max"]))
          frames.push(await watch(`n=${n}&speed=${speed}&strategy=${name}&sideways=100`, play));
      row(`${name}, the longest frame`, Math.max(...frames), time, { max: 0.05 });
    }
    const unfolded = await watch("n=8&speed=faster&unfold=8", play);
    row("n = 8 unfolded, the longest frame", unfolded, time, { max: 0.05 });
    await watch("n=32&speed=max", (page) => longRun(page, "", [FIRST, EARLY, LATE]));
    await watch("n=32&speed=max&strategy=mrv", (page) =>
      longRun(
        page,
        "mrv: ",
        [FIRST, EARLY, LATE].map((steps) => steps / 20),
      ),
    );
  });
}

async function play(page) {
  const longest = await longestFrame(page, () => page.keyboard.press("Space").then(() => sleep(PLAY_MS)));
  await reaches(page, 1);
  return longest;
}

async function longRun(page, name, [first, soon, last]) {
  const session = await page.createCDPSession();
  const heapAfter = async (steps) => {
    await page.keyboard.press("Space");
    await reaches(page, steps);
    await page.keyboard.press("Space");
    await sleep(1000);
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  row(`${name}heap after ${millions(first)} steps`, await heapAfter(first), megabytes);
  // By then the code is compiled, and the landmarks and the known sizes have reached their bounds.
  const early = await heapAfter(soon);
  const start = performance.now();
  const late = await heapAfter(last);
  const speed = ((await stepOf(page)) - soon) / (performance.now() - start - 1000) / 1000;
  row(`${name}heap after ${millions(soon)}`, early, megabytes);
  row(`${name}heap after ${millions(last)}`, late, megabytes, { max: 1.1 * early });
  row(`${name}top speed at n = 32`, speed, (it) => `${it.toFixed(0)} M steps/s`);
  const longest = await longestFrame(page, async () => {
    for (const key of ["ArrowLeft", "[", "[", "[", "[", "ArrowLeft", "]", "]"]) {
      await page.keyboard.press(key);
      await sleep(300);
    }
  });
  row(`${name}the longest frame, scrubbing there`, longest, time, { max: 0.05 });
}
