import { readFileSync } from "node:fs";
import { button, expect, test } from "./support.js";

const gains = (page) => page.getByRole("region", { name: "Where the speed comes from" });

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

  await expect(page.getByRole("region", { name: "The answer" })).toContainText(
    /With arrays, .* n = \d+.*It adds \d+ bytes.*With bit masks, .* n = \d+.*It adds/,
  );
  await expect(gains(page).getByRole("rowheader")).toContainText([
    /WASM for arrays arrays-wasm against arrays-ts, n = \d+/,
    /WASM for bits bits-wasm against bits-ts, n = \d+/,
    "SIMD",
    "Bit masks",
    "The colour split",
  ]);
  await expect(page.getByRole("region", { name: "The price" }).getByRole("rowheader")).toHaveCount(4);
  await page.getByRole("region", { name: "Times at one size" }).getByRole("combobox").selectOption("11");
  await expect(page.getByText("Every run counted 2,680 solutions")).toBeVisible();
  await expect(page.getByRole("region", { name: "Times over all sizes" })).not.toContainText("--");
  await expect(page.getByRole("region", { name: "Times over all sizes" }).locator("canvas")).toBeVisible();
  await button(page, "How it was measured").click();
  await expect(page.getByText(/arrays-ts is left out from n = \d+/)).toBeVisible();
  await expect(page.getByText(/WASM loaded in .* and compiled in/)).toBeVisible();

  const json = JSON.parse(await exported(page, "JSON"));
  const [platform, cores] = await page.evaluate(() => [navigator.userAgent, navigator.hardwareConcurrency]);
  expect(json).toMatchObject({ platform, cores, tabWasHidden: false });
  expect(json.results[0]).toMatchObject({ n: 11, engine: "arrays-ts", threads: 1, count: "2680" });
  expect((await exported(page, "CSV")).trim().split("\n")).toHaveLength(json.results.length + 1);
});

test("Cancel keeps what was measured, and a hidden tab is reported", async ({ page }) => {
  await page.goto("#/compare?from=10&to=20&budget=1000&engines=bits-ts,bits-wasm&threads=2");
  await button(page, "Run the comparison").click();
  await expect(gains(page).getByText("2 threads against").first()).toBeVisible();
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

test("the size field says how far to go, and what a run will take is said beforehand", async ({ page }) => {
  const size = page.getByRole("textbox", { name: /size/i }).first();
  await page.goto("#/compare?from=17&to=18");
  await expect(size).toHaveValue("18");
  await expect(page.getByText(/n = 17 to 18 takes about \d+ seconds/)).toBeVisible();
  await page.getByRole("button", { name: /^bits-ts \(about \d+ minutes\)/ }).click();
  await expect(page.getByText(/n = 18 takes about \d+ minutes/)).toBeVisible();
  await page.goto("#/compare");
  await size.fill("12");
  await expect(page.getByText("n = 7 to 12 takes")).toBeVisible();
  await page.goto("#/compare?n=8&from=10");
  await expect(page.getByText("n = 10 to 16 takes")).toBeVisible();
});

test("threads at a tiny size are judged at a larger one, and the result's link has its settings", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/compare?from=4&to=4&threads=8&engines=bits-wasm");
  await button(page, "Run the comparison").click();
  await expect(gains(page)).toContainText(/8 threads against 1 thread, n = 1\d/);
  await expect(page.getByText(/ms on messages/)).toBeVisible();
  await expect(button(page, "Run the comparison")).toBeVisible();
  await page.getByRole("button", { name: "Larger" }).click();
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/\| Threads \|[^]*Queens \d.* cores? · `Mozilla/);
  await page.goto(/<(.*)>/.exec(text)[1]);
  await button(page, "What to compare").click();
  await expect(page.getByLabel("To size")).toHaveValue("4");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName(/^bits-wasm/);
  await expect(page.getByLabel("Threads")).toHaveValue("8");
});

test("the code is fetched when it is asked for", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("code-pairs") && fetched.push(request.url()));
  await page.goto("#/compare");
  await expect(button(page, "The code")).toBeVisible();
  expect(fetched).toEqual([]);
  await button(page, "The code").click();
  await expect(page.locator("pre")).toContainText(["walkArrays", "searchArrays", "open: number", "open: i32"]);
  expect(fetched).toHaveLength(1);
});
