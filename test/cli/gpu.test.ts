import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { QueensError } from "../../src/board/errors.js";
import { count } from "../../src/jobs/count.js";
import { MAIN, begin, eventually, queens, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { newRuntime } from "../support/hosts.js";
import { CLASSES, COUNTS } from "../support/published.js";

const GPU = ["--engine", "split-gpu"];

test("the GPU counts, classes too, and hands a puzzle to the CPU", async () => {
  expect(JSON.parse((await queens("count", "11", ...GPU, "--unique", "--json")).stdout)).toMatchObject({
    count: String(CLASSES[11]),
    engine: "split-gpu",
  });
  expect(JSON.parse((await queens("count", "8", ...GPU, "-q", "a1", "--json")).stdout)).toMatchObject({
    count: "4",
    engine: "split",
  });
});

test("a count begun on the GPU ends on the CPU, and shards of both merge", async () => {
  const file = scratchFile("count.json");
  const { child, ended } = begin("count", "16", ...GPU, "-c", file);
  await eventually(() => expect(JSON.parse(readFileSync(file, "utf8")).done).not.toEqual([]));
  child.kill("SIGINT");
  expect(await ended).toEqual({ status: 130, stdout: "", stderr: "" });
  expect(JSON.parse((await queens("count", "16", "-c", file, "--json")).stdout)).toMatchObject({
    count: String(COUNTS[16]),
    engine: "split",
  });

  const shards = [scratchFile("1"), scratchFile("2")];
  await queens("count", "12", "--shard", "1/2", "-c", shards[0], ...GPU);
  await queens("count", "12", "--shard", "2/2", "-c", shards[1]);
  expect((await queens("merge", ...shards)).stdout).toBe("14200\n");
});

test("when the GPU fails half-way, the CPU counts just the rest", async () => {
  const runtime = newRuntime();
  const run = runtime.gpu.run.bind(runtime.gpu);
  let ranges = 0;
  runtime.gpu.run = (name, ...rest) =>
    name === "count" && ++ranges > 2
      ? Promise.reject(new QueensError("gpu-failed", "The GPU failed: it was lost."))
      : run(name, ...rest);
  const [notices, engines] = [[], new Set()];
  const options = {
    onNotice: (it) => notices.push(it),
    onCheckpoint: ({ done, engine }) => done.length > 0 && engines.add(engine),
  };
  expect(await count(runtime, { n: 14, engine: "split-gpu" }, options)).toMatchObject({
    count: COUNTS[14],
    engine: "split",
  });
  expect([[...engines], notices]).toEqual([["split-gpu", "split"], [expect.stringContaining("goes on with the CPU")]]);
});

test("without an adapter, or without the package, one sentence says what to do", async () => {
  const env = { ...process.env, VK_ICD_FILENAMES: scratchFile("none.json") };
  const bare = dirname(scratchFile("project"));
  for (const name of ["dist", "package.json"]) cpSync(name, join(bare, name), { recursive: true });
  mkdirSync(join(bare, "node_modules"));
  for (const name of readdirSync("node_modules").filter((it) => it !== "webgpu"))
    symlinkSync(resolve("node_modules", name), join(bare, "node_modules", name));
  const runs = [[join(bare, "dist/cli/main.js"), {}, /^[^\n]*npm install webgpu\.\n$/]];
  // Elsewhere the adapter does not come through Vulkan, and cannot be hidden.
  if (process.platform === "linux") runs.push([MAIN, { env }, /^WebGPU found no adapter[^\n]*\n$/]);
  for (const [main, options, sentence] of runs) {
    expect(await start(process.execPath, [main, "count", "8", ...GPU], options).ended).toEqual({
      status: 3,
      stdout: "",
      stderr: expect.stringMatching(sentence),
    });
  }
});

test("compare has a row for the GPU when it is named", async () => {
  expect((await queens("compare", "6", "--engines", "split,split-gpu", "-t", "1")).stdout).toMatch(
    /GPU +\d.*slower +split-gpu against split/,
  );
});
