// Notes what a release prints and stores: `node test/release/record.js BUILT_CHECKOUT test/release/COMMIT`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { Redis } from "ioredis";
import { findChromium } from "../../scripts/programs.js";
import { startRedis } from "../../scripts/redis.js";
import { serveSite } from "../../scripts/site.js";
import { EXACT, HELPED, SHAPED } from "./cases.js";
import { fieldsOf, namesInHelp, observe } from "./observe.js";

const [release, folder] = process.argv.slice(2);
const main = join(release, "dist/cli/main.js");

mkdirSync(folder, { recursive: true });
for (const record of [commands, library, storage, redis])
  writeFileSync(join(folder, `${record.name}.json`), JSON.stringify(await record(), null, 2));

async function commands() {
  const noted = { exact: [], shaped: [], helped: [] };
  for (const [line, stdin] of EXACT.map((it) => [it].flat()))
    noted.exact.push({ line, stdin, ...(await observe(main, line, stdin)) });
  for (const line of SHAPED)
    noted.shaped.push({ line, fields: fieldsOf(JSON.parse((await observe(main, line)).stdout)) });
  for (const line of HELPED) noted.helped.push({ line, names: namesInHelp((await observe(main, line)).stdout) });
  return noted;
}

async function library() {
  const queens = await import(pathToFileURL(join(release, "dist/library/index.js")));
  const puzzle = { n: 8, queens: [[4, 1]], blocks: [[0, 0]], diagonals: [[7, 1]] };
  return { exports: Object.keys(queens), puzzle, savedPuzzle: queens.formatPuzzle(puzzle) };
}

/** A count of n = 19 that is paused near its end, and a choice of language. */
async function storage() {
  const [site, browser] = await Promise.all([
    serveSite(join(release, "dist/site")),
    chromium.launch({ executablePath: findChromium() }),
  ]);
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(`${site.url}#/solutions?n=19&threads=1`);
  await page.waitForFunction(() => /\b(7[5-9]|[89]\d)%/.test(document.body.innerText), null, { timeout: 120_000 });
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Go on" }).waitFor();
  await page.getByRole("button", { name: "中文" }).click();
  const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
  await Promise.all([browser.close(), site.close()]);
  return { localStorage, indexedDB };
}

/** A count of n = 18 whose worker has left half-way. The queue is not kept, as `submit` fills it again. */
async function redis() {
  const data = mkdtempSync(join(tmpdir(), "queens-record-"));
  const server = await startRedis(data);
  const client = new Redis(server.url);
  const [submit, work] = [
    ["submit", "18"],
    ["work", "-t", "1"],
  ].map((words) => spawn(process.execPath, [main, "cluster", ...words, "-r", server.url]));
  const name = "n18-tiles-1";
  while (Number(await client.hget(`queens:count:${name}`, "doneBlocks")) < 2) await sleep(5);
  await Promise.all([submit, work].map((child) => child.kill("SIGKILL") && once(child, "exit")));
  const count = await client.hgetall(`queens:count:${name}`);
  const done = (await client.getBuffer(`queens:done:${name}`)).toString("hex");
  client.disconnect();
  await server.kill();
  rmSync(data, { recursive: true });
  return { name, count, done };
}
