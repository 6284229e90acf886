import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { solve } from "../../src/features/solve/index.js";
import { numberedPieces } from "../../src/formats/one-board.js";
import { puzzleJson } from "../../src/formats/puzzle/named.js";
import { FORMATS } from "../../src/formats/registry.js";
import { readBoardFile } from "../../src/page/board/board-file.js";
import { IN_PROCESS, newRuntime } from "../support/hosts.js";
import { plainCompletions } from "../support/plain.js";

const runtime = newRuntime(IN_PROCESS);

const read = (content) => readBoardFile(runtime, new Blob([content]), new AbortController().signal);
const listOf = (format, boards) => {
  const numbered = boards.map((board, index) => ({ board, number: BigInt(index + 7) }));
  return [...numberedPieces(format, boards[0].length, numbered)].join("");
};

test.each(FORMATS)("a download in $name opens at its first board, packed or not", async (format) => {
  const large = await Promise.all([11, 70].map(async (n) => [...(await solve(runtime, { n })).columns]));
  const [four, eight] = [4, 8].map((n) => plainCompletions({ n }));
  for (const boards of [[[0]], four, four.slice(1), eight, eight.slice(0, 8), ...large.map((board) => [board])]) {
    const text = listOf(format, boards);
    const expected = { puzzle: { n: boards[0].length, queens: [...boards[0].entries()] }, boards: boards.length };
    for (const content of [text, gzipSync(text)]) expect(await read(content)).toMatchObject(expected);
  }
});

test("a title or a code fence around a list makes no difference", async () => {
  const clean = await read("1 3 0 2\n2 0 3 1\n");
  expect(await read("My boards for n = 4\n```\n1 3 0 2\n2 0 3 1\n```\n")).toEqual(clean);
});

test("a puzzle keeps its blocks, and a wrong board opens so that its clash can be seen", async () => {
  const puzzle = { n: 4, queens: [[0, 1]], blocks: [[2, 2]] };
  expect(await read(puzzleJson(puzzle))).toMatchObject({ puzzle });
  expect((await read("1 3 2 0\n")).puzzle.queens).toEqual([...[1, 3, 2, 0].entries()]);
});

test.each([
  ['{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[[0,1]]}', "file_line"],
  ["1 3 0 2\nblocks: 0 1\n", "file_line"],
  ["4\n1 2\n3 4\n", "file_line"],
  [".Q.x\n...Q\nQ...\n..Q\n", "file_line"],
  ["file,status,n\nout.txt,0,8\n", "file_line"],
  ['{\n  "format": "queens checkpoint",\n  "version": 1\n}', "open_saved_count"],
  ["1 3 5 0 2 9\n2 5 1 4 0 3\n", "open_bad_board"],
  [gzipSync("1 3 0 2\n").subarray(0, 15), "open_bad_gzip"],
])("what is neither a puzzle nor a list is refused: %#", async (content, key) => {
  await expect(read(content)).rejects.toMatchObject({ code: "bad-input", reason: { key } });
});
