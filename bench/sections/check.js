import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { grouped } from "../../dist/text/words.js";
import { BROWSERS, waitForText, withBrowser } from "../tools/browser.js";
import { longestFrame } from "../tools/frames.js";
import { queens, runProcess, watchedQueens } from "../tools/processes.js";
import { COUNTS } from "../../test/support/published.js";
import { mebibytes, row, skip, time, times } from "../tools/report.js";
import { medians, timed } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "checking long lists, many files, and one large board";

const N = sized(14, 9);

export async function run({ folder }) {
  const file = join(folder, "list.txt");
  let peak = 0;
  const checked = (path, valid) => async () => {
    const { seconds, output, peakBytes } = await runProcess(watchedQueens("check", path, "--json"));
    if (JSON.parse(output).valid !== valid) throw new Error(`The check did not find ${valid} boards.`);
    peak = Math.max(peak, peakBytes);
    return seconds;
  };
  const written = async (...args) => (await runProcess(["sh", "-c", '"$@" > "$0"', ...args])).seconds;
  const { write, check } = await medians(5, {
    write: () => written(file, ...queens("list", N)),
    check: checked(file, Number(COUNTS[N])),
  });
  row("check against list, whole process", check / write, times, { max: 15, note: `${time(check)}, ${time(write)}` });
  row("its peak memory", peak, mebibytes, { max: 256 * 2 ** 20 });

  // QUEENS_BASELINE may name the dist/cli/main.js of another build, which is then timed on the same lists.
  const baseline = process.env.QUEENS_BASELINE;
  const [many, size] = sized([1e6, 15], [300, 9]);
  const list = join(folder, "many.txt");
  for (const format of ["columns", "csv", "json", "grid", "leetcode", "algebraic", "fen"]) {
    await written(list, ...queens("list", size, "--limit", many, "-f", format));
    const other = async () => (await runProcess([process.execPath, baseline, "check", list, "--json"])).seconds;
    peak = 0;
    const seconds = await medians(baseline ? 3 : 1, { own: checked(list, many), ...(baseline && { other }) });
    row(`${grouped(many)} boards as ${format}`, seconds.own, time, { note: mebibytes(peak) });
    if (baseline) row("against the baseline", seconds.own / seconds.other, times, { max: 1 });
  }

  const small = Array.from({ length: sized(300, 3) }, (_, index) => join(folder, `${index}.txt`));
  await written(small[0], ...queens("list", 8));
  for (const copy of small.slice(1)) copyFileSync(small[0], copy);
  row(`${small.length} files, each all of n = 8`, (await runProcess(queens("check", ...small))).seconds, time, {
    max: 5,
  });

  const board = join(folder, "board.txt");
  for (const n of sized([1e6, 1e7], [1000])) {
    await written(board, ...queens("solve", n, "-f", "columns"));
    row(`one board of ${n}, as columns`, await checked(board, 1)(), time);
  }

  if (!BROWSERS.Chromium) return skip("the page", "Chromium is not installed");
  await withBrowser("Chromium", async (open) => {
    const page = await open("#/check");
    const input = await page.waitForSelector("[type=file]");
    let seconds;
    const verdict = new RegExp(`all ${grouped(COUNTS[N])} solutions[^]*solution 12\\b`);
    const work = timed(() => input.uploadFile(file).then(() => waitForText(page, verdict)));
    const longest = await longestFrame(page, async () => (seconds = await work()));
    row("the page's longest frame on that list", longest, time, { max: 0.1, note: `done in ${time(seconds)}` });
  });
}
