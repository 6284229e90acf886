import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { queens } from "../support/cli.js";
import { PLAIN_LISTS, plainSolutions, plainUnique } from "../support/plain.js";
import { button, downloaded, expect, sizeField, solution, test } from "./support.js";

const card = (page) => page.getByRole("region", { name: "Download" });
const textOf = ({ path }) => readFileSync(path, "utf8");
const storedFiles = (page) =>
  page.evaluate(async () => Array.fromAsync((await navigator.storage.getDirectory()).keys()));

/** As in Firefox and Safari, unless a test gives it one. */
test.beforeEach(({ page }) => page.addInitScript("delete window.showSaveFilePicker"));

/** No test can press the real dialog's buttons, so this one picks a file of the origin's own folder. */
const withPicker = (page) =>
  page.addInitScript(() => {
    window.showSaveFilePicker = async ({ suggestedName }) => {
      if (window.closesPicker) throw new DOMException("", "AbortError");
      return (await navigator.storage.getDirectory()).getFileHandle(`my-${suggestedName}`, { create: true });
    };
  });

async function open(page, n) {
  await page.goto(`#/solutions?n=${n}`);
  await button(page, "Download…").click();
}

/** Starts a download that takes minutes. */
async function startLong(page) {
  await open(page, 16);
  await page.getByLabel("gzip").check();
  await button(page, "Download").click();
  await expect(card(page)).toContainText(/Writing queens-16-all-grid.txt.gz: [\d.]+ [kM]B.*left/);
  expect(await storedFiles(page)).toHaveLength(1);
}

test("every format downloads byte for byte, with its size told beforehand", async ({ page }) => {
  await open(page, 8);
  for (const [format, plain] of Object.entries(PLAIN_LISTS)) {
    const text = plain(plainSolutions(8));
    await page.getByLabel("Format").selectOption(format);
    await expect(card(page)).toContainText(
      new RegExp(`92 boards, .*\\(${text.length.toLocaleString("en-US")} bytes\\).It fits`),
    );
    expect(textOf(await downloaded(page, "Download"))).toBe(text);
  }
});

test("a range and the classes download, and a bad range is named", async ({ page }) => {
  await open(page, 8);
  await page.getByLabel("Which").selectOption("unique");
  expect(textOf(await downloaded(page, "Download"))).toBe(PLAIN_LISTS.grid(plainUnique(8)));
  await page.getByLabel("Which").selectOption("range");
  for (const [from, cause] of [
    ["x", 'first number "x" is not a number'],
    ["101", "The last number, 100, is below the first, 101."],
    ["93", "n = 8 has 92 solutions"],
  ]) {
    await page.getByLabel("From number").fill(from);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByLabel("From number").fill("90");
  const file = await downloaded(page, "Download");
  expect([file.name, textOf(file)]).toEqual([
    "queens-8-90-to-92-grid.txt",
    PLAIN_LISTS.grid(plainSolutions(8).slice(89), 90n),
  ]);
});

test("a long list goes through storage, plain or gzipped, which is then cleared", async ({ page }) => {
  const { stdout } = await queens("list", "12");
  await page.clock.install();
  await open(page, 12);
  expect(textOf(await downloaded(page, "Download")) === stdout).toBe(true);
  await page.getByLabel("gzip").check();
  const { name, path } = await downloaded(page, "Download");
  expect(name).toBe("queens-12-all-grid.txt.gz");
  expect(gunzipSync(readFileSync(path)).toString() === stdout).toBe(true);
  expect(await storedFiles(page)).toHaveLength(2);
  await page.clock.fastForward("01:00");
  await expect.poll(() => storedFiles(page)).toEqual([]);
});

test("the page works during a download, and Cancel leaves nothing", async ({ page }) => {
  await startLong(page);
  await button(page, "Next").click();
  await expect(solution(page, 2)).toBeVisible();
  await button(card(page), "Cancel").click();
  await expect(card(page)).toContainText("cancelled, and nothing was saved");
  await expect.poll(() => storedFiles(page)).toEqual([]);
});

test("another tab leaves a running download's file alone, and removes it once its tab is closed", async ({
  page,
  context,
}) => {
  await startLong(page);
  const other = await context.newPage();
  await other.goto("");
  await expect(solution(other, 1)).toBeVisible();
  expect(await storedFiles(other)).toHaveLength(1);
  await page.close();
  await expect.poll(() => storedFiles(other)).toEqual([]);
});

for (const gzip of [false, true]) {
  test(`storage that fills up gives a message and no file${gzip ? ", with gzip" : ""}`, async ({
    page,
    context,
    baseURL,
  }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await open(page, 14);
    await page.getByLabel("gzip").setChecked(gzip);
    await expect(card(page)).toContainText("It fits");
    const devTools = await context.newCDPSession(page);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 2_000_000 });
    await button(page, "Download").click();
    await expect(page.getByRole("alert")).toContainText(/storage was full after .*, so nothing was saved/);
    await expect.poll(() => storedFiles(page)).toEqual([]);
    expect(downloads).toEqual([]);
  });
}

test("the browser's room is only a warning", async ({ page }) => {
  await open(page, 25);
  await expect(card(page)).toContainText(/about 2,200,000,000,000,000 boards.*It may not fit/);
  await expect(button(page, "Download")).toBeEnabled();
});

test("with a picker, a list goes straight to the chosen file, and a cancelled one leaves none", async ({ page }) => {
  await withPicker(page);
  await open(page, 12);
  await page.evaluate("window.closesPicker = true");
  await button(page, "Download").click();
  await page.evaluate("window.closesPicker = false");
  await button(page, "Download").click();
  await expect(card(page)).toContainText(/my-queens-12-all-grid.txt .* is saved/);
  const text = await page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle("my-queens-12-all-grid.txt");
    return (await handle.getFile()).text();
  });
  expect(text === (await queens("list", "12")).stdout).toBe(true);

  await sizeField(page).fill("17");
  await button(page, "Download").click();
  await expect(card(page)).toContainText(/Writing .*: [\d.]+ [kM]B/);
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(page.getByRole("banner")).toContainText(/Downloading \d+%/);
  await button(page, "Cancel the download").click();
  await expect.poll(() => storedFiles(page)).toEqual(["my-queens-12-all-grid.txt"]);
});

test("leaving during a download asks first", async ({ page }) => {
  await startLong(page);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});

test("without storage, small lists still download", async ({ page }) => {
  await page.addInitScript("delete Navigator.prototype.storage");
  await open(page, 12);
  expect(textOf(await downloaded(page, "Download")) === (await queens("list", "12")).stdout).toBe(true);
  await page.goto("#/solutions?n=15");
  await expect(card(page)).toContainText(/1,086,059,664 bytes.*does not fit: without storage/);
  await expect(button(page, "Download")).toBeDisabled();
});
