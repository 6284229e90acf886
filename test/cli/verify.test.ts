import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { expect, test } from "vitest";
import { checkpointText, parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import { queens, queensReading } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { CLASSES, COUNTS } from "../support/published.js";
import { sumsIn } from "../support/sums.js";

const read = (file) => parseCheckpoint(readFileSync(file), file);
const json = async (...args) => JSON.parse((await queens(...args, "--json")).stdout);
const refusal = (cause) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });

async function counted(...args) {
  const file = scratchFile("count.json");
  expect((await queens("count", ...args, "-c", file)).status).toBe(0);
  return file;
}

/** A copy with these amounts added to its first parts, and sealed again. */
function altered(file, ...amounts) {
  const checkpoint = read(file);
  const done = checkpoint.done.map((part, index) => ({ ...part, sum: part.sum + (amounts[index] ?? 0n) }));
  return scratchFile("altered.json", checkpointText({ ...checkpoint, done }));
}

test("verify passes a true checkpoint, and names the parts of one whose total is right by luck", async () => {
  const file = await counted("15");
  const { status, stdout } = await queens("verify", file);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/8 parts, [\d.]+% of the work. None differs.\n.*OEIS/)]);
  const forged = altered(file, 4n, -4n);
  const wrong = [0, 1].map((from) => ({ from, to: from + 1, other: String(read(file).done[from].sum) }));
  expect(await json("verify", forged, "--sample", "5,000")).toMatchObject({ checked: 123, share: 1, wrong });
  expect(await json("verify", forged, file)).toMatchObject({ checked: 123, wrong });
  expect(await queens("verify", file, forged)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/2 differ.\nThe part from unit 0 to 1 has/),
  });
});

test("a total that was altered and sealed again is a failure everywhere, and its file is kept", async () => {
  const forged = altered(await counted("15", "--unique"), 1n);
  const [text, copy] = [readFileSync(forged, "utf8"), scratchFile("whole.json")];
  const failure = {
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(/came to 2279185, and OEIS A000170 has 2279184/),
  };
  expect(await queens("merge", forged, "-c", copy)).toEqual(failure);
  expect(await queens("count", "15", "--unique", "-c", forged)).toEqual(failure);
  expect([readFileSync(forged, "utf8"), read(copy).done]).toEqual([text, read(forged).done]);
  expect(await queens("verify", forged, "--sample", "1")).toMatchObject({ status: 1, stdout: failure.stderr });
});

test("merge writes the whole count's checkpoint, but over no other file", { tags: "slow" }, async () => {
  const shards = await Promise.all([1, 2].map((index) => counted("14", "--shard", `${index}/2`)));
  const whole = scratchFile("whole.json");
  expect(await json("merge", ...shards, "--checkpoint", whole)).toMatchObject({
    count: "365596",
    agreesWith: "OEIS A000170",
  });
  expect(sumsIn(read(whole))).toEqual(sumsIn(read(await counted("14"))));
  expect(await queens("merge", ...shards, "-c", shards[0])).toEqual(refusal("another job: shard 1/2"));
  expect(await queens("merge", ...shards, "-c", scratchFile("notes", "mine"))).toEqual(
    refusal("not a count that Queens saved"),
  );
});

test("the GPU verifies what the CPU counted, and its adapter is recorded", { tags: "gpu" }, async () => {
  const { adapter, ...verdict } = await json("verify", await counted("11"), "--engine", "split-gpu");
  expect(verdict).toMatchObject({ checked: 8, wrong: [], engine: "split-gpu" });
  expect(read(await counted("8", "-e", "split-gpu")).done[0].by).toMatchObject([{ engine: "split-gpu", adapter }]);
});

test("a faulty machine's parts are found, dropped and counted again elsewhere", { tags: "slow" }, async () => {
  const [first, mended] = [await counted("14", "--machine", "cellar"), scratchFile("mended.json")];
  expect(readFileSync(first, "utf8")).not.toContain(hostname());
  // The attic counts parts 1 and 2, and gets the second one wrong.
  const shared = scratchFile("shared.json");
  await queens("drop", first, "--part", "1", "--part", "2", "-c", shared);
  await queens("count", "14", "--machine", "attic", "-c", shared);
  const faulty = altered(shared, 0n, 8n);
  const found = await json("verify", faulty, "--counted-by", "Attic");
  expect(found).toMatchObject({ parts: [{ part: 1 }, { part: 2 }], wrong: [{ part: 2, by: [{ machine: "attic" }] }] });
  expect((await queens("verify", faulty, "--part", "1")).stdout).toMatch(
    /^ {2}attic: split .*, in 2 parts, on \d{4}-/m,
  );

  expect((await queens("drop", faulty, "--counted-by", "attic", "-c", mended)).status).toBe(0);
  expect(read(mended).done).toEqual(read(first).done.slice(2));
  expect((await queens("count", "14", "--machine", "shed", "-c", mended)).stdout).toBe(`${COUNTS[14]}\n`);
  expect(await json("verify", faulty, mended)).toMatchObject({ wrong: [{ from: found.wrong[0].from }] });
  expect(readFileSync(mended, "utf8")).not.toContain("attic");
});

test("a total that nobody has published gets the weak checks, and says so", { tags: "slow" }, async () => {
  const total = 336n * 10n ** 18n;
  const plan = { name: "tiles", version: 1, units: 654_460 };
  const done = [{ from: 0, to: plan.units, sum: total, by: [] }];
  const file = scratchFile("30.json", checkpointText({ ...read(OLD), job: { ...read(OLD).job, n: 30 }, plan, done }));
  const stderr = expect.stringMatching(/remainder by 8 is 0[^]*estimate by sampling/);
  expect(await queens("merge", file)).toEqual({ status: 0, stdout: `${total}\n`, stderr });
});

const OLD = "test/samples/checkpoint-1-tiles.json";
test("verify fails an unfinished count, unless it is told to accept that", async () => {
  for (const files of [[OLD], [OLD, OLD]]) {
    const { status, stdout } = await queens("verify", ...files, "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { finished: false, wrong: [] }]);
    expect((await queens("verify", ...files, "--partial")).status).toBe(0);
  }
});

test("verify draws afresh, and its seed or a part's number repeats a check", { tags: "slow" }, async () => {
  const file = await counted("15");
  const [first, second] = await Promise.all([json("verify", file), json("verify", file)]);
  expect(first.parts).not.toEqual(second.parts);
  expect(await json("verify", file, "--seed", String(first.seed))).toEqual(first);
  expect(await json("verify", altered(file, 0n, 4n, -4n), "--part", "2")).toMatchObject({
    parts: [{ part: 2, from: 1, to: 2 }],
    wrong: [{ part: 2 }],
  });
});

test.concurrent.each([
  [["verify"], "Name one checkpoint"],
  [["verify", OLD, "--sample", "0"], "The sample 0 is too small"],
  [["verify", OLD, "-e", "bits-wasm"], "has other units"],
  [["verify", OLD, OLD, "--seed", "2"], "--seed is for one checkpoint"],
  [["verify", OLD, "--part", "9"], "has no part 9"],
  [["verify", OLD, "--part", "1", "--seed", "2"], "disagree"],
  [["verify", OLD, "--counted-by", "attic"], 'No part was counted by "attic"'],
  [["verify", OLD, "--counted-by", "split", "--part", "1"], "--part and --counted-by disagree"],
  [["drop", OLD, "-c", "new.json"], "Say which parts"],
  [["drop", OLD, "--part", "1"], "name a new file"],
  [["drop", OLD, "--part", "1", "-c", OLD], "exists already"],
  [["count", "8", "--machine", " "], "1 to 64 printable characters"],
  [["count", "9..8"], "The first size, 9, is above the last, 8"],
  [["count", "1..31"], "use a whole number from 1 to 30"],
  [["count", "0..8"], "A board has at least one square"],
  [["count", "8", "--symmetry", "mirror"], "use one of half-turn, quarter-turn"],
  [["count", "8", "--symmetry", "half-turn", "-q", "a1"], "only on a plain board"],
  [["count", "1..8", "--symmetry", "half-turn", "--by-column"], "--symmetry and --by-column disagree"],
  [["count", "33", "--symmetry", "half-turn"], "from 1 to 32"],
  [["count", "1..8", "-c", "x"], "--checkpoint is for one size"],
])("%j is refused", async (args, cause) => {
  expect(await queens(...args)).toEqual(refusal(cause));
});

test("a range of sizes gives a table", async () => {
  const lines = COUNTS.slice(1, 13).map((total, index) => `${index + 1}\t${total}\n`);
  expect(await queens("count", "1..12")).toEqual({ status: 0, stdout: lines.join(""), stderr: "" });
  expect(await json("count", "7..8", "--unique")).toMatchObject({
    results: [7, 8].map((n) => ({ n, count: String(CLASSES[n]), agreesWith: "OEIS A002562" })),
  });
  expect(await json("count", "8", "-q", "a1")).not.toHaveProperty("agreesWith");
});

test("--symmetry and --by-column take one size or a range", async () => {
  expect(await queens("count", "8", "--symmetry", "quarter-turn")).toEqual({ status: 0, stdout: "0\n", stderr: "" });
  expect(await json("count", "32", "--symmetry", "quarter-turn")).toMatchObject({ count: "406784" });
  expect((await queens("count", "6..8", "--symmetry", "half-turn")).stdout).toBe("6\t4\n7\t8\n8\t4\n");
  expect((await queens("count", "1..2", "--by-column")).stdout).toBe("1\t0\t1\n2\t0\t0\n2\t1\t0\n");
  expect((await json("count", "3..4", "--by-column")).results[1].byColumn).toEqual(["0", "1", "1", "0"]);
});

test("check says that the count of n = 29 is unconfirmed, and that either figure may be wrong", async () => {
  const judged = async (total) => (await queensReading(`n = 29: ${total} solutions`, "check", "-")).stdout;
  expect(await judged(COUNTS[29])).toMatch(/^(?![^]*either)[^]*unconfirmed/);
  expect(await judged(COUNTS[29] + 8n)).toMatch(/unconfirmed[^]*either/);
});
