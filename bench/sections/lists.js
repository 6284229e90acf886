import { createHash } from "node:crypto";
import { createReadStream, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { FORMATS } from "../../dist/formats/registry.js";
import { BROWSERS, press, waitForText, withBrowser } from "../tools/browser.js";
import { NO_COMPILER } from "../tools/natives.js";
import { queens, runProcess, watchedQueens } from "../tools/processes.js";
import { mebibytes, row, skip, time, times } from "../tools/report.js";
import { medians } from "../tools/rounds.js";
import { canWatchMemory, watchMemory } from "../tools/tree-memory.js";
import { sized } from "../tools/scale.js";

export const title = "the grids of n = 15";

const N = sized(15, 12);
const BYTES = sized(1_086_059_664, 4_390_894);
const LATE_MS = sized(5000, 0);
const MEBIBYTE = 2 ** 20;
const TARGETS = { Chromium: { max: 150 * MEBIBYTE } };
const LIST = ["list", N, "--threads", 1];
const LIST_SPEEDS = fileURLToPath(new URL("../tools/list-speeds.js", import.meta.url));

const boardsPerSecond = (boards) => `${(boards / 1e6).toFixed(1)} M/s`;

export async function run({ natives, folder }) {
  const { output: hash, peakBytes } = await runProcess(watchedQueens(...LIST), sha256);
  row("peak memory of `queens list`", peakBytes, mebibytes, {
    max: 256 * MEBIBYTE,
    note: `SHA-256 ${hash.slice(0, 16)}…`,
  });
  const slow = await runProcess(watchedQueens("list", N), (stream) => sleep(LATE_MS).then(() => sha256(stream)));
  checkHash("The list on all cores", slow.output, hash);
  row("the same on all cores, read 5 s late", slow.peakBytes, mebibytes, { max: 256 * MEBIBYTE });
  await againstYardstick(natives.program("list"), hash);
  await writerSpeeds();
  for (const [name, path] of Object.entries(BROWSERS)) {
    if (path) await download(name, join(folder, name), hash);
    else skip(name, "not installed");
  }
}

async function againstYardstick(program, hash) {
  if (!program) return skip("speed against list.c", NO_COMPILER);
  checkHash("list.c", (await runProcess([program, N], sha256)).output, hash);
  const timed = (words) => async () => (await runProcess(words, null)).seconds;
  const seconds = await medians(7, {
    one: timed(queens(...LIST)),
    two: availableParallelism() >= 2 && timed(queens("list", N, "--threads", 2)),
    native: timed([program, N]),
  });
  for (const [threads, name, min] of [
    ["one", "speed on one thread against list.c", 1.5],
    ["two", "speed on two threads against list.c", 2],
  ]) {
    const ours = seconds[threads];
    if (ours) row(name, seconds.native / ours, times, { min, note: `${time(ours)} against ${time(seconds.native)}` });
    else skip(name, "needs two cores");
  }
}

/** A process for each format, as in a real list: V8 compiles the writer best when there is only one. */
async function writerSpeeds() {
  for (const { name } of FORMATS) {
    const { writer, search } = JSON.parse((await runProcess([process.execPath, LIST_SPEEDS, N, name])).output);
    row(`the writer alone, as ${name}`, writer, boardsPerSecond, {
      note: `${times(writer / search)} one worker's search`,
    });
  }
}

async function download(name, downloads, hash) {
  mkdirSync(downloads);
  const path = join(downloads, `queens-${N}-all-grid.txt`);
  const isWhole = () =>
    readdirSync(downloads).length === 1 && statSync(path, { throwIfNoEntry: false })?.size === BYTES;
  const measure = async (open, browser) => {
    const page = await open(`#/solutions?n=${N}`);
    // No script can answer the picker's dialog, so the list takes the way through storage.
    await page.evaluate(() => delete window.showSaveFilePicker);
    await press(page, "Download…");
    await waitForText(page, /has room for the file|small enough to download/);
    // A browser goes on starting up for some seconds.
    await sleep(sized(8000, 0));
    const stopWatching = canWatchMemory && watchMemory(browser.process().pid);
    const start = performance.now();
    await press(page, "Download");
    const [outcome] = await waitForText(page, /went to your browser|.*nothing was saved.*/);
    if (outcome.includes("nothing")) throw new Error(`${name}: ${outcome}`);
    while (!isWhole()) await sleep(100);
    const note = `in ${time((performance.now() - start) / 1000)}, with the same SHA-256`;
    return { note, added: stopWatching && stopWatching() };
  };
  const { note, added } = await withBrowser(name, measure, downloads);
  checkHash(`${name}'s download`, await sha256(createReadStream(path)), hash);
  rmSync(path);
  if (canWatchMemory) row(`memory that ${name}'s download adds`, added, mebibytes, { ...TARGETS[name], note });
  else skip(`memory that ${name}'s download adds`, `needs Linux; saved ${note}`);
}

async function sha256(stream) {
  const hash = createHash("sha256");
  for await (const piece of stream) hash.update(piece);
  return hash.digest("hex");
}

function checkHash(what, hash, expected) {
  if (hash !== expected) throw new Error(`${what} has the SHA-256 ${hash}, and \`queens list\` ${expected}.`);
}
