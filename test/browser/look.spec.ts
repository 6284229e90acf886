import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, heatOf, openCountOptions, solution, test } from "./support.js";
import { en } from "./words.js";
import { standIn } from "./workers.js";

async function expectSound(page) {
  // Every rule still runs. This spares a second page, which only frames need, and the details of what passes.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** The ordinary run takes one theme, and the first address of each view. */
for (const [colorScheme, width, isFull] of [
  ["dark", 340, false],
  ["dark", 340, true],
  ["light", 1280, true],
]) {
  const some = (queries) => (isFull ? queries : queries.slice(0, 1));
  test.describe(`${colorScheme}, ${width} pixels wide${isFull ? " @full" : ""}`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("Solutions is accessible and fits", async ({ page, context }) => {
      // The samples of n = 25 would take both cores meanwhile.
      await standIn(context, 19, 1);
      for (const query of some(["n=14", "n=18", "n=25&show=page"])) {
        await page.goto(`#/solutions?${query}`);
        await page.reload();
        await expect(solution(page, 1)).toBeVisible();
        await openCountOptions(page);
        await button(page, en("download_open")).click();
        await page.getByLabel(en("download_which")).selectOption("range");
        await expect(button(page, en("download"))).toBeEnabled();
        await expectSound(page);
      }
      for (const n of isFull ? [30, 1_000_000] : []) {
        await page.goto(`#/solutions?n=${n}`);
        await page.reload();
        await expect(page.locator(".how-many b")).toBeVisible();
        await expect(page.locator("canvas")).toBeVisible();
        await expectSound(page);
      }
    });

    test("Watch is accessible and fits", async ({ page }) => {
      for (const query of some([
        "n=4&step=55",
        "lesson=5",
        "lesson=4",
        "lesson=7",
        "n=32&step=5002",
        "n=8&strategy=mrv&step=9",
        "n=8&strategy=hill-climbing",
        "n=8&mode=slideshow",
      ])) {
        await page.goto(`#/watch?${query}`);
        await expect(page.getByRole("img", { name: en("search_board", { by: "row" }) })).toBeVisible();
        await expectSound(page);
      }
    });

    test("Your board is accessible and fits", async ({ page }) => {
      await page.goto("#/board?n=8&queens=b4&blocks=a1&heat=on");
      await button(page, en("hint")).click();
      await expect(page.getByText(en("hint_next"))).toBeVisible();
      await expect(page.getByRole("gridcell", { name: heatOf("a6", 4) })).toBeVisible();
      await expectSound(page);
      if (!isFull) return;
      await page.goto("#/board?n=1000000");
      await expect(page.getByRole("application")).toBeVisible();
      await expectSound(page);
    });

    test("Check is accessible and fits", async ({ page }) => {
      await page.goto("#/check");
      await button(page, en("check_example")).click();
      await expect(page.getByText(en("check_missing"))).toBeVisible();
      await page.getByText(en("check_reading")).click();
      await expectSound(page);
    });

    test("Compare is accessible and fits", async ({ page }) => {
      await page.goto("#/compare?from=6&to=7");
      await button(page, en("compare_start")).click();
      await expect(page.getByRole("region", { name: en("price_heading") })).toBeVisible();
      await button(page, en("compare_code")).click();
      await expect(page.locator("pre")).toHaveCount(2);
      await expectSound(page);
    });
  });
}
