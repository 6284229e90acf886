import { readFileSync } from "node:fs";
import { plainGrid, plainSolutions } from "../support/plain.js";
import { FIRST } from "../support/published.js";
import {
  ageJobs,
  asksBeforeClosing,
  button,
  countCard,
  countedBy,
  downloaded,
  expect,
  expectBoard,
  expectUsualCount,
  jumpField,
  openCountOptions,
  sizeField,
  solution,
  test,
  total,
} from "./support.js";
import { en } from "./words.js";
import { standIn } from "./workers.js";

const EIGHT = plainSolutions(8);

test("typing 18 gives its count and its first solution", async ({ page }) => {
  await page.goto("");
  await expect(total(page)).toHaveText("92");
  await sizeField(page).fill("18");
  await expect(total(page)).toHaveText("666,090,624");
  await expectUsualCount(page);
  await expectBoard(page, 1, FIRST[18]);
  await expect(page).toHaveURL(/\/some\/sub-path\/#\/solutions\?n=18$/);
});

test("buttons and keys page both ways, and stop at the ends", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=8");
  await expect(button(page, en("previous"))).toBeDisabled();
  await button(page, en("next")).click();
  await expectBoard(page, 2, EIGHT[1]);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expectBoard(page, 4, EIGHT[3]);

  await button(page, en("more")).click();
  await button(page, en("pager_page", { length: 12 })).click();
  await expectBoard(page, 15, EIGHT[14]);
  for (let press = 0; press < 10; press++) await page.keyboard.press("ArrowRight");
  await expectBoard(page, 92, EIGHT[91]);
  await expect(page.getByRole("article")).toHaveCount(5);
  await expect(button(page, en("next"))).toBeDisabled();
});

test("the first screen says what the puzzle is, and a queen shows her lines", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=4");
  await expect(page.getByText(en("task", { n: 4 }))).toBeInViewport();
  await expect(page.locator(".column-labels span")).toHaveText(["a", "b", "c", "d"]);
  const ring = page.locator(".attack-lines circle");
  await solution(page, 1).locator(".queen").nth(1).hover();
  await expect(solution(page, 1)).toContainText(en("attacks_shown", { square: "d3" }));
  expect([await ring.getAttribute("cx"), await ring.getAttribute("cy")]).toEqual(["3.5", "1.5"]);
  const [rank, queen] = [await page.locator(".row-labels").getByText("3").boundingBox(), await ring.boundingBox()];
  expect(rank.y + rank.height / 2).toBeCloseTo(queen.y + queen.height / 2, -1);
  await page.mouse.move(0, 0);
  await expect(ring).toHaveCount(0);
  const board = page.getByRole("group", { name: en("attacks_keys") });
  for (const key of ["ArrowDown", "ArrowUp"]) await board.press(key);
  await expect(solution(page, 1)).toContainText(en("attacks_shown", { square: "c1" }));
  await board.press("ArrowRight");
  await expect(solution(page, 2)).toContainText(en("attacks_offer"));
});

test("a page of solutions is drawn a few at a time, and ends up whole", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=8&show=page");
  await expectBoard(page, 12, EIGHT[11]);
  await page.evaluate(() => {
    window.changedAtOnce = [];
    new MutationObserver((changes) =>
      window.changedAtOnce.push(changes.filter(({ target }) => target.matches("svg")).length),
    ).observe(document.querySelector(".boards"), { subtree: true, attributeFilter: ["aria-label"] });
  });
  await page.keyboard.press("ArrowRight");
  for (let number = 13; number <= 24; number++) await expectBoard(page, number, EIGHT[number - 1]);
  expect(await page.evaluate(() => window.changedAtOnce)).toEqual([2, 2, 2, 2, 2, 2]);
});

test("a solution is drawn, written as text, and copied byte for byte", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/solutions?n=4");
  await expect(solution(page, 1).locator(".queen").first()).toHaveAttribute("transform", /^translate\(1 0\)/);
  expect(await page.locator("pre").textContent()).toBe("# @ # # \n# # # @ \n@ # # # \n# # @ # \n");
  await button(page, en("more")).click();
  await button(page, `${en("copy_text")} ${en("copy_what_solution", { number: 1 })}`).click();
  await expect(page.getByText(en("copied"))).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(plainGrid([1, 3, 0, 2], 1));
});

test("the address holds the state through reload and Back", async ({ page }) => {
  await page.goto("#/solutions?n=8&at=40&threads=2");
  await openCountOptions(page);
  await page.getByRole("combobox", { name: en("count_method") }).selectOption("arrays-ts");
  await page.getByRole("combobox", { name: en("threads") }).selectOption("1");
  await button(page, en("next")).click();
  await page.reload();
  await expectBoard(page, 41, EIGHT[40]);
  await expect(countCard(page)).toContainText(countedBy("arrays-ts", en("n_thread", { count: 1 })));
  await page.goBack();
  await expectBoard(page, 40, EIGHT[39]);
});

test("paging works during a count, and Pause ends the count's workers", async ({ page }) => {
  await page.goto("#/solutions?n=26&threads=2");
  await expect(countCard(page)).toContainText(en("job_expect"));
  await button(page, en("count_start")).click();
  await expect(countCard(page)).toContainText(en("job_time_left", { percent: 0 }));
  await button(page, en("next")).click();
  await expect(solution(page, 2)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(3);
  await button(countCard(page), en("pause")).click();
  await expect(countCard(page).getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("n = 1 has one solution, and n = 2 and 3 say that they have none", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=1");
  await expect(total(page)).toHaveText("1");
  await expectBoard(page, 1, [0]);
  for (const n of [2, 3]) {
    await button(page, en("larger_board")).click();
    await expect(countCard(page)).toContainText(en("no_solution", { n }));
    await expect(page.getByRole("article")).toHaveCount(0);
  }
});

test("a bad size gets a sentence, and no stale result", async ({ sharedPage: page }) => {
  await page.goto("");
  await expect(solution(page, 1)).toBeVisible();
  const allowed = en("range_closed", { min: 1, max: 1_000_000 });
  for (const [text, key, shown = text] of [
    ["", "number_empty"],
    ["0", "number_too_small"],
    ["−3", "number_too_small"],
    ["8.5", "number_fraction"],
    ["eight", "number_not_digits", '"eight"'],
    ["<b>8</b>", "number_not_digits", '"<b>8</b>"'],
    ["1000001", "number_too_large"],
  ]) {
    await sizeField(page).fill(text);
    await expect(page.getByRole("alert")).toHaveText(en(key, { name: en("the_size"), shown, allowed }));
    await expect(countCard(page).or(page.getByRole("article"))).toHaveCount(0);
  }
});

test("every size gets a solution, and a number that says where it comes from", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=29");
  await expect(countCard(page)).toContainText("28,898,919,943,828,158,328");
  await expect(countCard(page)).toContainText(en("count_reported", { source: "pnqueens" }));
  await expect(button(page, en("count_start"))).toBeVisible();
  await sizeField(page).fill("1000000");
  await expect(countCard(page)).toContainText(en("estimate_formula"));
  await expect(page.getByText(en("density_fewer"))).toBeVisible();
  await sizeField(page).fill("40");
  await expect(countCard(page)).toContainText(en("estimate_sampled"));
  await expect(total(page).or(page.getByRole("alert"))).toHaveCount(0);

  await button(page, en("next")).click();
  await expect(page.getByRole("heading", { name: en("example_heading", { seed: 2 }) })).toBeVisible();
  await expect(page).toHaveURL(/n=40&seed=2$/);
  const rows = await page.locator(".grid-text span").allTextContents();
  await button(page, en("download_open")).click();
  await expect(page.getByText(en("download_exact", { boards: en("n_board", { count: 10 }) }))).toBeVisible();
  const { name, path } = await downloaded(page, en("download"));
  const boards = readFileSync(path, "utf8")
    .split(/\(\d+\):\n/)
    .slice(1);
  expect([name, new Set(boards).size]).toEqual(["queens-40-10-examples-seed-2-grid.txt", 10]);
  expect(boards[0]).toBe(`${rows.join("")}\n`);
});

test("a bad link says what is wrong with it", async ({ sharedPage: page }) => {
  for (const [query, cause] of [
    ["at=93", en("past_the_end", { number: 93, n: 8 })],
    ["at=x", en("number_not_digits", { name: en("the_solution_number"), shown: '"x"' })],
    ["engine=fast", en("no_such_choice", { name: '"fast"' })],
    ["threads=0", en("number_too_small", { name: en("the_threads") })],
    ["n=31&engine=split", en("count_too_large", { n: 31, engine: "split" })],
  ]) {
    await page.goto(`#/solutions?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a count's time leaves out the start of its workers", async ({ page }) => {
  await page.route("**/worker-*.js", async (route) => {
    await ageJobs(page);
    await route.continue();
  });
  await page.goto("#/solutions?n=8");
  await expect(countCard(page)).toContainText(en("counted_here", { time: /[\d.]+ ms|\d\d?(\.\d+)? s/ }));
});

test("a long count shows in the header of the other views, leaving asks first, and its end is announced", async ({
  page,
  context,
}) => {
  const allow = await standIn(context, 19, 0.5);
  await page.goto("#/solutions?n=19");
  await expect(button(page, en("pause"))).toBeVisible();
  await page.getByRole("link", { name: en("view_name", { view: "watch" }) }).click();
  await expect(page.getByRole("banner")).toContainText(en("counting_size", { n: 19 }));
  expect(await asksBeforeClosing(page)).toBe(true);
  allow(1);
  await expect(page.getByText(en("count_finished", { n: 19 }))).toContainText("4,968,057,848");
  await button(page.locator(".announcements"), en("count_show")).click();
  await expect(total(page)).toHaveText("4,968,057,848");
});

test("a message goes with its cause", async ({ page }) => {
  await page.goto("#/solutions?n=6");
  await jumpField(page).fill("abc");
  await button(page, en("jump_go")).click();
  await expect(page.getByRole("alert")).toContainText("abc");
  await jumpField(page).fill("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("#/solutions?n=18&threads=1");
  await openCountOptions(page);
  await page.locator("[type=file]").setInputFiles("README.md");
  await expect(page.getByRole("alert")).toContainText("README.md");
  await sizeField(page).fill("8");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, en("download_open")).click();
  await button(page, en("download")).click();
  await expect(page.getByText(en("download_saved"))).toBeVisible();
  await sizeField(page).fill("9");
  await expect(page.getByText(en("download_saved"))).toHaveCount(0);
});

test("the first view leads to a puzzle to play", async ({ sharedPage: page }) => {
  await page.goto("#/solutions");
  await page.getByRole("link", { name: en("play_offer") }).click();
  await expect(page.getByRole("gridcell", { name: en("editor_square", { state: "given" }) }).first()).toBeVisible();
});
