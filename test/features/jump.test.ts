import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mirror } from "../../src/board/board.js";
import { imagesOf } from "../../src/board/symmetry.js";
import { batch } from "../../src/features/list/batches.js";
import { unrank } from "../../src/features/list/numbering/unrank.js";
import { rank } from "../../src/features/list/numbering/rank.js";
import { numberAt, parseTarget } from "../../src/features/list/target.js";
import { SolutionIndex } from "../../src/features/list/numbering/solution-index.js";
import { pageAt } from "../../src/features/list/pages.js";
import { WITHOUT_WASM, newRuntime } from "../support/hosts.js";
import { plainSolutions, plainUnique } from "../support/plain.js";
import { COUNTS, FIRST } from "../support/published.js";

const runtime = newRuntime();
const PLAIN = new Map([1, 4, 7, 8, 9, 10].map((n) => [n, plainSolutions(n)]));
const positionsIn = (sizes) =>
  fc.constantFrom(...sizes).chain((n) => fc.tuple(fc.constant(n), fc.bigInt(1n, COUNTS[n])));

// At these sizes the true costs would always choose to walk.
const tallying = (rows) => ({
  count: 0.001,
  tally: (row) => (row < rows ? 0.001 : Infinity),
  walk: (boards) => boards / 500,
});

describe.each([
  ["as it comes", [...PLAIN.keys()], (n) => SolutionIndex.of(runtime, { n })],
  ["by tallies of one row", [8, 9, 10], (n) => new SolutionIndex(runtime, { n }, tallying(1))],
  ["by tallies of four rows", [8, 9, 10], (n) => new SolutionIndex(runtime, { n, threads: 2 }, tallying(4))],
  [
    "without WASM",
    [...PLAIN.keys()],
    (
      (plain) => (n) =>
        SolutionIndex.of(plain, { n })
    )(newRuntime(WITHOUT_WASM)),
  ],
])("%s", (_, sizes, surveyOf) => {
  test("jumping and numbering agree with the plain walk", async () => {
    await fc.assert(
      fc.asyncProperty(positionsIn(sizes), async ([n, number]) => {
        const board = PLAIN.get(n)[Number(number) - 1];
        expect(await unrank(await surveyOf(n), { number })).toEqual(board);
        expect(await rank(await surveyOf(n), [board])).toEqual([number]);
      }),
    );
  });

  test("every number of n = 8 is found, so no edge of a branch is missed", async () => {
    for (const [index, board] of PLAIN.get(8).entries()) {
      expect(await unrank(await surveyOf(8), { number: BigInt(index + 1) })).toEqual(board);
    }
  });
});

test(
  "jumping and numbering are inverse, and neighbours are the search's, at n = 13 to 16",
  { tags: "slow" },
  async () => {
    const anywhere = fc.noBias(positionsIn([13, 14, 15, 16]));
    await fc.assert(
      fc.asyncProperty(anywhere, async ([n, number]) => {
        const index = await SolutionIndex.of(runtime, { n });
        const board = await unrank(index, { number });
        const [, next] = await batch(runtime, { n, from: board, limit: 2 });
        expect(await rank(index, [board, next])).toEqual([number, number + 1n]);
      }),
      { numRuns: 10 },
    );
  },
);

test("a jump at n = 16 lands where a walk past 3 million solutions does", { tags: "slow" }, async () => {
  const number = 3_000_001n;
  const walking = new SolutionIndex(
    runtime,
    { n: 16 },
    { count: 1, tally: () => Infinity, walk: (boards) => boards / 1e7 },
  );
  const index = await SolutionIndex.of(runtime, { n: 16 });
  expect(await unrank(index, { number })).toEqual(await unrank(walking, { number }));
  expect(index.known.topRow.reduce((sum, count) => sum + count)).toBe(COUNTS[16]);
});

test("the first solution of every size up to 31 is the published one, and is number 1", { tags: "slow" }, async () => {
  for (let n = 4; n <= 31; n++) {
    expect((await pageAt(runtime, { n, first: 1n, length: 1 })).boards).toEqual([FIRST[n]]);
    expect(await rank(await SolutionIndex.of(runtime, { n }), [FIRST[n]])).toEqual([1n]);
  }
});

test("the last solution is the first one's mirror image", { tags: "slow" }, async () => {
  const page = await pageAt(runtime, { n: 17, first: COUNTS[17], length: 12 });
  expect(page).toMatchObject({ boards: [mirror(FIRST[17])], hasNext: false });
});

test("a page is the same from any near solution", async () => {
  const all = PLAIN.get(10);
  await fc.assert(
    fc.asyncProperty(fc.nat(723), fc.nat(723), async (index, nearIndex) => {
      const near = { board: all[nearIndex], number: BigInt(nearIndex + 1) };
      const page = await pageAt(runtime, { n: 10, first: BigInt(index + 1), length: 12, near });
      expect(page).toMatchObject({ boards: all.slice(index, index + 12), hasNext: index + 12 < 724 });
    }),
  );
});

test("a solution's images get their numbers", async () => {
  const all = PLAIN.get(9).map(String);
  for (const index of [0, 100, 200, 351]) {
    const near = { board: PLAIN.get(9)[index], number: BigInt(index + 1) };
    const boards = imagesOf(near.board).map(({ board }) => board);
    const numbers = await rank(await SolutionIndex.of(runtime, { n: 9 }), boards, near);
    expect(numbers).toEqual(boards.map((board) => BigInt(all.indexOf(`${board}`) + 1)));
  }
});

test("classes are numbered among themselves", async () => {
  const index = await SolutionIndex.of(runtime, { n: 9 });
  for (const [before, board] of plainUnique(9).entries()) {
    expect(await unrank(index, { number: BigInt(before + 1), unique: true })).toEqual(board);
  }
});

test("a long jump reports progress that never goes back, and can be cancelled", async () => {
  const controller = new AbortController();
  const shares = [];
  const onProgress = ({ done }) => shares.push(done) === 5 && controller.abort();
  const jump = pageAt(runtime, { n: 22, first: 10n ** 12n, length: 1 }, { signal: controller.signal, onProgress });
  await expect(jump).rejects.toMatchObject({ code: "cancelled" });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThan(0.1);
});

test("a place is a number with or without separators, the last, or any one", () => {
  expect(["9,007,199,254,740,993", "1 000", " LAST "].map(parseTarget)).toEqual([2n ** 53n + 1n, 1000n, "last"]);
  expect(numberAt("last", 92n)).toBe(92n);
  expect(new Set(Array.from({ length: 500 }, () => numberAt("random", 3n)))).toEqual(new Set([1n, 2n, 3n]));
});
