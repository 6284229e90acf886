// Playwright cannot drive a stock Firefox, so this goes through Puppeteer.

import { press, waitForText, withBrowser } from "../../bench/tools/browser.js";
import { expect, test } from "./support.js";

test("each view's main path works in Firefox", { tag: "@firefox" }, async () => {
  const seen = await withBrowser("Firefox", async (open) => {
    const texts = [];
    for (const [address, label, pattern] of [
      ["solutions?n=15", "Next →", /Solution 2\b[^]*2,279,184 solutions[^]*by split/],
      ["watch?n=8", "Next solutionN", /this is solution 1/],
      ["board?n=8&queens=b4,d5", "Finish the board", /1 completion\b/],
      ["board?n=100000", "Zoom in", /Rows 25,000 to 74,999/],
      ["check", "Try an example", /7 of the 10 solutions are missing/],
      ["compare?from=7&to=7", "Run the comparison", /arrays-wasm against arrays-ts[^]*Bytes, gzipped/],
    ]) {
      const page = await open(`#/${address}`);
      await press(page, label);
      texts.push((await waitForText(page, pattern))[0]);
      await page.close();
    }
    return texts;
  });
  expect(seen).toHaveLength(6);
});
