import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { queens } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { ROW_SETS } from "../support/published.js";

const jsonOf = async (...args) => JSON.parse((await queens("count", ...args, "--json")).stdout);

test.each(ROW_SETS.filter(([n]) => n <= 17))("count %i --row-set %s prints %i", async (n, hex, count) => {
  expect(await queens("count", `${n}`, "--row-set", hex)).toMatchObject({ stdout: `${count}\n`, status: 0 });
});

test("the colour split counts a row set, however small, and each search that is named agrees", async () => {
  expect(await jsonOf("12", "--row-set", " 0x0F3 ")).toMatchObject({ count: "17", rowSet: "f3", engine: "split" });
  for (const engine of ["arrays-ts", "arrays-simd", "bits-wasm"])
    expect(await jsonOf("12", "--row-set", "f3", "--engine", engine)).toMatchObject({ count: "17", engine });
});

test("its shards are counted on several threads, and merge and verify like any others", { tags: "slow" }, async () => {
  const files = [scratchFile("1.json"), scratchFile("2.json")];
  for (const [index, file] of files.entries()) {
    const shard = ["--shard", `${index + 1}/2`, "--checkpoint", file];
    expect(await jsonOf("20", "--row-set", "33333", "--threads", "2", ...shard)).toMatchObject({ threads: 2 });
  }
  expect(JSON.parse(readFileSync(files[0], "utf8")).plan).toEqual({ name: "open-tiles", version: 2, units: 65 });
  expect((await queens("merge", ...files)).stdout).toBe("1023372\n");
  expect((await queens("verify", files[0], "--part", "20")).status).toBe(0);
  expect((await queens("count", "20", "--row-set", "ccccc", "--shard", "1/2", "--checkpoint", files[0])).status).toBe(
    2,
  );
});

test("the same puzzle, as 85688f8 saved it by version 1 of the plan, goes on and is verified", async () => {
  const file = scratchFile("old.json", readFileSync("test/samples/85688f8/checkpoint-row-set-puzzle.json"));
  expect((await queens("count", "12", "--row-set", "f3", "--checkpoint", file)).stdout).toBe("17\n");
  expect(JSON.parse(readFileSync(file, "utf8")).plan).toEqual({ name: "open-tiles", version: 1, units: 1 });
  expect((await queens("verify", file)).status).toBe(0);
});

test("a row set that cannot fill the columns has no solution at once, and its rows are counted out", async () => {
  const { stdout, stderr } = await queens("count", "29", "--row-set", "cc01f7a");
  expect([stdout, stderr]).toEqual(["0\n", expect.stringContaining("it has 7 and 7")]);
});

test.each([
  [["8", "--row-set", ""], "not a hexadecimal number"],
  [["8", "--row-set", "3g"], '"3g" is not a hexadecimal number'],
  [["8", "--row-set", "-3c"], "not a hexadecimal number"],
  [["8", "--row-set", "100"], "from 0 to ff"],
  [["31", "--row-set", "3c"], "from 1 to 30"],
  [["8", "--row-set", "3c", "--queen", "a1"], "the empty board"],
  [["8", "--row-set", "3c", "--engine", "split-gpu"], "split-gpu cannot count a row set"],
  [["4..8", "--row-set", "3c"], "--row-set is for one size"],
  ...[["--unique"], ["--by-column"], ["--approximate"], ["--symmetry", "half-turn"], ["--gpu", "any"]].map((flag) => [
    ["8", "--row-set", "3c", ...flag],
    `--row-set and ${flag[0]} disagree`,
  ]),
])("count %j is refused", async (args, cause) => {
  expect(await queens("count", ...args)).toEqual({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
});
