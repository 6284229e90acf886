import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isPlainlySolved, plainCompletions } from "../support/plain.js";
import { button, downloaded, expect, heatOf, sizeField, test } from "./support.js";
import { en } from "./words.js";
import { inWorkers } from "./workers.js";

const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
const answers = (page) => page.getByRole("region", { name: en("answers") });
const expectCount = (page, count) => expect(answers(page).locator("strong")).toHaveText(count);
const openFile = (page, text) =>
  page.locator("[type=file]").setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const alertOf = (page) => page.getByRole("alert");
const queenCells = (page) => page.getByRole("gridcell", { name: en("editor_square", { state: "queen" }) });

async function fromMenu(page, key) {
  await button(page, en("more")).click();
  await button(page, en(key)).click();
}

async function savedPuzzle(page) {
  await button(page, en("more")).click();
  return (await downloaded(page, en("puzzle_save"))).path;
}

async function middleOf(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One move of the mouse takes it all the way, as a fast hand does. */
async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

const scrollOf = (page) => page.locator(".editor-frame").evaluate((frame) => frame.scrollLeft);

test("the count, the heat map and the link follow each edit, and undo goes back", async ({ page }) => {
  await page.goto("#/board?n=8&heat=on");
  await expectCount(page, "92");
  await expect(square(page, "d8")).toHaveAccessibleName(heatOf("d8", 18));
  await square(page, "b4").click();
  await square(page, "d5").click();
  await expectCount(page, "2");
  await expect(square(page, "e8")).toHaveAccessibleName(heatOf("e8", 2));
  await square(page, "a7").click({ button: "right" });
  await expectCount(page, "1");
  await expect(page).toHaveURL(/board\?n=8&heat=on&queens=b4,d5&blocks=a7$/);
  await page.keyboard.press("Control+z");
  await expectCount(page, "2");
  await button(page, en("redo")).click();
  await expect(page).toHaveURL(/blocks=a7$/);
  await page.reload();
  await expectCount(page, "1");
});

test("the keyboard edits, and a clash shows with its line", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=6");
  await square(page, "a6").focus();
  for (const key of ["q", "ArrowDown", "x", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(answers(page)).toContainText(
    en("fault_clash", { first: "a6", second: "b5", line: en("line_falling_diagonal") }),
  );
  await expect(page.locator(".clash-lines")).toHaveAttribute("d", "M0.5 0.5L1.5 1.5");
  await expectCount(page, "0");
  const legend = page.getByRole("list", { name: en("legend") }).getByRole("listitem");
  await expect(legend).toContainText([en("legend_attacked"), en("legend_blocked"), en("legend_clash")]);
  await page.keyboard.press("Delete");
  await expect(legend).toHaveCount(2);
  await expect(page).toHaveURL(/queens=a6&blocks=a5$/);
});

test("the mouse carries a queen, paints a fast stroke, and pans a zoomed board", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=9&queens=b4,c8");
  await square(page, "b4").hover();
  await expect(page.locator(".attack-lines")).toBeVisible();
  await drag(page, await middleOf(page, "b4"), await middleOf(page, "e5"));
  await expect(page).toHaveURL(/queens=c8,e5$/);
  await drag(page, await middleOf(page, "e5"), { x: 2, y: 300 });
  await expect(page).toHaveURL(/queens=c8$/);

  await button(page, en("editor_blocks")).click();
  await drag(page, await middleOf(page, "a8"), await middleOf(page, "f8"));
  await expect(page).toHaveURL(/queens=c8&blocks=a8,b8,d8,e8,f8$/);
  await button(page, en("undo")).click();
  await expect(page).toHaveURL(/queens=c8$/);

  await button(page, en("editor_queens")).click();
  await button(page, en("zoom_in")).click();
  const [before, { x, y }] = [await scrollOf(page), await middleOf(page, "e5")];
  await drag(page, { x, y }, { x: x - 100, y });
  expect((await scrollOf(page)) - before).toBeCloseTo(100, -1);
  await expect(queenCells(page)).toHaveCount(1);
});

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });
  test("a finger taps, carries a queen, paints a fast stroke, and pans a zoomed board", async ({ page, context }) => {
    const devTools = await context.newCDPSession(page);
    const swipe = async (...moments) => {
      for (const [index, points] of moments.entries()) {
        const touchPoints = points.map((point, id) => ({ ...point, id }));
        await devTools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      }
      await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const leftwards = async (...names) => {
      await page.locator(".editor-frame").scrollIntoViewIfNeeded();
      const points = await Promise.all(names.map((name) => middleOf(page, name)));
      const before = await scrollOf(page);
      await swipe(...[0, 20, 40].map((moved) => points.map(({ x, y }) => ({ x: x - moved, y }))));
      await expect.poll(() => scrollOf(page)).toBeGreaterThan(before);
    };
    await page.goto("#/board?n=9");
    await square(page, "c3").tap();
    await expect(page.locator(".attack-lines")).toBeVisible();
    await swipe([await middleOf(page, "c3")], [await middleOf(page, "c7")]);
    await expect(page).toHaveURL(/queens=c7$/);
    await button(page, en("editor_blocks")).tap();
    await page.locator(".editor-frame").scrollIntoViewIfNeeded();
    await square(page, "a1").tap();
    await swipe([await middleOf(page, "b5")], [await middleOf(page, "b1")]);
    await expect(page).toHaveURL(/queens=c7&blocks=a1,b5,b4,b3,b2,b1$/);

    await button(page, en("zoom_in")).tap();
    await leftwards("e5", "f4");
    await button(page, en("editor_queens")).tap();
    await leftwards("f5");
    await expect(page.locator(".editor :is(.is-queen, .is-blocked)")).toHaveCount(7);
  });
});

test("Nauck's puzzle: paging, a hint, the downloads, and finishing", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=5");
  await fromMenu(page, "puzzle_nauck");
  await expectCount(page, "2");
  await button(page, en("ways_show")).click();
  await expect(page.getByRole("main")).toContainText(
    en("ways_shown", { number: 1, squares: "e8 a7 h6 d5 b4 g3 c2 f1" }),
  );
  await button(page, en("next")).click();
  await expect(page.getByRole("main")).toContainText(
    en("ways_shown", { number: 2, squares: "e8 g7 a6 d5 b4 h3 f2 c1" }),
  );
  await expect(button(page, en("next"))).toBeDisabled();
  await button(page, en("hint")).click();
  await expect(answers(page)).toContainText(en("hint_next", { square: /\w\d/ }));
  expect(readFileSync(await savedPuzzle(page), "utf8")).toBe('{"n":8,"queens":[[4,1],[3,3]],"blocks":[]}\n');
  await button(page, en("ways_download")).click();
  await page.getByRole("combobox", { name: en("format") }).selectOption("columns");
  await expect(
    page.getByText(en("download_exact", { boards: en("n_board", { count: 2 }), size: en("n_byte", { count: 32 }) })),
  ).toBeVisible();
  expect(readFileSync((await downloaded(page, en("download"))).path, "utf8")).toBe(
    "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n",
  );
  await button(page, en("finish_board")).click();
  await expect(queenCells(page)).toHaveCount(8);
  await expect(answers(page)).toContainText(en("board_finished"));
});

test("a bad file leaves the board alone, a dropped one opens, and Undo stays at its size", async ({ page }) => {
  await page.goto("#/board?n=8&queens=a8");
  await openFile(page, "n = 4\nblocks = [[<b>, 1]]");
  await expect(alertOf(page)).toContainText(
    en("file_line", { line: 2, cause: en("file_unexpected", { found: '"<"' }) }),
  );
  await expectCount(page, "4");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([".Q..\n....\n....\n...x"], "grid.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page).toHaveURL(/n=4&queens=b4&blocks=d1$/);
  await expect(page.locator(".opened-file")).toContainText("grid.txt");
  await expect(page.locator(".opened-file")).toContainText(en("opened_verdict", { status: "solved" }));
  await sizeField(page).fill("6");
  await expectCount(page, "4");
  await expect(button(page, en("undo"))).toBeDisabled();
});

test("above the automatic sizes, the count and the heat map are offered", async ({ page }) => {
  await page.goto("#/board?n=21&queens=a21,c20,e19,b18,d17,i16,k15");
  await page.getByRole("switch", { name: en("heat") }).check();
  await expect(button(page, en("heat_make"))).toBeVisible();
  await button(page, en("ways_count")).click();
  await expect(answers(page).locator("strong")).toBeVisible();
  await sizeField(page).fill("64");
  await button(page, en("finish_board")).click();
  await expect(page.locator(".queen")).toHaveCount(64);
});

test("completions that are out of reach are estimated, and never as 0", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=40&queens=a1");
  await expect(answers(page)).toContainText(en("estimate_sampled"));
  // The only open square of rank 9 is one that the queen attacks.
  const blocks = [..."bcdefghijklmnopqrstuvwxyz", ...Array.from("abcdefg", (file) => `a${file}`)];
  await page.goto(`#/board?n=33&queens=a1&blocks=${blocks.map((file) => `${file}9`)}`);
  await expect(answers(page)).toContainText(en("estimate_none_found"));
});

test("a million queens are drawn, zoomed, moved and downloaded", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=1000000&seed=7");
  await expect(page.getByText(en("large_viewport", { top: 0, bottom: "999,999" }))).toBeVisible();
  await fromMenu(page, "solution_download");
  const columns = readFileSync((await downloaded(page, en("solution_save"))).path, "utf8")
    .split(" ")
    .map(Number);
  expect([columns.length, isPlainlySolved(columns)]).toEqual([1e6, true]);
  await button(page, en("zoom_in")).click();
  await page.getByRole("application").press("ArrowDown");
  await expect(
    page.getByText(en("large_viewport", { top: "350,000", bottom: "849,999", left: "250,000", right: "749,999" })),
  ).toBeVisible();
  await page.getByPlaceholder(en("row_placeholder")).fill("500,000");
  await page.keyboard.press("Enter");
  await expect(page.getByText(en("row_found", { column: columns[500_000].toLocaleString("en") }))).toBeVisible();
  const middle = (canvas) => [
    ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.width / 2 + 1, 1, 1).data,
  ];
  expect(await page.getByRole("application").evaluate(middle)).toEqual([22, 48, 43, 255]);
});

test("a file's diagonals apply up to a number, which the link, a reload and Save keep", async ({ page }) => {
  const diagonals = [
    [7, 1],
    [7, 0],
    [3, 1],
    [6, 0],
    [8, 1],
    [6, 1],
    [8, 0],
    [5, 0],
    [9, 1],
    [9, 0],
    [5, 1],
  ];
  const field = page.getByRole("textbox", { name: en("diagonals_field") });
  const firstTwo = String(plainCompletions({ n: 8, diagonals: diagonals.slice(0, 2) }).length);
  await page.goto("#/board?n=5");
  await openFile(page, `n = 8\nnumdiags = 11\ndiags = ${JSON.stringify(diagonals)}`);
  await expect(field).toHaveValue("11");
  await expectCount(page, "0");
  await field.fill("12");
  await expect(alertOf(page)).toContainText(en("range_closed", { min: 0, max: 11 }));
  await field.fill("2");
  await expectCount(page, firstTwo);
  await expect(page).toHaveURL(/apply=2/);
  await page.reload();
  await expect(answers(page)).toContainText(en("diagonals_some", { applied: 2, listed: 11 }));
  await expect(page.getByRole("gridcell", { name: en("editor_square", { state: "blocked" }) })).toHaveCount(16);
  const path = await savedPuzzle(page);
  await field.fill("0");
  await expectCount(page, "92");
  await page.locator("[type=file]").setInputFiles(path);
  await expectCount(page, firstTwo);
});

test("a long count is saved through an edit, another view and a reload", async ({ page }) => {
  // The workers count the first range that they are given, and no more.
  await inWorkers(
    page,
    `let ranges = 0; addEventListener("message", (event) => event.data.argumentList?.[0]?.value === "count" && ranges++ > 0 && event.stopImmediatePropagation());`,
  );
  await page.goto("#/board?n=21&queens=a21,c20,e19,b18,d17,i16");
  await button(page, en("ways_count")).click();
  await expect
    .poll(() =>
      answers(page)
        .getByRole("progressbar")
        .evaluate((bar) => bar.value),
    )
    .toBeGreaterThan(0);
  await page.getByRole("link", { name: en("view_name", { view: "check" }) }).click();
  await page.getByRole("link", { name: en("counting_size", { n: 21 }) }).click();
  await square(page, "k1").click();
  await expect(page).toHaveURL(/k1/);
  await page.reload();
  await answers(page)
    .getByRole("link", { name: en("count_return") })
    .click();
  await expect(button(page, en("count_resume"))).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await button(page, en("count_resume")).click();
  const queens = [0, 2, 4, 1, 3, 8].map((column, row) => [row, column]);
  const whole = execFileSync(process.execPath, ["dist/cli/main.js", "count", "-"], {
    input: JSON.stringify({ n: 21, queens }),
  });
  await expectCount(page, BigInt(String(whole)).toLocaleString("en"));
  await square(page, "k1").click();
  await expect(button(page, en("ways_count"))).toBeVisible();
  await expect(page.getByRole("link", { name: en("count_return") })).toHaveCount(0);
});

for (const [place, blocked, tag] of [
  ["link", 1, ["@full"]],
  ["browser", 600, []],
]) {
  test(`a large file's constraints are kept in the ${place}, and Save writes the puzzle`, { tag }, async ({ page }) => {
    const blocks = Array.from({ length: blocked }, (_, line) => [line, line]);
    const puzzle = {
      n: 700,
      queens: [[3, 77]],
      blocks,
      diags: [
        [5, 1],
        [80, 1],
      ],
    };
    await page.goto("#/board");
    await openFile(page, JSON.stringify(puzzle));
    await expect(page.getByText(en("large_impossible"))).toBeVisible();
    await page.getByRole("textbox", { name: en("diagonals_field") }).fill("1");
    await expect(page).toHaveURL(/apply=1/);
    await page.reload();
    await expect(
      page.getByText(
        en("large_solved_puzzle", {
          fixed: en("n_fixed_queen", { count: 1 }),
          blocks: en("n_blocked_square", { count: blocked }),
        }),
      ),
    ).toBeVisible();
    await page.getByPlaceholder(en("row_placeholder")).fill("3");
    await page.keyboard.press("Enter");
    await expect(page.getByText(en("row_found", { column: 77 }))).toBeVisible();
    const path = await savedPuzzle(page);
    expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({ ...puzzle, diags: [[5, 1]] });
  });
}

test("a large board whose constraints cannot be read is not solved without them", async ({ sharedPage: page }) => {
  for (const [query, cause] of [
    ["file=elsewhere", en("link_file_missing")],
    ["queens=a999", "a999"],
  ]) {
    await page.goto(`#/board?n=700&${query}`);
    await expect(alertOf(page)).toContainText(cause);
    await expect(page.getByRole("application")).toHaveCount(0);
    await expect(button(page, en("large_another"))).toHaveCount(0);
  }
  await button(page, en("board_again")).click();
  await expect(page.getByText(en("large_solved"))).toBeVisible();
});

test("a solution is saved as text or as a picture, and each opens again", async ({ sharedPage: page }) => {
  const format = page.getByRole("combobox", { name: en("format") });
  const saved = async (key) => (await downloaded(page, en(key))).path;
  await page.goto("#/board?n=40&queens=c7");
  await fromMenu(page, "solution_download");
  await format.selectOption("json");
  const paths = [await saved("solution_save"), await saved("save_svg"), await saved("save_png")];
  const [columns] = JSON.parse(readFileSync(paths[0], "utf8"));
  expect([columns.length, columns[33], isPlainlySolved(columns)]).toEqual([40, 2, true]);
  for (const path of paths) {
    await page.goto("#/board?n=4");
    await page.locator("[type=file]").setInputFiles(path);
    await expect(answers(page)).toContainText(en("board_finished"));
    await expect(queenCells(page)).toHaveCount(40);
    const squares = await queenCells(page).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
    expect(squares).toEqual([...columns.entries()].map(String));
  }
  await openFile(
    page,
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" fill="#fff"/></svg>',
  );
  await expect(alertOf(page)).toContainText(en("open_other_picture"));

  await sizeField(page).fill("1001");
  await fromMenu(page, "solution_download");
  await expect(format.locator(":disabled")).toHaveCount(2);
  await expect(button(page, en("save_png"))).toHaveCount(0);
  await page.locator("[type=file]").setInputFiles(await saved("solution_save"));
  await expect(answers(page)).toContainText(en("board_finished"));
});

test("a position outlasts other sizes and other views, and a link opens what it says", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=8&queens=b4&blocks=a1");
  for (const text of ["8", "", "1", "12", "8"]) await sizeField(page).fill(text);
  await expect(square(page, "b4")).toHaveAccessibleName(en("editor_square", { state: "queen", square: "b4" }));
  await page.getByRole("link", { name: en("view_name", { view: "check" }) }).click();
  await button(page, en("check_example")).click();
  await expect(page.getByRole("region", { name: en("verdict") })).toBeVisible();
  await page.getByRole("link", { name: en("view_name", { view: "board" }) }).click();
  await expect(page).toHaveURL(/board\?n=8&queens=b4&blocks=a1$/);
  await page.goto("#/board?n=8");
  await expectCount(page, "92");
});

test("the heat map has a switch, and tells none from not counted", async ({ page }) => {
  await page.goto("#/board?n=6");
  await expect(page.getByRole("switch", { name: en("heat") })).not.toBeChecked();
  await page.getByRole("switch", { name: en("heat") }).check();
  await expect(square(page, "a6")).toHaveClass("is-cold");
  await expect(square(page, "b6")).toHaveClass("is-warm");
  await page.getByRole("switch", { name: en("heat") }).uncheck();
  await expect(square(page, "a6")).toHaveAccessibleName(en("editor_square", { state: "open", square: "a6" }));
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("#/board?n=14&heat=on");
  await expect(square(page, "a14")).toHaveCSS("font-size", "9px");
});

test("a puzzle is won only by the player, and no link gives its solution away", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/board?n=7&queens=a1");
  await button(page, en("mode_play")).click();
  await expect(page).toHaveURL(/board\?n=7&puzzle=\d+&play=on$/);
  const start = page.url();
  const given = page.getByRole("gridcell", { name: en("editor_square", { state: "given" }) });
  await given.first().click();
  const queens = await given.evaluateAll((cells) => cells.map((cell) => cell.dataset.square.split(",").map(Number)));
  const solutions = plainCompletions({ n: 7, queens });
  expect(solutions).toHaveLength(1);
  const play = async (squares) => {
    for (const [row, column] of squares) await page.locator(`[data-square="${row},${column}"]`).click();
  };
  const moves = [...solutions[0].entries()];
  await play(moves);
  await expect(answers(page)).toContainText(en("game_solved"));
  await expect(page).toHaveURL(start);
  await page.getByRole("button", { name: en("game_link") }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(start.replace("&play=on", ""));

  await button(page, en("editor_clear")).click();
  await play(moves.map(([row, column]) => [row, (column + 1) % 7]));
  const labels = () => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.title));
  const inProgress = await labels();
  await fromMenu(page, "game_new");
  await expect.poll(labels).not.toEqual(inProgress);
  await button(page, en("undo")).click();
  await expect.poll(labels).toEqual(inProgress);
  await fromMenu(page, "game_reveal");
  await expect(answers(page)).toContainText(en("game_shown"));
  await expect(page).toHaveURL(start);

  await sizeField(page).fill("9");
  await expect(page).toHaveURL(/n=9&puzzle=\d+/);
  await sizeField(page).fill("7");
  await button(page, en("mode_explore")).click();
  await expect(page).toHaveURL(/board\?n=7&queens=a1$/);
  await page.goto("#/board?n=4&puzzle=1");
  await expect(alertOf(page)).toContainText(en("link_bad_game", { min: 5, max: 16 }));
});

test("a hint brings the queens to take back into sight, and takes them back", async ({ sharedPage: page }) => {
  await page.goto("#/board?n=24&queens=a1,b1,x24,x23");
  for (const _ of [2, 4]) await button(page, en("zoom_in")).click();
  await button(page, en("hint")).click();
  await expect(answers(page)).toContainText(en("hint_take_back", { count: 2 }));
  for (const ring of await page.locator(".is-taken-back").all()) await expect(ring).toBeInViewport({ ratio: 0.9 });
  await button(page, en("hint_apply", { count: 2 })).press("Enter");
  await expect(queenCells(page)).toHaveCount(2);
  await expect(button(page, en("finish_board"))).toBeEnabled();
});
