// What each release left in the browser's storage opens whole.

import { readFileSync } from "node:fs";
import { button, countCard, downloaded, expect, openCountOptions, test, total } from "./support.js";
import { en } from "./words.js";

const RELEASES = { f9bcfea: {}, "85688f8": { "n=15&engine=arrays-ts": "2,279,184" } };

const storedBy = (release) => JSON.parse(readFileSync(`test/samples/storage-${release}.json`, "utf8"));
const contextWith = (stored, browser, baseURL) =>
  browser.newContext({ storageState: { cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] } });

for (const [release, finished] of Object.entries(RELEASES)) {
  test(`the language and the counts of ${release} are still there`, async ({ browser, baseURL }) => {
    const stored = storedBy(release);
    const paused = stored.indexedDB[0].stores[0].records.find(({ key }) => key === "19 tiles 1");
    const context = await contextWith(stored, browser, baseURL);
    const page = await context.newPage();
    await page.goto("#/solutions?n=19");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "English").click();
    await expect(countCard(page)).toContainText(en("count_done", { percent: /[7-9]\d/ }));
    await openCountOptions(page);
    const { done, seconds } = JSON.parse(paused.value);
    expect(JSON.parse(readFileSync((await downloaded(page, en("checkpoint_export"))).path, "utf8"))).toMatchObject({
      done,
      seconds,
    });
    await button(page, en("count_resume")).click();
    await expect(total(page)).toHaveText("4,968,057,848");
    for (const [query, count] of Object.entries(finished)) {
      await page.goto(`#/solutions?${query}`);
      await expect(total(page)).toHaveText(count);
      await expect(countCard(page)).toContainText(en("counted_and_saved"));
    }
    await context.close();
  });
}

test("a lesson that was seen does not open again by itself", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("queens-lesson-seen", "1"));
  await page.goto("#/watch");
  await expect(button(page, en("play"))).toBeVisible();
  await expect(button(page, en("lesson_start"))).toHaveCount(0);
});

test("the large puzzle file and the count that 0.3.0 set aside are still there", async ({ browser, baseURL }) => {
  const context = await contextWith(storedBy("0.3.0"), browser, baseURL);
  const page = await context.newPage();
  await page.goto("#/board?n=600&file=myb7v7jx-mlgatq");
  await expect(page.getByText(en("large_solved_puzzle"))).toBeVisible();
  await button(page, en("more")).click();
  expect(JSON.parse(readFileSync((await downloaded(page, en("puzzle_save"))).path, "utf8"))).toEqual({
    n: 600,
    queens: [[3, 77]],
    blocks: Array.from({ length: 501 }, (_, line) => [line, line]),
  });
  await expect(page.getByRole("main")).toContainText(en("count_set_aside", { n: 21, percent: 10 }));
  await page.getByRole("link", { name: en("count_return") }).click();
  await expect(page).toHaveURL(/board\?n=21&queens=a21,c20,e19$/);
  await expect(page.getByRole("main")).toContainText(en("count_done", { percent: /[1-9]\d?/ }));
  await context.close();
});
