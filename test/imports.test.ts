import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const LEVELS = { board: 0, formats: 1, engines: 2, workers: 3, jobs: 4, cli: 5, page: 5, library: 5 };

const sources = readdirSync("src", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, "utf8") }));
const folderOf = (path) => path.split("/")[0];
const filesWith = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

test("imports point down only", () => {
  const edges = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, to]) => [path, posix.join(path, "..", to)]),
  );
  const allowed = ([from, to]) => folderOf(from) === folderOf(to) || LEVELS[folderOf(to)] < LEVELS[folderOf(from)];
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter((edge) => !allowed(edge))).toEqual([]);
});

test("one module knows WASM pointers", () => {
  expect(filesWith(/@assemblyscript\/loader|memory\.buffer/)).toEqual(["engines/wasm/kernel.ts"]);
});

test("only the command line prints or exits", () => {
  expect(new Set(filesWith(/console\.|process\.(stdout|stderr|exit)/).map(folderOf))).toEqual(new Set(["cli"]));
});

test("only the page touches the DOM", () => {
  expect(new Set(filesWith(/\b(document|window|location)\.\w/).map(folderOf))).toEqual(new Set(["page"]));
});

test("only the command line and the Node host use Node", () => {
  expect(filesWith(/"node:/).filter((path) => !/^(cli|workers\/node)\//.test(path))).toEqual([]);
});
