// Holds docs/commands.md to the source. With --update, Vitest writes the page anew below its comment.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { EXIT } from "../../src/cli/context.js";
import { makeProgram } from "../../src/cli/program.js";

const PAGE = resolve("docs/commands.md");
const [opening] = /^[^]*?-->/.exec(readFileSync(PAGE, "utf8"));
// The page's opening says these once, for all the commands that take a puzzle.
const ANY_PUZZLE = ", or a puzzle file; - is stdin";
const PUZZLE_FLAGS = /^--(queen|block|diagonals)$/;

const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);
const nameOf = (command) => (command.parent.parent ? `${command.parent.name()} ${command.name()}` : command.name());
const withCode = (text) => text.replace(/(?:count )?--[a-z-]+|\{n\}|QUEENS_\w+|redis:\S+port|(?<= )-(?= )/g, "`$&`");

function lineOf({ flags, description, defaultValueDescription: usual }) {
  return `- \`${flags}\`: ${withCode(description)}${usual ? ` (default: ${usual})` : ""}`;
}

/** A flag that means the same to several commands is explained once. */
function referenceOf(commands) {
  const lines = commands.flatMap(({ options }) => options.map(lineOf));
  const shared = new Set(lines.filter((line, index) => lines.indexOf(line) < index));
  const sectionOf = (command) => {
    const [argument] = command.registeredArguments;
    const others = command.options.filter((option) => shared.has(lineOf(option)) && !PUZZLE_FLAGS.test(option.long));
    return [
      `## \`${nameOf(command)} ${command.usage()}\``.replace(" [options]", ""),
      withCode(command.description() + (argument ? ` Give it ${argument.description.replace(ANY_PUZZLE, "")}.` : "")),
      command.options
        .map(lineOf)
        .filter((line) => !shared.has(line))
        .join("\n"),
      others.length > 0 && `Also: ${others.map(({ long }) => `\`${long}\``).join(", ")}.`,
    ];
  };
  return [...commands.flatMap(sectionOf), "## Shared flags", [...shared].join("\n")].filter(Boolean).join("\n\n");
}

test("the reference has every command and flag, as the source declares them", async () => {
  await expect(`${opening}\n\n${referenceOf(leavesOf(makeProgram({}, () => {})))}\n`).toMatchFileSnapshot(PAGE);
});

test("the reference has every exit status", () => {
  expect([...opening.matchAll(/^\| (\d+)/gm)].map(([, status]) => Number(status))).toEqual(Object.values(EXIT));
});
