import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  DIRECTIONS,
  STRATEGIES,
  StateTree,
  nodesOf,
  searchFor,
  statsOf,
  stepsOf,
} from "../../src/features/trace/index.js";
import { say } from "../../src/text/message.js";
import { newRuntime } from "../support/hosts.js";
import { isPlainlySolved, plainAttackingPairs, plainTreeEvents } from "../support/plain.js";

const runtime = newRuntime();
const TREES = ["backtracking", "forward-checking", "mrv"];
const [BY_ROW, BY_COLUMN] = DIRECTIONS;
const eventsOf = (request, by = BY_ROW) => {
  const search = searchFor(request);
  return [...stepsOf(search)].map((step) => search.eventOf(step, by));
};
const sizeOf = (nodes) => nodes.reduce((sum, { branch }) => sum + (branch?.nodes ?? 1), 0);
const starts = fc.record({ n: fc.integer({ min: 1, max: 10 }), seed: fc.nat(), sideways: fc.nat(5) });

describe.each(TREES)("%s", (strategy) => {
  async function expectPlainSearch(n) {
    const expected = plainTreeEvents(n, strategy);
    const line = ({ event, row, column }) => `${event} ${row} ${column}`;
    const events = eventsOf({ n, strategy }).filter(({ event }) => event !== "try" && event !== "reject");
    expect(events.map(line).join()).toBe(expected.map(line).join());
    const nodesAmong = (some) => 1n + BigInt(some.filter(({ event }) => event === "place").length);
    const first = expected.findIndex(({ event }) => event === "solution");
    expect(await statsOf(runtime, { n, strategy })).toMatchObject({
      nodes: nodesAmong(expected),
      solutions: BigInt(expected.filter(({ event }) => event === "solution").length),
      nodesToFirst: first < 0 ? null : nodesAmong(expected.slice(0, first)),
    });
  }
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    "n = %i has the events and the nodes of a plain implementation",
    expectPlainSearch,
  );
  test.each([9, 10])("and so has n = %i", { tags: "full" }, expectPlainSearch);

  test("its tree holds every node so far, and each leads to its own step", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(3000), (n, index) => {
        const search = searchFor({ n, strategy });
        const step = search.forward(search.start, index);
        const nodes = nodesOf(new StateTree(search.rule).at(step, Infinity));
        expect(sizeOf(nodes)).toBe(search.countersOf(step).nodes);
        for (const node of nodes) expect(node.step).toEqual(search.forward(search.start, search.indexOf(node.step)));
      }),
      { numRuns: 15 },
    );
  });

  test("after a step back its tree keeps the later nodes, marked as such, however far it is unfolded", () => {
    const cases = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.nat(600), fc.nat(600), fc.nat(8));
    fc.assert(
      fc.property(cases, ([n, index, more, depth]) => {
        const search = searchFor({ n, strategy });
        const step = search.forward(search.start, index);
        const furthest = search.forward(step, more);
        const nodes = nodesOf(new StateTree(search.rule).at(step, Infinity, { furthest, depth }));
        expect([sizeOf(nodes), sizeOf(nodes.filter(({ isLater }) => !isLater))]).toEqual(
          [furthest, step].map((each) => search.countersOf(each).nodes),
        );
        expect(nodes.filter(({ kind, path }) => kind === "folded" && path.length < depth)).toEqual([]);
        const node = nodes[index % nodes.length];
        expect(node.step).toEqual(search.forward(search.start, search.indexOf(node.step)));
        expect(node.row).toBe(search.sceneOf(node.step).at?.[1]);
      }),
      { numRuns: 30 },
    );
  });
});

test("in every strategy, a step back undoes a step, and each step has its sentence", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...STRATEGIES),
      fc.integer({ min: 1, max: 32 }),
      fc.nat(500),
      fc.nat(40),
      ({ name }, n, first, more) => {
        const search = searchFor({ n, strategy: name, seed: first });
        const near = search.forward(search.start, first % 2 === 0 ? first : first % 7);
        const far = search.forward(near, more);
        expect(search.backward(far, search.indexOf(far) - search.indexOf(near))).toEqual(near);
        expect(say(search.sentenceOf(far, BY_COLUMN))).toMatch(/^(?!.*(undefined|NaN)).+$/);
      },
    ),
    { numRuns: 300 },
  );
});

test("the last column of n = 32 is searched like any other", () => {
  const search = searchFor({ n: 32, strategy: "mrv" });
  const place = search.forward({ n: 32, event: "remove", path: [30], backtracks: 1, solutions: 0 }, 1);
  const solved = search.eventOf(search.forward(place, 1e6, { stopAtSolution: true }), BY_ROW).columns;
  expect([solved[0], isPlainlySolved(solved)]).toEqual([31, true]);
  expect(search.backward(place, 1).path).toEqual([30]);
});

test("a dead end names the row that ran out", () => {
  expect(eventsOf({ n: 4, strategy: "forward-checking" })[1]).toEqual({
    event: "place",
    row: 1,
    column: 2,
    exhausted: 2,
  });
});

test("hill climbing makes a best move, for as long as one is better or a level one is allowed", () => {
  fc.assert(
    fc.property(starts, (start) => {
      const [{ queens }, ...events] = eventsOf({ ...start, strategy: "hill-climbing" });
      let [board, level] = [queens, 0];
      for (const { event, row, column, pairs } of events) {
        const now = plainAttackingPairs(board);
        const best = Math.min(
          ...board.flatMap((own, y) =>
            [...board.keys()].filter((x) => x !== own).map((x) => plainAttackingPairs(board.with(y, x))),
          ),
        );
        const goesOn = best < now || (best === now && level < start.sideways);
        expect([event, pairs]).toEqual(now === 0 ? ["solution", 0] : goesOn ? ["move", best] : ["stuck", now]);
        if (event === "move") [board, level] = [board.with(row, column), best < now ? 0 : level + 1];
        expect(plainAttackingPairs(board)).toBe(pairs);
      }
    }),
  );
});

test("min-conflicts moves an attacked queen to a best square of her row, and gives up in time", () => {
  fc.assert(
    fc.property(starts, (start) => {
      const [{ queens }, ...events] = eventsOf({ ...start, strategy: "min-conflicts", moves: 30 });
      const moves = events.filter(({ event }) => event === "move");
      let board = queens;
      for (const { row, column } of moves) {
        const isAttacked = board.some((x, y) => y !== row && [0, Math.abs(y - row)].includes(Math.abs(x - board[row])));
        const best = Math.min(...board.map((_, x) => plainAttackingPairs(board.with(row, x))));
        board = board.with(row, column);
        expect([isAttacked, plainAttackingPairs(board)]).toEqual([true, best]);
      }
      expect([events.at(-1).event, moves.length]).toEqual(
        isPlainlySolved(board) ? ["solution", moves.length] : ["give-up", 30],
      );
    }),
  );
});

test("min-conflicts counts a queen that stays as a repair, and not as a move", async () => {
  const request = { n: 8, strategy: "min-conflicts", seed: 1 };
  const repairs = eventsOf(request).filter(({ event }) => event === "move");
  const moves = repairs.filter(({ from, column }) => from !== column);
  expect([repairs.length, moves.length]).toEqual([65, 36]);
  const search = searchFor(request);
  expect(search.countersOf(search.forward(search.start, 999))).toMatchObject({ repairs: 65, moves: 36 });
  expect(await statsOf(runtime, { ...request, runs: 1 })).toMatchObject({ meanSteps: 65, meanMoves: 36 });
});

test("MRV says whether its row had the fewest free squares alone, or won a tie", () => {
  const search = searchFor({ n: 6, strategy: "mrv" });
  const keys = new Set();
  for (const step of stepsOf(search)) {
    const { key, params } = search.sentenceOf(step, BY_ROW);
    if (key !== "ahead_place_fewest" && key !== "ahead_place_tied") continue;
    const { queens } = search.sceneOf(step);
    const isFree = (x, y) => queens.every(([qx, qy]) => qx !== x && Math.abs(qx - x) !== Math.abs(qy - y));
    const lines = [0, 1, 2, 3, 4, 5];
    const free = lines.map((y) => (queens.some(([, qy]) => qy === y) ? 9 : lines.filter((x) => isFree(x, y)).length));
    const best = lines.filter((y) => free[y] === Math.min(...free));
    expect([params.next, key]).toEqual([best[0], best.length > 1 ? "ahead_place_tied" : "ahead_place_fewest"]);
    keys.add(key);
  }
  expect(keys.size).toBe(2);
});

test(
  "hill climbing solves the textbooks' share of starts: 14%, and 94% with sideways moves",
  { tags: "slow" },
  async () => {
    for (const [sideways, share] of [
      [0, 0.14],
      [100, 0.94],
    ]) {
      const { solved } = await statsOf(runtime, { n: 8, strategy: "hill-climbing", sideways, runs: 4000 });
      expect(Math.abs(solved / 4000 - share)).toBeLessThan(0.02);
    }
  },
);
