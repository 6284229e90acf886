import { createReadStream } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as queens from "../../dist/library/index.js";
import { PLAIN_LISTS, isPlainlySolved, plainCompletions, plainImages, plainSolutions } from "../support/plain.js";

const { QueensError, configure: _, ...functions } = queens;
const failureOf = (call) =>
  (async () => call())().then(
    () => undefined,
    (error) => error,
  );
const boards = fc.integer({ min: 1, max: 7 }).chain((n) => fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }));

test("the small functions agree with their definitions", () => {
  fc.assert(
    fc.property(fc.oneof(boards, fc.constantFrom(...plainSolutions(7))), (board) => {
      const rows = [...board.keys()];
      const pairs = rows.flatMap((a) =>
        rows.filter((b) => b > a && [0, b - a].includes(Math.abs(board[a] - board[b]))).map((b) => [a, b]),
      );
      expect([queens.conflicts(board), queens.isSolution(board)]).toEqual([pairs, isPlainlySolved(board)]);
    }),
  );
  expect([[1, 3, 0, 4], [0.5], []].map((board) => queens.isSolution(board))).toEqual([false, false, false]);
  for (const board of plainSolutions(5))
    expect(new Set(queens.symmetries(board).map(String))).toEqual(new Set(plainImages(board).map(String)));
});

test("a large board's images are solutions too", async () => {
  const images = queens.symmetries((await queens.solve(1000)).columns);
  expect(images.map((image) => queens.isSolution(image))).toEqual(Array(8).fill(true));
});

test("trace gives events as they are asked for, and the heat map has rows", async () => {
  expect(queens.trace(32).next().value).toEqual({ event: "try", row: 0, column: 0 });
  expect([...queens.trace(8, { strategy: "mrv" })].filter(({ event }) => event === "place")).toHaveLength(1360);
  const puzzle = { n: 7, blocks: [[0, 1]] };
  const count = (y, x) => BigInt(plainCompletions(puzzle).filter((board) => board[y] === x).length);
  expect(await queens.heatMap(puzzle)).toEqual(
    Array.from({ length: 7 }, (__, y) => Array.from({ length: 7 }, (___, x) => count(y, x))),
  );
});

test("a puzzle may be the parsed JSON that formatPuzzle writes, and may have other fields", async () => {
  const saved = JSON.parse(queens.formatPuzzle({ n: 8, diagonals: [[7, 1]] }));
  expect(await queens.count({ ...saved, title: "mine", id: 4, seed: 1 }, { note: "", seed: 2 })).toBe(28n);
  expect(await Promise.all([4, 5].map(queens.count))).toEqual([2n, 10n]);
});

test.each([
  [() => queens.count({ n: 8, queen: [[0, 0]] }), 'did you mean "queens"'],
  [() => queens.count({ N: 8 }), 'did you mean "n"'],
  [() => queens.count(8, { uniqe: true }), 'did you mean "unique"'],
  [() => queens.solutions(8, { form: 2 }).next(), 'did you mean "from"'],
  [() => queens.trace(8, { sede: 2 }), 'did you mean "seed"'],
  [() => queens.numberOf([1, 3, undefined, 2]), "Row 2 of the board must be a number, and is undefined"],
  [() => queens.count(8, { signal: {} }), "The option signal must be an AbortSignal"],
  [() => queens.check(createReadStream("missing")), "The text could not be read"],
  [() => queens.check(createReadStream("missing"), { format: 1 }), "The option format"],
  [() => queens.symmetries([0, 0]), "two queens in one column"],
  [() => queens.configure({ workerUrl: 1 }), "The option workerUrl"],
])("bad call %# names its argument", async (call, cause) => {
  const error = await failureOf(call);
  expect([error instanceof QueensError, error.code, error.message]).toEqual([
    true,
    "bad-input",
    expect.stringContaining(cause),
  ]);
});

test("any values give an answer or a QueensError, in every function", async () => {
  // Numbers are small or out of range, so that every job is short.
  const numbers = fc.constantFrom(-1, 0, 1, 4, 5, 1.5, Number.NaN, Infinity, -0, 1e21, 4n, 10n ** 30n);
  const odd = fc.constantFrom(
    undefined,
    null,
    true,
    "",
    "4",
    "mrv",
    "1 3 0 2",
    Symbol("x"),
    () => {},
    Object.create(null),
    new Date(0),
    new Map(),
    new Uint8Array([1, 3, 0, 2]),
    Array(3),
    new ArrayBuffer(2),
  );
  const names =
    "n queens blocks diags diagonals signal onProgress threads from limit seed base size sideways moves timeoutSeconds budgetSeconds unique numbers total engine engines format encoding strategy by length";
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      numbers,
      odd,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...names.split(" ")), tie("value"), { maxKeys: 3 }),
    ),
  }));
  const first = fc.oneof(value, fc.constantFrom(4, [1, 3, 0, 2], "1 3 0 2", { n: 4 }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(functions)), first, value, value, async (name, ...values) => {
      // A right call of `compare` takes a second.
      const args = name === "compare" ? [values[0], { ...values[1], engines: [values[2]] }] : values;
      const error = await failureOf(async () => (await functions[name](...args))?.next?.());
      expect(error === undefined || (error instanceof QueensError && error.code === "bad-input") || error).toBe(true);
    }),
    { numRuns: 6000 },
  );
});

test("many checks at once, large and small, each get their own verdict", async () => {
  const texts = Array.from({ length: 12 }, (__, index) =>
    PLAIN_LISTS.grid(plainSolutions(9).slice(0, index % 2 === 0 ? 300 + index : index)),
  );
  const reports = await Promise.all(texts.map((text) => queens.check(text)));
  expect(reports.map(({ valid }) => valid)).toEqual(texts.map((__, index) => (index % 2 === 0 ? 300 + index : index)));
});
