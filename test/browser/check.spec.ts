import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PLAIN_LISTS, plainSolutions, plainUnique } from "../support/plain.js";
import { button, downloaded, expect, sizeField, test } from "./support.js";

const box = (page) => page.getByRole("textbox", { name: "What did your program print?" });
const verdict = (page) => page.getByRole("region", { name: "Verdict" });
const cards = (page) => page.getByRole("region", { name: "Boards" }).getByRole("listitem");

test("every board gets its verdict, and a clash is drawn", async ({ page }) => {
  await page.goto("#/check");
  await button(page, "Try an example").click();
  await expect(verdict(page)).toContainText("7 of the 10 solutions are missing");
  await expect(cards(page)).toHaveText([
    /Line 2: valid, solution 1/,
    /solution 2/,
    /Line 4: invalid.*share a falling diagonal/,
    /solution 4/,
    /duplicate of line 3/,
  ]);
  await expect(cards(page).nth(2).locator(".clash-lines")).toHaveAttribute("d", /^M2.5 4.5|L2.5 4.5/);
  await expect(sizeField(page)).toHaveValue("5");
});

test("pasted text stays text, and a new text replaces the verdict", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill(`<img src=x onerror=alert>\n${PLAIN_LISTS.leetcode(plainUnique(8))}`);
  await expect(verdict(page)).toContainText("exactly one board of each symmetry class");
  await page.getByText("Skipped 1 line").click();
  await expect(verdict(page).locator("code")).toHaveText("<img src=x onerror=alert>");
  await box(page).fill("hello");
  await expect(page.getByRole("alert")).toContainText("No board was found");
  await expect(verdict(page)).toHaveCount(0);
});

test("the other reading is one press away", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill("1 3 0 2\n2 0 3 1\n2 4 1 3");
  await button(page, "Read it that way").click();
  await expect(verdict(page)).toContainText("Read as columns, counted from 1");
  await expect(verdict(page)).toContainText("2 invalid");
  await button(page, "Clear").click();
  await box(page).fill("1 3 0 2");
  await expect(verdict(page)).toContainText("1 valid");
});

test("a gzipped file shows its late fault first, and a long paste stays out of the box", async ({ page }) => {
  await page.goto("#/check");
  const text = PLAIN_LISTS.grid([...plainSolutions(10), plainSolutions(10)[3]]);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "out.txt.gz", mimeType: "application/gzip", buffer: gzipSync(text) });
  await expect(cards(page)).toHaveText([/duplicate of line 38, solution 4/]);
  await box(page).evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text + text);
  await expect(verdict(page)).toContainText("726 duplicates");
  await expect(box(page)).toHaveValue("");
});

test("a wrong total, a diagnosis, places and the missing boards are shown", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill("[[1,3,5,0,2,4],[0,1,2,3,4,5]]\nTotal: 7");
  await expect(verdict(page)).toContainText(/falling diagonal only.*it says 7, and n = 6 has 4 solutions/);
  await expect(cards(page)).toHaveText([/Line 1, board 1: valid/, /Line 1, board 2: invalid/]);
  await button(page, "Missing for n = 6").click();
  await expect(verdict(page).getByRole("listitem")).toHaveText(["2 5 1 4 0 3", "3 0 4 1 5 2", "4 2 0 5 3 1"]);
});

test("several files get a line each, in the chosen encoding, and joined gzip files are named", async ({ page }) => {
  await page.goto("#/check");
  await button(page, "Notation").click();
  await page.getByLabel("encoding").selectOption("gbk");
  const files = {
    "gbk.txt": readFileSync("test/samples/cases/gbk.txt"),
    "joined.gz": Buffer.concat([gzipSync("1 3 0 2\n"), gzipSync("2 0 3 1\n")]),
    "=<b>.txt": Buffer.from("0 1 2 3"),
  };
  await page
    .locator("[type=file]")
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })));
  const list = page.getByRole("region", { name: "1 of 3 files have no fault" });
  await expect(list.getByRole("listitem")).toHaveText([/2 valid/, /several gzip files joined/, /=<b>.txt.*1 invalid/]);
  await button(page, "=<b>.txt").click();
  await expect(verdict(page)).toContainText("1 invalid");
  expect(readFileSync((await downloaded(page, "Export CSV")).path, "utf8")).toContain(`"'=<b>.txt",1,4,`);
});
