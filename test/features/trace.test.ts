import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { indexOf, isLast, startOf } from "../../src/features/trace/tree/step.js";
import { forward } from "../../src/features/trace/tree/stepping.js";
import { Player } from "../../src/features/trace/player.js";
import { speedNamed } from "../../src/features/trace/speeds.js";
import { StateTree } from "../../src/features/trace/tree/state-tree.js";
import { backtracking } from "../../src/features/trace/tree/backtracking.js";
import { BACKTRACKING } from "../../src/features/trace/tree/rules.js";
import { Timeline } from "../../src/features/trace/timeline.js";
import { plainSolutions, plainTrace } from "../support/plain.js";

const nodesIn = (node) => [node, ...node.children.flatMap(nodesIn)];
const treeAt = (step) => nodesIn(new StateTree(BACKTRACKING).at(step, Infinity));

function settle(player) {
  while (player.isMoving) player.tick(0);
  return player.step;
}

/** A tick that takes too long drops what it owes, as one on a busy machine would. */
function stopClock() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

function slicesTo(timeline, index) {
  let slices = 1;
  while (!timeline.approach(index)) slices++;
  return slices;
}

test("seeking equals stepping, in any order", () => {
  const player = new Player(backtracking(10));
  fc.assert(
    fc.property(fc.nat(800_000), (index) => {
      player.seek(index);
      expect(settle(player)).toEqual(forward(startOf(10), index));
    }),
    { numRuns: 20 },
  );
});

test("after forty million steps, few landmarks are kept, and any step is near one", { tags: "slow" }, () => {
  const timeline = new Timeline(backtracking(32));
  slicesTo(timeline, 4e7);
  expect(timeline.landmarks.size).toBeLessThanOrEqual(512);
  for (const index of [1, 9_999_999, 2e7 + 7, 39_000_001]) {
    expect(slicesTo(timeline, index)).toBeLessThanOrEqual(5);
    expect(indexOf(timeline.step)).toBe(index);
  }
  expect(timeline.stepsSeen).toBe(4e7);
});

test("a search opened in its middle runs backwards from there", () => {
  const timeline = new Timeline(backtracking(16));
  timeline.jump(forward(startOf(16), 3e5));
  expect(slicesTo(timeline, 250_000)).toBe(2);
  expect(timeline.step).toEqual(forward(startOf(16), 250_000));
});

test("the normal pace is 0.3 s a move, 0.01 s a rejected square and 2 s a solution", () => {
  stopClock();
  const player = new Player(backtracking(4));
  const seconds = { try: 0, reject: 0, place: 0, remove: 0, solution: 0 };
  player.toggle();
  for (player.tick(0); player.isMoving; player.tick(0.001)) seconds[player.step.event] += 0.001;
  const times = (event) => plainTrace(4).filter((step) => step.event === event).length;
  expect(seconds.place / times("place")).toBeCloseTo(0.3, 2);
  expect(seconds.remove / (times("remove") - 1)).toBeCloseTo(0.3, 2);
  expect(seconds.try / times("try") + seconds.reject / times("reject")).toBeCloseTo(0.01, 3);
  expect(seconds.solution / 2).toBeCloseTo(2, 1);
});

test("an even pace takes so many steps a second, and does not make up for a long gap", () => {
  stopClock();
  const player = new Player(backtracking(8));
  player.speed = speedNamed("slow");
  player.toggle();
  for (let frame = 0; frame < 20; frame++) player.tick(0.1);
  expect(indexOf(player.step)).toBe(9);
  player.tick(3600);
  expect(indexOf(player.step)).toBe(10);
});

test("next solution visits each in order, then the end, where play starts anew", () => {
  const player = new Player(backtracking(7));
  const next = () => (player.nextSolution(), settle(player));
  for (const solution of plainSolutions(7)) expect(next()).toMatchObject({ event: "solution", path: solution });
  expect(isLast(next())).toBe(true);
  player.toggle();
  expect(player.step).toEqual(startOf(7));
});

test("reset ends whatever moves", () => {
  for (const start of [(it) => it.toggle(), (it) => it.nextSolution(), (it) => it.seek(1e12)]) {
    const player = new Player(backtracking(32));
    start(player);
    player.tick(0.2);
    player.reset();
    player.tick(0.2);
    expect([player.step, player.stepsSeen, player.isMoving]).toEqual([startOf(32), 0, false]);
  }
});

test("the tree of n = 4 is whole: 17 nodes, 4 dead ends and 2 solutions", () => {
  const nodes = treeAt(forward(startOf(4), 1000));
  const pathsOf = (kind) => nodes.filter((node) => node.kind === kind).map(({ path }) => path.join(""));
  expect(nodes).toHaveLength(17);
  expect(pathsOf("dead-end")).toEqual(["02", "031", "302", "31"]);
  expect(pathsOf("solution")).toEqual(["1302", "2031"]);
});

test("a large branch is measured bit by bit, and the nodes after it wait for that", () => {
  const step = forward(startOf(12), 3e6);
  const tree = new StateTree(BACKTRACKING);
  expect(nodesIn(tree.at(step, 0)).at(-1).step).toBeUndefined();
  while (!tree.isMeasured) tree.at(step, 0);
  expect(nodesIn(tree.at(step, 0))).toEqual(treeAt(step));
});

test("a tree unfolds only to the depth that its limit of nodes allows", () => {
  const last = forward(startOf(8), 1e6);
  const count = (extent) => nodesIn(new StateTree(BACKTRACKING).at(last, Infinity, extent)).length;
  // The first depths have 1, 8, 42 and 140 nodes.
  expect([{}, { depth: 2 }, { depth: 8, maxNodes: 200 }, { depth: 8 }].map(count)).toEqual([9, 51, 191, 2057]);
});

test("the known sizes stay few, even while a large branch is never done", { tags: "slow" }, () => {
  const tree = new StateTree(BACKTRACKING);
  let step = { n: 32, event: "place", path: [1], backtracks: 1e15, solutions: 0 };
  for (let stride = 0; stride < 300; stride++) tree.at((step = forward(step, 20_000)), 1);
  expect(tree.isMeasured).toBe(false);
  expect(tree.known.size).toBeLessThanOrEqual(1000);
});
