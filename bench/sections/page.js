import { setTimeout as sleep } from "node:timers/promises";
import { grouped } from "../../dist/text/words.js";
import { BROWSERS, PATIENT, press, waitForText, withBrowser } from "../tools/browser.js";
import { checkCount } from "../tools/processes.js";
import { COUNTS } from "../../test/support/published.js";
import { row, skip, time } from "../tools/report.js";
import { median } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "the page in Chromium, on all cores";

const [TYPED, PAGED] = sized([18, 20], [12, 17]);
const COUNTED = /([\d,]+) solutions\s+Counted on this device/;
const totalOf = (n) => `${grouped(COUNTS[n])} solutions`;

export async function run() {
  if (!BROWSERS.Chromium) return skip("Chromium", "not installed");
  await withBrowser("Chromium", async (open) => {
    for (const measure of [typeSize, pageWhileCounting, cancel, editBoards, showLarge, compare]) {
      const page = await open("#/solutions?n=8&show=page");
      await page.setViewport({ width: 1440, height: 900 });
      await waitForText(page, COUNTED);
      await measure(page);
      await page.close();
    }
  });
}

async function goTo(page, hash) {
  await page.evaluate((address) => (location.hash = address), hash);
}

async function typeSize(page) {
  await page.click("input", { count: 3 });
  const start = performance.now();
  await page.keyboard.type(String(TYPED));
  await waitForText(page, new RegExp(totalOf(TYPED)));
  row(`from typing ${TYPED} to its count`, (performance.now() - start) / 1000, time, { max: 2 });
}

async function pageWhileCounting(page) {
  await countLongTasks(page);
  await goTo(page, `#/solutions?n=${PAGED}&show=page`);
  await waitForText(page, new RegExp(`(Counting…|${totalOf(PAGED)})[^]*Solutions 1 to 12`));
  const waits = [];
  do {
    const start = performance.now();
    await page.keyboard.press("ArrowRight");
    const isShown = (last) =>
      document.querySelector(".solution:last-child h2").textContent.replace(/\D/g, "") === String(last);
    await page.waitForFunction(isShown, { polling: "mutation" }, 24 + 12 * waits.length);
    waits.push((performance.now() - start) / 1000);
    await sleep(100);
  } while (await page.$(".count progress"));
  checkCount((await waitForText(page, COUNTED))[1], PAGED);
  const longTasks = await page.evaluate(() => window.longTasks);
  await proveObserver(page, longTasks);
  row(`tasks over 50 ms, paging during n = ${PAGED}`, longTasks, String, { max: 0 });
  row("a turn of the page meanwhile", median(waits), time, { note: `median of ${waits.length}` });
}

async function editBoards(page) {
  await goTo(page, "#/board?n=8");
  await waitForText(page, /92 ways/);
  await countLongTasks(page);
  const download = ["More", "Download one solution…", "Save as text"];
  const each = {
    16: ["Play a puzzle", ...Array(sized(8, 1)).fill(["More", "New puzzle"]).flat(), "Hint", "Clear"],
    64: ["Finish it for me", "Zoom in", "Zoom out", "Undo", ...download],
    [sized(1_000_000, 100)]: ["Zoom in", ...download, "More", "Save as a puzzle file"],
  };
  for (const [n, labels] of Object.entries(each)) {
    await goTo(page, `#/board?n=${n}`);
    await waitForText(page, /Finish it for me|random search/);
    for (const label of labels) await sleep(sized(500, 100)).then(() => press(page, label));
    await sleep(sized(1000, 100));
  }
  const longTasks = await page.evaluate(() => window.longTasks);
  await proveObserver(page, longTasks);
  row("tasks over 50 ms in Your board", longTasks, String, { max: 0, note: "n = 16, 64 and a million" });
}

async function showLarge(page) {
  await countLongTasks(page);
  for (const n of sized([100, 1000, 1_000_000], [2000])) {
    await page.click("input", { count: 3 });
    await page.keyboard.type(String(n));
    await waitForText(page, /This is an estimate/);
    await page.waitForSelector("canvas");
    await page.click(".steps .primary");
    await page.waitForSelector(".boards[aria-busy=false]");
    for (const label of ["Zoom in", "Zoom in", "Whole board", "Download…"])
      await sleep(sized(500, 100)).then(() => press(page, label));
    await waitForText(page, /10 boards/);
    await press(page, "Download…");
    await page.waitForSelector(".how-many[aria-busy=false]");
  }
  const longTasks = await page.evaluate(() => window.longTasks);
  await proveObserver(page, longTasks);
  row("tasks over 50 ms in Solutions", longTasks, String, { max: 0, note: "n = 100, 1,000 and a million" });
}

function countLongTasks(page) {
  return page.evaluate(() => {
    window.longTasks = 0;
    new PerformanceObserver((list) => (window.longTasks += list.getEntries().length)).observe({ type: "longtask" });
  });
}

/** No long task is good news only if one would have been seen. */
async function proveObserver(page, before) {
  await page.evaluate(() =>
    setTimeout(() => {
      for (const end = performance.now() + 60; performance.now() < end;);
    }),
  );
  await page.waitForFunction((seen) => window.longTasks > seen, {}, before);
}

async function cancel(page) {
  await goTo(page, "#/solutions?n=22");
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  const waits = [];
  for (let round = 0; round < sized(5, 1); round++) {
    await (await page.waitForSelector(".count .offer button")).click();
    await sleep(1500 + 137 * round);
    while (page.workers().length < cores) await sleep(100);
    const left = page.workers().length - cores;
    const button = await page.$(".count .progress-line button");
    const start = performance.now();
    await button.evaluate((it) => it.click());
    while (page.workers().length > left) await sleep(1);
    waits.push((performance.now() - start) / 1000);
  }
  row("from Pause until the workers are gone", Math.max(...waits), time, { max: 0.1, note: "n = 22, worst of 5" });
}

async function compare(page) {
  await goTo(page, sized("#/compare", "#/compare?from=6&to=6"));
  await Promise.all([page.waitForSelector("progress"), press(page, "Run the comparison")]);
  const start = performance.now();
  await page.waitForFunction(() => !document.querySelector("progress"), PATIENT);
  row("Compare with its defaults", (performance.now() - start) / 1000, time, { max: 15 });
}
