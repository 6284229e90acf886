import { expect, test } from "vitest";
import { queens, queensReading } from "../support/cli.js";

test("heat prints a line for each row, with tabs between; or JSON", async () => {
  const stdout = "0\t1\t1\t0\n1\t0\t0\t1\n1\t0\t0\t1\n0\t1\t1\t0\n";
  expect(await queens("heat", "4")).toEqual({ stdout, stderr: "", status: 0 });
  expect(JSON.parse((await queens("heat", "1", "--json")).stdout)).toEqual({ n: 1, count: "1", heat: [["1"]] });
});

test("a puzzle's heat is what its list adds up to", async () => {
  const run = async (command) =>
    JSON.parse((await queensReading('{"n":9,"blocks":[[0,2]]}', command, "-", "--queen", "b4", "--json")).stdout);
  const [boards, { count, heat }] = [await run("list"), await run("heat")];
  const lines = [...Array(9).keys()];
  expect(boards.length).toBeGreaterThan(10);
  expect(count).toBe(String(boards.length));
  expect(heat).toEqual(lines.map((y) => lines.map((x) => String(boards.filter((board) => board[y] === x).length))));
});

test("heat says when there is no solution, and refuses a size that is too large", async () => {
  const stderr = expect.stringContaining("no solution");
  expect(await queens("heat", "2")).toEqual({ stdout: "0\t0\n0\t0\n", stderr, status: 0 });
  expect(await queens("heat", "33")).toEqual({ stdout: "", stderr: expect.stringContaining("32"), status: 2 });
});
