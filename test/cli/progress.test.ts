// --progress, with its ten seconds cut to a millisecond.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { queens } from "../support/cli.js";

const { setInterval } = globalThis;
let timers;
beforeEach(() => {
  timers = vi.spyOn(globalThis, "setInterval").mockImplementation((run, ms) => setInterval(run, ms === 1e4 ? 1 : ms));
});
afterEach(() => timers.mockRestore());

const measured = (label) => new RegExp(`^\\[\\d+ m?s\\] ${label}: \\d+\\.\\d% done, .* left\\.$`, "m");

// Each of these waits for a worker, which gives the timer its turn.
test.each([
  ["count 13 --engine bits-wasm --threads 1", measured("Counting n = 13")],
  ["heat 13 --threads 1", measured("Counting n = 13")],
  ["list 12 --format columns --threads 1", measured("Listing n = 12")],
  ["solve 60000 --format columns", /^\[.*\] Solving n = 60000\.$/m],
  ["check --run true --sizes 4 --csv", /^\[.*\] Running true for n = 4\.$/m],
])("%s --progress logs whole, plain lines on stderr", { tags: ["slow", "shell"] }, async (line, logged) => {
  const { stdout, stderr } = await queens(...line.split(" "), "--progress");
  expect(stderr).toMatch(logged);
  expect(stderr).toMatch(/^(\[[ -~]*\n)+$/);
  expect(stdout).toMatch(/^[^[]+$/);
});

test("without --progress, a pipe gets no line, even after a command that had it", async () => {
  await queens("count", "4", "--progress");
  expect(await queens("solve", "60000", "--format", "columns")).toMatchObject({ stderr: "", status: 0 });
});
