import { copyFileSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { positionsIn } from "../../src/engines/shard.js";
import { TilePlan } from "../../src/engines/split/plain/tile-plan.js";
import { checkpointText, parseCheckpoint } from "../../src/features/count/checkpoint/file.js";
import { MAIN, eventually, queens, standIn, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { CLASSES, COUNTS } from "../support/published.js";

const unitsIn = (file) => JSON.parse(readFileSync(file, "utf8")).done.reduce((sum, { from, to }) => sum + to - from, 0);
/** Runs a command for which every write to a file fails. */
const onFullDisk = (...args) =>
  start("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, MAIN, ...args]).ended;
const refusal = (cause) => ({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });

test("a count that is killed keeps its saved work, and counts none of it again", { tags: "slow" }, async () => {
  const [file, engine] = [scratchFile("count.json"), standIn()];
  engine.allow(0.3);
  const { child, ended } = engine.begin("count", "17", "-t", "1", "--checkpoint", file);
  await eventually(() => expect(unitsIn(file)).toBeGreaterThan(0));
  child.kill("SIGKILL");
  await ended;
  const killed = parseCheckpoint(readFileSync(file), file);
  expect(unitsIn(file)).toBeLessThan(killed.plan.units);

  // The stand-in's sums are made up. The real engine goes on from them, so they stay only if it leaves them alone.
  const last = killed.done.at(-1).to;
  const copy = scratchFile("copy.json", readFileSync(file));
  expect((await queens("count", "17", "-t", "3", "--checkpoint", copy)).status).toBe(3);
  expect(parseCheckpoint(readFileSync(copy), copy).done.filter(({ to }) => to <= last)).toEqual(killed.done);

  engine.allow(1);
  const resumed = await engine.begin("count", "17", "-t", "3", "--checkpoint", file).ended;
  expect(resumed).toEqual({ status: 0, stdout: `${COUNTS[17]}\n`, stderr: "" });
  expect(readdirSync(dirname(file))).toEqual(["count.json"]);
});

test.each(["SIGINT", "SIGTERM", "SIGXCPU"])(
  "%s saves at once; until then a second process is refused",
  { tags: "slow" },
  async (signal) => {
    const file = scratchFile("count.json");
    // With its timers for saving stopped, only the signal can have saved anything.
    const engine = standIn({ saves: "never" });
    engine.allow(0.1);
    const { child, ended } = engine.begin("count", "21", "-t", "1", "--checkpoint", file);
    await engine.reachesGate();
    expect(unitsIn(file)).toBe(0);
    expect(await queens("count", "21", "--checkpoint", file)).toEqual(refusal(`in use by process ${child.pid}`));
    child.kill(signal);
    expect((await ended).status).toBe(signal === "SIGINT" ? 130 : null);
    expect(unitsIn(file)).toBeGreaterThan(0);
    expect(readdirSync(dirname(file))).toEqual(["count.json"]);
  },
);

test("while writes fail, the last checkpoint stands and the count goes on", { tags: ["shell", "slow"] }, async () => {
  const file = scratchFile("count.json");
  copyFileSync("test/samples/checkpoint-1-tiles.json", file);
  const before = readFileSync(file, "utf8");
  expect(await onFullDisk("count", "16", "-c", file)).toEqual({
    status: 0,
    stdout: `${COUNTS[16]}\n`,
    stderr: expect.stringMatching(/could not be written.*last checkpoint stands/),
  });
  expect(readFileSync(file, "utf8")).toBe(before);
  expect(readdirSync(dirname(file))).toEqual(["count.json"]);
  expect(await queens("count", "16", "-c", file)).toEqual({ status: 0, stdout: `${COUNTS[16]}\n`, stderr: "" });
});

test("a shard that cannot be saved prints its checkpoint, and claims no earlier one", { tags: "shell" }, async () => {
  const file = scratchFile("count.json");
  const { status, stdout, stderr } = await onFullDisk("count", "12", "--shard", "1/1", "-c", file);
  expect([status, stderr]).toEqual([3, expect.stringContaining("Nothing has been saved yet")]);
  expect((await queens("merge", scratchFile("rescued.json", stdout))).stdout).toBe("14200\n");
});

test.each([
  ["17", (text) => text, "another job: n = 16, not n = 17"],
  ["16", (text) => text.replace('"from": 0', '"from": 1'), "checksum is wrong"],
  ["16", (text) => text.slice(0, 200), "cut short"],
  ["16", () => "my notes", "not a count that Queens saved"],
  ["16", () => "", "is empty"],
])("bad file %# is refused and left untouched", async (n, spoil, cause) => {
  const text = spoil(readFileSync("test/samples/checkpoint-1-tiles.json", "utf8"));
  const file = scratchFile("count.json", text);
  expect(await queens("count", n, "--checkpoint", file)).toEqual(refusal(cause));
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([text, ["count.json"]]);
});

test.each([
  [["--shard", "1/2"], "add --checkpoint"],
  [["--shard", "0/2", "-c", "x"], "I from 1 to M"],
  [["--shard", "3/2", "-c", "x"], "I from 1 to M"],
  [["-c", "no/such/folder/x"], "its folder does not exist"],
  [["-c", "."], "must be a file"],
])("count with %j is refused", async (flags, cause) => {
  expect(await queens("count", "8", ...flags)).toEqual(refusal(cause));
});

test("shards merge to the count, and merge names whatever is in the way", { tags: "slow" }, async () => {
  const shard = async (name, ...args) => {
    const file = scratchFile(name);
    expect(await queens("count", ...args, "-c", file)).toEqual({ status: 0, stdout: "", stderr: "" });
    return file;
  };
  const [a, b, c] = await Promise.all([1, 2, 3].map((index) => shard(`s${index}`, "15", "--shard", `${index}/3`)));
  expect(JSON.parse((await queens("merge", c, a, b, "--json")).stdout)).toMatchObject({
    n: 15,
    count: String(COUNTS[15]),
    engine: "split",
  });
  expect(await queens("merge", a, c)).toEqual(refusal("Shard 2/3 is missing"));
  expect(await queens("merge", a, b, c, b)).toEqual(refusal("repeats shard 2/3"));
  expect(await queens("merge", a, "test/samples/checkpoint-1-tiles-odd-shard.json", c)).toEqual(
    refusal("shard 2/3, is unfinished"),
  );
  expect(await queens("merge", await shard("odd", "14", "--shard", "2/3"), a, c)).toEqual(
    refusal('odd" is from another job'),
  );
  expect(await queens("merge", a, await shard("bits", "15", "--shard", "2/3", "-e", "bits-wasm"), c)).toEqual(
    refusal("another unit plan"),
  );
  expect(await queens("merge", a, scratchFile("cut", readFileSync(b).subarray(0, 99)), c)).toEqual(
    refusal('cut" is damaged'),
  );
  const halves = await Promise.all([1, 2].map((index) => shard("u", "12", "--unique", "--shard", `${index}/2`)));
  expect((await queens("merge", ...halves)).stdout).toBe(`${CLASSES[12]}\n`);
});

test.each([
  [COUNTS[29] / 2n, { status: 0, stdout: `${COUNTS[29]}\n` }],
  [
    2n ** 64n,
    { status: 3, stdout: "", stderr: expect.stringMatching(`${2n ** 65n}.* ${COUNTS[29]}.*either may be wrong`) },
  ],
])(
  "shards of n = 29, with made-up sums of %i, merge to a total past 2^64, which is held to the report",
  async (sum, ending) => {
    const { units } = new TilePlan(29);
    const files = [1, 2].map((index) => {
      const job = { n: 29, unique: false, shard: { index, count: 2 } };
      const done = [{ from: 0, to: positionsIn(job.shard, units), sum, by: [] }];
      const checkpoint = { job, plan: { name: "tiles", version: 1, units }, done, engine: "split", seconds: 1 };
      return scratchFile("shard.json", checkpointText(checkpoint));
    });
    expect(await queens("merge", ...files)).toMatchObject(ending);
  },
);

test("--estimate counts nothing, and writes no checkpoint", { tags: "slow" }, async () => {
  const file = scratchFile("count.json");
  expect((await queens("count", "17", "--estimate", "-c", file)).stdout).toMatch(
    /^It would take .* with split on .*, by a sample of \d+ units\.\n$/,
  );
  expect(existsSync(file)).toBe(false);
});
