// Holds docs/addresses.md to the names that the page's source reads from its address.

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { SIZE_BOUND_NAMES, VIEWS } from "../../src/page/address.js";

const doc = readFileSync("docs/addresses.md", "utf8");
const source = readdirSync("src/page", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(`src/page/${path}`, "utf8"))
  .join("\n");

test("every view, and every name that the page reads, is documented", () => {
  const dotted = [...source.matchAll(/\bvalues\.(\w+)\b(?!\()/g)].map(([, name]) => name);
  const unpacked = [...source.matchAll(/const \{ (.*) \} = [\w.()]*\bvalues;/g)].flatMap(([, names]) =>
    names.split(", ").map((name) => name.split(/\W/)[0]),
  );
  const names = new Set([...dotted, ...unpacked, ...SIZE_BOUND_NAMES, ...VIEWS.map((view) => `#/${view}`)]);
  expect([...names]).toEqual(expect.arrayContaining(["lesson", "pace"]));
  expect([...names].filter((name) => !new RegExp(`\`${name}[\`=]`).test(doc))).toEqual([]);
});
