// Playwright cannot drive a stock Firefox, so this goes through Puppeteer.

import { press, waitForText, withBrowser } from "../../bench/tools/browser.js";
import { expect, test } from "./support.js";
import { en } from "./words.js";

/** An address, the text of a button to press there, and what the page then says. */
const PATHS = [
  ["solutions?n=15", `${en("next")} →`, /2,279,184/, en("counted_here"), en("solution_heading", { number: /2\b/ })],
  ["watch?lesson=2", en("lesson_show"), en("lesson_answer")],
  ["watch?n=8", `${en("next_solution")}N`, en("step_solution", { number: 1 })],
  ["board?n=8&queens=b4,d5", en("finish_board"), en("board_finished")],
  ["board?n=8&puzzle=1&queens=a1,h2", en("hint"), en("hint_take_back", { count: 2 })],
  ["board?n=100000", en("zoom_in"), en("large_viewport", { top: "25,000", bottom: "74,999" })],
  ["solutions?n=8", en("more"), en("count_settings")],
  ["check", en("check_example"), en("check_missing", { count: 7 })],
  ["compare?from=7&to=7", en("compare_start"), en("compare_for_search", { gain: "arrays" }), en("compare_cost_note")],
];

for (const [title, tag, paths] of [
  ["Solutions works in Firefox", ["@firefox"], PATHS.slice(0, 1)],
  ["each other view's main path works in Firefox", ["@firefox", "@full"], PATHS.slice(1)],
]) {
  test(title, { tag }, () =>
    withBrowser("Firefox", async (open) => {
      for (const [address, label, ...texts] of paths) {
        const page = await open(`#/${address}`);
        await press(page, label);
        for (const text of texts) expect((await waitForText(page, new RegExp(text)))[0]).toMatch(text);
        await page.close();
      }
    }),
  );
}
