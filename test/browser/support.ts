// What the browser tests share: their `test`, and the ways to find the parts of the page.

import { test as base, expect } from "@playwright/test";
import { en } from "./words.js";

export { expect };

/** Any error that the page leaves uncaught fails the test. */
async function withoutErrors(page, use) {
  const errors = [];
  const note = (error) => errors.push(error.message);
  page.on("pageerror", note);
  await use(page);
  page.off("pageerror", note);
  expect(errors).toEqual([]);
}

export const test = base.extend({
  page: ({ page }, use) => withoutErrors(page, use),
  workerPage: [
    async ({ browser }, use) => {
      const page = await browser.newPage();
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
  // Loading the page costs more than a small test. One that changes no setting, route or storage may share this one.
  sharedPage: async ({ workerPage: page }, use) => {
    await withoutErrors(page, use);
    // A bad size takes every view away, with its open panels and its jobs.
    await page.goto("#/solutions?n=0");
    // The click takes the focus and the pointer away from where the test left them.
    await page.locator("#size-problem").click();
  },
});

export const sizeField = (page) => page.getByRole("textbox", { name: en("board_size") });
export const countCard = (page) => page.getByRole("region", { name: en("count"), exact: true });
export const total = (page) => countCard(page).locator(".answer strong");
export const countedBy = (engine, threads) => en("counted_on_threads", { engine, threads });
export const heatOf = (square, count) => en("editor_square_heat", { square, count });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const solution = (page, number) =>
  page.getByRole("article", { name: en("solution_heading", { number }), exact: true });
export const jumpField = (page) => page.getByRole("textbox", { name: en("jump_label") });

export async function expectBoard(page, number, board) {
  const squares = board.map((column, row) => `${"abcdefghijklmnopqrstuvwxyz"[column]}${board.length - row}`);
  await expect(solution(page, number).getByRole("img").first()).toHaveAccessibleName(
    en("board_description", { squares: squares.join(", ") }),
  );
}

export async function openCountOptions(page) {
  await button(page, en("more")).click();
  await button(page, en("count_settings")).click();
  await expect(button(page, en("checkpoint_open"))).toBeVisible();
}

/** The usual method is the one that the page does not name. */
export async function expectUsualCount(page) {
  await expect(countCard(page)).toContainText(en("counted_here"));
  await expect(countCard(page)).not.toContainText(countedBy());
}

/** Presses a button, and waits for the whole file that it saves. */
export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** Says no to each question that the page asks, and gives the list in which they are noted. */
export function questionsOf(page) {
  const questions = [];
  page.on("dialog", (dialog) => {
    if (dialog.type() !== "confirm") return dialog.accept();
    questions.push(dialog.message());
    return dialog.dismiss();
  });
  return questions;
}

/** Makes each job that is running seem ten minutes old. */
export function ageJobs(page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 600_000;
  });
}

/** Whether the page would have the browser ask before it closes. */
export function asksBeforeClosing(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Defines a test twice: with the first `ordinary` cases, and with the rest for `npm run test:full`. */
export function sweep(title, cases, ordinary, check) {
  test(title, ({ page, context }) => check({ page, context }, cases.slice(0, ordinary)));
  test(`${title}, in the other cases`, { tag: "@full" }, ({ page, context }) =>
    check({ page, context }, cases.slice(ordinary)),
  );
}
