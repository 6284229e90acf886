import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  ageJobs,
  asksBeforeClosing,
  button,
  countCard,
  downloaded,
  expect,
  openCountOptions,
  questionsOf,
  sizeField,
  test,
  total,
} from "./support.js";
import { en } from "./words.js";
import { changingReplies, holdAt, inWorkers, standIn } from "./workers.js";

const NINETEEN = "4,968,057,848";
const LONG = new RegExp(`${en("n_minute").source}|${en("n_hour").source}`);
const percentIn = async (page) => Number(/(\d+)%/.exec(await countCard(page).innerText())?.[1] ?? 0);
const passes = (page, percent) => expect.poll(() => percentIn(page), { intervals: [50] }).toBeGreaterThan(percent);
const openFile = (page, path) => page.locator("[type=file]").setInputFiles(path);

test("after a reload the count offers to go on, and ends in the exact total", async ({ page, context }) => {
  const allow = await standIn(context, 19, 0.5);
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 30);
  await page.reload();
  await expect(button(page, en("count_resume"))).toBeVisible();
  expect(await percentIn(page)).toBeGreaterThan(10);
  allow(1);
  await button(page, en("count_resume")).click();
  await expect(total(page)).toHaveText(NINETEEN);
  await page.reload();
  await expect(countCard(page)).toContainText(en("counted_and_saved"));
  allow(0);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, en("count_again")).click();
  await expect(button(page, en("pause"))).toBeVisible();
});

test("a second tab waits, takes over when the first closes, and counts only the rest", async ({ page, context }) => {
  const allow = await standIn(context, 19, 0.6);
  const first = await context.newPage();
  await first.goto("#/solutions?n=19&threads=1");
  await passes(first, 0);
  await page.goto("#/solutions?n=19&threads=1");
  await expect(countCard(page)).toContainText(en("count_elsewhere"));
  await passes(page, 20);
  await first.close();
  await button(page, en("count_resume")).click();
  await expect(button(page, en("pause"))).toBeVisible();
  expect(await percentIn(page)).toBeGreaterThan(20);
  allow(1);
  await expect(total(page)).toHaveText(NINETEEN);
});

test("a paused count ends on the command line, and that file opens on the page", { tag: "@full" }, async ({ page }) => {
  await holdAt(page, 19, 0.5);
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 10);
  await button(page, en("pause")).click();
  await expect(button(page, en("count_resume"))).toBeVisible();
  await openCountOptions(page);
  const { path } = await downloaded(page, en("checkpoint_export"));
  expect(JSON.parse(readFileSync(path, "utf8")).done.length).toBeGreaterThan(0);
  expect(String(execFileSync(process.execPath, ["dist/cli/main.js", "count", "19", "-c", path]))).toBe("4968057848\n");
  await sizeField(page).fill("8");
  page.once("dialog", (dialog) => dialog.accept());
  await openFile(page, path);
  await expect(total(page)).toHaveText(NINETEEN);
  await expect(countCard(page)).toContainText(en("counted_and_saved"));
  await openFile(page, "test/samples/checkpoint-1-tiles-odd-shard.json");
  await expect(page.getByRole("alert")).toContainText(
    en("checkpoint_not_plain", { job: en("job_shard", { shard: "2/3" }) }),
  );
});

test("an exported count opens where nothing is saved, and a shard is refused", async ({ page, context }) => {
  const allow = await standIn(context, 19, 0.5);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 10);
  await button(page, en("pause")).click();
  await expect(button(page, en("count_resume"))).toBeVisible();
  const percent = await percentIn(page);
  const { path } = await downloaded(page, en("checkpoint_export"));
  allow(0);
  await page.reload();
  await openCountOptions(page);
  await openFile(page, "test/samples/checkpoint-1-tiles-odd-shard.json");
  await expect(page.getByText(en("checkpoint_not_plain"))).toBeVisible();
  await openFile(page, path);
  await expect(countCard(page)).toContainText(en("count_done", { percent }));
  await expect(page.getByText(en("checkpoint_opened", { n: 19, percent }))).toBeInViewport();
});

test("without storage it counts, pauses and goes on, and says that it cannot save", async ({ page, context }) => {
  const allow = await standIn(context, 19, 0.5);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("#/solutions?n=19");
  await expect(countCard(page)).toContainText(en("count_not_saved"));
  await passes(page, 10);
  await button(page, en("pause")).click();
  await button(page, en("count_resume")).click();
  allow(1);
  await expect(total(page)).toHaveText(NINETEEN);
});

test("a long count is offered with a time from a sample", { tag: "@full" }, async ({ page }) => {
  await page.goto("#/solutions?n=21&threads=1");
  await expect(countCard(page)).toContainText(en("count_expect_measured"));
});

test("a total is held against the published one, and a wrong one is no answer", async ({ page }) => {
  await page.goto("#/solutions?n=9");
  await expect(countCard(page)).toContainText(en("count_matches", { source: "OEIS A000170" }));
  await inWorkers(page, changingReplies("reply.value.value.sum *= 2n;"));
  await page.reload();
  await expect(countCard(page).getByRole("alert")).toContainText(/704.*352/);
  await expect(total(page)).toHaveCount(0);
});

test("a pause keeps the measured time left", async ({ page }) => {
  // Workers that say they were very slow.
  await holdAt(page, 19, 0.3, changingReplies("reply.value.value.seconds *= 1000;"));
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 10);
  await expect(countCard(page)).toContainText(en("job_time_left", { time: LONG }));
  await button(page, en("pause")).click();
  await expect(countCard(page)).toContainText(en("job_expect", { time: LONG }));
});

test("a saved count asks for lasting storage, and is saved without locks too", async ({ page, context }) => {
  await standIn(context, 19, 0.5);
  await page.addInitScript(() => {
    delete Navigator.prototype.locks;
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 30);
  await button(page, en("pause")).click();
  await expect(button(page, en("count_resume"))).toBeVisible();
  await expect(countCard(page)).not.toContainText(en("count_not_saved"));
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.reload();
  await expect(button(page, en("count_resume"))).toBeVisible();
});

test("a double tap discards nothing, and Start over asks however short the count was", async ({ page, context }) => {
  const questions = questionsOf(page);
  await standIn(context, 19, 0.5);
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 10);
  await button(page, en("pause")).click();
  await button(page, en("count_restart")).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(questions).toEqual([]);
  await button(page, en("count_restart")).click();
  expect(questions).toHaveLength(1);
  await page.reload();
  await expect(button(page, en("count_resume"))).toBeVisible();
  expect(await percentIn(page)).toBeGreaterThan(10);
});

test("a count that another engine or size stops says so, and leads back", async ({ page, context }) => {
  await standIn(context, 19, 0.5);
  await page.goto("#/solutions?n=21&threads=1");
  await button(page, en("count_start")).click();
  await passes(page, 10);
  await openCountOptions(page);
  await page.getByRole("combobox", { name: en("count_method") }).selectOption("bits-wasm");
  await countCard(page)
    .getByRole("link", { name: en("count_return") })
    .click();
  await button(page, en("count_resume")).click();
  await expect(button(page, en("pause"))).toBeVisible();
  await page.getByRole("link", { name: en("view_name", { view: "watch" }) }).click();
  await sizeField(page).fill("6");
  await page.getByRole("link", { name: en("count_return") }).click();
  await expect(button(page, en("count_resume"))).toBeVisible();
  expect(await percentIn(page)).toBeGreaterThan(10);
});

test("a count that fails behind another view says so there", async ({ page, context }) => {
  await standIn(context, 19, 0.5);
  await page.goto("#/solutions?n=19&threads=1");
  await passes(page, 10);
  await page.getByRole("link", { name: en("view_name", { view: "check" }) }).click();
  await page.route("**/worker-*.js", (route) => route.fulfill({ status: 404 }));
  for (const worker of page.workers())
    await worker.evaluate("setTimeout(() => { throw new Error('crash') })").catch(() => {});
  await expect(page.getByRole("alert")).toContainText(en("count_stopped", { n: 19 }));
  await expect(page.getByRole("alert")).toContainText(en("worker_failed"));
});

test("a long count holds a wake lock, takes it again when the tab shows, and lets it go", async ({ page, context }) => {
  await standIn(context, 19, 0.5);
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const index = window.locks.push("held") - 1;
      return { release: async () => (window.locks[index] = "released") };
    };
  });
  const expectLocks = (locks) => expect.poll(() => page.evaluate(() => window.locks)).toEqual(locks);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.goto("#/solutions?n=19");
  await expectLocks(["held"]);
  await setHidden(true);
  await setHidden(false);
  await expectLocks(["released", "held"]);
  await button(page, en("pause")).click();
  await expectLocks(["released", "released"]);
});

test("long work that is not saved asks before a tap, Back or closing ends it", async ({ page }) => {
  const questions = questionsOf(page);
  await inWorkers(
    page,
    `addEventListener("message", (event) => event.data.argumentList?.[0]?.value === "heat" && event.stopImmediatePropagation());`,
  );
  await page.goto("#/check");
  await page.goto("#/board?n=17&queens=a1,c2,e3&heat=on");
  await button(page, en("heat_make")).click();
  const bar = page.getByRole("progressbar", { name: en("heat_make") });
  await expect(bar).toBeVisible();
  expect(await asksBeforeClosing(page)).toBe(false);
  await ageJobs(page);
  const taps = [
    bar.locator("..").getByRole("button"),
    page.getByRole("gridcell").first(),
    button(page, en("editor_clear")),
    button(page, en("larger_board")),
    page.getByRole("link", { name: en("view_name", { view: "watch" }) }),
  ];
  for (const control of taps) await control.click();
  await expect.poll(() => questions.length).toBe(taps.length);
  await expect(page).toHaveURL(/board/);
  await page.evaluate(() => history.back());
  await expect.poll(() => questions.length).toBe(taps.length + 1);
  expect(await asksBeforeClosing(page)).toBe(true);
  await expect(bar).toBeVisible();
  await expect(page).toHaveURL(/board\?n=17&queens=a1,c2,e3&heat=on$/);
});
