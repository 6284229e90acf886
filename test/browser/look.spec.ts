import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, solution, test } from "./support.js";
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

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 340],
]) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("Solutions is accessible and fits", async ({ page, context }) => {
      // The samples of n = 25 would take both cores meanwhile.
      await standIn(context, 19, 1);
      for (const query of ["n=18", "n=25&show=page"]) {
        await page.goto(`#/solutions?${query}`);
        await page.reload();
        await expect(solution(page, 1)).toBeVisible();
        await page.getByText("Engine and threads").click();
        await button(page, "Download…").click();
        await page.getByLabel("Which").selectOption("range");
        await expect(button(page, "Download")).toBeEnabled();
        await expectSound(page);
      }
    });

    test("Watch is accessible and fits", async ({ page }) => {
      for (const query of [
        "n=4&step=55",
        "n=32&step=5002",
        "n=8&strategy=mrv&step=9",
        "n=8&strategy=hill-climbing",
        "n=8&mode=slideshow",
      ]) {
        await page.goto(`#/watch?${query}`);
        await expect(page.getByRole("img", { name: /^Queens in/ })).toBeVisible();
        await expectSound(page);
      }
    });

    test("Your board is accessible and fits", async ({ page }) => {
      await page.goto("#/board?n=8&queens=b4&blocks=a1");
      await button(page, "Hint").click();
      await expect(page.getByText("leads to a solution")).toBeVisible();
      await expect(page.getByRole("gridcell", { name: "a6, 4 completions" })).toBeVisible();
      await expectSound(page);
      await page.goto("#/board?n=1000000");
      await expect(page.getByRole("application")).toBeVisible();
      await expectSound(page);
    });

    test("Check is accessible and fits", async ({ page }) => {
      await page.goto("#/check");
      await button(page, "Try an example").click();
      await expect(page.getByText("solutions are missing")).toBeVisible();
      await page.getByText(/^Skipped/).click();
      await expectSound(page);
    });

    test("Compare is accessible and fits", async ({ page }) => {
      await page.goto("#/compare?from=6&to=7");
      await button(page, "Run the comparison").click();
      await expect(page.getByRole("region", { name: "The price" })).toBeVisible();
      await button(page, "The code").click();
      await expect(page.locator("pre")).toHaveCount(4);
      await expectSound(page);
    });
  });
}
