import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { queens, start } from "../support/cli.js";

test("count prints the number alone", async () => {
  expect(await queens("count", "12")).toEqual({ stdout: "14200\n", stderr: "", status: 0 });
});

test("count --json names the engine, and gives the count as a string", async () => {
  expect(JSON.parse((await queens("count", "8", "--json")).stdout)).toMatchObject({
    n: 8,
    count: "92",
    engine: "split",
  });
  const { stdout } = await queens("count", "9", "--json", "--engine", "arrays-simd", "--threads", "3");
  expect(JSON.parse(stdout)).toMatchObject({ count: "352", engine: "arrays-simd", threads: 3 });
});

test("count --unique counts the classes", async () => {
  expect((await queens("count", "8", "--unique")).stdout).toBe("12\n");
  expect(JSON.parse((await queens("count", "13", "-u", "--json")).stdout)).toMatchObject({
    count: "9233",
    unique: true,
  });
});

test.each(["2", "3"])("n = %s is an answer, with a sentence", async (n) => {
  const stderr = expect.stringContaining(`There is no solution for n = ${n}`);
  expect(await queens("count", n)).toEqual({ stdout: "0\n", stderr, status: 0 });
  expect(await queens("list", n)).toEqual({ stdout: "", stderr, status: 0 });
});

test.each([
  [["count"], "is empty: use a whole number from 1 to 30"],
  [["count", ""], "is empty: use a whole number from 1 to 30"],
  [["count", "0"], "0 is too small: use a whole number from 1 to 30"],
  [["count", "-3"], "-3 is too small: use a whole number from 1 to 30"],
  [["count", "8.5"], "8.5 is not a whole number: use a whole number from 1 to 30"],
  [["count", "eight"], '"eight" is not a number in digits: use a whole number from 1 to 30'],
  [["count", "31"], "31 is too large: use a whole number from 1 to 30"],
  [["count", "50", "--engine", "bits-ts"], "50 is too large: use a whole number from 1 to 32"],
  [["count", "8", "--engine", "fast"], 'no engine "fast": use one of arrays-ts'],
  [["count", "8", "--threads", "0"], "threads 0 is too small"],
  [["count", "8", "9"], "too many arguments"],
  [["count", "8", "--fast"], "unknown option '--fast'"],
  [["list", "33"], "33 is too large: use a whole number from 1 to 32"],
  [["list", "8", "--format", "xml"], 'no format "xml": use one of grid'],
  [["list", "8", "--limit", "-1"], "limit -1 is too small"],
  [["list", "8", "--json", "--format", "grid"], "disagree"],
  [["list", "8", "--from", "0"], "number 0 is too small"],
  [["list", "8", "--from", "93", "--json"], "There is no solution number 93: n = 8 has 92 solutions."],
  [["list", "8", "--from", "13", "--unique"], "n = 8 has 12 unique solutions"],
  [["list", "16", "--from", "1,000,000,000"], "n = 16 has 14,772,512 solutions"],
  [["list", "26", "--from", "9".repeat(30)], "n = 26 has about 22,000,000,000,000,000 solutions"],
  [["list", "30", "--from", "last"], "out of reach above n = 29"],
  [["list", "8", "-o", ""], "name is empty"],
  [["list", "8", "-o", "test"], '"test" could not be written: it is a folder'],
  [["list", "8", "-o", "no/such/folder"], "its folder does not exist"],
  [["number"], "The board is empty"],
  [["number", "1", "3", "x", "2"], '"x" is not a column'],
  [["number", "0 2 1 3"], "rows 1 and 2, counted from 0, share a diagonal"],
  [["number", "1 3 1 2"], "rows 0 and 2, counted from 0, share a column"],
  [["number", "1 3 0 9"], "column 9 is outside a board of 4 rows"],
  [["number", "0 ".repeat(33)], "33 is too large"],
  [["compare", "33"], "33 is too large: use a whole number from 1 to 32"],
  [["compare", "8", "--from", "9"], "The first size, 9, is above the last, 8"],
  [["compare", "8", "--budget", "soon"], 'budget "soon" is not a number of seconds'],
  [["cuont", "8"], "Did you mean count?"],
  [[], "Usage: queens"],
])("%j exits with 2 and says why", async (args, cause) => {
  const result = await queens(...args);
  expect(result).toEqual({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
});

test("--help and --version", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await queens("--version")).toMatchObject({ stdout: `${version}\n`, status: 0 });
  expect(await queens("count", "--help")).toMatchObject({ stdout: expect.stringContaining("--threads"), status: 0 });
});

test("without its .wasm file, count goes on in TypeScript unless an engine was named", { tags: "slow" }, async () => {
  const copy = mkdtempSync(join(tmpdir(), "queens-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync("dist", join(copy, "dist"), { recursive: true, filter: (path) => !path.endsWith(".wasm") });
  cpSync("package.json", join(copy, "package.json"));
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const run = (...args) => start(process.execPath, [join(copy, "dist/cli/main.js"), "count", "8", ...args]).ended;
  const stderr = expect.stringContaining("WebAssembly could not load");
  expect(await run()).toEqual({ stdout: "92\n", stderr, status: 0 });
  expect(await run("--engine", "split")).toEqual({ stdout: "", stderr, status: 3 });
});

test("--by-column gives the solutions for each square of the top row", async () => {
  expect((await queens("count", "4", "--by-column")).stdout).toBe("0\t0\n1\t1\n2\t1\n3\t0\n");
  expect(JSON.parse((await queens("count", "4", "--by-column", "-b", "b4", "--json")).stdout)).toEqual({
    n: 4,
    count: "1",
    byColumn: ["0", "0", "1", "0"],
  });
  expect((await queens("count", "4", "--by-column", "-u")).status).toBe(2);
});
