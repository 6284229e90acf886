import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MAIN, queens, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { PLAIN_LISTS, plainSolutions, plainUnique } from "../support/plain.js";
import { FIRST } from "../support/published.js";

function check(text, ...flags) {
  const { child, ended } = start(process.execPath, [MAIN, "check", "-", ...flags]);
  child.stdin.on("error", () => {}).end(text);
  return ended;
}
const report = async (text, ...flags) => JSON.parse((await check(text, "--json", ...flags)).stdout);

test("one right board is valid, and fails only if the list must be complete", async () => {
  expect(await report("2 0 3 1")).toMatchObject({
    n: 4,
    valid: 1,
    invalid: 0,
    duplicates: 0,
    missing: "1",
    firstMissing: [1, 3, 0, 2],
    boards: [{ line: 1, status: "valid", number: "2" }],
  });
  expect((await check("2 0 3 1")).status).toBe(0);
  expect((await check("2 0 3 1", "--complete")).status).toBe(1);
  expect((await check("2 0 3 1\n1 3 0 2", "--complete")).status).toBe(0);
  expect((await check("2 0 3 1\n2 0 3 1")).status).toBe(1);
});

test("the text says how it read, what it skipped, and what is wrong", async () => {
  expect(await check("Enter n: 4\n[2, 4, 1, 3]\n[1, 2, 3, 4]\n[2, 4, 1, 3]\nTotal: 3\n")).toEqual({
    status: 1,
    stderr: "",
    stdout: `Read as columns, counted from 1; n = 4.
Skipped 2 lines with no board: 1, 5.
1 valid, 1 invalid, 1 duplicate.

line 2: valid, solution 1
line 3: invalid. The queens at row 1, column 1 and row 2, column 2 share a falling diagonal.
line 4: duplicate of line 2, solution 1

1 of the 2 solutions is missing. The first has the columns 3 1 4 2, counted from 1.
The total on line 5 is wrong: it says 3, and n = 4 has 2 solutions.
`,
  });
});

test("many boards in any order get their numbers", async () => {
  const { boards } = await report(PLAIN_LISTS.fen(plainSolutions(10).toReversed()));
  expect(boards.map(({ number }) => number)).toEqual(Array.from({ length: 724 }, (_, index) => String(724 - index)));
});

test("one board of each class, and one mirror half, are noticed only when they are exact", async () => {
  const half = plainSolutions(8).slice(46);
  const patternsOf = async (boards) => {
    const { missing, onePerClass, mirrorHalf } = await report(PLAIN_LISTS.columns(boards));
    return [missing, onePerClass, mirrorHalf];
  };
  expect(await patternsOf(plainUnique(8))).toEqual(["80", true, false]);
  expect(await patternsOf(plainUnique(8).slice(1))).toEqual(["81", false, false]);
  expect(await patternsOf(half)).toEqual(["46", false, true]);
  expect(await patternsOf(half.slice(1))).toEqual(["47", false, false]);
});

test("what would take long is left out unless it is asked for", async () => {
  const bare = await report(FIRST[22].join(" "));
  expect([bare.valid, bare.missing, bare.complete, bare.boards]).toEqual([
    1,
    undefined,
    false,
    [{ line: 1, status: "valid" }],
  ]);
  expect((await report(FIRST[22].join(" "), "--numbers")).boards[0].number).toBe("1");
  expect((await check(FIRST[25].join(" "), "--complete")).status).toBe(1);
});

test("a second reading is named with its flag", async () => {
  expect((await check("1 3 0 2\n2 0 3 1\n2 4 1 3")).stdout).toContain(
    "Choose that with --base 1, or this reading with --base 0.",
  );
});

test("what solve prints, and a gzipped list, come back valid", { tags: "slow" }, async () => {
  for (const flags of [["--json"], ["-f", "csv"]]) {
    expect(await report((await queens("solve", "50000", ...flags)).stdout)).toMatchObject({
      n: 50_000,
      valid: 1,
      invalid: 0,
    });
  }
  const zipped = gzipSync(PLAIN_LISTS.grid(plainSolutions(8)));
  expect((await queens("check", scratchFile("8.txt.gz", zipped), "--complete")).status).toBe(0);
  expect(await queens("check", scratchFile("cut.gz", zipped.subarray(0, 200)))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a whole gzip file"),
  });
});

test.each([
  ["", [], "no boards"],
  ["1 3 0 2", ["--format", "fen"], "No board was found in the format fen"],
  ["1 3 0 2", ["--format", "xml"], "There is no format"],
  ["1 3 0 2", ["--base", "2"], "from 0 to 1"],
  ["1 3 0 2", ["--encoding", "klingon"], "no encoding"],
  ["1 3 0 2", ["--json", "--csv"], "disagree"],
  ["\x1f\x8b\x08\0", [], "not text"],
])("%j with %j is refused", async (text, flags, cause) => {
  expect(await check(text, ...flags)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a board past the limit is refused", async () => {
  expect(await check("1 ".repeat(10_000_001))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("larger than n = 10,000,000"),
  });
});

test("several sizes have a verdict each, and --complete asks it of all", async () => {
  const text = PLAIN_LISTS.columns([...plainSolutions(4), ...plainSolutions(6).slice(1)]);
  expect(await report(text)).toMatchObject({
    n: 6,
    valid: 5,
    missing: "1",
    sizes: [
      { n: 4, missing: "0" },
      { n: 6, valid: 3 },
    ],
  });
  expect(await check(text, "-c")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("line 3 (n = 6): valid, solution 2"),
  });
});

test("several files get a line each, and an unreadable one does not stop the rest", async () => {
  const [good, bad] = [scratchFile("good.txt", "1 3 0 2\n2 0 3 1"), scratchFile('=1+"2".txt', "0 1 2 3")];
  const { status, stdout } = await queens("check", good, "no/such", bad);
  expect([status, ...stdout.trimEnd().split("\n")]).toEqual([
    2,
    `${good}: ok. n = 4: 2 valid, 0 invalid, 0 duplicates.`,
    'no/such: ERROR. "no/such" could not be read: there is no such file.',
    expect.stringMatching(/FAULT. n = 4: 0 valid, 1 invalid.*falling diagonal only/),
  ]);
  const { files } = JSON.parse((await queens("check", good, bad, "=none", "--json")).stdout);
  expect(files).toMatchObject([
    { file: good, status: 0, valid: 2 },
    { status: 1 },
    { status: 2, error: expect.any(String) },
  ]);
  expect((await queens("check", bad, "=none", "--csv")).stdout.split("\n").slice(1)).toEqual([
    `"${bad.replaceAll('"', '""')}",1,4,1,0,1,0,2,0,0,falling-diagonals,`,
    expect.stringMatching(/^"'=none",2,{10}"/),
    "",
  ]);
});

test("number reads a board in any notation, from its arguments or from stdin", async () => {
  for (const board of ["c4 a3 d2 b1", "2Q1/Q3/3Q/1Q2", "2031", "(0,2) (1,0) (2,3) (3,1)", "..Q. Q... ...Q .Q.."])
    expect(await queens("number", ...board.split(" "))).toMatchObject({ status: 0, stdout: "2\n" });
  const number = (text) => {
    const { child, ended } = start(process.execPath, [MAIN, "number", "-"]);
    child.stdin.end(text);
    return ended;
  };
  expect((await number(PLAIN_LISTS.grid([plainSolutions(8)[40]]))).stdout).toBe("41\n");
  expect(await number(PLAIN_LISTS.grid(plainSolutions(4)))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("2 boards"),
  });
  expect(await number("a4 b3 c2 d1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("share a falling diagonal"),
  });
});
