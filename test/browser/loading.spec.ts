import { readFileSync } from "node:fs";
import { button, countCard, countedBy, expect, expectBoard, expectUsualCount, test, total } from "./support.js";
import { en } from "./words.js";
import { standIn } from "./workers.js";

test("the .wasm file loads with a wrong type", async ({ page }) => {
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "text/plain", body: readFileSync("dist/queens.wasm") }),
  );
  await page.goto("");
  await expectUsualCount(page);
});

for (const [cause, prepare] of [
  [en("wasm_refused", { status: 404 }), (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }))],
  [en("wasm_is_page"), (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>Oops" }))],
  [en("wasm_missing"), (page) => page.addInitScript("delete window.WebAssembly")],
]) {
  test(`the page goes on with TypeScript when ${cause}`, async ({ page }) => {
    await prepare(page);
    await page.goto("#/solutions?n=6");
    await expect(page.getByText(en("wasm_not_loaded", { cause }))).toBeVisible();
    await expect(total(page)).toHaveText("4");
    await expect(countCard(page)).toContainText(countedBy("bits-ts"));
    await expectBoard(page, 1, [1, 3, 5, 0, 2, 4]);
  });
}

test("without WASM, a long count is refused, and a button counts it with TypeScript", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  for (const address of ["solutions?n=19&threads=1", "board?n=21&queens=a21"]) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole("alert")).toContainText(en("wasm_needed_for_speed"));
    await button(page, en("count_with_engine", { engine: "bits-ts" })).click();
    await button(page, en("pause")).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a worker that cannot load gives a message, and the next try gets a new one", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("");
  await expect(countCard(page)).toContainText(en("worker_failed"));
  await expect(page.getByRole("alert")).toHaveCount(2);
  await page.unrouteAll();
  await button(page, en("count_again")).click();
  await expect(total(page)).toHaveText("92");
  await button(page, en("pager_show_first")).click();
  await expectBoard(page, 1, [0, 4, 7, 5, 2, 6, 1, 3]);
});

test("a worker that crashes has its units run again", async ({ page, context }) => {
  const allow = await standIn(context, 19, 0.2);
  await page.goto("#/solutions?n=19&threads=2");
  await expect(countCard(page)).toContainText(/[1-9]\d*%/);
  const crashed = page.workers();
  for (const worker of crashed) await worker.evaluate("setTimeout(() => { throw new Error('crash') })").catch(() => {});
  await expect.poll(() => page.workers().filter((worker) => crashed.includes(worker))).toEqual([]);
  allow(1);
  await expect(total(page)).toHaveText("4,968,057,848");
});
