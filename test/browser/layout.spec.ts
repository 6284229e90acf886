import { button, countCard, expect, jumpField, sizeField, solution, test } from "./support.js";
import { en, zh } from "./words.js";
import { standIn } from "./workers.js";

const WINDOWS = [
  [375, 667],
  [1366, 650],
  [1920, 950],
];

const solutionsAt = (query) => [`solutions?${query}`, "article .board", ".answer strong", "next"];
const watchAt = (query) => [`watch?${query}`, "canvas", ".sentence", "play"];
const boardAt = (query) => [`board?${query}`, ".editor", ".answer", "finish_board"];

/** For each address: its board, its answer and the key of its main control. */
const VIEWS = [solutionsAt("n=8"), watchAt("n=8&step=2"), boardAt("n=8&queens=a1,b2")];
const MORE_VIEWS = [
  ...["n=1", "n=18"].map(solutionsAt),
  ["solutions?n=3", ".board", ".answer strong"],
  ["solutions?n=29", "article .board", ".count .offer p", "count_start"],
  ["solutions?n=31&at=1", "article .board", ".how-many", "next"],
  ...["n=50", "n=1000000"].map((query) => [`solutions?${query}`, "canvas", ".how-many b", "next"]),
  ...["n=4", "n=32&step=5002", "n=8&mode=slideshow&slide=2"].map(watchAt),
  ...["n=1", "n=14"].map(boardAt),
  ["board?n=16&puzzle=1", ".editor", ".answer", "hint"],
  ["board?n=64", ".editor", ".how-many b", "finish_board"],
  ["board?n=100000", "canvas", ".answers [role=status]", "large_another"],
  ["compare", undefined, undefined, "compare_start"],
];

const CASES = [
  [...WINDOWS[0], VIEWS, "each main view", []],
  ...WINDOWS.map((window) => [...window, [...VIEWS, ...MORE_VIEWS], "every view", ["@full"]]),
];

const inFull = (locator) => expect(locator).toBeInViewport({ ratio: 0.999 });
/** The controls that are under 44 px one way, apart from squares and links in a sentence. A box counts with its label. */
const smallControls = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("a, button, select, summary, textarea, input, [role=button]")]
      .filter((control) => control.checkVisibility() && !control.closest("p a, [role=grid], svg"))
      .filter((control) => {
        const target = (control.matches("[type=checkbox], [type=radio]") && control.closest("label")) || control;
        const { width, height } = target.getBoundingClientRect();
        return Math.min(width, height) < 43.9;
      })
      .map((control) => control.outerHTML.slice(0, 200)),
  );

for (const [width, height, views, which, tag] of CASES) {
  test(
    `at ${width} × ${height}, ${which} has its board, answer and main control in sight, and no small target`,
    { tag },
    async ({ page, context }) => {
      await standIn(context, 19, 1);
      await page.setViewportSize({ width, height });
      for (const [address, board, answer, control] of views) {
        await test.step(address, async () => {
          await page.goto(`#/${address}`);
          await page.reload();
          for (const selector of [answer, board].filter(Boolean)) await inFull(page.locator(selector).first());
          if (control) await inFull(button(page, en(control)));
          await inFull(page.getByRole("banner").getByRole("textbox"));
          expect(await smallControls(page)).toEqual([]);
        });
      }
      await page.goto("#/check");
      await button(page, en("check_example")).click();
      for (const selector of [".check-verdict", ".shown-board", "textarea"]) await inFull(page.locator(selector));
      await button(page, "中文").click();
      await expect(page.getByRole("link", { name: zh("view_name", { view: "solutions" }), exact: true })).toBeVisible();
      expect(await smallControls(page)).toEqual([]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    },
  );
}

test("a panel that opens comes into view and takes the focus, which Escape gives back", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("#/board?n=8");
  await button(page, en("ways_download")).click();
  const panel = page.getByRole("region", { name: en("download") });
  await expect(panel).toContainText(en("n_board", { count: 92 }));
  await inFull(panel);
  await expect(panel).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, en("ways_download"))).toBeFocused();
  await expect(panel).toHaveCount(0);
});

test("a menu works by keyboard, stays within a small window, and gets the focus back", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await page.goto("#/solutions?n=8");
  await expect(solution(page, 1)).toBeVisible();
  const [more, list] = [button(page, en("more")), page.getByRole("group", { name: en("more") })];
  await more.press("Enter");
  await inFull(list);
  expect(await smallControls(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(list).toBeHidden();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: en("count_settings").replace("…", "") })).toBeFocused();
  await expect(list).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(more).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test("Download is in sight, a tap shows a queen's lines, and an error comes into view", async ({ page }) => {
    await page.goto("#/solutions?n=8");
    await solution(page, 1).locator(".queen").first().tap();
    await expect(solution(page, 1)).toContainText(en("attacks_shown", { square: "a8" }));
    await inFull(button(page, en("download_open")));
    await jumpField(page).fill("0");
    await jumpField(page).evaluate((field) => {
      field.scrollIntoView({ block: "end" });
      field.form.requestSubmit();
    });
    await inFull(page.getByRole("alert"));
  });
});

test("a control that goes away leaves the focus near it", async ({ page, context }) => {
  await standIn(context, 19, 0.5);
  await page.goto("#/solutions?n=22");
  for (const label of ["count_start", "pause", "count_resume", "pause"]) {
    if (label === "pause") await expect(countCard(page)).toContainText(/[1-9]\d%/);
    await button(page, en(label)).press("Enter");
    await expect(countCard(page)).toBeFocused();
  }
  await page.goto("#/watch?n=4");
  await button(page, en("slideshow")).press("Enter");
  await expect(page.locator("body")).not.toBeFocused();
  await expect(sizeField(page)).not.toBeFocused();
});
