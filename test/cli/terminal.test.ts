// @module-tag script
// @module-tag slow

import { stripVTControlCharacters } from "node:util";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { MAIN, onTerminal, queens, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { plainGrid } from "../support/plain.js";

const CTRL_C = "\x03";
const LEFT = "\x1b[D";

function terminal(...args) {
  const { child, output, ended } = onTerminal(...args);
  onTestFinished(() => void child.kill());
  const screen = () => stripVTControlCharacters(output.stdout.split("\x1b[2J").at(-1)).replaceAll("\r\n", "\n");
  const shows = (text) => vi.waitFor(() => expect(screen()).toMatch(text), { timeout: 30_000 });
  return { shows, ended, type: (keys) => child.stdin.write(keys) };
}

test("bare queens asks until it has a size, then shows one solution a screen", async () => {
  const { shows, type, ended } = terminal();
  await shows("Board size n");
  type("eight\r");
  await shows('"eight" is not a number in digits');
  type("4\r");
  await shows(plainGrid([1, 3, 0, 2], 1));
  type(" ");
  await shows(plainGrid([2, 0, 3, 1], 2));
  type(LEFT);
  await shows(plainGrid([1, 3, 0, 2], 1));
  type("  ");
  await shows("n = 4 has 2 solutions");
  expect((await ended).status).toBe(0);
});

test("bare queens says that n = 3 has no solution", async () => {
  const { shows, type, ended } = terminal();
  await shows("Board size n");
  type("3\r");
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("There is no solution for n = 3") });
});

test.each([
  ["q", 0],
  [CTRL_C, 130],
])("%j ends bare queens with status %i", async (key, status) => {
  const { shows, type, ended } = terminal();
  await shows("Board size n");
  type("8\r");
  await shows("(1):");
  type(key);
  expect((await ended).status).toBe(status);
});

test("a long jump shows its time left, and Ctrl-C ends it with 130", async () => {
  const { shows, type, ended } = terminal("list", "22", "--from", "1,000,000,000,000");
  await shows(/Listing n = 22 .* left to find the first/);
  type(CTRL_C);
  expect((await ended).status).toBe(130);
});

test("a long count shows its time left, and Ctrl-C ends it with 130", async () => {
  const { shows, type, ended } = terminal("count", "26", "--threads", "2");
  await shows(/Counting n = 26 .* 0%, about \d+ (hours|days) left/);
  type(CTRL_C);
  expect((await ended).status).toBe(130);
});

test("an animated trace plays, obeys its keys, and gives the screen back", async () => {
  const { shows, type, ended } = terminal("trace", "4", "--animate", "--speed", "max");
  await shows("the search is over: 2 solutions");
  type("rn");
  await shows("this is solution 1");
  type(LEFT);
  await shows("Nothing attacks row 3, column 2");
  type("-q");
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(stdout).toContain("\x1b[?25h\x1b[?1049l");
});

const [GREEN, RED] = ["\x1b[32m", "\x1b[31m"];

afterEach(() => void vi.unstubAllEnvs());

/** What the command shows on a colour terminal, whatever terminal the tests run on. */
async function shownInColor(args, NO_COLOR) {
  const env = { TERM: "xterm-256color", CI: undefined, FORCE_COLOR: undefined, NO_COLOR };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return (await onTerminal(...args).ended).stdout.replaceAll("\r\n", "\n");
}

test.each([
  ["queens", () => ["list", "4"], `${GREEN}@`],
  ["a verdict", () => ["check", scratchFile("boards.txt", "0 1 2 3\n")], `${RED}Wrong`],
])("a terminal shows %s in colour, and otherwise the bytes that a pipe gets", async (_, argsOf, colored) => {
  const args = argsOf();
  const shown = await shownInColor(args);
  expect(shown).toContain(colored);
  expect(stripVTControlCharacters(shown)).toBe((await queens(...args)).stdout);
});

test("verify shows its verdict in colour", async () => {
  const file = `${scratchFile("any")}.json`;
  await queens("count", "8", "--checkpoint", file);
  expect(await shownInColor(["verify", file])).toContain(`${GREEN}Counted again`);
});

test("a table with colours in it is aligned", async () => {
  const shown = await shownInColor(["heat", "8", "--queen", "a8", "--queen", "e7"]);
  expect(shown).toContain(`${GREEN}1`);
  expect(stripVTControlCharacters(shown)).toMatch(/^(\d( {2}\d){7}\n){8}$/);
});

test("NO_COLOR leaves a terminal plain, and FORCE_COLOR does not colour a pipe", async () => {
  const plain = plainGrid([1, 3, 0, 2], 1) + plainGrid([2, 0, 3, 1], 2);
  expect(await shownInColor(["list", "4"], "1")).toBe(plain);
  const env = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: "1" };
  expect((await start(process.execPath, [MAIN, "list", "4"], { env }).ended).stdout).toBe(plain);
});
