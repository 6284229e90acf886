import { readFileSync } from "node:fs";
import { button, expect, sizeField, test } from "./support.js";
import { en } from "./words.js";
import { standIn } from "./workers.js";

const region = (page, key) => page.getByRole("region", { name: en(key), exact: true });
const start = (page) => button(page, en("compare_start"));
const nameOf = (engine) => en("compare_engine", { engine });

async function exported(page, format) {
  await button(page, en("compare_share")).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: en("compare_export", { format }) }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("the default run answers at the size in the size field", { tag: "@full" }, async ({ page }) => {
  await page.goto("#/compare");
  await start(page).click();
  await expect(region(page, "compare_answers").locator(".headline")).toContainText("n = 12");
  await expect(sizeField(page)).toHaveValue("12");
});

test("the plan and the programs come before a run, and the answer and its figures after it", async ({ page }) => {
  await page.goto("#/compare?from=7&to=8&threads=1&budget=60");
  await expect(region(page, "compare_plan_heading")).toContainText(en("compare_sizes", { from: 7, to: 8 }));
  await expect(page.locator("pre")).toContainText(["walkArrays", "searchArrays"]);
  await button(page, en("compare_search", { gain: "bits" })).click();
  await expect(page.locator("pre")).toContainText(["open: number", "open: i32"]);
  const [heading, plan] = await Promise.all(["#compare-heading", ".plan"].map((it) => page.locator(it).boundingBox()));
  expect(heading.x).toBeLessThan(plan.x);
  await start(page).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText(en("compare_devtools"))).toBeVisible();

  const headings = ["race_heading", "price_heading", "gains_heading", "compare_details"];
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(headings.map((key) => en(key)));
  await expect(region(page, "compare_answers")).toContainText(/^For the simple search.*n = 8.*TypeScript/);
  await expect(region(page, "race_heading")).toContainText(/For the tuned search.*n = 8.*TypeScript/);
  await expect(region(page, "race_heading").getByRole("row")).toHaveText(Array(4).fill(/\d ms/));
  await expect(region(page, "gains_heading").getByRole("heading", { level: 4 })).toHaveText(
    ["simd", "masks", "split"].map((gain) => en("compare_gain", { gain })),
  );
  const explained = en("gain_what", { gain: "simd" });
  expect((await page.getByRole("main").innerText()).replace(explained, "")).not.toMatch(/SIMD|split|-wasm|-ts|engine/);
  await button(page, en("times_heading")).click();
  await region(page, "times_heading").getByRole("combobox").selectOption("7");
  await expect(region(page, "times_heading")).toContainText(en("bars_note", { solutions: /40 .+/ }));
  await expect(region(page, "growth_heading").locator("canvas")).toBeVisible();
  await button(page, en("compare_method")).click();
  await expect(page.getByText(en("compare_wasm_times"))).toBeVisible();

  const json = JSON.parse(await exported(page, "JSON"));
  const [platform, cores] = await page.evaluate(() => [navigator.userAgent, navigator.hardwareConcurrency]);
  expect(json).toMatchObject({ platform, cores, tabWasHidden: false });
  expect(json.results[0]).toMatchObject({ n: 7, engine: "arrays-ts", threads: 1, count: "40" });
  expect((await exported(page, "CSV")).trim().split("\n")).toHaveLength(json.results.length + 1);
});

test("Cancel keeps what was measured, and a hidden tab is reported", async ({ page }) => {
  await page.goto("#/compare?from=10&to=20&budget=1000&engines=bits-ts,bits-wasm&threads=1");
  await start(page).click();
  await expect(page.getByText(en("compare_round", { n: /1[1-9]/ }))).toBeVisible();
  // A headless tab is never hidden, so the test tells the page that it is.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await button(page, en("cancel")).click();
  await expect(page.getByRole("alert")).toHaveText(en("compare_was_hidden"));
  await expect(page.getByText(en("compare_cancelled"))).toBeVisible();
  await expect(region(page, "race_heading").getByRole("rowheader")).toHaveText(["TypeScript", "WASM"]);
});

test("a run waits for a count in another tab, and then starts by itself", async ({ page, context }) => {
  await standIn(context, 21, 0.1);
  const other = await context.newPage();
  await other.goto("#/solutions?n=21");
  await button(other, en("count_start")).click();
  await expect(other.getByRole("progressbar")).toBeVisible();
  await page.goto("#/compare?from=6&to=6&engines=bits-ts&threads=1");
  await start(page).click();
  await expect(page.getByText(en("compare_waiting", { work: "tab" }))).toBeVisible();
  await other.close();
  await expect(region(page, "compare_details")).toBeVisible();
});

test("choices go into the address, and bad ones are named", async ({ sharedPage: page }) => {
  await page.goto("#/compare?engines=split");
  await button(page, en("compare_form")).click();
  await page.getByRole("checkbox", { name: nameOf("split") }).uncheck();
  await expect(page.getByRole("alert")).toHaveText(en("compare_no_engine"));
  await page.getByRole("checkbox", { name: nameOf("bits-ts") }).check();
  await page.getByLabel(en("compare_field", { name: "from" })).fill("17");
  await expect(page.getByRole("alert")).toHaveText(en("compare_backwards", { from: 17, to: 16 }));
  await expect(start(page)).toBeDisabled();
  await expect(page).toHaveURL(/#\/compare\?engines=bits-ts&from=17$/);
});

test("the size field says how far to go, and the sizes are said beforehand", async ({ sharedPage: page }) => {
  const plan = (from, to) => page.getByText(en("compare_sizes", { from, to }));
  await page.goto("#/compare?from=17&to=18");
  await expect(sizeField(page)).toHaveValue("18");
  await expect(plan(17, 18)).toBeVisible();
  await expect(page.getByText(en("compare_too_slow", { n: 18, entrant: nameOf("arrays-ts") }))).toBeVisible();
  await page.goto("#/compare?n=16");
  await expect(page.getByText(en("compare_will_shrink", { n: 16, entrant: nameOf("arrays-ts") }))).toBeVisible();
  await page.goto("#/compare");
  await expect(plan(7, 12)).toBeVisible();
  await sizeField(page).fill("13");
  await expect(plan(8, 13)).toBeVisible();
  await page.goto("#/compare?n=8&from=10");
  await expect(plan(10, 16)).toBeVisible();
});

test("a run that the budget ends before its last size says so, and can time that size anyway", async ({ page }) => {
  await page.goto("#/compare?from=11&to=11&engines=arrays-ts&threads=1&budget=0.0001");
  await start(page).click();
  await expect(page.getByText(en("compare_shrank", { entrant: nameOf("arrays-ts"), n: 11 }))).toBeVisible();
  await expect(page.getByText(en("compare_nothing"))).toBeVisible();
  await button(page, en("compare_go_on", { n: 11 })).click();
  await button(page, en("times_heading")).click();
  await expect(region(page, "times_heading")).toContainText("2,680");
});

test("threads at a tiny size are judged at a larger one, and the result's link has its settings", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/compare?from=4&to=4&threads=3&engines=bits-wasm&budget=60");
  await start(page).click();
  await expect(region(page, "gains_heading")).toContainText(/n\s=\s1\d.*3 threads/);
  await button(page, en("larger_board")).click();
  await button(page, en("compare_share")).click();
  await page.getByRole("button", { name: en("compare_copy") }).click();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/\|.*3 threads[^]*Queens \d.* · `Mozilla/);
  expect(text).toMatch(en("compare_messages"));
  await page.goto(/<(.*)>/.exec(text)[1]);
  await button(page, en("compare_form")).click();
  await expect(page.getByLabel(en("compare_field", { name: "to" }))).toHaveValue("4");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName(/bits-wasm$/);
  await expect(page.getByRole("combobox", { name: en("threads") })).toHaveValue("3");
});
