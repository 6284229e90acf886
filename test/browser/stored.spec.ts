// What each release left in the browser's storage opens whole.

import { readFileSync } from "node:fs";
import { button, countCard, downloaded, expect, openCountOptions, test, total } from "./support.js";
import { en } from "./words.js";

const RELEASES = { f9bcfea: {}, "85688f8": { "n=15&engine=arrays-ts": "2,279,184" } };

for (const [release, finished] of Object.entries(RELEASES)) {
  test(`the language and the counts of ${release} are still there`, async ({ browser, baseURL }) => {
    const stored = JSON.parse(readFileSync(`test/samples/storage-${release}.json`, "utf8"));
    const paused = stored.indexedDB[0].stores[0].records.find(({ key }) => key === "19 tiles 1");
    const storageState = { cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] };
    const context = await browser.newContext({ storageState });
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
