// The docs' own examples. A `console` block is run, and must print what it shows. In such a block, `cat FILE` shows a
// file that the test then provides, and a line with only "…" stands for any lines. The library's examples are run in
// library/package.test.ts.

import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { makeProgram } from "../src/cli/program.js";
import { MAIN, start } from "./support/cli.js";
import { scratchFile } from "./support/files.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "examples/minimal/README.md",
  ...readdirSync("docs").map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));
const blocksIn = (language) =>
  PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, block]) => [path, block]),
  );

/** Times differ from run to run, and so does the room that they take in a table. */
const steady = (text) =>
  text
    .replace(/[\d.,]+ (µs|ms|s)\b/g, "TIME")
    .replace(/ +/g, " ")
    .replace(/ $/gm, "")
    .trim();
const patternOf = (shown) =>
  new RegExp(
    `^${steady(shown)
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replace(/^…$/gm, "[^]*")}$`,
  );

test.each(blocksIn("console"))(
  "example %# of %s prints what it shows",
  { tags: ["shell", "slow"] },
  async (_, block) => {
    const cwd = dirname(scratchFile("any"));
    for (const [, line, shown] of block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const [, file] = /^cat (\S+)$/.exec(line) ?? [];
      if (file && !existsSync(join(cwd, file))) writeFileSync(join(cwd, file), shown);
      const script = `exec 2>&1; queens() { "${process.execPath}" "${MAIN}" "$@"; }; ${line.replaceAll("npx ", "")}`;
      expect(steady((await start("sh", ["-c", script], { cwd }).ended).stdout)).toMatch(patternOf(shown));
    }
  },
);

test("every command that the docs name takes the flags that they give it", () => {
  const program = makeProgram({}, () => {});
  const code = PAGES.flatMap(({ text }) => text.match(/^```[^]*?^```|`[^`]+`/gm) ?? []);
  const lines = code.flatMap((text) => [...text.matchAll(/(?:^|`|npx |\$ |\| )queens ([a-z][^`|#&\n]*)/gm)]);
  const strangers = lines.flatMap(([, line]) => {
    const words = line.replace(/"[^"]*"|'[^']*'/g, "").split(" ");
    const named = (parent, word) => parent?.commands.find((it) => it.name() === word);
    const command = named(named(program, words[0]), words[1]) ?? named(program, words[0]);
    const flags = new Set(["--help", ...(command?.options.flatMap(({ short, long }) => [short, long]) ?? [])]);
    return command && words.every((word) => !/^--?[a-z]/.test(word) || flags.has(word)) ? [] : line;
  });
  expect([lines.length > 30, strangers]).toEqual([true, []]);
});

test("every link between the pages leads to a heading", () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      const isThere = existsSync(target) && (!anchor || anchorsOf(readFileSync(target, "utf8")).includes(anchor));
      return isThere ? [] : `${path}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
