import { expect, test } from "vitest";
import { MAIN, queens, start } from "../support/cli.js";
import { plainTrace } from "../support/plain.js";

const eventsOf = async (...args) =>
  (await queens("trace", ...args, "--json")).stdout.trim().split("\n").map(JSON.parse);

test("the JSON lines are the textbook search's events", async () => {
  const expected = plainTrace(7).map(({ event, path, array, solutions }) => ({
    event,
    row: path.length - 1,
    column: path.at(-1),
    ...(array && { array }),
    ...(event === "solution" && { number: String(solutions), columns: path }),
  }));
  expect(await eventsOf("7")).toMatchObject(expected);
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
  [["33"], "from 1 to 32"],
  [["4", "--from", "139"], "has 138 steps"],
  [["4", "--by", "diagonal"], "row, column"],
  [["4", "--animate"], "needs a terminal"],
  [["4", "--animate", "--json"], "disagree"],
  [["4", "--speed", "fast"], "is for --animate"],
])("trace %j is refused", async (args, cause) => {
  expect(await queens("trace", ...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("an endless trace ends quietly when its reader leaves", async () => {
  const { child, ended } = start(process.execPath, [MAIN, "trace", "32"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
