import { launchWith } from "../support/chromium.js";
import { button, countCard, expect, test } from "./support.js";
import { inWorkers, standIn } from "./workers.js";

test.use({ launchOptions: launchWith("--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader") });

const AS_HARDWARE = `Object.defineProperty(GPUAdapter.prototype, "info", { get: () => ({ description: "Acme 9000" }) });`;

test("chosen by name, the software adapter counts, and is named", async ({ page }) => {
  await page.goto("#/solutions?n=12&engine=split-gpu");
  await expect(countCard(page)).toContainText("14,200 solutions");
  await expect(countCard(page)).toContainText(/by split-gpu[^]*which is only software/);
});

test("a lost device moves the count to the CPU, with a plain message", async ({ page }) => {
  await inWorkers(
    page,
    `{ const request = GPUAdapter.prototype.requestDevice;
       GPUAdapter.prototype.requestDevice = async function (...args) {
         const device = await request.apply(this, args);
         setTimeout(() => device.destroy(), 2500);
         return device;
       }; }`,
  );
  await page.goto("#/solutions?n=17&engine=split-gpu");
  await expect(countCard(page)).toContainText("95,815,104 solutions");
  await expect(countCard(page)).toContainText(/by split on[^]*The GPU failed.*goes on with the CPU/);
});

test("a software adapter is never taken unasked", async ({ page, context }) => {
  await standIn(context, 19, 1);
  await page.goto("#/solutions?n=21");
  await page.getByText("Engine and threads").click();
  await expect(countCard(page)).toContainText("by a sample on this machine");
  await expect(page.getByRole("switch")).toHaveCount(0);
});

test("a hardware adapter is named, has a switch, and has a row in Compare", async ({ page }) => {
  await inWorkers(page, AS_HARDWARE);
  await page.goto("#/solutions?n=12");
  await page.getByText("Engine and threads").click();
  await page.getByRole("switch", { name: /Acme 9000/ }).uncheck();
  await expect(page).toHaveURL(/gpu=off/);
  await page.goto("#/compare?from=6&to=6&budget=5");
  await button(page, "What to compare").click();
  await expect(page.getByRole("checkbox", { name: /split-gpu/ })).toBeChecked();
  await button(page, "Run the comparison").click();
  await expect(page.getByRole("region", { name: "Where the speed comes from" })).toContainText(
    "split-gpu against split",
  );
});
