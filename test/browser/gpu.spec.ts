import { launchWith } from "../support/chromium.js";
import { button, countCard, countedBy, expect, openCountOptions, test, total } from "./support.js";
import { en } from "./words.js";
import { inWorkers, standIn } from "./workers.js";

test.use({ launchOptions: launchWith("--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader") });

const AS_HARDWARE = `Object.defineProperty(GPUAdapter.prototype, "info", { get: () => ({ description: "Acme 9000" }) });`;

test("chosen by name, the software adapter counts, and is named", async ({ page }) => {
  await page.goto("#/solutions?n=9&engine=split-gpu");
  await expect(total(page)).toHaveText("352");
  await expect(countCard(page)).toContainText(countedBy("split-gpu"));
  await expect(countCard(page)).toContainText(en("gpu_in_use_software"));
});

test("a lost device moves the count to the CPU, with a plain message", async ({ page }) => {
  await inWorkers(
    page,
    `{ const request = GPUAdapter.prototype.requestDevice;
       GPUAdapter.prototype.requestDevice = async function (...args) {
         const device = await request.apply(this, args);
         device.queue.submit = () => device.destroy();
         return device;
       }; }`,
  );
  await page.goto("#/solutions?n=12&engine=split-gpu");
  await expect(total(page)).toHaveText("14,200");
  await expect(countCard(page)).toContainText(countedBy("split"));
  await expect(countCard(page)).toContainText(en("gpu_handed_over", { problem: en("gpu_failed") }));
});

test("a software adapter is never taken unasked", async ({ page, context }) => {
  await standIn(context, 19, 1);
  await page.goto("#/solutions?n=21");
  await openCountOptions(page);
  await expect(countCard(page)).toContainText(en("count_expect_measured"));
  await expect(countCard(page).getByRole("switch")).toHaveCount(0);
});

test("a hardware adapter is offered, and is not opened until the user asks", async ({ page, context }) => {
  let opened = 0;
  await context.route("**/device-opened", (route) => (opened++, route.fulfill()));
  const reporting = `GPUAdapter.prototype.requestDevice = () => new Promise(() => fetch("device-opened"));`;
  await inWorkers(page, AS_HARDWARE + reporting);
  await page.goto("#/solutions?n=21&threads=1");
  const offer = countCard(page).getByRole("switch", { name: /Acme 9000/ });
  await expect(offer).not.toBeChecked();
  await expect(countCard(page)).toContainText(en("count_expect_measured"));
  await button(page, en("count_start")).click();
  await expect(button(page, en("pause"))).toBeVisible();
  expect(opened).toBe(0);
  await offer.check();
  await expect(page).toHaveURL(/engine=split-gpu/);
  await expect.poll(() => opened).toBeGreaterThan(0);
});

test("Compare times the GPU once it is ticked", { tag: "@full" }, async ({ page }) => {
  await inWorkers(page, AS_HARDWARE);
  await page.goto("#/compare?from=6&to=6&budget=5");
  await button(page, en("compare_form")).click();
  await page.getByRole("checkbox", { name: /split-gpu/ }).check();
  await expect(page).toHaveURL(/engines=.*split-gpu/);
  await button(page, en("compare_start")).click();
  await expect(page.getByRole("region", { name: en("gains_heading") })).toContainText(
    en("compare_gain", { gain: "gpu" }),
  );
});
