import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { PLAIN_LISTS, plainSolutions, plainUnique } from "../support/plain.js";
import { asksBeforeClosing, button, downloaded, expect, sizeField, solution, test } from "./support.js";
import { en } from "./words.js";

const card = (page) => page.getByRole("region", { name: en("download") });
const listOfTwelve = () =>
  String(execFileSync(process.execPath, ["dist/cli/main.js", "list", "12"], { maxBuffer: 2 ** 24 }));
const textOf = ({ path }) => readFileSync(path, "utf8");
const writing = (name) => new RegExp(`${name}.*[\\d.]+ [kM]B`);
const storedFiles = (page) =>
  page.evaluate(async () => Array.fromAsync((await navigator.storage.getDirectory()).keys()));

/** As in Firefox and Safari, unless a test gives it one. */
test.beforeEach(({ context }) => context.addInitScript("delete window.showSaveFilePicker"));

/** No test can press the real dialog's buttons, so this one picks a file of the origin's own folder. */
const withPicker = (page) =>
  page.addInitScript(() => {
    window.showSaveFilePicker = async ({ suggestedName }) => {
      if (window.closesPicker) throw new DOMException("", "AbortError");
      return (await navigator.storage.getDirectory()).getFileHandle(`my-${suggestedName}`, { create: true });
    };
  });

async function open(page, n) {
  await page.goto(`#/solutions?n=${n}&threads=1`);
  await button(page, en("download_open")).click();
}

/** Starts a download that takes minutes. */
async function startLong(page) {
  await open(page, 16);
  await page.getByLabel(en("download_gzip")).check();
  await button(page, en("download")).click();
  await expect(card(page)).toContainText(writing("queens-16-all-grid.txt.gz"));
  expect(await storedFiles(page)).toHaveLength(1);
}

test("every format downloads byte for byte, with its size told beforehand", async ({ page }) => {
  await open(page, 8);
  for (const [format, plain] of Object.entries(PLAIN_LISTS)) {
    const text = plain(plainSolutions(8));
    await page.getByRole("combobox", { name: en("format") }).selectOption(format);
    await expect(card(page)).toContainText(
      en("download_exact", {
        boards: en("n_board", { count: 92 }),
        size: en("download_size_in_bytes", { bytes: en("n_byte", { count: text.length.toLocaleString("en-US") }) }),
      }),
    );
    expect(await card(page).locator("code").textContent()).toBe(plain([[1, 3, 0, 2]]).trim());
    expect(textOf(await downloaded(page, en("download")))).toBe(text);
  }
});

test("a range and the classes download, and a bad range is named", async ({ page }) => {
  await open(page, 8);
  await page.getByLabel(en("download_which")).selectOption("unique");
  expect(textOf(await downloaded(page, en("download")))).toBe(PLAIN_LISTS.grid(plainUnique(8)));
  await page.getByLabel(en("download_which")).selectOption("range");
  for (const [from, cause] of [
    ["x", en("number_not_digits", { name: en("the_first_number"), shown: '"x"' })],
    ["101", en("range_backwards", { last: 100, first: 101 })],
    ["93", en("past_the_end", { number: 93, n: 8, total: /92.*/ })],
  ]) {
    await page.getByLabel(en("download_from")).fill(from);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByLabel(en("download_from")).fill("90");
  const file = await downloaded(page, en("download"));
  expect([file.name, textOf(file)]).toEqual([
    "queens-8-90-to-92-grid.txt",
    PLAIN_LISTS.grid(plainSolutions(8).slice(89), 90n),
  ]);
});

test("a long list goes through storage, plain or gzipped, whose copy outlasts any prompt and a reload", async ({
  page,
}) => {
  const stdout = listOfTwelve();
  await page.clock.install();
  await open(page, 12);
  expect(textOf(await downloaded(page, en("download"))) === stdout).toBe(true);
  await page.getByLabel(en("download_gzip")).check();
  const { name, path } = await downloaded(page, en("download"));
  expect(name).toBe("queens-12-all-grid.txt.gz");
  expect(gunzipSync(readFileSync(path)).toString() === stdout).toBe(true);
  const kept = (await storedFiles(page)).toSorted();
  expect(kept.filter((file) => file.startsWith("queens-download-"))).toHaveLength(2);
  await page.clock.fastForward("23:00:00");
  await page.reload();
  await button(page, en("download_open")).click();
  await expect(card(page)).toContainText(en("download_kept"));
  await expect.poll(() => page.evaluate(() => navigator.locks.query())).toEqual({ held: [], pending: [] });
  expect((await storedFiles(page)).toSorted()).toEqual(kept);
  await page.clock.setSystemTime(Date.now() + 8 * 24 * 3600 * 1000);
  await page.reload();
  await expect.poll(() => storedFiles(page)).toEqual([]);
});

test("the user can remove the copy of a finished download", async ({ page }) => {
  await open(page, 12);
  await downloaded(page, en("download"));
  await button(page, en("download_kept_remove")).click();
  await expect.poll(() => storedFiles(page)).toEqual([]);
  await expect(card(page)).not.toContainText(en("download_kept"));
});

test("the page works during a download, leaving asks first, and Cancel leaves nothing", async ({ page }) => {
  await startLong(page);
  expect(await asksBeforeClosing(page)).toBe(true);
  await button(page, en("next")).click();
  await expect(solution(page, 2)).toBeVisible();
  await button(card(page), en("cancel")).click();
  await expect(card(page)).toContainText(en("download_cancelled"));
  await expect.poll(() => storedFiles(page)).toEqual([]);
});

test("another tab leaves a running download's file alone, and removes it once its tab is closed", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await startLong(other);
  await page.goto("");
  await expect(solution(page, 1)).toBeVisible();
  expect(await storedFiles(page)).toHaveLength(1);
  await other.close();
  await expect.poll(() => storedFiles(page)).toEqual([]);
});

for (const gzip of [false, true]) {
  test(`storage that fills up gives a message and no file${gzip ? ", with gzip @full" : ""}`, async ({
    page,
    context,
    baseURL,
  }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await open(page, 14);
    await page.getByLabel(en("download_gzip")).setChecked(gzip);
    await expect(card(page)).toContainText(en("download_fits", { storage: "disk" }));
    const devTools = await context.newCDPSession(page);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 2_000_000 });
    await button(page, en("download")).click();
    await expect(page.getByRole("alert")).toContainText(en("storage_full"));
    await expect.poll(() => storedFiles(page)).toEqual([]);
    expect(downloads).toEqual([]);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin });
  });
}

test("the browser's room is only a warning", async ({ page }) => {
  await open(page, 25);
  await expect(card(page)).toContainText("2,200,000,000,000,000");
  await expect(card(page)).toContainText(en("download_too_large", { storage: "disk" }));
  await expect(button(page, en("download"))).toBeEnabled();
});

test("with a picker, a list goes straight to the chosen file, and a cancelled one leaves none", async ({ page }) => {
  await withPicker(page);
  await open(page, 12);
  await page.evaluate("window.closesPicker = true");
  await button(page, en("download")).click();
  await page.evaluate("window.closesPicker = false");
  await button(page, en("download")).click();
  await expect(card(page)).toContainText(
    en("download_saved", { storage: "chosen", fileName: "my-queens-12-all-grid.txt" }),
  );
  const text = await page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle("my-queens-12-all-grid.txt");
    return (await handle.getFile()).text();
  });
  expect(text === listOfTwelve()).toBe(true);

  await sizeField(page).fill("17");
  await button(page, en("download")).click();
  await expect(card(page)).toContainText(writing("queens-17-all-grid.txt"));
  await page.getByRole("link", { name: en("view_name", { view: "watch" }) }).click();
  await expect(page.getByRole("banner")).toContainText(en("downloading"));
  await button(page, en("download_cancel")).click();
  await expect.poll(() => storedFiles(page)).toEqual(["my-queens-12-all-grid.txt"]);
});

test("without storage, small lists still download", async ({ page }) => {
  await page.addInitScript("delete Navigator.prototype.storage");
  await open(page, 12);
  expect(textOf(await downloaded(page, en("download"))) === listOfTwelve()).toBe(true);
  await page.goto("#/solutions?n=15");
  await expect(card(page)).toContainText("1,086,059,664");
  await expect(card(page)).toContainText(en("download_too_large", { storage: "memory" }));
  await expect(button(page, en("download"))).toBeDisabled();
});

test("a download that ends behind another view is announced there", async ({ page }) => {
  await page.addInitScript(() => {
    const picked = new Promise((resolve) => (window.pick = resolve));
    window.showSaveFilePicker = async () => {
      await picked;
      return (await navigator.storage.getDirectory()).getFileHandle("late.txt", { create: true });
    };
  });
  await open(page, 12);
  await button(page, en("download")).click();
  await page.getByRole("link", { name: en("view_name", { view: "check" }) }).click();
  await expect(card(page)).toHaveCount(0);
  await page.evaluate("window.pick()");
  await expect(page.getByText(en("download_saved", { storage: "chosen", fileName: "late.txt" }))).toBeInViewport();
});
