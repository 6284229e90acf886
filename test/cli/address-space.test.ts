// @module-tag shell
// @module-tag slow

import { describe, expect, test } from "vitest";
import { MAIN, queens, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";

const within = (gibibytes, ...args) =>
  start("bash", ["-c", `ulimit -v ${gibibytes * 2 ** 20}; exec "$@"`, "-", process.execPath, MAIN, ...args]).ended;
const NO_MEMORY = "A worker could not get memory for WebAssembly.";

describe.runIf(process.platform === "linux")("under ulimit -v", () => {
  test("with room for some WASM memories, fewer workers count", async () => {
    const { stdout, stderr } = await within(36, "count", "17", "--threads", "8", "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      count: "95815104",
      engine: "split",
      threads: expect.toBeOneOf([2, 3, 4]),
    });
    expect(stderr).toBe(`${NO_MEMORY} Going on with fewer workers.\n`);
  });

  test.each([
    ["count 8"],
    ["count 13 --threads 4 --unique"],
    ["count 12 --queen b4"],
    ["list 12 --threads 3 --format columns"],
    ["list 14 --from 200000 --limit 1"],
    ["number 7 5 1 9 12 6 2 10 13 11 4 8 3 0"],
  ])("with room for none, %s gives the same in TypeScript", async (line) => {
    const { stdout } = await queens(...line.split(" "));
    const stderr = `${NO_MEMORY} Going on with TypeScript, which is much slower.\n`;
    expect(await within(4, ...line.split(" "))).toEqual({ stdout, stderr, status: 0 });
  });

  test("so does the check of a long text", async () => {
    const path = scratchFile("boards.txt", (await queens("list", "10", "--limit", "700")).stdout);
    expect((await within(4, "check", path)).stdout).toBe((await queens("check", path)).stdout);
  });

  test("an engine that was named is not replaced", async () => {
    expect(await within(4, "count", "8", "--engine", "split")).toEqual({
      stdout: "",
      stderr: `${NO_MEMORY}\n`,
      status: 3,
    });
  });
});
