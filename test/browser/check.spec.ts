import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PLAIN_LISTS, plainSolutions, plainUnique } from "../support/plain.js";
import { button, downloaded, expect, sizeField, test } from "./support.js";
import { en } from "./words.js";

const box = (page) => page.getByRole("textbox", { name: en("check_heading") });
const verdict = (page) => page.getByRole("region", { name: "Verdict" });
const cards = (page) => page.getByRole("region", { name: "Boards" }).getByRole("listitem");

test("every board gets its verdict, and a clash is drawn", async ({ page }) => {
  await page.goto("#/check");
  await button(page, "Try an example").click();
  await expect(verdict(page)).toContainText("7 of the 10 solutions are missing");
  await expect(cards(page)).toHaveText([
    /Line 2\D+valid, solution 1/,
    /solution 2/,
    /Line 4\D+invalid.*share a falling diagonal/,
    /solution 4/,
    /duplicate of line 3/,
  ]);
  await expect(cards(page).nth(2).locator(".clash-lines")).toHaveAttribute("d", "M1.5 0.5L4.5 3.5");
  await expect(sizeField(page)).toHaveValue("5");
  // The example counts from 1, and so do the numbers around its board.
  await expect(page.locator(".shown-board .row-labels span")).toHaveCount(5);
  const rows = (await cards(page).nth(2).innerText()).match(/(?<=row )\d/g);
  await expect(page.locator(".shown-board .row-labels .is-marked")).toHaveText(rows);
  await box(page).fill(".Q..\n...Q\n....\n..Q.");
  await expect(page.locator(".shown-board figcaption")).toContainText(en("flaw_no_queen", { row: 2 }));
  await expect(page.locator(".shown-board .is-marked")).toHaveText(["2"]);
});

test("pasted text stays text, and a new text replaces the verdict", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill(`<img src=x onerror=alert>\n${PLAIN_LISTS.leetcode(plainUnique(8))}`);
  await expect(verdict(page)).toContainText("exactly one board of each symmetry class");
  await page.getByText(en("check_reading")).click();
  await expect(verdict(page).locator("code")).toHaveText("<img src=x onerror=alert>");
  await box(page).fill("hello");
  await expect(page.getByRole("alert")).toContainText("No board was found");
  await expect(verdict(page)).toHaveCount(0);
});

test("the other reading is one press away", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill("1 3 0 2\n2 0 3 1\n2 4 1 3");
  await button(page, "Read it that way").click();
  await button(page, en("check_reading")).click();
  await expect(verdict(page)).toContainText("Read as columns, counted from 1");
  await expect(verdict(page)).toContainText("2 invalid");
  await button(page, "Clear").click();
  await box(page).fill("1 3 0 2");
  await expect(verdict(page)).toContainText(/Right.*1 of the 2 solutions/);
});

test("a gzipped file shows its late fault first, and a long paste stays out of the box", async ({ page }) => {
  await page.goto("#/check");
  const text = PLAIN_LISTS.grid([...plainSolutions(10), plainSolutions(10)[3]]);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "out.txt.gz", mimeType: "application/gzip", buffer: gzipSync(text) });
  await expect(cards(page)).toHaveText([/duplicate of line 38, solution 4/]);
  await button(page, "Clear").click();
  await box(page).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text + text);
  await expect(verdict(page)).toContainText("726 duplicates");
  await expect(box(page)).toHaveCount(0);
});

test("a wrong total, a diagnosis, places and the missing boards are shown", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill("[[1,3,5,0,2,4],[0,1,2,3,4,5]]\nTotal: 7");
  await expect(verdict(page)).toContainText(/Wrong.*falling diagonals.*it says 7, and n = 6 has 4 solutions/);
  await expect(cards(page)).toHaveText([/Line 1\D+board 1: valid/, /Line 1\D+board 2: invalid/]);
  await button(page, en("missing_list", { n: 6 })).click();
  await expect(verdict(page).getByRole("listitem")).toHaveText(["2 5 1 4 0 3", "3 0 4 1 5 2", "4 2 0 5 3 1"]);
});

test("several files get a table first, in the chosen encoding, and joined gzip files are named", async ({ page }) => {
  await page.goto("#/check");
  await button(page, en("check_settings")).click();
  await page.getByLabel(en("check_encoding")).selectOption("gbk");
  const files = {
    "gbk.txt": readFileSync("test/samples/cases/gbk.txt"),
    "joined.gz": Buffer.concat([gzipSync("1 3 0 2\n"), gzipSync("2 0 3 1\n")]),
    "=<b>.txt": Buffer.from("0 1 2 3"),
  };
  await page
    .locator("[type=file]")
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })));
  const list = page.getByRole("region", { name: "1 of 3 files is right" });
  await expect(list.locator("tbody tr")).toHaveText([
    /Right/,
    /Unclear.*several gzip files joined/,
    /=<b>.txt.*Wrong.*1 invalid.*diagonal/,
  ]);
  await expect(list).toBeInViewport({ ratio: 1 });
  await expect(box(page)).toHaveCount(0);
  await button(page, "=<b>.txt").click();
  await expect(verdict(page)).toContainText("1 invalid");
  expect(readFileSync((await downloaded(page, en("files_save"))).path, "utf8")).toContain(`"'=<b>.txt",1,4,`);
});

test("a total with no size is unclear until the size is given", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill("Total: 92");
  await expect(page.getByRole("alert")).toContainText("Give the size");
  await page.getByLabel("Size of the boards").fill("8");
  await button(page, en("check_reading")).click();
  await expect(verdict(page)).toContainText(/Right.*A000170/);
});

test("a large board can be zoomed, and opens at its clash", async ({ page }) => {
  const n = 1000;
  const board = Array.from({ length: n }, (_, row) => (2 * row < n ? 2 * row + 1 : 2 * row - n));
  await page.goto("#/check");
  await box(page).fill(board.join(" "));
  await expect(page.getByRole("application")).toBeVisible();
  await expect(button(page, "Zoom out")).toHaveAttribute("aria-disabled", "true");
  await box(page).fill(board.with(301, board[300]).join(" "));
  await expect(page.locator(".shown-board .is-marked")).toHaveText(["300", "301", "601"]);
  await expect(page.locator(".clash-overlay circle")).toHaveCount(2);
  await expect(button(page, "Zoom out")).toHaveAttribute("aria-disabled", "false");
});
