import { expect, test } from "vitest";
import { parseTarget } from "../../src/features/list/index.js";
import { targetTextIn } from "../../src/page/solutions/requests.js";

test.each([
  "22",
  " No. 22 ",
  "no22",
  "#22",
  "№ 22",
  "Solution 22 of 92",
  "number: 22",
  "22nd",
  "(22):",
  "22.",
  "第 22 个解",
  "第２２个（共 92 个）",
])("Go reads %j as a number", (typed) => expect(parseTarget(targetTextIn(typed, 8))).toBe(22n));

test("Go keeps a number's groups, the words last and random, and a wrong number", () => {
  const texts = ["1,000", "1 234", "last", "Random", "-3", "8.5", "", "2413"];
  expect(texts.map((typed) => targetTextIn(typed, 8))).toEqual(texts);
});

test.each([
  "1 3 0 2",
  "(1,3,0,2)",
  "Solution 3: [2, 4, 1, 3]",
  "b4 d3 a2 c1",
  "1Q2/3Q/Q3/2Q1",
  "2413",
  "1\n3\n0\n2",
  ".Q.. ...Q Q... ..Q.",
])("Go leaves %j to the reader of boards", (typed) => expect(targetTextIn(typed, 4)).toBeUndefined());
