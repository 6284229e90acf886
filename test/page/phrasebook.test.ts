import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { chinese } from "../../src/page/language/chinese.js";

test.each([
  ["The size 0 is too small: use a whole number from 1 to 32.", "棋盘大小 0 太小：请输入 1 到 32 之间的整数。"],
  [
    'The size "Next. Play" is not a number in digits: use a whole number from 1 to 32.',
    '棋盘大小 "Next. Play" 不是阿拉伯数字：请输入 1 到 32 之间的整数。',
  ],
  ["12% is done. Expect it to take about 3 hours.", "已完成 12%。预计需要约 3 小时。"],
  ["invalid. Row 2 has no queen.", "错误。第 2 行没有皇后。"],
  ["Something, that nobody translated: stays.", "Something, that nobody translated: stays."],
])("%s", (english, translation) => {
  expect(chinese.translate(english)).toBe(translation);
});

test("no phrase is hidden by another, and each fills only the blanks that it has", () => {
  const folder = "src/page/language/zh";
  const lines = readdirSync(folder).flatMap((name) =>
    readFileSync(`${folder}/${name}`, "utf8").split("\n").filter(Boolean),
  );
  const wrong = lines.filter((line) => {
    const [english, translation] = line.split(" == ");
    const blanks = [];
    const example = english
      .replaceAll("(s)", "s")
      .replace(/[#~*]/g, (kind) => blanks[blanks.push(`${kind === "#" ? "" : "zz"}${71 + blanks.length}`) - 1]);
    return chinese.translate(example) !== translation.replace(/\{(\d)\}/g, (_, index) => blanks[index]);
  });
  expect(wrong).toEqual([]);
});
