import { readFileSync } from "node:fs";
import { button, downloaded, expect, sizeField, test } from "./support.js";

const sentence = (page) => page.locator(".sentence");
const board = (page) => page.locator("canvas");
const counter = (page, name) => page.locator("dt", { hasText: name }).locator("+ dd");
const scrubber = (page) => page.getByRole("slider", { name: "Step" });
const press = (page, key) => page.locator("body").press(key);

/** The colour at a place on the board, in squares from its corner. */
const colourAt = (page, n, across, down) =>
  board(page).evaluate(
    (canvas, shares) => {
      const [x, y] = shares.map((share) => canvas.width * (0.05 + 0.95 * share));
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3);
    },
    [across / n, down / n],
  );

async function open(page, query) {
  await page.goto(`#/watch?${query}`);
  await expect(board(page)).toBeVisible();
}

test("keys step both ways, and the sentence, the program, the arrays and the counters follow", async ({ page }) => {
  await open(page, "n=4");
  for (let step = 0; step < 6; step++) await press(page, "ArrowRight");
  await expect(sentence(page)).toHaveText(
    "C[3] is 1: the queen of row 0 attacks row 1, column 1 along her falling diagonal.",
  );
  await expect(page.locator("[aria-current=step]")).toContainText("if A[a] or B[b] or C[c]");
  await expect(page.getByRole("listitem", { name: /refuses/ })).toHaveAccessibleName(/^C\[3\] is 1/);
  await expect(counter(page, "Tries")).toHaveText("3");
  await press(page, "ArrowLeft");
  await expect(sentence(page)).toContainText("Try row 1, column 1");
});

test("queens have the chosen colour and size, and turn green at a solution", async ({ page }) => {
  await open(page, "n=4&step=56&colour=ff00ff&disc=100");
  await expect.poll(() => colourAt(page, 4, 1.5, 0.1)).toEqual([255, 0, 255]);
  await press(page, "n");
  await expect.poll(() => colourAt(page, 4, 1.5, 0.1)).toEqual([18, 128, 60]);
  await button(page, "Look").click();
  await page.getByLabel("Direction").selectOption("column");
  await expect.poll(() => colourAt(page, 4, 0.5, 1.1)).toEqual([18, 128, 60]);
  await page.getByRole("slider", { name: "Size" }).fill("40");
  await expect.poll(() => colourAt(page, 4, 0.5, 1.1)).toEqual([169, 194, 173]);
});

test("pointing at a cell lights its line, and no other", async ({ page }) => {
  await open(page, "n=4");
  const [on, off] = [() => colourAt(page, 4, 2.5, 1.5), () => colourAt(page, 4, 1.5, 1.5)];
  await expect.poll(on).toEqual([169, 194, 173]);
  await page.getByRole("listitem", { name: "B[6] is 0" }).hover();
  await expect.poll(on).not.toEqual([169, 194, 173]);
  expect(await off()).toEqual([241, 234, 216]);
});

test("n = 4 plays to its whole tree, whose nodes lead back by mouse and by keyboard", async ({ page }) => {
  await open(page, "n=4&speed=thousands");
  await press(page, " ");
  await expect(sentence(page)).toContainText("the search is over: 2 solutions");
  const nodes = page.getByRole("group", { name: /^Nodes/ }).getByRole("button");
  await expect(nodes).toHaveCount(17);
  await page.getByRole("button", { name: "Queens in columns 1, 3, 0, 2: a solution" }).click();
  await expect(scrubber(page)).toHaveValue("56");
  await nodes.first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(scrubber(page)).toHaveValue("2");
  await expect(nodes).toHaveCount(2);
});

test("finished subtrees fold and show their sizes", async ({ page }) => {
  await open(page, "n=8&step=99999");
  await expect(counter(page, "Nodes")).toHaveText("2,057");
  await expect(page.getByRole("button", { name: "Queens in columns 0: 227 nodes, 4 solutions" })).toBeVisible();
});

test("Reset and a new size work during play", async ({ page }) => {
  await open(page, "n=20&speed=max");
  await button(page, "Play").click();
  await expect(counter(page, "Retreats")).not.toHaveText("0");
  await button(page, "Reset").click();
  await expect(counter(page, "Nodes")).toHaveText("1");
  await button(page, "Play").click();
  await expect(page).toHaveURL(/path=/);
  await sizeField(page).fill("5");
  await expect(page).toHaveURL(/watch\?n=5&speed=max$/);
  await expect(board(page)).toHaveAccessibleName("An empty board");
});

test("ten million steps in, a reload keeps the step, and back and the scrubber work", async ({ page }) => {
  await open(page, "n=32&step=10000000");
  await expect(page).toHaveURL(/path=/);
  const [said, tries] = [await sentence(page).textContent(), await counter(page, "Tries").textContent()];
  await page.reload();
  await expect(sentence(page)).toHaveText(said);
  await press(page, "ArrowLeft");
  await expect(scrubber(page)).toHaveValue("9999999");
  await scrubber(page).fill("9000000");
  await expect(page).toHaveURL(/step=9000000&/);
  await press(page, "]");
  await expect(page).toHaveURL(/step=10000000&/);
  await expect(counter(page, "Tries")).toHaveText(tries);
});

test("the slideshow plays to the last solution, and says when there is none", async ({ page }) => {
  await open(page, "n=4");
  await button(page, "Slideshow").click();
  await expect(sentence(page)).toHaveText("Solution 2, the last");
  await expect(board(page)).toHaveAccessibleName(/columns 2, 0, 3, 1/);
  await sizeField(page).fill("3");
  await expect(sentence(page)).toContainText("There is no solution for n = 3");
});

test("with reduced motion the slideshow waits to be played", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "n=8&mode=slideshow&slide=92");
  await expect(board(page)).toHaveAccessibleName(/columns 7, 3, 0, 2, 5, 1, 6, 4/);
  await expect(button(page, "Play")).toBeVisible();
  await press(page, "ArrowLeft");
  await expect(page).toHaveURL(/slide=91/);
});

test("forward checking shows the free squares and the row that ran out, and its link opens there", async ({ page }) => {
  await open(page, "n=4");
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("forward-checking");
  for (let step = 0; step < 2; step++) await press(page, "ArrowRight");
  await expect(page).toHaveURL(/strategy=forward-checking&step=2&event=place&path=0,2/);
  await page.reload();
  await expect(sentence(page)).toContainText("leaves row 2 with no free square");
  await expect(page.locator("[aria-current=step]")).toContainText("dead end");
  await expect(page.locator(".rows li")).toHaveText(["●", "●", "0", "1"]);
  await expect.poll(() => colourAt(page, 4, 0.5, 2.1)).toEqual([168, 38, 28]);
  await press(page, "ArrowLeft");
  await expect(page.locator(".rows li")).toHaveText(["●", "2", "2", "2"]);
});

test("a local search has a seed, a restart, a plot and a way back", async ({ page }) => {
  await open(page, "n=8&strategy=hill-climbing&start=3");
  const start = await board(page).getAttribute("aria-label");
  await button(page, "To the end").click();
  await expect(sentence(page)).toContainText(/a solution|local minimum/);
  await expect(page.getByRole("img", { name: /^From \d+ attacking pairs to \d, by move [1-9]/ })).toBeVisible();
  await scrubber(page).fill("0");
  await expect(board(page)).toHaveAccessibleName(start);
  await button(page, "New start").click();
  await expect(page).toHaveURL(/start=4$/);
  await expect(board(page)).not.toHaveAccessibleName(start);
  await page.getByRole("textbox", { name: "Seed" }).fill("x");
  await expect(page.getByRole("alert")).toContainText('The seed "x"');
});

test("the strategies stand side by side, as far as the size allows", async ({ page }) => {
  await open(page, "n=8");
  await button(page, "Side by side").click();
  for (const row of [/Backtracking 2,057 114/, /Forward checking 1,725 89/, /MRV 1,361 76/, /Hill climbing 14.0%/])
    await expect(page.getByRole("row", { name: row })).toBeVisible();
  await sizeField(page).fill("20");
  await expect(page.getByRole("row", { name: "Backtracking too large 199,636" })).toBeVisible();
});

test("the board and the tree are saved for slides", async ({ page }) => {
  await open(page, "n=4&step=999&colour=ff00ff");
  await button(page, "For slides").click();
  const tree = readFileSync((await downloaded(page, "Save as SVG (The state tree)")).path, "utf8");
  expect([tree.match(/<g /g).length, tree.includes("var(")]).toEqual([17, false]);
  await scrubber(page).fill("8");
  const file = await downloaded(page, "Save as SVG (The board at this step)");
  expect([file.name, readFileSync(file.path, "utf8").match(/#ff00ff/g).length]).toEqual([
    "queens-4-backtracking-step-8-board.svg",
    2,
  ]);
  for (const what of ["The state tree", "The board at this step"])
    expect(readFileSync((await downloaded(page, `Save as PNG (${what})`)).path).toString("latin1", 1, 4)).toBe("PNG");
});

test("a control that was clicked leaves the keys to the view, and one reached by Tab keeps its own", async ({
  page,
}) => {
  await open(page, "n=8&speed=slowest&step=2");
  const node = page.getByRole("button", { name: /^Queens in columns 0:/ });
  for (const control of [node, button(page, "Reset"), button(page, "Larger board"), button(page, "Look")]) {
    await control.click();
    await page.keyboard.press("Space");
    await expect(button(page, "Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(button(page, "Play")).toBeVisible();
  }
  await expect(sizeField(page)).toHaveValue("9");
  const speed = page.getByRole("slider", { name: "Speed" });
  for (const control of [page.getByLabel("Direction"), speed]) {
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

test("the whole tree of n = 4 shows beside the board, on a laptop and in full screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, "n=4&step=999");
  const expectBoth = async () => {
    for (const part of [board(page), page.locator(".tree-frame"), sentence(page)])
      await expect(part).toBeInViewport({ ratio: 0.999 });
  };
  await expectBoth();
  await page.setViewportSize({ width: 1024, height: 768 });
  await button(page, "Full screen").click();
  await expect(button(page, "Leave full screen")).toBeVisible();
  await expectBoth();
  await button(page, "Larger board").click();
  await expect(sizeField(page)).toHaveValue("5");
  await page.keyboard.press("f");
  await expect(button(page, "Full screen")).toBeVisible();
});

test("on a phone the board stays in view with the arrays and with the tree", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "n=4&step=99");
  for (const panel of [".arrays", ".tree"]) {
    await page.locator(panel).evaluate((element) => element.scrollIntoView({ block: "end" }));
    const [above, below] = [await sentence(page).boundingBox(), await page.locator(panel).boundingBox()];
    expect(below.y).toBeGreaterThanOrEqual(above.y + above.height);
    await expect(board(page)).toBeInViewport({ ratio: 0.999 });
  }
});

test("no two labels of a grown tree overlap, nor a label and a node", async ({ page }) => {
  for (const query of ["n=6&step=1300", "n=10&step=300000", "n=13&strategy=mrv&step=2000000"]) {
    await open(page, query);
    await expect(page).toHaveURL(/path=/);
    await expect(page.locator(".tree-frame")).not.toContainText("…");
    const overlaps = await page.$$eval(".tree-frame g", (nodes) => {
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
  await expect(sentence(page)).toHaveText("Solution 5");
  await expect(button(page, "Play")).toBeVisible();
  await open(page, "n=8&step=2");
  await button(page, "Copy link to this step").click();
  await expect(page.getByRole("textbox", { name: /Copy it from here/ })).toHaveValue(
    /#\/watch\?n=8&step=2&event=place/,
  );
});
