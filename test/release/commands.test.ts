// The first promise: a program that was written against a release keeps working.

import { expect, test } from "vitest";
import * as library from "../../dist/library/index.js";
import { MAIN } from "../support/cli.js";
import commands from "./f9bcfea/commands.json";
import released from "./f9bcfea/library.json";
import { fieldsOf, namesInHelp, observe } from "./observe.js";

/** The release said this of lists with faults in them, which was wrong. */
const corrected = ({ stdout, ...rest }) => ({
  ...rest,
  stdout: /[1-9] invalid|"invalid":[1-9]/.test(stdout)
    ? stdout.replace(/^The list is exactly.*\n/gm, "").replace(/"(onePerClass|mirrorHalf)":true/g, '"$1":false')
    : stdout,
});
/** Its JSON has gained fields. */
const isReport = ({ line }) => line === "check - --json";

test.concurrent.each(commands.exact.filter((it) => !isReport(it)))(
  "$line, on $stdin, prints what it did",
  async ({ line, stdin, ...ended }) => {
    expect(await observe(MAIN, line, stdin)).toEqual(corrected(ended));
  },
);

test.concurrent.each(commands.exact.filter(isReport))(
  "$line, on $stdin, keeps its values",
  async ({ line, stdin, ...ended }) => {
    const parsed = ({ stdout, ...rest }) => ({ ...rest, report: JSON.parse(stdout) });
    expect(parsed(await observe(MAIN, line, stdin))).toMatchObject(parsed(corrected(ended)));
  },
);

test.concurrent.each(commands.shaped)("$line keeps its fields", async ({ line, fields }) => {
  expect(fieldsOf(JSON.parse((await observe(MAIN, line)).stdout))).toEqual(expect.arrayContaining(fields));
});

test.concurrent.each(commands.helped)("$line keeps its commands and flags", async ({ line, names }) => {
  expect(namesInHelp((await observe(MAIN, line)).stdout)).toEqual(expect.arrayContaining(names));
});

test("the library keeps its exports, and reads and writes a saved puzzle as it did", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(released.exports));
  expect(library.parsePuzzle(released.savedPuzzle)).toEqual(released.puzzle);
  expect(library.formatPuzzle(released.puzzle)).toBe(released.savedPuzzle);
});
