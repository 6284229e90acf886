import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Random, faultOf } from "../../src/board/index.js";
import { givenQueens, hint, solve } from "../../src/features/solve/index.js";
import { newRuntime } from "../support/hosts.js";
import { plainCompletions } from "../support/plain.js";

const runtime = newRuntime();

const without = (queens, removed) => queens.filter((queen) => !removed.map(String).includes(String(queen)));

/** The queens of a player who takes any square that is not attacked, until there is none. */
function stuckQueens(n, seed) {
  const squares = Array.from({ length: n * n }, (_, square) => [Math.floor(square / n), square % n]);
  const queens = [];
  for (const square of new Random(seed).shuffled(squares))
    if (!faultOf({ n, queens: [...queens, square] })) queens.push(square);
  return queens;
}

const positions = fc.integer({ min: 1, max: 9 }).chain((n) => {
  const squares = (maxLength) =>
    fc.uniqueArray(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength, selector: String, size: "max" });
  const stuck = fc.nat().map((seed) => stuckQueens(n, seed));
  return fc.record({
    n: fc.constant(n),
    queens: fc.oneof(squares(3), squares(3 * n), stuck),
    given: fc.nat(1),
    blocks: squares(n),
    diagonals: fc.array(fc.tuple(fc.nat(2 * n - 2), fc.nat(1)), { maxLength: 1 }),
  });
});

test("a hint takes back as few queens as a look at every solution does", { tags: "slow" }, async () => {
  await fc.assert(
    fc.asyncProperty(positions, async (position) => {
      const { n, queens, given } = position;
      const solutions = plainCompletions({ ...position, queens: queens.slice(0, given) });
      const answer = await hint(runtime, position).catch((error) => error);
      expect(answer.reason?.key).toBe(solutions.length === 0 ? "hint_impossible" : undefined);
      if (solutions.length === 0) return;
      const fewest = Math.min(...solutions.map((board) => queens.filter(([y, x]) => board[y] !== x).length));
      const { place, remove = [] } = answer;
      expect(remove).toHaveLength(fewest);
      expect(without(queens, remove).slice(0, given)).toEqual(queens.slice(0, given));
      expect(place !== undefined).toBe(fewest === 0 && queens.length < n);
      const next = place ? [...queens, place] : without(queens, remove);
      expect(new Set(next.map(String)).size).toBe(next.length);
      expect(plainCompletions({ ...position, queens: next })).not.toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("in a puzzle, a hint names every wrong move and no given queen", async () => {
  const given = givenQueens(8, 1);
  const [solution] = plainCompletions({ n: 8, queens: given });
  const wrong = solution.map((column, row) => [row, (column + 1) % 8]);
  expect(await hint(runtime, { n: 8, queens: [...given, ...wrong], given: given.length })).toEqual({ remove: wrong });
  expect(await hint(runtime, { n: 8, queens: [...solution.entries()] })).toEqual({});
});

test("on the largest board, a hint leads on from a dead end and from a crowd", { tags: "slow" }, async () => {
  const n = 64;
  const diagonal = Array.from({ length: n }, (_, line) => [line, line]);
  expect((await hint(runtime, { n, queens: diagonal })).remove).toHaveLength(n - 1);
  const queens = stuckQueens(n, 1);
  const fewest = await hint(runtime, { n, queens });
  const hasty = await hint(runtime, { n, queens, patienceSeconds: 0 });
  expect([fewest.mayBeFewer, hasty.mayBeFewer]).toEqual([undefined, true]);
  expect(fewest.remove.length).toBeLessThanOrEqual(hasty.remove.length);
  for (const { remove } of [fewest, hasty])
    expect((await solve(runtime, { n, queens: without(queens, remove) })).status).toBe("solved");
});

test("a signal stops the search on a crowded board", { tags: "slow" }, async () => {
  const n = 64;
  const squares = Array.from({ length: n * n }, (_, square) => [Math.floor(square / n), square % n]);
  const queens = new Random(1).shuffled(squares).slice(0, 150);
  const search = hint(runtime, { n, queens }, { signal: AbortSignal.timeout(300) });
  await expect(search).rejects.toMatchObject({ code: "cancelled" });
});
