// Each command's --help, and the examples in it.

import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../src/cli/help.js";
import { makeProgram } from "../../src/cli/program.js";
import { MAIN, queens, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";

const MAX_UNGROUPED_FLAGS = 7;

const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];
const wordsFor = (command) => (command.parent ? [...wordsFor(command.parent), command.name()] : []);
const COMMANDS = withDescendants(makeProgram({}, () => {}));
const LINES = Object.values(EXAMPLES).flatMap((examples) => examples.flatMap(([, typed]) => typed.split("\n")));

test.each(COMMANDS.map((command) => [wordsFor(command).join(" "), command]))(
  "queens %s --help has its flags, in groups if they are many, and two or three examples, in 80 columns",
  async (name, command) => {
    const { stdout, status } = await queens(...wordsFor(command), "--help");
    const examples = stdout.split("\nExamples:\n")[1].split(/^ {2}# .*\n/m);
    expect(status).toBe(0);
    expect(examples.filter((typed) => typed.includes(`queens ${name}`)).length).toBeOneOf([2, 3]);
    expect(command.options.filter(({ flags }) => !stdout.includes(flags))).toEqual([]);
    const groups = new Set(command.options.map(({ helpGroupHeading }) => helpGroupHeading));
    expect(groups.size > 1 || command.options.length <= MAX_UNGROUPED_FLAGS).toBe(true);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);

test("the parser takes every example", () => {
  const program = makeProgram({}, () => {});
  const reached = [];
  for (const command of withDescendants(program))
    if (command.commands.length === 0) command.action(() => reached.push(command.name()));
  for (const line of LINES) {
    const words = /(?:^|\| )queens ([^>]*)/.exec(line)[1].match(/"[^"]*"|\S+/g);
    program.parse(words, { from: "user" });
  }
  expect(reached).toHaveLength(LINES.length);
});

test("the examples that need no server or terminal run, in their order", { tags: ["shell", "full"] }, async () => {
  const cwd = dirname(scratchFile("any"));
  const addProgram = (name, script) => writeFileSync(join(cwd, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  addProgram("queens", `exec "${process.execPath}" "${MAIN}" "$@"`);
  addProgram("python", 'queens list "${2:-8}"');
  addProgram("a.out", 'queens count "$1"');
  mkdirSync(join(cwd, "answers"));
  for (const n of ["5", "6"]) writeFileSync(join(cwd, "answers", `${n}.txt`), (await queens("list", n)).stdout);
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  for (const line of LINES.filter((each) => !/cluster|serve|--animate/.test(each)))
    expect({ line, ...(await start("sh", ["-c", line], { cwd, env }).ended) }).toMatchObject({ line, status: 0 });
});
