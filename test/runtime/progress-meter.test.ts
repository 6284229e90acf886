import { expect, onTestFinished, test, vi } from "vitest";
import { ProgressMeter } from "../../src/runtime/progress-meter.js";

test.each([0.5, 20, 800])("a list of 20 s that was expected to take %s s has 17 left after 3", (expected) => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const left = [];
  const meter = new ProgressMeter(2000, expected, { onProgress: ({ secondsLeft }) => left.push(secondsLeft) });
  for (now = 1000; now <= 3000; now += 1000) meter.add(100);
  expect(left[0]).toBe(expected);
  expect(left.at(-1)).toBeCloseTo(17, 1);
});
