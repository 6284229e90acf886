import { readFileSync } from "node:fs";
import { button, countCard, expect, expectBoard, test } from "./support.js";
import { standIn } from "./workers.js";

test("the .wasm file loads with a wrong type", async ({ page }) => {
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "text/plain", body: readFileSync("dist/queens.wasm") }),
  );
  await page.goto("");
  await expect(countCard(page)).toContainText("by split");
});

for (const [cause, prepare] of [
  ["the server answered 404", (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }))],
  ["a web page came in place", (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>Oops" }))],
  ["it is switched off", (page) => page.addInitScript("delete window.WebAssembly")],
]) {
  test(`the page goes on with TypeScript when ${cause}`, async ({ page }) => {
    await prepare(page);
    await page.goto("#/solutions?n=6");
    await expect(page.getByText(`WebAssembly could not load: ${cause}`)).toBeVisible();
    await expect(countCard(page)).toContainText(/4 solutions.*by bits-ts/);
    await expectBoard(page, 1, [1, 3, 5, 0, 2, 4]);
  });
}

test("a worker that cannot load gives a message, and the next try gets a new one", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("");
  await expect(countCard(page)).toContainText("A worker failed");
  await expect(page.getByRole("alert")).toHaveCount(2);
  await page.unrouteAll();
  await button(page, "Count again").click();
  await expect(countCard(page)).toContainText("92 solutions");
  await button(page, "Show the first solution").click();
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
  await expect(countCard(page)).toContainText("4,968,057,848 solutions");
});
