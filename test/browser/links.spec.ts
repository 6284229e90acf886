// The addresses of docs/addresses.md, which people keep as links.

import { button, countedBy, expect, test } from "./support.js";
import { en } from "./words.js";

const BITMAP = `_${"_".repeat(11)}${"A".repeat(13)}`;

const completions = (count) => new RegExp(`\\b${count}\\s+${en("ways_unit")}`);

const LINKS = {
  "solutions?n=10&at=100&show=page&engine=bits-ts&threads=2&gpu=off": [
    en("pager_numbers", { first: 100, last: 111 }),
    countedBy("bits-ts", en("n_thread", { count: 2 })),
  ],
  "watch?n=4&step=6&by=column&speed=slow&piece=glyph&colour=aa0000&disc=50": [
    en("step_reject", { square: en("square_by_column", { column: 1, row: 1 }) }),
    en("speed_steps", { count: 4 }),
  ],
  "watch?n=4&step=8&event=place&path=0,2&nodes=3&solutions=0": [
    en("step_place", { square: en("square_by_row", { row: 1, column: 2 }) }),
  ],
  "watch?n=6&mode=slideshow&slide=4&pace=5": [en("slide_last", { number: 4 }), en("slide_pace", { seconds: 5 })],
  "watch?lesson=6": [en("lesson_title", { topic: "queens" })],
  "board?n=8&queens=b4,d5&blocks=a1": [completions(2)],
  [`board?n=12&blocks=${BITMAP}`]: [completions(0)],
  "board?n=8&diagonals=7r,7f,3r&apply=2": [completions(12)],
  "board?n=9&play=on": [en("game_task")],
  "board?n=8&puzzle=1&queens=h8": [new RegExp(`3\\s+${en("queens_placed", { n: 8 })}`)],
  "board?n=1000&seed=7": [en("large_solved", { seed: 7 })],
};

test("each name in the table of addresses does what the manual says", async ({ sharedPage: page }) => {
  for (const [link, texts] of Object.entries(LINKS)) {
    await page.goto(`#/${link}`);
    for (const text of texts) await expect(page.getByRole("main")).toContainText(text, { useInnerText: true });
  }
  await page.goto("#/check?n=5&format=columns&base=1&size=n");
  await page.getByRole("textbox", { name: en("check_heading") }).fill("1 3 5 2 4");
  await page.getByRole("button", { name: en("check_reading") }).click();
  await expect(page.getByRole("main")).toContainText(
    en("check_read_as", { description: new RegExp(`.*${en("notation_base", { base: 1 })}`), n: 5 }),
  );
  await page.goto("#/compare?from=5&to=6&engines=bits-ts,bits-wasm&budget=3&threads=1");
  await button(page, en("compare_start")).click();
  await expect(page.getByRole("main")).toContainText(
    en("race_search", { search: en("compare_search", { gain: "bits" }), n: 6 }),
  );
});
