// What holds examples/minimal to the rest of the repository. browser/example.spec.ts builds it and runs it.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const packagesOf = (path) => {
  const { dependencies, devDependencies } = JSON.parse(read(path));
  return { ...dependencies, ...devDependencies };
};

test("the example installs the versions that it is tested with", () => {
  expect(packagesOf("package.json")).toMatchObject(packagesOf("examples/minimal/package.json"));
});

test("its two searches differ only in their types", () => {
  const codeOf = (path) => read(`examples/minimal/${path}`).replace(/^\s*\/[/*].*\n/gm, "");
  const retyped = codeOf("assembly/search.ts")
    .replaceAll("StaticArray<u8>", "Uint8Array")
    .replaceAll(" as u8", "")
    .replace(/\b(i32|u8)\b/g, "number");
  expect(retyped).toBe(codeOf("search.ts"));
});
