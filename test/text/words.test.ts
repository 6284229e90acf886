import { expect, test } from "vitest";
import { exactTime, fileSize, grouped, roughTime } from "../../src/text/words.js";
import { say } from "../../src/text/message.js";

test("digits are grouped without losing any past 2^53", () => {
  expect([0, 999, 1000, 234907967154122528n].map(grouped)).toEqual(["0", "999", "1,000", "234,907,967,154,122,528"]);
});

test.each([
  [0.2, "under a second"],
  [1.2, "about 1 second"],
  [119, "about 120 seconds"],
  [600, "about 10 minutes"],
  [3 * 3600, "about 3 hours"],
  [4e12, "about 130,000 years"],
])("an estimate of %d s is %s", (seconds, text) => {
  expect(say(roughTime(seconds))).toBe(text);
});

test.each([
  [0.012345, "0.0123 ms"],
  [999.7, "1 s"],
  [4560, "4.56 s"],
  [10_100, "10.1 s"],
  [725_000, "12 min 5 s"],
  [9_000_000, "2 h 30 min"],
])("a time of %d ms is %s", (ms, text) => {
  expect(exactTime(ms)).toBe(text);
});

test.each([
  [1, "1 byte"],
  [999, "999 bytes"],
  [1000, "1 kB"],
  [999_999, "1 MB"],
  [1_086_059_664n, "1.09 GB"],
  [10n ** 24n, "1,000,000 EB"],
])("%d bytes read as %s", (bytes, text) => {
  expect(say(fileSize(bytes))).toBe(text);
});
