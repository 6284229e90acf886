import { BROWSERS, waitForText, withBrowser } from "../tools/browser.js";
import { checkCount, queens, runProcess } from "../tools/processes.js";
import { row, skip, time, times } from "../tools/report.js";
import { medians } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "n = 19 on one thread, in a tab against Node";

const N = sized(19, 12);
const TARGETS = { Chromium: { max: 1.15 } };

export async function run() {
  for (const [name, path] of Object.entries(BROWSERS)) {
    if (path) await withBrowser(name, (open, browser) => measure(name, open, browser));
    else skip(name, "not installed");
  }
}

async function measure(name, open, browser) {
  const { tab, node } = await medians(7, { tab: () => countInTab(open), node: countInNode });
  const note = `${time(tab)} against ${time(node)}, ${await browser.version()}`;
  row(`${name}'s time against Node's`, tab / node, times, { ...TARGETS[name], note });
}

async function countInTab(open) {
  const page = await open(`#/solutions?n=${N}&threads=1`);
  const [, count, figure, unit] = await waitForText(
    page,
    /([\d,]+) solutions\s+Counted on this device in ([\d.]+) (m?s)/,
  );
  // The next tab must count, and not find this result saved.
  await page.evaluate(() => void indexedDB.deleteDatabase("queens"));
  await page.close();
  checkCount(count, N);
  return unit === "s" ? Number(figure) : figure / 1000;
}

async function countInNode() {
  const { count, seconds } = JSON.parse((await runProcess(queens("count", N, "--threads", 1, "--json"))).output);
  checkCount(count, N);
  return seconds;
}
