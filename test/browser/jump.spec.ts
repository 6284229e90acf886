import { readFileSync } from "node:fs";
import { PLAIN_LISTS, plainImages, plainSolutions } from "../support/plain.js";
import { FIRST } from "../support/published.js";
import { button, downloaded, expect, expectBoard, jumpField, sizeField, solution, test } from "./support.js";
import { en } from "./words.js";

const EIGHT = plainSolutions(8);
const images = (page) => page.getByRole("region", { name: en("images") });
const imageNamed = (name, number) => `${en("symmetry", { name })} ${en("image_number", { number })}`;

async function goTo(page, text) {
  await jumpField(page).fill(text);
  await page.keyboard.press("Enter");
}

test("a number, the last, a random one and the first can be gone to", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=17");
  await expect(button(page, en("find_numbers"))).toBeVisible();
  await button(page, en("jump_last")).click();
  await expectBoard(
    page,
    "95,815,104",
    FIRST[17].map((column) => 16 - column),
  );
  await goTo(page, "1 000 000");
  await expect(solution(page, "1,000,000")).toBeVisible();
  await button(page, en("jump_first")).click();
  await expectBoard(page, 1, FIRST[17]);

  await page.goto("#/solutions?n=8&at=93");
  await expect(page.getByRole("alert")).toHaveText(
    en("past_the_end", { number: 93, n: 8, total: en("n_solution", { count: 92 }) }),
  );
  await button(page, en("jump_random")).click();
  const number = (await page.getByRole("article").getAttribute("aria-label")).replace(/\D/g, "");
  await expectBoard(page, number, EIGHT[number - 1]);
});

test("a board in any notation leads to its number, and a wrong one to its fault", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=6");
  await goTo(page, `[${EIGHT[56].join(", ")}]`);
  await expectBoard(page, 57, EIGHT[56]);
  await expect(sizeField(page)).toHaveValue("8");
  await goTo(page, "No. 22");
  await expectBoard(page, 22, EIGHT[21]);
  for (const [index, format] of ["algebraic", "fen", "leetcode"].entries()) {
    await goTo(page, PLAIN_LISTS[format]([EIGHT[index]]).trim());
    await expectBoard(page, index + 1, EIGHT[index]);
  }
  await jumpField(page).evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    },
    PLAIN_LISTS.grid([EIGHT[70]]),
  );
  await expectBoard(page, 71, EIGHT[70]);
  await goTo(page, EIGHT[9].join(""));
  await expectBoard(page, 10, EIGHT[9]);
  await goTo(page, "[[1,3,0,2],[2,0,3,1]]");
  await expect(page.getByRole("alert")).toHaveText(en("jump_several"));
  await goTo(page, "0 2 1 3");
  await expect(page.getByRole("alert")).toContainText(
    en("jump_not_solution", { reason: en("fault_clash", { first: "c3", second: "b2" }) }),
  );
  await goTo(page, "<i>x</i>");
  await expect(page.getByRole("alert")).toContainText(en("jump_unreadable", { text: '"<i>x</i>"' }));
});

test("a long jump shows its progress, and can be cancelled", async ({ page }) => {
  await page.goto("#/solutions?n=22&at=1,000,000,000,000&threads=1");
  await expect(
    page.getByRole("progressbar", { name: en("pager_searching", { number: "1,000,000,000,000" }) }),
  ).toBeVisible();
  await expect(page.getByText(en("job_time_left"))).toBeVisible();
  await button(page, en("cancel")).click();
  await expect(page.getByRole("alert")).toHaveText(en("search_cancelled"));
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, en("pager_show_first")).click();
  await expectBoard(page, 1, FIRST[22]);
});

test("a solution's images have their numbers, and lead there", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=8&at=5");
  const turned = plainImages(EIGHT[4])[1];
  const number = EIGHT.map(String).indexOf(`${turned}`) + 1;
  await images(page)
    .getByRole("button", { name: imageNamed("rotate-right", number) })
    .click();
  await expectBoard(page, number, turned);
});

test("above n = 16 the images are numbered on request", { tag: "@full" }, async ({ page }) => {
  await page.goto("#/solutions?n=17");
  await expect(images(page).getByRole("listitem")).toHaveCount(8);
  await expect(images(page)).toContainText(en("job_expect"));
  await button(page, en("find_numbers")).click();
  await expect(images(page).getByRole("button", { name: imageNamed("mirror", "95,815,104") })).toBeEnabled();
});

test("a board is saved as SVG and as PNG", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=4");
  await button(page, en("more")).click();
  const svg = await downloaded(page, en("save_svg"));
  expect(svg.name).toBe("queens-4-solution-1.svg");
  const squares = [...readFileSync(svg.path, "utf8").matchAll(/translate\((\d) (\d)\)/g)].map(([, x, y]) => x + y);
  expect(squares).toEqual(["10", "31", "02", "23"]);

  await button(page, en("more")).click();
  const png = readFileSync((await downloaded(page, en("save_png"))).path);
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

test("Last shows a whole page", async ({ sharedPage: page }) => {
  await page.goto("#/solutions?n=8&show=page");
  await button(page, en("jump_last")).click();
  await expect(page.getByText(en("pager_numbers", { first: 81, last: 92 }))).toBeVisible();
  await page.goto("#/solutions?n=6&show=page&at=3");
  await button(page, en("jump_last")).click();
  await expect(page.getByText(en("pager_numbers", { first: 1, last: 4 }))).toBeVisible();
});
