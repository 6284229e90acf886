import { execFileSync } from "node:child_process";
import { open } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { shellPeer } from "../../src/cli/compare/shell-peer.js";
import { queens } from "../support/cli.js";
import { scratchFile } from "../support/files.js";

const ONE_ENGINE = ["compare", "8", "--engines", "bits-wasm", "--threads", "1"];
const withPeers = (commands, ...flags) => queens(...ONE_ENGINE, ...commands.flatMap((it) => ["--peer", it]), ...flags);

test("by default every engine is timed, each cause is shown apart, and WASM is priced", { tags: "slow" }, async () => {
  const report = JSON.parse((await queens("compare", "8", "--json")).stdout);
  const { results, findings, prices, paybacks, wasm, messagesMs, cores } = report;
  const threaded = cores > 1 ? ["bits-wasm", "split"] : [];
  const engines = ["arrays-ts", "arrays-wasm", "arrays-simd", "bits-ts", "bits-wasm", "split", ...threaded];
  expect(results).toMatchObject(engines.map((engine) => ({ n: 8, engine, count: "92", medianMs: expect.any(Number) })));
  expect(results.filter(({ samplesMs }) => samplesMs.length < 7 || samplesMs.length > 21)).toEqual([]);
  expect(findings.map(({ gain }) => gain)).toEqual([
    "arrays",
    "bits",
    "simd",
    "masks",
    "split",
    ...threaded.map(() => "threads"),
  ]);
  expect(prices.map(({ engine }) => engine)).toEqual(["arrays-ts", "arrays-wasm", "bits-ts", "bits-wasm"]);
  expect(paybacks.map(({ gain }) => gain)).toEqual(["arrays", "bits"]);
  expect(wasm.compileMs).toBeGreaterThan(0);
  expect(messagesMs > 0).toBe(cores > 1);
});

test("the text gives the answer first, then its times, its cost and the details", { tags: "slow" }, async () => {
  const { stdout } = await queens("compare", "9", "--engines", "bits-ts,bits-wasm", "--threads", "1");
  expect(stdout).toMatch(/^For the tuned search, .*WASM.* n = 9.* TypeScript/);
  expect(stdout).toMatch(
    / ms.* █+\n[^]*\n +Bytes.* \d+ +\d+\n[^]*\nn = 9: 352 .*\n +bits-ts .* ms.*\n +bits-wasm .* ms/,
  );
  expect(stdout.match(/\d\.\d\d+ times|[1-9]\.?\d\.?[1-9] ms/)).toBeNull();
});

test("the CSV has a row for each size and engine", async () => {
  const { stdout } = await queens(...ONE_ENGINE, "--from", "7", "--csv");
  expect(stdout).toMatch(/^n,engine,.*\n7,bits-wasm,1,40,.*\n8,bits-wasm,1,92,.*\n$/);
});

test("--peer goes through the shell, and one that is wrong is dropped", { tags: ["shell", "slow"] }, async () => {
  const { stdout, status } = await withPeers(["echo {n} | sed s/8/92/", "echo 9{n}"], "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    results: [{ engine: "bits-wasm" }, { engine: "peer", count: "92" }],
    peers: [{ startUpMs: expect.any(Number) }, { name: "peer-2" }],
    dropped: [{ engine: "peer-2", reason: expect.stringContaining('"98"') }],
    findings: [{ cause: "Native" }],
  });
});

test("--peer needs a place for the size", async () => {
  expect(await withPeers(["echo 92"])).toMatchObject({ stderr: expect.stringContaining("{n}"), status: 2 });
});

test("each --peer has a row, and in CSV a wrong one says why", { tags: "shell" }, async () => {
  const { stdout } = await withPeers(["echo {n} 92", "echo {n} 91", "echo 92 {n}"], "--csv");
  const rows = stdout.trim().split("\n").slice(1);
  expect(rows.map((row) => row.split(",", 4).join())).toEqual([
    "8,bits-wasm,1,92",
    "8,peer,1,92",
    "8,peer-3,1,92",
    "8,peer-2,1,",
  ]);
  expect(rows[3]).toContain("8 91");
});

test("a peer that never ends is dropped at the budget", { tags: "shell" }, async () => {
  const { stdout } = await withPeers(["sleep 60{n}"], "--budget", "0.05", "--json");
  expect(JSON.parse(stdout).dropped).toMatchObject([{ engine: "peer", n: 8, reason: expect.stringContaining("0.05") }]);
});

test("a peer past the budget is stopped with all that it started", { tags: "shell" }, async () => {
  const pipe = scratchFile("pipe");
  execFileSync("mkfifo", [pipe]);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const run = shellPeer(`sleep 60{n} > '${pipe}' & wait`, 0).run(8, 5);
  // The pipe opens once the shell's child has started, and ends once that child is gone.
  const reader = await open(pipe);
  vi.advanceTimersByTime(5000);
  expect(await run).toBeUndefined();
  expect(await reader.readFile("utf8")).toBe("");
  await reader.close();
});
