import { expect, test } from "vitest";
import { MAIN, queens, start } from "../support/cli.js";
import { plainTrace } from "../support/plain.js";

const eventsOf = async (...args) =>
  (await queens("trace", ...args, "--json")).stdout.trim().split("\n").map(JSON.parse);

test("the JSON lines are the textbook search's events", async () => {
  const expected = plainTrace(6).map(({ event, path, array, solutions }) => ({
    event,
    row: path.length - 1,
    column: path.at(-1),
    ...(array && { array }),
    ...(event === "solution" && { number: String(solutions), columns: path }),
  }));
  expect(await eventsOf("6")).toMatchObject(expected);
});

test("by column, squares and solutions are transposed", async () => {
  expect(await eventsOf("4", "--by", "column", "--from", "57", "--limit", "1")).toEqual([
    { event: "solution", row: 2, column: 3, number: "1", columns: [2, 0, 3, 1] },
  ]);
});

test("text has a numbered line a step, indented by its row", async () => {
  expect((await queens("trace", "4", "--from", "2", "--limit", "3")).stdout).toBe(
    "     2  place row 0, column 0\n     3    try row 1, column 0\n     4    reject row 1, column 0: A[3] is 1\n",
  );
});

test.each([
  [["33"], "32"],
  [["4", "--from", "139"], "138"],
  [["4", "--by", "diagonal"], "row, column"],
  [["4", "--animate"], "terminal"],
  [["4", "--animate", "--json"], "--json"],
  [["4", "--animate", "--progress"], "--progress"],
  [["4", "--speed", "fast"], "--animate"],
  [["4", "--strategy", "dfs"], "forward-checking, mrv"],
  [["4", "--sideways", "1"], "hill-climbing"],
  [["4", "--strategy", "min-conflicts", "--runs", "5"], "--stats"],
  [["4", "--stats", "--limit", "5"], "--limit"],
  [["17", "--stats", "--strategy", "mrv"], "16"],
])("trace %j is refused", async (args, cause) => {
  expect(await queens("trace", ...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("an endless trace ends quietly when its reader leaves", async () => {
  const { child, ended } = start(process.execPath, [MAIN, "trace", "32"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("--stats gives one strategy's figures, or all side by side", async () => {
  const [mrv] = await eventsOf("8", "--stats", "--strategy", "mrv");
  expect(mrv).toMatchObject({ nodes: "1361", solutions: "92", nodesToFirst: "76" });
  const [all] = await eventsOf("8", "--stats", "--runs", "10");
  expect([all.nodes, all.nodesByDepth.slice(0, 3), all.strategies[2], all.strategies[4].runs]).toEqual([
    "2057",
    ["1", "8", "42"],
    mrv,
    10,
  ]);
});

test("--stats prints a table of the tree searches, and one of a thousand local ones", { tags: "slow" }, async () => {
  expect((await queens("trace", "8", "--stats")).stdout).toMatch(
    /forward-checking +1,725 +89[^]*hill-climbing +1,000 +14\.0%/,
  );
});

test("a queen that keeps her square is said to stay, and her event is still a move", async () => {
  const args = ["8", "--strategy", "min-conflicts", "--by", "column"];
  const { stdout } = await queens("trace", ...args);
  expect([stdout.match(/ stay /g).length, stdout.match(/ move /g).length]).toEqual([29, 36]);
  expect((await eventsOf(...args)).filter(({ event }) => event === "move")).toHaveLength(65);
});

test("a local search prints its start, and a seed gives the same run on its side", async () => {
  const args = ["8", "--strategy", "min-conflicts", "--seed", "4"];
  const [rows, columns] = [await eventsOf(...args), await eventsOf(...args, "--by", "column")];
  expect(rows[0]).toMatchObject({ event: "start", queens: expect.any(Array) });
  expect(columns.map(({ row, column }) => [column, row])).toEqual(rows.map(({ row, column }) => [row, column]));
  expect(await eventsOf(...args, "--from", "2", "--limit", "2")).toEqual(rows.slice(2, 4));
  expect(await eventsOf(...args.with(4, "5"))).not.toEqual(rows);
});
