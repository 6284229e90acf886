import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bestSavedCount } from "../../src/cli/files/auto-saver.js";
import { sumOf } from "../../src/features/count/checkpoint/checkpoint.js";
import { checkpointText } from "../../src/features/count/checkpoint/file.js";
import { WHOLE } from "../../src/engines/shard.js";
import { eventually, standIn } from "../support/cli.js";
import { IN_PROCESS, newRuntime } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";

const unitsIn = (file) => JSON.parse(readFileSync(file, "utf8")).done.reduce((sum, { from, to }) => sum + to - from, 0);
const answer = (n) => ({ status: 0, stdout: `${COUNTS[n]}\n` });

/** Leaves the file of a count of n = 21 that was killed on its way. */
async function killedCount(engine) {
  const file = join(engine.dataFolder, "n21.json");
  engine.allow(0.1);
  const { child, output, ended } = engine.begin("count", "21", "-t", "1");
  await eventually(() => expect(output.stderr).toContain(JSON.stringify(file)));
  await eventually(() => expect(unitsIn(file)).toBeGreaterThan(0));
  child.kill("SIGKILL");
  await ended;
  return file;
}

test(
  "a killed count goes on from its own file, which is removed once the result is written",
  { tags: "slow" },
  async () => {
    const engine = standIn();
    const file = await killedCount(engine);
    const { seconds } = JSON.parse(readFileSync(file, "utf8"));
    engine.allow(1);
    const { stdout, stderr } = await engine.begin("count", "21", "--json").ended;
    expect([JSON.parse(stdout).count, stderr]).toEqual([String(COUNTS[21]), expect.stringContaining(file)]);
    expect(JSON.parse(stdout).seconds).toBeGreaterThan(seconds);
    expect(readdirSync(engine.dataFolder)).toEqual([]);
  },
);

test(
  "the file is left alone by --no-checkpoint, by another job, and when the result cannot be written",
  { tags: "slow" },
  async () => {
    const engine = standIn();
    const file = await killedCount(engine);
    const text = readFileSync(file, "utf8");
    engine.allow(1);
    expect(await engine.begin("count", "21", "--no-checkpoint").ended).toEqual({ ...answer(21), stderr: "" });
    expect(await engine.begin("count", "20").ended).toMatchObject(answer(20));
    expect(readFileSync(file, "utf8")).toBe(text);

    const { child, ended } = engine.begin("count", "21");
    child.stdout.destroy();
    await ended;
    expect(unitsIn(file)).toBe(JSON.parse(text).plan.units);
  },
);

test(
  "an engine with other units starts afresh beside it, and its slow file is not taken by default",
  { tags: "slow" },
  async () => {
    const engine = standIn();
    const file = join(engine.dataFolder, "n21.json");
    const slow = engine.begin("count", "21", "-e", "bits-ts");
    await eventually(() => readFileSync(file));
    slow.child.kill("SIGKILL");
    await slow.ended;
    engine.allow(1);
    const { stdout } = await engine.begin("count", "21", "--json").ended;
    expect([JSON.parse(stdout).engine, JSON.parse(readFileSync(file, "utf8")).engine]).toEqual(["split", "bits-ts"]);
  },
);

test("two processes on one count both finish, and one's end costs the other nothing", { tags: "slow" }, async () => {
  const engine = standIn();
  engine.allow(0.1);
  const saved = () => readdirSync(engine.dataFolder).filter((name) => name.endsWith(".json"));
  const [first, second] = [1, 2].map(() => engine.begin("count", "21", "-t", "1"));
  await eventually(() => expect(saved().filter((name) => unitsIn(join(engine.dataFolder, name)) > 0)).toHaveLength(2));
  second.child.kill("SIGKILL");
  await second.ended;
  engine.allow(1);
  expect(await first.ended).toMatchObject(answer(21));
  expect(saved()).toHaveLength(1);
  expect(await engine.begin("count", "21").ended).toMatchObject(answer(21));
  expect(saved()).toEqual([]);
});

test("a file of a later release is left alone", { tags: "slow" }, async () => {
  const engine = standIn();
  const [file, text] = [join(engine.dataFolder, "n21.json"), '{"format":"queens checkpoint","version":2}'];
  mkdirSync(engine.dataFolder);
  writeFileSync(file, text);
  const { ended } = engine.begin("count", "21");
  await eventually(() => readFileSync(join(engine.dataFolder, "n21.2.json")));
  engine.allow(1);
  expect(await ended).toMatchObject({ ...answer(21), stderr: expect.stringContaining("later release") });
  expect([readdirSync(engine.dataFolder), readFileSync(file, "utf8")]).toEqual([["n21.json"], text]);
});

test("a folder that cannot be written does not stop the count", { tags: "slow" }, async () => {
  const engine = standIn();
  writeFileSync(engine.dataFolder, "in the way");
  const { output, ended } = engine.begin("count", "21");
  await eventually(() => expect(output.stderr).toContain("could not be written"));
  engine.allow(1);
  expect(await ended).toMatchObject(answer(21));
  expect(output.stderr).not.toContain("last checkpoint");
});

test.each([[["20..21"]], [["23", "--by-column"]]])("count %j saves too", { tags: "slow" }, async (args) => {
  const engine = standIn();
  engine.begin("count", ...args);
  await eventually(() => expect(existsSync(engine.dataFolder) && readdirSync(engine.dataFolder).join()).toMatch(/^n2/));
});

test("the files that 0.3.0 left in the data folder are found by their names, with their sums", async () => {
  const { dataFolder } = standIn();
  cpSync("test/samples/0.3.0/data-folder", dataFolder, { recursive: true });
  vi.stubEnv("XDG_DATA_HOME", dirname(dataFolder));
  onTestFinished(() => vi.unstubAllEnvs());
  const savedSum = async (request) => sumOf((await bestSavedCount(newRuntime(IN_PROCESS), request)).checkpoint);
  expect(await savedSum({ n: 21, unique: true })).toBe(4_587_705_392n);
  expect(await savedSum({ n: 17, blocks: [[16, 0]], engine: "arrays-simd" })).toBe(450_252n);
});

test("the file of a total that no second program has confirmed is kept, for verify", { tags: "slow" }, async () => {
  const engine = standIn();
  const file = join(engine.dataFolder, "n29.json");
  const plan = { name: "tiles", version: 1, units: 739_059 };
  const done = [{ from: 0, to: plan.units, sum: COUNTS[29], by: [] }];
  mkdirSync(engine.dataFolder);
  writeFileSync(file, checkpointText({ job: { n: 29, shard: WHOLE }, plan, done, engine: "split", seconds: 1 }));
  expect(await engine.begin("count", "29").ended).toMatchObject(answer(29));
  expect(unitsIn(file)).toBe(plan.units);
});
