import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { startOf } from "../../src/features/trace/tree/step.js";
import { forward } from "../../src/features/trace/tree/stepping.js";
import { NORMAL_SPEED } from "../../src/features/trace/speeds.js";
import { STRATEGIES, searchFor } from "../../src/features/trace/strategies.js";
import { nodesOf } from "../../src/features/trace/tree/state-tree.js";
import { lookOf } from "../../src/page/watch/request.js";
import { SlideshowModel } from "../../src/page/watch/slideshow-model.js";
import { stepIn, valuesOf } from "../../src/page/watch/step-link.js";
import { WatchModel } from "../../src/page/watch/watch-model.js";
import { newRuntime } from "../support/hosts.js";

const REJECTION = { step: "6", event: "reject", path: "0,1", nodes: "2", solutions: "0" };

function opened(n, values) {
  const saved = [];
  const model = new WatchModel(searchFor({ n }), (it) => saved.push(it));
  model.follow(values, NORMAL_SPEED);
  return { model, saved };
}

test("a link gives back its step", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...STRATEGIES),
      fc.integer({ min: 1, max: 32 }),
      fc.integer({ min: 1, max: 40_000 }),
      ({ name }, n, index) => {
        const search = searchFor({ n, strategy: name });
        const step = search.forward(search.start, index);
        const model = new WatchModel(searchFor({ n, strategy: name }), () => {});
        model.follow(valuesOf(search, step), NORMAL_SPEED);
        while (model.isBusy.value) model.tick(0.016);
        expect([model.problem.value, model.state.value.step]).toEqual([undefined, step]);
      },
    ),
  );
  expect(valuesOf(searchFor({ n: 4 }), forward(startOf(4), 6))).toEqual(REJECTION);
  const attacked = { step: "2", event: "place", path: "0,1", nodes: "3", solutions: "0" };
  expect(() => stepIn(searchFor({ n: 4, strategy: "mrv" }), attacked)).toThrow(
    expect.objectContaining({ reason: { key: "link_bad_step", params: { n: 4 } } }),
  );
});

test.each([
  { step: "7" },
  { event: "place" },
  { event: "solution" },
  { event: "jump" },
  { path: "0,2" },
  { path: "0,9" },
  { path: "0,,1" },
  { path: "0,1,3,2,0" },
  { nodes: "1" },
  { nodes: undefined },
  { solutions: "-1" },
])("a link with %j is refused, and the search starts anew", (change) => {
  const { model } = opened(4, { ...REJECTION, ...change });
  expect(model.problem.value).toEqual({ key: "link_bad_step", params: { n: 4 } });
  expect(model.state.value.step).toEqual(startOf(4));
});

test("counters that prove wrong on the way back are reported", () => {
  const { model } = opened(
    8,
    valuesOf(searchFor({ n: 8 }), { n: 8, event: "place", path: [3], backtracks: 0, solutions: 0 }),
  );
  expect(model.problem.value).toBeUndefined();
  for (let press = 0; press < 3; press++) model.act((player) => player.stepBack());
  expect(model.problem.value.key).toBe("link_bad_step");
});

test("a link with a number alone is sought, and then holds the whole step", () => {
  const { model, saved } = opened(16, { step: "100,000" });
  while (model.isBusy.value) model.tick(0.016);
  expect(saved).toEqual([valuesOf(model.search, forward(startOf(16), 1e5))]);
});

test("a step back keeps the later nodes until Reset, and a moving tree unfolds less than one at rest", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const { model } = opened(7, { step: "99999" });
  const nodes = () => nodesOf(model.state.value.tree);
  model.unfold(7);
  model.act((player) => player.seek(2));
  expect([nodes().length, nodes().filter(({ isLater }) => !isLater).length]).toEqual([552, 2]);
  model.act((player) => player.toggle());
  expect(nodes().length).toBeLessThan(200);
  model.act((player) => player.reset());
  expect(nodes()).toHaveLength(1);
});

test("a look that is not understood gives the default", () => {
  expect(lookOf({ hide: "tree,code", unfold: "3", pace: "0.5" })).toMatchObject({
    hidden: ["code", "tree"],
    unfold: 3,
    pace: 0.5,
  });
  expect(lookOf({ hide: "queens", unfold: "-1", pace: "0" })).toEqual(lookOf({}));
});

test("with reduced motion, a moving search is drawn twice a second", () => {
  // With the clock still, no frame is slow enough to put off its drawing.
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const { model } = opened(8, {});
  model.act((player) => player.toggle());
  let drawings = -1;
  model.state.subscribe(() => drawings++);
  for (let frame = 0; frame < 32; frame++) model.tick(1 / 16, true);
  expect(drawings).toBe(4);
});

test(
  "the slideshow sets each solution's queens one by one, clears them, and stops at the last",
  { tags: "slow" },
  async () => {
    const model = new SlideshowModel(newRuntime(), 4, () => false);
    const frames = new Set();
    model.state.subscribe(({ slide, shown }) => slide && frames.add(slide.board.slice(0, shown).join("")));
    model.show(1n, true);
    await vi.waitFor(() => expect(model.state.value.isPlaying).toBe(false), { timeout: 30_000 });
    expect([...frames]).toEqual(["1", "13", "130", "1302", "", "2", "20", "203", "2031"]);
  },
);

test("the slideshow holds a whole board for as long as its pace says", { tags: "slow" }, async () => {
  const model = new SlideshowModel(newRuntime(), 4, () => true);
  onTestFinished(() => model.stop());
  let [looks, seconds] = [0, Infinity];
  Object.defineProperty(model, "holdSeconds", { get: () => ++looks && seconds });
  model.show(1n, true);
  await vi.waitFor(() => expect(looks).toBeGreaterThan(4), { timeout: 30_000 });
  expect(model.state.value).toMatchObject({ number: 1n, shown: 4, isPlaying: true });
  seconds = 0.5;
  await vi.waitFor(() => expect(model.state.value.number).toBe(2n), { timeout: 30_000 });
});

test("quick presses of Next all count, and stop at the last solution", async () => {
  const model = new SlideshowModel(newRuntime(), 6, () => false);
  model.show(1n, false);
  for (let press = 0; press < 9; press++) model.next();
  await vi.waitFor(() => expect(model.state.value.slide).toMatchObject({ number: 4n, hasNext: false }), {
    timeout: 30_000,
  });
  model.next();
  expect(model.state.value).toMatchObject({ number: 4n, slide: { number: 4n } });
});
