import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { queens, queensReading } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { isPlainlySolved, plainCompletions, plainGrid } from "../support/plain.js";

const NAUCK = "letting n = 8\nletting init = [[4, 1], [3, 3]]\n";

test("Nauck's puzzle has two solutions, from a file, from stdin or from flags", async () => {
  expect((await queens("count", scratchFile("nauck.param", NAUCK))).stdout).toBe("2\n");
  expect((await queens("list", "8", "--queen", "b4", "--queen", "3,3", "-f", "columns")).stdout).toBe(
    "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n",
  );
  expect((await queensReading(NAUCK, "solve", "-", "--block", "a7")).stdout).toBe(
    plainGrid([4, 6, 0, 3, 1, 7, 5, 2], 1),
  );
});

test("--diagonals takes the first few of a file", async () => {
  const diagonals = [
    [7, 1],
    [7, 0],
    [3, 1],
  ];
  const file = scratchFile("d.param", `n = 8\nnumdiags = 3\ndiags = ${JSON.stringify(diagonals)}`);
  for (const [flags, taken] of [
    [[], 3],
    [["--diagonals", "1"], 1],
    [["--diagonals", "0"], 0],
  ]) {
    const expected = plainCompletions({ n: 8, diagonals: diagonals.slice(0, taken) }).length;
    expect((await queens("count", file, ...flags)).stdout).toBe(`${expected}\n`);
  }
});

test("the three statuses, and their exit codes", async () => {
  expect(await queens("solve", "4", "-q", "b4", "--json")).toMatchObject({
    status: 0,
    stdout: '{"n":4,"status":"solved","columns":[1,3,0,2]}\n',
  });
  expect(await queens("solve", "3", "--json")).toMatchObject({ status: 0, stdout: '{"n":3,"status":"impossible"}\n' });
  const closed = Array.from({ length: 70 }, (_, column) => ["-b", `0,${column}`]).flat();
  expect(await queens("solve", "70", "--timeout", "0.2", ...closed)).toMatchObject({ status: 1, stdout: "unknown\n" });
});

test("queens that clash are named, and count 0", async () => {
  expect(await queens("count", "8", "-q", "a1", "-q", "h8")).toEqual({
    status: 0,
    stdout: "0\n",
    stderr: expect.stringMatching(/a1 .* h8 .* share a rising diagonal/),
  });
});

test("a large board comes as columns", async () => {
  const columns = (await queens("solve", "200,000", "-f", "columns")).stdout.split(" ").map(Number);
  expect([columns.length, isPlainlySolved(columns)]).toEqual([200_000, true]);
});

test.each([
  [["solve", "1001"], "use the format columns"],
  [["solve", "10000001", "--json"], "from 1 to 10000000"],
  [["solve", "8", "--timeout", "0"], "seconds above 0"],
  [["solve", "8", "--seed", "x"], "The seed"],
  [["solve", "missing.param"], "no such file"],
  [["count", "8", "-q", "z9"], "off the board"],
  [["count", "8", "--diagonals", "2"], "has none"],
  [["count", "8", "-b", "a1", "--unique"], "no symmetry classes"],
  [["list", "8", "-b", "a1", "--unique"], "no symmetry classes"],
  [["count", "31", "-b", "a1"], "from 1 to 30"],
])("%j is refused", async (args, cause) => {
  expect(await queens(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a file over 64 MiB is refused", async () => {
  const file = scratchFile("large.json", "");
  truncateSync(file, 64 * 2 ** 20 + 1);
  expect(await queens("solve", file)).toMatchObject({ status: 2, stderr: expect.stringContaining("over 64 MiB") });
});

test("-f svg prints a picture up to n = 200", async () => {
  const { stdout } = await queens("solve", "200", "-f", "svg");
  expect(stdout.match(/^<svg|translate/g)).toHaveLength(201);
  expect(await queens("solve", "201", "-f", "svg")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("n = 200"),
  });
});
