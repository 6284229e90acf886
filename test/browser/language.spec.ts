import { AxeBuilder } from "@axe-core/playwright";
import { button, countCard, expect, sizeField, sweep, test } from "./support.js";
import { en, zh } from "./words.js";
import { standIn } from "./workers.js";

test.use({ locale: "zh-CN" });

const NAMES =
  /Queens|English|Nauck|Delete|Ctrl|TypeScript|JavaScript|AssemblyScript|Markdown|Web[A-Z]\w+|WASM|SIMD|JSON|gzip|OEIS|split(-gpu)?|(arrays|bits)-\w+/g;

const ENCODINGS = /^(utf-16le|gbk|big5|shift_jis|euc-kr|windows-\d+|ibm866)$/;

/** Users' own lines, and the samples of the formats. */
const UNTRANSLATED = "code, [translate=no]";

async function expectChinese(page, awaited) {
  await expect(page.getByText(awaited).first()).toBeVisible();
  const texts = await page.evaluate(
    (untranslated) =>
      [document.title].concat(
        ...[...document.body.querySelectorAll(`:not(noscript, ${untranslated})`)].map((element) => [
          ...[...element.childNodes].map((node) => node.nodeValue ?? ""),
          ...["aria-label", "aria-valuetext", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""),
        ]),
      ),
    UNTRANSLATED,
  );
  expect([
    ...new Set(
      texts.filter((text) => /[A-Za-z]?[a-z]{3}|\b(of|is|to)\b/.test(text.replace(NAMES, "").replace(ENCODINGS, ""))),
    ),
  ]).toEqual([]);
}

/** An address, and a text that shows when its view is ready. */
const VIEWS = [
  ["watch?n=6&step=368", zh("step_solution", { number: 1 })],
  ["board?n=8&queens=a1,h8&blocks=c2", zh("fault_clash", { line: zh("line_rising_diagonal") })],
  ["solutions?n=0", zh("number_too_small")],
  ["solutions?n=3", zh("no_solution")],
  ["solutions?n=8&at=99", zh("past_the_end", { number: 99 })],
  ["solutions?n=22&show=page", zh("count_expect_measured")],
  ["solutions?n=20", zh("job_time_left")],
  ["watch?n=4&step=5&by=column", zh("step_try", { square: zh("square_by_column", { column: 1, row: 1 }) })],
  ["watch?lesson=5", zh("lesson_arrays")],
  ["watch?lesson=7", zh("lesson_program")],
  ["watch?n=4&step=6", zh("step_reject")],
  ["watch?n=4&step=8", zh("step_place")],
  ["watch?n=4&step=17", zh("step_dead_end")],
  ["watch?n=4&step=138", zh("step_last")],
  ["watch?n=6&strategy=mrv&step=1", zh("ahead_place_tied")],
  ["watch?n=6&strategy=hill-climbing&step=1", zh("local_move")],
  ["watch?n=6&strategy=min-conflicts&step=1", zh("local_choose")],
  ["watch?n=4&mode=slideshow", zh("slide_last")],
  ["board?n=21&heat=on", zh("heat_make")],
  ["board?n=9&puzzle=3", zh("game_task")],
  ["solutions?n=10000", zh("estimate_formula")],
  ["board?n=1000", zh("large_viewport", { top: 0, bottom: 999 })],
];

sweep("a view is in Chinese for a Chinese browser", VIEWS, 3, async ({ page, context }, views) => {
  const allow = await standIn(context, 19, 1);
  for (const [address, awaited] of views) {
    // That count must be under way, and the sample of n = 22 must finish.
    allow(address === "solutions?n=20" ? 0.5 : 1);
    await page.goto(`#/${address}`);
    await expectChinese(page, awaited);
  }
});

test("the panels, Check and Compare are in Chinese too", { tag: "@full" }, async ({ page }) => {
  await page.goto("#/solutions?n=8");
  await button(page, zh("download_open")).click();
  await page.getByLabel(zh("download_gzip")).check();
  await expectChinese(page, zh("download_fits", { storage: "memory" }));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto("#/board?n=8&queens=b4");
  for (const [label, awaited] of [
    ["hint", "hint_next"],
    ["ways_show", "ways_shown"],
    ["more", "puzzle_save"],
    ["editor_help", "heat_help"],
  ]) {
    await button(page, zh(label)).click();
    await expectChinese(page, zh(awaited));
  }
  await page.goto("#/check");
  await button(page, zh("check_example")).click();
  await expectChinese(page, zh("check_missing", { count: 7 }));
  await page.goto("#/compare?from=7&to=13&budget=0.05");
  for (const label of ["compare_start", "compare_method", "compare_code"]) await button(page, zh(label)).click();
  await expectChinese(page, zh("compare_too_slow"));
  await expectChinese(page, zh("compare_cost_note"));
});

test("users' text is left alone, and the switch is remembered", async ({ page }) => {
  await page.goto("#/check");
  await page.getByRole("textbox", { name: zh("check_heading") }).fill("Solutions\n1 3 0 2");
  await page.getByRole("button", { name: zh("check_reading") }).click();
  await expect(page.locator("code")).toHaveText("Solutions");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await button(page, "English").click();
  await expect(page.getByRole("region", { name: en("verdict") })).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle(en("title_with_size", { view: en("view_name", { view: "check" }) }));
});

test.describe("a switch of language", () => {
  test.use({ locale: "en-US" });

  test("leaves a count running, on the same workers", async ({ page, context }) => {
    const allow = await standIn(context, 19, 1);
    await page.goto("#/solutions?n=21&threads=1");
    await page.getByPlaceholder(en("jump_placeholder")).fill("123");
    await expect(countCard(page)).toContainText(en("count_expect_measured"));
    allow(0.3);
    await button(page, en("count_start")).click();
    await expect(countCard(page)).toContainText(en("job_time_left"));
    const bar = await countCard(page).getByRole("progressbar").elementHandle();
    const closed = [];
    for (const worker of page.workers()) worker.on("close", () => closed.push(worker.url()));

    await button(page, "中文").click();
    await expectChinese(page, zh("job_time_left"));
    const done = await bar.evaluate((element) => element.value);
    allow(0.9);
    await expect.poll(() => bar.evaluate((element) => element.isConnected && element.value)).toBeGreaterThan(done);
    expect(closed).toEqual([]);
    await expect(page.getByPlaceholder(zh("jump_placeholder"))).toHaveValue("123");
  });

  test("leaves a search playing", async ({ page }) => {
    await page.goto("#/watch?n=12");
    await button(page, en("play")).click();
    await button(page, "中文").click();
    await expect(button(page, zh("pause"))).toBeVisible();
    const step = async () => Number(await page.getByRole("slider", { name: zh("step") }).inputValue());
    await expect.poll(step).toBeGreaterThan(await step());
  });

  test("keeps pasted text, and says its verdict anew without checking again", async ({ page }) => {
    await page.goto("#/check");
    await page.getByRole("textbox", { name: en("check_heading") }).fill("1 3 0 2\n0 1 2 3");
    const verdict = await page.getByRole("region", { name: en("verdict") }).elementHandle();
    await expect(page.getByText(en("line_falling_diagonal")).first()).toBeVisible();
    await button(page, "中文").click();
    await expectChinese(page, zh("line_falling_diagonal"));
    await expect(page.getByRole("textbox", { name: zh("check_heading") })).toHaveValue("1 3 0 2\n0 1 2 3");
    expect(await verdict.evaluate((element) => element.isConnected)).toBe(true);
  });

  test("changes what is already on screen, errors included", async ({ page }) => {
    for (const [address, key] of [
      ["solutions?n=8&at=99", "past_the_end"],
      ["solutions?n=31&engine=split", "count_too_large"],
      ["watch?n=4&step=3&path=9", "link_bad_step"],
      ["watch?n=3&mode=slideshow", "no_solution"],
      ["board?n=8&queens=_A", "link_bad_squares"],
    ]) {
      await page.goto(`#/${address}`);
      await expect(page.getByText(en(key))).toBeVisible();
      await button(page, "中文").click();
      await expectChinese(page, zh(key));
      await button(page, "English").click();
      await expect(page.getByText(en(key))).toBeVisible();
    }
  });

  test("stays in English if the Chinese cannot be fetched", async ({ page }) => {
    await page.route("**/zh-Hans-*.js", (route) => route.abort());
    await page.goto("");
    await Promise.all([page.waitForEvent("requestfailed"), button(page, "中文").click()]);
    await sizeField(page).fill("0");
    await expect(page.getByRole("alert")).toContainText(en("number_too_small", { shown: 0 }));
  });
});
