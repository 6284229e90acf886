import { expect, test } from "vitest";
import { LessonModel, PAGES } from "../../src/page/watch/lesson-model.js";

const pageOf = (topic) => PAGES.findIndex((page) => page.topic === topic);
const SQUARES = Array.from({ length: 16 }, (_, square) => [square % 4, Math.floor(square / 4)]);
const attack = ([x, y], [otherX, otherY]) => x === otherX || Math.abs(x - otherX) === Math.abs(y - otherY);

function arrive(model) {
  const events = [];
  while (model.state.value.step !== model.state.value.goal) {
    model.advance();
    events.push(model.state.value.step.event);
  }
  return events;
}

test("each page stops the real search at a step that shows its topic", () => {
  const model = new LessonModel(0);
  const stops = PAGES.map(({ topic }, page) => {
    model.open(page);
    arrive(model);
    const { step } = model.state.value;
    expect(step).toEqual(model.search.forward(model.search.start, model.search.indexOf(step)));
    return `${topic}: ${step.event} ${step.path.join("")}`;
  });
  expect(stops).toEqual([
    "puzzle: place 0",
    "try: reject 00",
    "dead-end: reject 023",
    "tree: place 031",
    "arrays: reject 0312",
    "queens: place 130",
    "program: place 1302",
    "solution: solution 1302",
    "end: remove 3",
  ]);
});

test("the dead end shows an attacker for every square of its row, and its answer backtracks", () => {
  const model = new LessonModel(pageOf("dead-end"));
  const { scene, attacks } = model.picture();
  expect(attacks.map(([, square]) => square)).toEqual(SQUARES.slice(8, 12));
  for (const [queen, square] of attacks) {
    expect(scene.queens).toContainEqual(queen);
    expect(attack(queen, square)).toBe(true);
  }
  model.settle("shown");
  expect(arrive(model)).toEqual(["remove", "place"]);
  expect(model.picture().scene).toMatchObject({ at: [3, 1], other: [2, 1] });
});

test.each([
  ["try", 1, ["attacked", "attacked", "right", "later"]],
  ["dead-end", 1, ["attacked", "attacked", "tried", "right"]],
  ["queens", 3, ["attacked", "attacked", "right", "attacked"]],
])("every guess on the page %s gets its true reason", (topic, row, verdicts) => {
  for (const [x, y] of SQUARES) {
    const model = new LessonModel(pageOf(topic));
    model.guess([x, y]);
    const { mistake, outcome } = model.state.value;
    expect(mistake?.kind ?? outcome).toBe(y === row ? verdicts[x] : "row");
    expect(model.isAsking).toBe(mistake !== undefined);
    const lines = model
      .picture()
      .attacks.filter(([queen, square]) => attack(queen, [x, y]) && `${square}` === `${x},${y}`);
    expect(mistake?.kind !== "attacked" || lines.length > 0).toBe(true);
  }
});

test("going back a page jumps there, and asks its question anew", () => {
  const model = new LessonModel(pageOf("try"));
  model.settle("shown");
  model.open(pageOf("dead-end"));
  model.open(pageOf("try"));
  expect([model.state.value.step, model.isAsking]).toEqual([model.stop, true]);
});
