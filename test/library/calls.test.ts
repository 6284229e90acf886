import { createReadStream, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import * as queens from "../../dist/library/index.js";
import { queens as command, queensReading } from "../support/cli.js";
import { PLAIN_LISTS, isPlainlySolved, plainCompletions, plainImages, plainSolutions } from "../support/plain.js";

const { QueensError, configure: _, ...functions } = queens;
const failureOf = (call) =>
  (async () => call())().then(
    () => undefined,
    (error) => error,
  );
const boards = fc
  .integer({ min: 1, max: 7 })
  .chain((n) => fc.array(fc.option(fc.nat(n - 1)), { minLength: n, maxLength: n }));

test("the small functions agree with their definitions", () => {
  fc.assert(
    fc.property(fc.oneof(boards, fc.constantFrom(...plainSolutions(7))), (board) => {
      const rows = [...board.keys()].filter((row) => board[row] !== null);
      const pairs = rows.flatMap((a) =>
        rows.filter((b) => b > a && [0, b - a].includes(Math.abs(board[a] - board[b]))).map((b) => [a, b]),
      );
      const isSolved = !board.includes(null) && isPlainlySolved(board);
      expect([queens.conflicts(board), queens.isSolution(board)]).toEqual([pairs, isSolved]);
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

test("a puzzle may be the parsed JSON that formatPuzzle writes, with a name and a comment", async () => {
  const saved = JSON.parse(queens.formatPuzzle({ n: 8, diagonals: [[7, 1]] }));
  expect(await queens.count({ ...saved, name: "mine", comment: "hard" }, { threads: undefined })).toBe(28n);
});

test("an unfinished board is written in each format that can show it, and drawn", () => {
  const board = [1, null, 0, null];
  const formats = ["grid", "csv", "json", "leetcode", "algebraic", "fen"];
  expect(formats.map((format) => queens.formatBoard(board, format))).toEqual([
    "(1):\n# @ # # \n# # # # \n@ # # # \n# # # # \n\n",
    "number,row0,row1,row2,row3\n1,1,,0,\n",
    "[[1,null,0,null]]\n",
    '[[".Q..","....","Q...","...."]]\n',
    "b4 a2\n",
    "1Q2/4/Q3/4\n",
  ]);
  expect(queens.formatBoard(board, "svg").match(/translate\(.*?\)/g)).toEqual(["translate(1 0)", "translate(0 2)"]);
});

test("a board and a stream are the bytes that list prints", async () => {
  const streamed = (puzzle, options) => new Response(queens.listStream(puzzle, options)).text();
  for (const [format, plain] of Object.entries(PLAIN_LISTS)) {
    expect(queens.formatBoard([1, 3, 0, 2], format)).toBe(plain([[1, 3, 0, 2]]));
    expect(await streamed(6, { format })).toBe(plain(plainSolutions(6)));
  }
  const { stdout } = await command("list", "8", "--unique", "--from", "9", "--limit", "3");
  expect(await streamed(8, { unique: true, from: 9, limit: 3 })).toBe(stdout);
  expect([await streamed(3), await streamed(3, { format: "json" })]).toEqual(["", "[]\n"]);
});

test(
  "a stream's pieces are the reader's to keep, and it stops when it is cancelled or aborted",
  { tags: "slow" },
  async () => {
    const reader = queens.listStream(20).getReader();
    const { value } = await reader.read();
    const copy = value.slice();
    await reader.read();
    expect(value).toEqual(copy);
    await reader.cancel();

    // The first solution of this size is seconds away, so the read is still waiting.
    const waiting = queens.listStream(32).getReader();
    expect(await Promise.all([waiting.read(), waiting.cancel()])).toEqual([{ done: true }, undefined]);

    const controller = new AbortController();
    const piped = queens
      .listStream(20, { signal: controller.signal })
      .pipeTo(new WritableStream({ write: () => controller.abort() }));
    await expect(piped).rejects.toMatchObject({ code: "cancelled" });
  },
);

test("hints lead from any moves to a new puzzle's one solution, and leave its own queens", async () => {
  const moves = fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 6 });
  const play = async (seed, played) => {
    const { n, queens: given } = queens.newPuzzle(7, { seed });
    const isIn = (squares, square) => squares.some((other) => String(other) === String(square));
    const { remove = [] } = await queens.hint({ n, queens: [...played, ...given] }, { given });
    const standing = [...given, ...played.filter((square) => !isIn(remove, square))];
    for (let move; (move = await queens.hint({ n, queens: standing })).place;) standing.push(move.place);
    expect([remove.filter((square) => isIn(given, square)), await queens.hint({ n, queens: standing })]).toEqual([
      [],
      {},
    ]);
    const board = Array.from({ length: n }, (__, row) => standing.find(([taken]) => taken === row)[1]);
    expect(plainCompletions({ n, queens: given })).toEqual([board]);
  };
  await fc.assert(fc.asyncProperty(fc.nat(), moves, play), { numRuns: 20 });
  expect(new Set(Array.from({ length: 20 }, () => String(queens.newPuzzle(8).queens))).size).toBeGreaterThan(1);
});

test("a check's report becomes the JSON that the command prints, and can be cloned", async () => {
  const text = "1 3 0 2\n0 1 2 3\nTotal: 3\n";
  const report = await queens.check(text);
  expect(`${JSON.stringify(report)}\n`).toBe((await queensReading(text, "check", "--json")).stdout);
  expect(structuredClone(report)).toMatchObject({ missing: 1n, totals: [{ said: 3n }] });
});

/** Runs a long count on a clock that stands still. `onStep` is called each time that it has come further. */
function countInSteps(onStep, options) {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const shares = new Set();
  function onProgress({ done }) {
    if (shares.has(done)) return;
    shares.add(done);
    if (shares.size > 1) onStep(shares.size - 1);
  }
  return queens.count(17, { engine: "bits-wasm", threads: 1, onProgress, ...options });
}

test("a cancelled count hands out its checkpoint, and another goes on from it", { tags: "slow" }, async () => {
  async function stopped(checkpoint) {
    const [controller, texts] = [new AbortController(), []];
    const onCheckpoint = async (text) => texts.push(await text);
    const error = await failureOf(() =>
      countInSteps(() => controller.abort(), { signal: controller.signal, checkpoint, onCheckpoint }),
    );
    expect([error.code, texts.length]).toEqual(["cancelled", 1]);
    return texts[0];
  }
  const first = await stopped();
  const second = await stopped(first);
  const [before, after] = [first, second].map((text) =>
    JSON.parse(text).done.reduce((units, { from, to }) => units + to - from, 0),
  );
  expect([before > 0, after > before]).toEqual([true, true]);
  await expect(queens.count(14, { checkpoint: first })).rejects.toMatchObject({ code: "bad-input" });
});

test("a count finishes the command line's checkpoint, after which no time is left", { tags: "slow" }, async () => {
  let checkpoint = readFileSync("test/samples/85688f8/checkpoint-tiles.json");
  const { n, unique } = JSON.parse(checkpoint).job;
  expect(await queens.estimateTime(n, { unique, checkpoint })).toBeGreaterThan(0);
  const total = await queens.count(n, { unique, checkpoint, onCheckpoint: (text) => (checkpoint = text) });
  expect([total, await queens.estimateTime(n, { unique, checkpoint })]).toEqual([await queens.count(n, { unique }), 0]);
});

test("a puzzle whose queens clash has a number as its estimate", { tags: "slow" }, async () => {
  expect(await queens.estimateTime(queens.parsePuzzle("Q3/1Q2/4/4"))).toBeGreaterThanOrEqual(0);
});

test("saves take turns, and one that fails stops the count with its error", { tags: "slow" }, async () => {
  const [controller, events] = [new AbortController(), []];
  const aborted = new Promise((resolve) => controller.signal.addEventListener("abort", resolve));
  const tick = () => vi.advanceTimersByTime(2000);
  const onStep = (step) => (step < 3 ? tick() : controller.abort());
  async function slowSave() {
    events.push("begin");
    await aborted;
    await new Promise(setImmediate);
    events.push("end");
  }
  await failureOf(() => countInSteps(onStep, { signal: controller.signal, onCheckpoint: slowSave }));
  expect(events).toEqual(["begin", "end", "begin", "end"]);

  const full = new Error("The disk is full.");
  await expect(countInSteps(tick, { onCheckpoint: () => Promise.reject(full) })).rejects.toBe(full);
});

test.each([
  [() => queens.count({ n: 8, blocked: [[0, 0]] }), 'no puzzle field "blocked" here: use n, queens, blocks'],
  [() => queens.count({ n: 8, unique: true }), 'no puzzle field "unique"'],
  [() => queens.count({ queens: [] }), "The puzzle field n is missing"],
  [
    () =>
      queens.count({
        n: 8,
        queens: [
          [0, 0],
          [1, "2"],
        ],
      }),
    "queens[1][1] must be a number, and is a string",
  ],
  [() => queens.count(8, { queens: [[0, 0]] }), 'no option "queens" here: use signal, onProgress, threads, unique'],
  [() => queens.count(8, { checkpoint: "8.json" }), "The option checkpoint is not"],
  [() => queens.hint(3), "cannot be finished"],
  [() => queens.hint(8, { given: 2 }), "The option given must be an array"],
  [() => queens.newPuzzle(17), "16"],
  [() => queens.listStream(33), "32"],
  [() => queens.listStream(8, { threads: 0 }), "threads"],
  [() => queens.listStream(8, { format: "svg" }), "svg"],
  [() => queens.formatBoard([0, null], "columns"), "row 1 has no queen"],
  [() => queens.formatBoard(Array(201).fill(null), "svg"), "200"],
  [() => queens.numberOf([1, 3, null, 2]), "no queen in row 2"],
  [() => queens.count(8, { unique: "false" }), "The option unique must be true or false, and is a string"],
  [() => queens.count(8, 4), "The options must be an object"],
  [() => queens.count(8, { rowSet: 1.5 }), "not a whole number"],
  [() => queens.count(8, { rowSet: -1n }), "not a whole number"],
  [() => queens.count(8, { rowSet: 256 }), "from 0 to ff"],
  [() => queens.count(8, { rowSet: 0x3c, unique: true }), "no symmetry classes"],
  [() => queens.count(8, { rowSet: 0, symmetry: "half-turn" }), "The options symmetry and rowSet disagree"],
  [() => queens.count(8, new Map([["unique", true]])), "The options must be an object"],
  [() => queens.count(8, { symmetry: "half-turn", unique: true }), "The options symmetry and unique disagree"],
  [() => queens.sample(8, 2, { unique: true }), 'no option "unique"'],
  [() => queens.solve(8, { timeoutSeconds: "1" }), "The option timeoutSeconds must be a number"],
  [() => queens.solutions(8, { form: 2 }).next(), 'no option "form"'],
  [() => queens.trace(8, { sede: 2 }), 'no option "sede"'],
  [() => queens.numberOf([1, 3, undefined, 2]), "Row 2 of the board must be a number or null, and is undefined"],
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

test("any values give an answer or a QueensError, in every function", { tags: "slow" }, async () => {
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
    "n queens blocks diags diagonals signal onProgress threads from limit seed base size sideways moves timeoutSeconds budgetSeconds unique numbers total engine engines format encoding strategy by length given checkpoint onCheckpoint symmetry rowSet";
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
      const error = await failureOf(async () => {
        const result = await functions[name](...args);
        await (result instanceof ReadableStream ? result.getReader().read() : result?.next?.());
      });
      expect(error === undefined || (error instanceof QueensError && error.code === "bad-input") || error).toBe(true);
    }),
    { numRuns: 6000 },
  );
});

test("many checks at once, large and small, each get their own verdict", { tags: "slow" }, async () => {
  const texts = Array.from({ length: 12 }, (__, index) =>
    PLAIN_LISTS.grid(plainSolutions(9).slice(0, index % 2 === 0 ? 300 + index : index)),
  );
  const reports = await Promise.all(texts.map((text) => queens.check(text)));
  expect(reports.map(({ valid }) => valid)).toEqual(texts.map((__, index) => (index % 2 === 0 ? 300 + index : index)));
});

test("count takes a symmetry", async () => {
  const counts = ["half-turn", "quarter-turn"].map((symmetry) => queens.count(12, { symmetry }));
  expect(await Promise.all(counts)).toEqual([80n, 8n]);
});

test("count takes a row set as a number, a bigint or hexadecimal text, and 0 is one too", async () => {
  const counts = [0xf3, 0xf3n, "0F3", 0].map((rowSet) => queens.count(12, { rowSet }));
  expect(await Promise.all(counts)).toEqual([17n, 17n, 17n, 0n]);
});
