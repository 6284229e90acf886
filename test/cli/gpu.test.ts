import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { QueensError } from "../../src/text/queens-error.js";
import { count } from "../../src/features/count/count.js";
import { adapterIn, adapterNamed, nodeGpu } from "../../src/worker/node/gpu.js";
import { message, say } from "../../src/text/message.js";
import { MAIN, begin, eventually, queens, start } from "../support/cli.js";
import { scratchFile } from "../support/files.js";
import { newRuntime } from "../support/hosts.js";
import { CLASSES, COUNTS } from "../support/published.js";

const GPU = ["--engine", "split-gpu"];

test("the GPU counts, classes too, and hands a puzzle to the CPU", { tags: "gpu" }, async () => {
  expect(JSON.parse((await queens("count", "9", ...GPU, "--unique", "--json")).stdout)).toMatchObject({
    count: String(CLASSES[9]),
    engine: "split-gpu",
  });
  expect(JSON.parse((await queens("count", "8", ...GPU, "-q", "a1", "--json")).stdout)).toMatchObject({
    count: "4",
    engine: "split",
  });
});

test("a count on the GPU stops at Ctrl+C, and keeps what it has counted", { tags: "gpu" }, async () => {
  const file = scratchFile("count.json");
  // Either size takes its adapter far longer than the first save.
  const n = (await nodeGpu()).isSoftware ? "16" : "26";
  const { child, ended } = begin("count", n, ...GPU, "-c", file);
  const saved = () => JSON.parse(readFileSync(file, "utf8"));
  await eventually(() => expect(saved().done).not.toEqual([]));
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: "" });
  expect(saved()).toMatchObject({ engine: "split-gpu", done: expect.arrayContaining([expect.anything()]) });
});

test("shards of the GPU and the CPU merge", { tags: "gpu" }, async () => {
  const shards = [scratchFile("1"), scratchFile("2")];
  await queens("count", "9", "--shard", "1/2", "-c", shards[0], ...GPU);
  await queens("count", "9", "--shard", "2/2", "-c", shards[1]);
  expect((await queens("merge", ...shards)).stdout).toBe("352\n");
});

test("when the GPU fails half-way, the CPU counts just the rest", { tags: "gpu" }, async () => {
  const runtime = newRuntime();
  const run = runtime.gpu.run.bind(runtime.gpu);
  let ranges = 0;
  runtime.gpu.run = (name, ...rest) =>
    name === "count" && ++ranges > runtime.gpu.tasksEach
      ? Promise.reject(new QueensError("gpu-failed", "The GPU failed: it was lost."))
      : run(name, ...rest);
  const [notices, engines] = [[], new Set()];
  let savedByGpu;
  const options = {
    onNotice: (it) => notices.push(it.key),
    onCheckpoint(checkpoint) {
      if (checkpoint.done.length === 0) return;
      engines.add(checkpoint.engine);
      if (checkpoint.engine === "split-gpu") savedByGpu = checkpoint;
    },
  };
  expect(await count(runtime, { n: 14, engine: "split-gpu" }, options)).toMatchObject({
    count: COUNTS[14],
    engine: "split",
  });
  expect([[...engines], notices]).toEqual([["split-gpu", "split"], ["gpu_handed_over"]]);

  // What the GPU had saved also lets a later count go on with the CPU.
  expect(await count(runtime, { n: 14, resume: savedByGpu })).toMatchObject({ count: COUNTS[14], engine: "split" });
});

/** The built program, in a project that has every package but webgpu. */
function projectWithoutWebGpu() {
  const folder = dirname(scratchFile("project"));
  for (const name of ["dist", "package.json"]) cpSync(name, join(folder, name), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  for (const name of readdirSync("node_modules").filter((it) => it !== "webgpu"))
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  return folder;
}

const countWith = (main, options) => start(process.execPath, [main, "count", "8", ...GPU], options).ended;
const failure = (key) => ({ status: 3, stdout: "", stderr: `${say(message(key))}\n` });

test("without an adapter, or without the package, one sentence says what to do", { tags: "gpu" }, async () => {
  const main = join(projectWithoutWebGpu(), "dist/cli/main.js");
  expect(await countWith(main)).toEqual(failure("gpu_no_package"));
  // Elsewhere the adapter does not come through Vulkan, and cannot be hidden.
  if (process.platform !== "linux") return;
  const env = { ...process.env, VK_ICD_FILENAMES: scratchFile("none.json") };
  expect(await countWith(MAIN, { env })).toEqual(failure("gpu_no_adapter"));
});

test.each([
  ["a binary that is not for this system", "dawn.node", /dawn\.node/],
  ["a binary that is missing", "other.node", /Cannot find module/],
])("a webgpu package with %s gives its reason", { tags: "slow" }, async (_, binary, reason) => {
  const project = projectWithoutWebGpu();
  const folder = join(project, "node_modules/webgpu");
  mkdirSync(folder);
  writeFileSync(join(folder, "index.js"), 'module.exports = require("./dawn.node");');
  writeFileSync(join(folder, binary), "no program");
  const outcome = await countWith(join(project, "dist/cli/main.js"));
  const [opening] = say(message("gpu_package_broken", { reason: "\0" })).split("\0");
  expect(outcome).toEqual({ status: 3, stdout: "", stderr: expect.stringMatching(/^[^\n]*\n$/) });
  expect(outcome.stderr).toContain(opening);
  expect(outcome.stderr).toMatch(reason);
});

test(
  "--gpu picks the adapter that --json names, and a wrong name lists those that are there",
  { tags: "gpu" },
  async () => {
    const { name: adapter } = await nodeGpu();
    expect(
      JSON.parse((await queens("count", "4", "--gpu", adapter.slice(1, -1).toUpperCase(), "--json")).stdout),
    ).toMatchObject({
      count: "2",
      engine: "split-gpu",
      adapter,
    });
    for (const command of [
      ["count", "4"],
      ["cluster", "work"],
    ]) {
      expect(await queens(...command, "--gpu", "Acme 9000")).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(`"${adapter}"`),
      });
      expect(await queens(...command, "--gpu", adapter, "--engine", "split")).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/--gpu.*--engine/),
      });
    }
  },
);

test("a name picks one of several adapters, or is refused", () => {
  const refusal = (key) => expect.objectContaining({ reason: expect.objectContaining({ key }) });
  const names = ["NVIDIA RTX 4070 Ti", "NVIDIA RTX 4070", "Intel(R) UHD", "Intel(R) UHD"];
  expect(["ti", "nvidia-rtx-4070", "intel"].map((name) => adapterNamed(name, names))).toEqual(names.slice(0, 3));
  expect(() => adapterNamed("nvidia", names)).toThrow(refusal("gpu_several_named"));
  expect(() => adapterNamed(" ", names)).toThrow(refusal("gpu_none_named"));
});

/** Like Dawn, it opens the first card whose name contains the text, and lists them all if there is none. */
const dawnWith = (...names) => ({
  create: ([option = "adapter="]) => ({
    async requestAdapter() {
      const name = names.find((it) => it.includes(option.slice("adapter=".length)));
      if (!name) throw new Error(names.map((it) => `name: '${it}'`).join("\n"));
      return { info: { device: name.toLowerCase().replaceAll(" ", "-") } };
    },
  }),
});

test("the card that is named exactly is the one that counts, or none does", async () => {
  const [plain, ti] = ["RTX 4070", "RTX 4070 Ti"];
  expect(await adapterIn(dawnWith(plain, ti), plain)).toMatchObject({ name: plain });
  expect(await adapterIn(dawnWith(plain, ti), ti)).toMatchObject({ name: ti });
  await expect(adapterIn(dawnWith(ti, plain), plain)).rejects.toMatchObject({ reason: { key: "gpu_other_opened" } });
});

test("a software adapter is named as one, once", { tags: "gpu" }, async () => {
  const { name, isSoftware } = await nodeGpu();
  const said = isSoftware ? `${say(message("gpu_in_use_software", { name }))}\n` : "";
  expect(await queens("count", "4..5", ...GPU)).toEqual({ status: 0, stdout: "4\t2\n5\t10\n", stderr: said });
});

test("an estimate names the adapter", { tags: "gpu" }, async () => {
  const result = JSON.parse((await queens("count", "9", ...GPU, "--estimate", "--json")).stdout);
  expect(result).toMatchObject({ engine: "split-gpu", adapter: expect.any(String), sampledSize: 9 });
  expect(result.estimatedSeconds).toBeGreaterThan(0);
});

test("compare has a row for the GPU when it is named", { tags: "gpu" }, async () => {
  const { status, stdout } = await queens("compare", "6", "--engines", "split,split-gpu", "-t", "1");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Using the graphics card: [^]*split-gpu .*\d/)]);
});
