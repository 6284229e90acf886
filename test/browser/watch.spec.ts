import { button, expect, sizeField, test } from "./support.js";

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
