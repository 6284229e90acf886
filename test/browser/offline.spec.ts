import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serveSite } from "../../scripts/site.js";
import { button, expect, expectUsualCount, test, total } from "./support.js";
import { en, zh } from "./words.js";

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, every view works with the server gone", async ({ page }) => {
    const site = await serveSite();
    await page.goto(site.url);
    await keptOffline(page);
    await site.close();
    await page.goto(`${site.url}#/solutions?n=12`);
    await page.reload();
    await expect(total(page)).toHaveText("14,200");
    await expectUsualCount(page);
    for (const [view, text] of [
      ["watch", "watch_search"],
      ["board", "finish_board"],
      ["check", "check_example"],
      ["compare", "compare_heading"],
    ]) {
      await page.getByRole("link", { name: en("view_name", { view }) }).click();
      await expect(page.getByText(en(text)).first()).toBeVisible();
    }
    await button(page, "中文").click();
    await expect(page.getByText(zh("compare_heading"))).toBeVisible();
  });

  test("a new version waits to be asked for, and then replaces the old", async ({ page }, { outputDir }) => {
    cpSync("dist/site", outputDir, { recursive: true });
    const site = await serveSite(outputDir);
    await page.goto(site.url);
    await keptOffline(page);
    const edit = (name, from, to) =>
      writeFileSync(`${outputDir}/${name}`, readFileSync(`${outputDir}/${name}`, "utf8").replace(from, to));
    edit("index.html", "<body>", '<body id="second">');
    edit("sw.js", /(url:"index.html",revision:")/, "$1second");
    await page.reload();
    await expect(button(page, en("reload"))).toBeVisible();
    await expect(page.locator("#second")).toHaveCount(0);
    await button(page, en("reload")).click();
    await expect(page.locator("#second")).toHaveCount(1);
    await expect(button(page, en("reload"))).toHaveCount(0);
    await site.close();
  });

  test("a page that is hosted beside it is left alone", async ({ page }, { outputDir }) => {
    cpSync("dist/site", outputDir, { recursive: true });
    writeFileSync(`${outputDir}/other.html`, "<title>Other</title>");
    const site = await serveSite(outputDir);
    await page.goto(site.url);
    await keptOffline(page);
    await page.goto(`${site.url}other.html`);
    await expect(page).toHaveTitle("Other");
    await site.close();
    await page.goto(`${site.url}?from=a-friend`);
    await expect(total(page)).toHaveText("92");
  });

  test("Chromium would install it as an app", async ({ playwright, baseURL, launchOptions }, { outputDir }) => {
    const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
    const page = await context.newPage();
    await page.goto(baseURL);
    const session = await context.newCDPSession(page);
    expect(JSON.parse((await session.send("Page.getAppManifest")).data).name).toBe("Queens");
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await context.close();
  });
});

test("the first view is under 100 KiB gzipped, and asks nobody else", async ({ page, context, baseURL }) => {
  const addresses = new Set();
  context.on("request", (request) => addresses.add(request.url().split("#")[0]));
  await page.goto("");
  await expectUsualCount(page);
  expect([...addresses].filter((address) => !address.startsWith(baseURL))).toEqual([]);
  const files = [...addresses].map((address) => address.slice(baseURL.length) || "index.html");
  expect(files.join()).toMatch(/(?=.*\.wasm)(?=.*worker-)/);
  expect(files.reduce((bytes, name) => bytes + gzipSync(readFileSync(`dist/site/${name}`)).length, 0)).toBeLessThan(
    100 * 1024,
  );
});

test("the content security policy stops an inline script", async ({ page }) => {
  await page.goto("");
  const violation = () =>
    new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    });
  expect([await page.evaluate(violation), await page.evaluate(() => window.ran)]).toEqual([
    "script-src-elem",
    undefined,
  ]);
});
