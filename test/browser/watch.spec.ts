import { readFileSync } from "node:fs";
import { button, downloaded, expect, sizeField, sweep, test } from "./support.js";
import { en } from "./words.js";

const SQUARE = en("square_by_row", { row: 1, column: 1 });
const queensIn = (queens) => en("node_queens", { by: "row", queens });
const saveAs = (type, what) => `${en(`save_${type}`)} (${en(what)})`;
const sentence = (page) => page.locator(".sentence");
const board = (page) => page.locator("canvas");
const counter = (page, name) => page.locator("dt", { hasText: en("counter", { name }) }).locator("+ dd");
const scrubber = (page) => page.getByRole("slider", { name: en("step") });
const press = (page, key) => page.locator("body").press(key);

/** The colour at a place on the board, in squares from its corner. */
const colourAt = (page, n, across, down) =>
  board(page).evaluate(
    (canvas, shares) => {
      const [x, y] = shares.map((share) => canvas.width * share);
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3);
    },
    [across / n, down / n],
  );

/** Where a square of the board is, for the mouse. */
async function middleOf(page, n, column, row) {
  const { x, y, width } = await board(page).boundingBox();
  return [x + ((column + 0.5) * width) / n, y + ((row + 0.5) * width) / n];
}

async function open(page, query) {
  await page.goto(`#/watch?${query}`);
  await expect(board(page)).toBeVisible();
}

test("a first visit gets the lesson, which is led by clicks and keys and is then remembered", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const expectTopic = (topic) =>
    expect(page.getByRole("heading", { name: en("lesson_title", { topic }) })).toBeVisible();
  const prompt = page.locator(".prompt");
  await page.goto("#/watch");
  await expectTopic("puzzle");
  await button(page, en("lesson_next")).click();
  await page.mouse.click(...(await middleOf(page, 4, 1, 1)));
  await expect(prompt).toContainText(en("lesson_attack", { array: "C", attacker: 0 }));
  await page.mouse.click(...(await middleOf(page, 4, 2, 1)));
  await expect(prompt).toContainText(en("lesson_right"));
  await expect(board(page)).toHaveAccessibleName(en("search_board", { by: "row", queens: "0, 2" }));
  await page.mouse.move(0, 0);
  await button(page, en("lesson_next")).press("Enter");
  await page.getByRole("application").focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(prompt).toContainText(en("lesson_answer_back", { square: en("square_by_row", { row: 1, column: 3 }) }));
  await button(page, en("lesson_next")).focus();
  const texts = [
    en("lesson_tree_path", { queens: "0, 3, 1" }),
    /A\[5]\s=\s0.*B\[8]\s=\s0.*C\[2]\s=\s1/,
    en("lesson_queens_now", { queens: "1, 3, 0", row: 2, column: 0 }),
    en("lesson_answer_queens", { row: 3, column: 2 }),
    en("code_reject"),
    en("lesson_solution", { n: 4, queens: "1, 3, 0, 2" }),
    en("lesson_end_saving", { boards: 256, nodes: 17 }),
  ];
  for (const text of texts) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".lesson")).toContainText(text);
  }
  await button(page, en("lesson_finish", { n: 8 })).click();
  await expect(page).not.toHaveURL(/lesson=/);
  await page.reload();
  await button(page, en("lesson")).click();
  await expectTopic("puzzle");
});

test("a link to a step, a strategy or a size opens that, even on a first visit", async ({ sharedPage: page }) => {
  for (const query of ["step=6", "strategy=mrv", "n=5"]) {
    await open(page, query);
    await button(page, en("reset")).click();
    await expect(scrubber(page)).toHaveValue("0");
  }
  await button(page, en("lesson_start")).click();
  await expect(page).toHaveURL(/n=5&lesson=1$/);
});

test("keys step both ways, and the sentence, the program, the arrays and the counters follow", async ({
  sharedPage: page,
}) => {
  await open(page, "n=4");
  for (let step = 0; step < 6; step++) await press(page, "ArrowRight");
  await expect(sentence(page)).toHaveText(
    en("step_reject", {
      cell: "C[3]",
      line: en("line_row"),
      attacker: 0,
      square: SQUARE,
      along: en("line_falling_diagonal"),
    }),
  );
  await expect(page.locator("[aria-current=step]")).toContainText(en("code_reject"));
  await expect(page.getByRole("listitem", { name: en("cell_refusing") })).toHaveAccessibleName(
    en("cell_refusing", { cell: "C[3]", value: 1 }),
  );
  await expect(counter(page, "tries")).toHaveText("3");
  await press(page, "ArrowLeft");
  await expect(sentence(page)).toContainText(en("step_try", { square: SQUARE }));
});

test("queens have the chosen colour and size, and turn green at a solution", async ({ sharedPage: page }) => {
  await open(page, "n=4&step=56&colour=ff00ff&disc=100");
  await expect.poll(() => colourAt(page, 4, 1.5, 0.1)).toEqual([255, 0, 255]);
  await press(page, "n");
  await expect.poll(() => colourAt(page, 4, 1.5, 0.1)).toEqual([18, 128, 60]);
  await button(page, en("look")).click();
  await page.getByLabel(en("look_direction")).selectOption("column");
  await expect.poll(() => colourAt(page, 4, 0.5, 1.1)).toEqual([18, 128, 60]);
  await page.getByRole("slider", { name: en("size") }).fill("40");
  await expect.poll(() => colourAt(page, 4, 0.5, 1.1)).toEqual([169, 194, 173]);
});

test("pointing at a cell lights its line and no other, and pointing at a square lights its cells", async ({
  sharedPage: page,
}) => {
  await open(page, "n=4");
  const [on, off] = [() => colourAt(page, 4, 2.5, 1.5), () => colourAt(page, 4, 1.5, 1.5)];
  await expect.poll(on).toEqual([169, 194, 173]);
  await page.getByRole("listitem", { name: en("cell_value", { cell: "B[6]", value: 0 }) }).hover();
  await expect.poll(on).not.toEqual([169, 194, 173]);
  expect(await off()).toEqual([241, 234, 216]);
  const litCells = () => page.locator(".array .lit").evaluateAll((cells) => cells.map(({ dataset }) => dataset.index));
  await page.mouse.move(...(await middleOf(page, 4, 2, 1)));
  await expect.poll(litCells).toEqual(["5", "6", "4"]);
  await expect(sentence(page)).toContainText(/A\[5]\s=\s0.*B\[6]\s=\s0.*C\[4]\s=\s0/);
  await page.mouse.move(0, 0);
  await page.keyboard.press("Tab");
  await page.getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await expect.poll(litCells).toEqual(["4", "4", "4"]);
  await expect(scrubber(page)).toHaveValue("0");
});

test("n = 4 plays to its whole tree, whose nodes lead back by mouse and by keyboard", async ({ sharedPage: page }) => {
  await open(page, "n=4&speed=thousands");
  await press(page, " ");
  await expect(sentence(page)).toContainText(en("step_last", { total: en("n_solution", { count: 2 }) }));
  const nodes = page.getByRole("group", { name: en("tree_nodes") }).getByRole("button");
  await expect(nodes).toHaveCount(17);
  await page
    .getByRole("button", { name: en("node_name", { kind: "solution", board: queensIn("1, 3, 0, 2") }) })
    .click();
  await expect(scrubber(page)).toHaveValue("56");
  await nodes.first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(scrubber(page)).toHaveValue("2");
  await expect(nodes).toHaveCount(17);
  await expect(page.getByRole("button", { name: en("node_later") })).toHaveCount(15);
});

test("finished subtrees fold and show their sizes", async ({ sharedPage: page }) => {
  await open(page, "n=8&step=99999");
  await expect(counter(page, "nodes")).toHaveText("2,057");
  await expect(
    page.getByRole("button", {
      name: en("node_measured", {
        board: queensIn(0),
        nodes: en("n_node", { count: 227 }),
        solutions: en("n_solution", { count: 4 }),
      }),
    }),
  ).toBeVisible();
});

test("after Enter in the size or the start number, the keys are the view's again", async ({ sharedPage: page }) => {
  await open(page, "n=8&strategy=min-conflicts");
  for (const field of [sizeField(page), page.getByRole("textbox", { name: en("seed") })]) {
    await field.fill("6");
    for (const key of ["Enter", "n"]) await page.keyboard.press(key);
    await expect(field).toHaveValue("6");
    await expect(button(page, en("to_the_end"))).toBeDisabled();
  }
});

test("a panel grows when the others are hidden", async ({ sharedPage: page }) => {
  await open(page, "n=4&step=999");
  const rootWidth = async () => (await page.locator(".node").first().boundingBox()).width;
  const before = await rootWidth();
  await button(page, en("panels")).click();
  for (const name of ["code", "arrays"]) await page.getByRole("switch", { name: en(name) }).uncheck();
  await expect(page).toHaveURL(/hide=code,arrays/);
  await expect(page.locator(".panels > *")).toHaveCount(1);
  await expect.poll(rootWidth).toBeGreaterThan(before);
  const besideBoard = await rootWidth();
  await page.getByRole("switch", { name: en("panel_board") }).uncheck();
  await expect(board(page)).toHaveCount(0);
  await expect.poll(rootWidth).toBeGreaterThan(besideBoard);
});

test("Reset and a new size work during play", async ({ sharedPage: page }) => {
  await open(page, "n=20&speed=max");
  await button(page, en("play")).click();
  await expect(counter(page, "backtracks")).not.toHaveText("0");
  await button(page, en("reset")).click();
  await expect(counter(page, "nodes")).toHaveText("1");
  await button(page, en("play")).click();
  await expect(page).toHaveURL(/path=/);
  await sizeField(page).fill("5");
  await expect(page).toHaveURL(/watch\?n=5&speed=max$/);
  await expect(board(page)).toHaveAccessibleName(en("empty_board"));
});

test("a million steps in, a reload keeps the step, and back and the scrubber work", async ({ page }) => {
  await open(page, "n=32&step=1000000");
  await expect(page).toHaveURL(/path=/);
  const [said, tries] = [await sentence(page).textContent(), await counter(page, "tries").textContent()];
  await page.reload();
  await expect(sentence(page)).toHaveText(said);
  await press(page, "ArrowLeft");
  await expect(scrubber(page)).toHaveValue("999999");
  await scrubber(page).fill("900000");
  await expect(page).toHaveURL(/step=900000&/);
  await press(page, "]");
  await expect(page).toHaveURL(/step=1000000&/);
  await expect(counter(page, "tries")).toHaveText(tries);
});

test("the slideshow plays to the last solution, and says when there is none", async ({ sharedPage: page }) => {
  await open(page, "n=4&pace=0.5");
  await button(page, en("slideshow")).click();
  await expect(sentence(page)).toHaveText(en("slide_last", { number: 2 }));
  await expect(board(page)).toHaveAccessibleName(/2, 0, 3, 1/);
  await press(page, "-");
  await expect(page.getByRole("slider", { name: en("slide_pace", { seconds: 1 }) })).toHaveValue("1");
  await sizeField(page).fill("3");
  await expect(sentence(page)).toContainText(en("no_solution", { n: 3 }));
});

test("with reduced motion the slideshow waits to be played", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "n=8&mode=slideshow&slide=92");
  await expect(board(page)).toHaveAccessibleName(/7, 3, 0, 2, 5, 1, 6, 4/);
  await expect(button(page, en("play"))).toBeVisible();
  await press(page, "ArrowLeft");
  await expect(page).toHaveURL(/slide=91/);
});

test("forward checking shows the free squares and the row that ran out, and its link opens there", async ({ page }) => {
  await open(page, "n=4");
  await page.getByRole("combobox", { name: en("strategy") }).selectOption("forward-checking");
  for (let step = 0; step < 2; step++) await press(page, "ArrowRight");
  await expect(page).toHaveURL(/strategy=forward-checking&step=2&event=place&path=0,2/);
  await page.reload();
  await expect(sentence(page)).toContainText(en("ahead_dead_end", { exhausted: 2 }));
  await expect(page.locator("[aria-current=step]")).toContainText(en("code_ahead_check", { by: "row" }));
  await expect(page.locator(".rows li")).toHaveText(["●", "●", "0", "1"]);
  await expect(page.getByRole("list", { name: en("key_marks") })).toContainText(en("key_sign", { name: "exhausted" }));
  await expect.poll(() => colourAt(page, 4, 0.5, 2.1)).toEqual([168, 38, 28]);
  await press(page, "ArrowLeft");
  await expect(page.locator(".rows li")).toHaveText(["●", "2", "2", "2"]);
});

test("a local search has a seed, a restart, a plot and a way back", async ({ sharedPage: page }) => {
  await open(page, "n=8&strategy=hill-climbing&start=3");
  const start = await board(page).getAttribute("aria-label");
  await button(page, en("to_the_end")).click();
  await expect(page.getByText(en("local_solution")).or(page.getByText(en("local_stuck")))).toBeVisible();
  await expect(page.getByRole("img", { name: en("pairs_description", { moves: /[1-9]\d*/ }) })).toBeVisible();
  await scrubber(page).fill("0");
  await expect(board(page)).toHaveAccessibleName(start);
  await button(page, en("restart")).click();
  await expect(page).toHaveURL(/start=4$/);
  await expect(board(page)).not.toHaveAccessibleName(start);
  await page.getByRole("textbox", { name: en("seed") }).fill("x");
  await expect(page.getByRole("alert")).toContainText(en("number_not_digits", { name: en("the_seed"), shown: '"x"' }));
});

test("the strategies stand side by side, as far as the size allows", async ({ sharedPage: page }) => {
  await open(page, "n=8");
  await button(page, en("side_by_side")).click();
  const row = (name, figures) => page.getByRole("row", { name: `${en("strategy_name", { name })} ${figures}` });
  const rows = { backtracking: "2,057 114", "forward-checking": "1,725 89", mrv: "1,361 76", "hill-climbing": "14.0%" };
  for (const [name, figures] of Object.entries(rows)) await expect(row(name, figures)).toBeVisible();
  await sizeField(page).fill("20");
  await expect(row("backtracking", `${en("stats_too_large")} 199,636`)).toBeVisible();
});

test("the board, and the tree with its legend and its rows, are saved for slides", async ({ sharedPage: page }) => {
  await open(page, "n=6&step=9999&colour=ff00ff");
  const save = async (type, what) => {
    await button(page, en("more")).click();
    return downloaded(page, saveAs(type, what));
  };
  await page.getByRole("combobox", { name: en("unfold") }).selectOption({ label: en("unfold_all") });
  const tree = readFileSync((await save("svg", "tree")).path, "utf8");
  expect([tree.match(/class="node"/g).length, tree.includes("var(")]).toEqual([153, false]);
  expect(tree).toContain(en("tree_legend", { entry: "dead-end" }));
  expect(tree).toContain(en("tree_level", { by: "row", line: 5 }));
  await scrubber(page).fill("8");
  const file = await save("svg", "board_at_step");
  expect([file.name, readFileSync(file.path, "utf8").match(/#ff00ff/g).length]).toEqual([
    "queens-6-backtracking-step-8-board.svg",
    2,
  ]);
  for (const what of ["tree", "board_at_step"])
    expect(readFileSync((await save("png", what)).path).toString("latin1", 1, 4)).toBe("PNG");
});

test("a control that was clicked leaves the keys to the view, and one reached by Tab keeps its own", async ({
  page,
}) => {
  await open(page, "n=8&speed=slowest&step=2");
  const node = page.getByRole("button", { name: new RegExp(`^${queensIn(0)}[^,\\d]`) });
  for (const control of [node, button(page, en("reset")), button(page, en("larger_board")), button(page, en("look"))]) {
    await control.click();
    await page.keyboard.press("Space");
    await expect(button(page, en("pause"))).toBeVisible();
    await page.keyboard.press("Space");
    await expect(button(page, en("play"))).toBeVisible();
  }
  await expect(sizeField(page)).toHaveValue("9");
  const speed = page.getByRole("slider", { name: en("speed") });
  for (const control of [page.getByLabel(en("look_direction")), speed]) {
    await control.click();
    if (control !== speed) await page.keyboard.press("Enter");
    const value = await control.inputValue();
    for (const key of ["r", "ArrowRight"]) await page.keyboard.press(key);
    await expect(scrubber(page)).toHaveValue("1");
    await expect(control).toHaveValue(value);
  }
  const before = Number(await speed.inputValue());
  for (const key of ["Shift+Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(speed).toHaveValue(String(before + 1));
});

test("the tree of n = 8 fits beside the board at a solution, on a laptop and in full screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, "n=8&speed=slow");
  await press(page, "n");
  await expect(counter(page, "solutions")).toHaveText("1");
  const expectBoth = async () => {
    for (const part of [board(page), page.getByRole("group", { name: en("tree_nodes") }), sentence(page)])
      await expect(part).toBeInViewport({ ratio: 0.999 });
  };
  await expectBoth();
  await page.setViewportSize({ width: 1024, height: 768 });
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await button(page, en("more")).click();
  await button(page, en("full_screen")).click();
  await expect.poll(isFullScreen).toBe(true);
  await expectBoth();
  await button(page, en("larger_board")).click();
  await expect(sizeField(page)).toHaveValue("9");
  await page.keyboard.press("f");
  await expect.poll(isFullScreen).toBe(false);
});

test("on a phone the board stays in view with the arrays and with the tree, and sideways nothing overlaps", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "n=4&step=99");
  for (const panel of [".arrays", ".tree"]) {
    await page.locator(panel).evaluate((element) => element.scrollIntoView({ block: "end" }));
    const [above, below] = [await sentence(page).boundingBox(), await page.locator(panel).boundingBox()];
    expect(below.y).toBeGreaterThanOrEqual(above.y + above.height);
    await expect(board(page)).toBeInViewport({ ratio: 0.999 });
  }
  await page.setViewportSize({ width: 667, height: 375 });
  await page.evaluate(() => scrollTo(0, 0));
  const parts = [board(page), page.locator(".transport"), sentence(page)];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.999 });
  const [reset, side] = [await button(page, en("reset")).boundingBox(), await page.locator(".side").boundingBox()];
  expect(reset.y + reset.height).toBeLessThan(side.y);
});

test("every page of the lesson fits a laptop and a phone without scrolling", { tag: "@full" }, async ({ page }) => {
  for (const [width, height] of [
    [1366, 650],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    for (let lesson = 1; lesson <= 9; lesson++) {
      await open(page, `lesson=${lesson}`);
      await expect(page.getByText(en("lesson_progress", { page: lesson, pages: 9 }))).toBeVisible();
      expect([lesson, await page.evaluate(() => document.documentElement.scrollHeight)]).toEqual([lesson, height]);
    }
  }
});

const GROWN_TREES = ["n=6&step=1300", "n=10&step=300000", "n=13&strategy=mrv&step=2000000"];

sweep("no two labels of a grown tree overlap, nor a label and a node", GROWN_TREES, 1, async ({ page }, queries) => {
  for (const query of queries) {
    await open(page, query);
    await expect(page).toHaveURL(/path=/);
    await expect(page.locator(".tree-frame")).not.toContainText("…");
    const overlaps = await page.$$eval(".tree-frame .node", (nodes) => {
      const boxes = nodes.flatMap((node) =>
        [...node.children].slice(1).map((part) => [node, part.getBoundingClientRect()]),
      );
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes.filter(([node, box]) => boxes.some(([other, its]) => other !== node && meet(box, its))).length;
    });
    expect(overlaps).toBe(0);
  }
});

test("a link to a slide waits, and a refused clipboard shows the link", async ({ page }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await open(page, "n=8&mode=slideshow&slide=5");
  await expect(sentence(page)).toHaveText(en("solution_heading", { number: 5 }));
  await expect(button(page, en("play"))).toBeVisible();
  await open(page, "n=8&step=2");
  await button(page, en("more")).click();
  await button(page, `${en("copy_link")} ${en("copy_what_step")}`).click();
  await expect(page.getByRole("textbox", { name: en("copy_refused") })).toHaveValue(/#\/watch\?n=8&step=2&event=place/);
});
