import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expose } from "comlink";
import { expect, test, vi } from "vitest";
import { prepare } from "../../src/features/count/request.js";
import { usableCores } from "../../src/worker/node/cores.js";
import { Runtime } from "../../src/runtime/runtime.js";
import { say } from "../../src/text/message.js";
import { installedHost } from "../../dist/worker/node/installed-host.js";
import { scratchFile } from "../support/files.js";
import { newRuntime } from "../support/hosts.js";

const V1 = "5:cpuset:/\n4:memory:/job\n3:cpu,cpuacct:/job\n0::/";
const quota = (folder, us) => ({
  [`cpu,cpuacct${folder}/cpu.cfs_quota_us`]: `${us}\n`,
  [`cpu,cpuacct${folder}/cpu.cfs_period_us`]: "100000\n",
});

test.each([
  ["no cgroups", undefined, {}, 64],
  ["no limit in version 2", "0::/", { "cpu.max": "max 100000\n" }, 64],
  ["docker run --cpus 2.5", "0::/", { "cpu.max": "250000 100000\n" }, 3],
  ["a tenth of a core", "0::/", { "cpu.max": "10000 100000\n" }, 1],
  ["more than the machine has", "0::/", { "cpu.max": "9900000 100000\n" }, 64],
  ["a parent's limit", "0::/pod/app", { "pod/cpu.max": "400000 100000\n", "pod/app/cpu.max": "max 100000\n" }, 4],
  ["no limit in version 1", V1, quota("/job", -1), 64],
  ["a limit in version 1", V1, quota("/job", 600_000), 6],
  ["a container that sees its own group as the root", V1, quota("", 200_000), 2],
])("of 64 cores, with %s", (_, groups, files, cores) => {
  const root = dirname(scratchFile("root"));
  const paths = Object.entries(files).map(([path, text]) => [`sys/fs/cgroup/${path}`, text]);
  for (const [path, text] of groups ? [["proc/self/cgroup", groups], ...paths] : []) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(usableCores(root, 64)).toBe(cores);
});

test("the default threads fit the free memory, and those that are asked for are given", async () => {
  const threadsOf = async (mebibytes, request) => {
    const runtime = newRuntime({ cores: 64, freeBytes: () => mebibytes * 2 ** 20 });
    return (await prepare(runtime, request)).threads;
  };
  expect(await threadsOf(8192, { n: 20 })).toBe(64);
  expect(await threadsOf(8192, { n: 29 })).toBe(6);
  expect(await threadsOf(100, { n: 29 })).toBe(1);
  expect(await threadsOf(100, { n: 29, threads: 5 })).toBe(5);
});

/** Stand-in workers that share so many WASM memories. A task whose input is true lasts until the gate opens. */
function runtimeWith(memories) {
  const holders = new Set();
  const notices = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    let hasWasm;
    const run = async (_, isLong) => {
      if (hasWasm && !holders.has(port1) && holders.size >= memories)
        return { code: "wasm-unavailable", reason: "No memory." };
      if (hasWasm) holders.add(port1);
      await (isLong ? gate.opened : undefined);
      return { value: hasWasm ? "WASM" : "TypeScript" };
    };
    expose({ start: (module) => void (hasWasm = module !== null), run }, port2);
    return { endpoint: port1, terminate: () => (holders.delete(port1), port1.close()), setIdle: () => {} };
  };
  const gate = {};
  gate.opened = new Promise((open) => (gate.open = open));
  const runtime = new Runtime({ ...installedHost, cores: 8, spawn }, (notice) => notices.push(say(notice)));
  return { runtime, holders, notices, gate };
}

const many = (pool, isLong) => Promise.all(Array.from({ length: 20 }, () => pool.run("walk", isLong)));

test.each([
  [8, "WASM", 8, []],
  [3, "WASM", 3, ["No memory. Going on with fewer workers."]],
  [1, "WASM", 1, ["No memory. Going on with fewer workers."]],
  [0, "TypeScript", 8, ["No memory. Going on with TypeScript, which is much slower."]],
])("with %i memories, all tasks run in %s, on %i workers", async (memories, side, workers, said) => {
  const { runtime, notices } = runtimeWith(memories);
  expect(await many(runtime.counting, false)).toEqual(Array(20).fill(side));
  expect([runtime.counting.threadsWithin(8), notices]).toEqual([workers, said]);
});

test("idle workers give their memories to another pool", async () => {
  const { runtime, notices } = runtimeWith(8);
  await many(runtime.counting, false);
  expect(await many(runtime.listing, false)).toEqual(Array(20).fill("WASM"));
  expect([runtime.counting.workers, runtime.listing.workers, notices]).toEqual([0, 8, []]);
});

test("a count that holds all the memories gives one up for a page of solutions", async () => {
  const { runtime, holders, gate } = runtimeWith(4);
  const counting = many(runtime.counting, true);
  await vi.waitFor(() => expect([holders.size, runtime.counting.workers]).toEqual([4, 4]));
  expect(await runtime.interactive.run("walk", false)).toBe("WASM");
  gate.open();
  expect(await counting).toEqual(Array(20).fill("WASM"));
  expect(runtime.counting.threadsWithin(8)).toBe(3);
});
