// Holds docs/formats.md to the formats and fields that the source has.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLANS } from "../../src/engines/plans.js";
import { checkpointText, parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import { FIELDS } from "../../src/features/count/checkpoint/contributor.js";
import { boardText } from "../../src/formats/format.js";
import { NAMES } from "../../src/formats/puzzle/named.js";
import { parsePuzzle } from "../../src/formats/puzzle/puzzle-file.js";
import { FORMATS } from "../../src/formats/registry.js";

const [, LISTS, PUZZLES, CHECKPOINT] = readFileSync("docs/formats.md", "utf8").split(/^## /m);

const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code.replaceAll("\\|", "|"));
/** A table's rows under its heading, as their cells. */
const rowsIn = (section) =>
  section
    .match(/^\|.*/gm)
    .slice(2)
    .map((row) => row.split(/(?<!\\)\|/).slice(1));

test("every list format is shown as it is written", () => {
  const rows = rowsIn(LISTS).map((cells) => cells.map(codeIn));
  expect(rows.map(([[name]]) => name)).toEqual(FORMATS.map(({ name }) => name));
  for (const [index, [, board, list]] of rows.entries()) {
    const linesOf = (text) => text.split("\n").map((line) => line.trimEnd());
    expect(linesOf(boardText(FORMATS[index], [1, 3, 0, 2], 1n)).slice(0, board.length)).toEqual(board);
    expect(linesOf(FORMATS[index].opening(4))).toEqual(expect.arrayContaining(list));
  }
});

test("every puzzle example is read as the squares that it stands for", () => {
  const puzzles = rowsIn(PUZZLES).map(([, example]) => parsePuzzle(codeIn(example).join("\n")));
  const shown = puzzles.map(({ n, queens = [], blocks = [], diagonals = [] }) => [n, queens, blocks, diagonals]);
  expect(shown).toEqual([
    [8, [[4, 1]], [[0, 0]], []],
    [8, [], [[0, 0]], []],
    [8, [[4, 1]], [], []],
    [8, [], [], [[7, 1]]],
    [8, [[4, 1]], [], []],
    [8, [[4, 1]], [[0, 0]], []],
    [4, [[0, 1]], [[1, 0]], []],
    [8, [], [], []],
  ]);
});

test("every field of a puzzle file is named", () => {
  const words = codeIn(PUZZLES).flatMap((code) => code.split(/\W+/));
  expect(words).toEqual(expect.arrayContaining(Object.keys(NAMES.entries)));
});

test("the checkpoint's table has the fields that are written, and every plan is named", () => {
  const sample = parseCheckpoint(readFileSync("test/samples/checkpoint-1-open-tiles.json"), "The sample");
  const written = JSON.parse(checkpointText(sample));
  const rows = rowsIn(CHECKPOINT).map((cells) => cells.map(codeIn));
  expect(rows.flatMap(([names]) => names)).toEqual(Object.keys(written));

  const within = Object.fromEntries(rows.map(([[name], fields]) => [name, new Set(fields)]));
  expect(within).toMatchObject({
    job: new Set(Object.keys(written.job)),
    plan: new Set(Object.keys(written.plan)),
    countedBy: new Set(FIELDS),
    done: new Set([...Object.keys(written.done[0]), "countedBy"]),
  });
  expect(codeIn(CHECKPOINT)).toEqual(expect.arrayContaining(PLANS.map(({ name }) => name)));
});
