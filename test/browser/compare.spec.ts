import { readFileSync } from "node:fs";
import { button, expect, test } from "./support.js";

async function exported(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Export ${label}`).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("the default run answers how much faster WASM is, with charts and exports", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.getByText("Close DevTools first")).toBeVisible();
  await button(page, "Run the comparison").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(button(page, "Run the comparison")).toBeVisible();

  const wasm = page.getByRole("region", { name: "WASM, same algorithm" });
  await expect(wasm).toContainText(/(×|tie).*arrays-wasm against arrays-ts.*(×|tie).*bits-wasm against bits-ts/);
  for (const name of ["SIMD, same arrays", "A better algorithm"])
    await expect(page.getByRole("region", { name })).toBeVisible();
  await page.getByRole("region", { name: "Times at one size" }).getByRole("combobox").selectOption("8");
  await expect(page.getByText("Every run counted 92 solutions")).toBeVisible();
  await expect(page.getByRole("region", { name: "Times over all sizes" }).locator("canvas")).toBeVisible();
  await expect(page.getByText(/arrays-ts is left out from n = \d+/)).toBeVisible();
  await expect(page.getByText(/WASM loaded in .* and compiled in/)).toBeVisible();

  const json = JSON.parse(await exported(page, "JSON"));
  const [platform, cores] = await page.evaluate(() => [navigator.userAgent, navigator.hardwareConcurrency]);
  expect(json).toMatchObject({ platform, cores, tabWasHidden: false });
  expect(json.results[0]).toMatchObject({ n: 8, engine: "arrays-ts", threads: 1, count: "92" });
  expect((await exported(page, "CSV")).trim().split("\n")).toHaveLength(json.results.length + 1);
});

test("Cancel keeps what was measured, and a hidden tab is reported", async ({ page }) => {
  await page.goto("#/compare?from=10&to=20&budget=1000&engines=bits-ts,bits-wasm&threads=2");
  await button(page, "Run the comparison").click();
  await expect(page.getByRole("region", { name: "More threads" })).toBeVisible();
  // A headless tab is never hidden, so the test tells the page that it is.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByRole("alert")).toContainText("This tab was hidden");
  await button(page, "Cancel").click();
  await expect(page.getByText("what was measured is kept")).toBeVisible();
  await expect(page.getByRole("region", { name: "Times at one size" }).getByRole("rowheader")).toHaveText([
    "bits-ts",
    "bits-wasm",
    "bits-ts, 2 threads",
    "bits-wasm, 2 threads",
  ]);
});

test("choices go into the address, and bad ones are named", async ({ page }) => {
  await page.goto("#/compare?engines=split");
  await button(page, "What to compare").click();
  await page.getByRole("checkbox", { name: /^split WASM/ }).uncheck();
  await expect(page.getByRole("alert")).toContainText("No engine is chosen");
  await page.getByRole("checkbox", { name: /^bits-ts/ }).check();
  await page.getByLabel("From size").fill("17");
  await expect(page.getByRole("alert")).toHaveText("The first size, 17, is above the last, 16.");
  await expect(button(page, "Run the comparison")).toBeDisabled();
  await expect(page).toHaveURL(/#\/compare\?engines=bits-ts&from=17$/);
});
