import { readFileSync } from "node:fs";
import { plainImages, plainSolutions } from "../support/plain.js";
import { FIRST } from "../support/published.js";
import { button, downloaded, expect, expectBoard, sizeField, test } from "./support.js";

const EIGHT = plainSolutions(8);
const images = (page) => page.getByRole("region", { name: "Rotations and reflections" });

async function goTo(page, text) {
  await page.getByRole("textbox", { name: "Go to" }).fill(text);
  await page.keyboard.press("Enter");
}

test("a number, the last, a random one and the first can be gone to", async ({ page }) => {
  await page.goto("#/solutions?n=17");
  await button(page, "Last").click();
  await expectBoard(
    page,
    "95,815,104",
    FIRST[17].map((column) => 16 - column),
  );
  await goTo(page, "1 000 000");
  await expect(page.getByRole("heading", { name: "Solution 1,000,000" })).toBeVisible();
  await button(page, "First").click();
  await expectBoard(page, 1, FIRST[17]);

  await page.goto("#/solutions?n=8&at=93");
  await expect(page.getByRole("alert")).toHaveText("There is no solution number 93: n = 8 has 92 solutions.");
  await button(page, "Random").click();
  const number = (await page.getByRole("heading", { name: /^Solution/ }).textContent()).replace(/\D/g, "");
  await expectBoard(page, number, EIGHT[number - 1]);
});

test("a board leads to its number, and a wrong one to its fault", async ({ page }) => {
  await page.goto("#/solutions?n=6");
  await goTo(page, `[${EIGHT[56].join(", ")}]`);
  await expectBoard(page, 57, EIGHT[56]);
  await expect(sizeField(page)).toHaveValue("8");
  await goTo(page, "0 2 1 3");
  await expect(page.getByRole("alert")).toContainText("share a diagonal");
  await goTo(page, "<i>x</i>");
  await expect(page.getByRole("alert")).toContainText('"<i>x</i>" is not a number');
});

test("a long jump shows its progress, and can be cancelled", async ({ page }) => {
  await page.goto("#/solutions?n=22&at=1,000,000,000,000");
  await expect(page.getByRole("progressbar", { name: "Searching for number 1,000,000,000,000" })).toBeVisible();
  await expect(page.getByText(/%, about .* left/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toHaveText("The search was cancelled.");
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Show the first solution").click();
  await expectBoard(page, 1, FIRST[22]);
});

test("a solution's images have their numbers, and lead there", async ({ page }) => {
  await page.goto("#/solutions?n=8&at=5");
  const turned = plainImages(EIGHT[4])[1];
  const number = EIGHT.map(String).indexOf(`${turned}`) + 1;
  await images(page)
    .getByRole("button", { name: new RegExp(`Turned right No. ${number}$`) })
    .click();
  await expectBoard(page, number, turned);
});

test("above n = 16 the images are numbered on request", async ({ page }) => {
  await page.goto("#/solutions?n=17");
  await expect(images(page).getByRole("listitem")).toHaveCount(8);
  await expect(images(page)).toContainText("Expect it to take");
  await button(page, "Find their numbers").click();
  await expect(images(page).getByRole("button", { name: "Mirrored No. 95,815,104" })).toBeEnabled();
});

test("a board is saved as SVG and as PNG", async ({ page }) => {
  await page.goto("#/solutions?n=4");
  const svg = await downloaded(page, "Save as SVG");
  expect(svg.name).toBe("queens-4-solution-1.svg");
  const squares = [...readFileSync(svg.path, "utf8").matchAll(/translate\((\d) (\d)\)/g)].map(([, x, y]) => x + y);
  expect(squares).toEqual(["10", "31", "02", "23"]);

  const png = readFileSync((await downloaded(page, "Save as PNG")).path);
  const darkSquares = await page.evaluate(
    async (bytes) => {
      const pixels = new OffscreenCanvas(256, 256).getContext("2d");
      pixels.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      const isDark = (x, y) => pixels.getImageData(64 * x + 32, 64 * y + 38, 1, 1).data[0] < 64;
      return [0, 1, 2, 3].map((y) => [0, 1, 2, 3].filter((x) => isDark(x, y)));
    },
    [...png],
  );
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(darkSquares).toEqual([[1], [3], [0], [2]]);
});

test("Last shows a whole page", async ({ page }) => {
  await page.goto("#/solutions?n=8&show=page");
  await button(page, "Last").click();
  await expect(page.getByText("Numbers 81 to 92")).toBeVisible();
  await page.goto("#/solutions?n=6&show=page&at=3");
  await button(page, "Last").click();
  await expect(page.getByText("Numbers 1 to 4")).toBeVisible();
});
