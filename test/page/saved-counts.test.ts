// Long counts and the browser's storage, with a map in the place of IndexedDB.

import { afterEach, expect, test, vi } from "vitest";
import { checkpointText, parseCheckpoint, unitsDoneIn } from "../../src/features/count/checkpoint/index.js";
import { count, prepare } from "../../src/features/count/index.js";
import { AnswersModel } from "../../src/page/board/answers-model.js";
import { positionOf } from "../../src/page/board/puzzle-link.js";
import { CheckpointStore } from "../../src/page/count/checkpoint-store.js";
import { CountModel } from "../../src/page/count/count-model.js";
import { keyOf } from "../../src/page/count/saved-counts.js";
import { SetAsideCounts } from "../../src/page/count/set-aside.js";
import { newRuntime } from "../support/hosts.js";

const runtime = newRuntime();
/** Large enough to be saved, and tight enough to be quick. */
const PUZZLE = { n: 21, queens: [0, 2, 4, 1, 3, 8].map((column, row) => [row, column]) };
const countPuzzle = async () => (await count(runtime, PUZZLE)).count;
const { start: START } = await prepare(runtime, { n: 19 });
const KEY = keyOf(START);

const upTo = (to) => ({ ...START, done: to > 0 ? [{ from: 0, to, sum: 1n, by: [] }] : [] });
const unitsIn = (text) => unitsDoneIn(parseCheckpoint(text, "It"));
const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const reaches = (model, phase) => until(() => expect(model.state.value.phase).toBe(phase));
const refuse = async () => Promise.reject(new Error("refused"));
const anyFits = async () => {};

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function newStorage(changes = {}) {
  const [records, locked] = [new Map(), new Set()];
  return {
    records,
    read: async (key) => records.get(key),
    update: async (key, change) => void records.set(key, change(records.get(key))),
    remove: async (key) => void records.delete(key),
    lock: async (key) => (locked.has(key) ? undefined : locked.add(key) && (() => locked.delete(key))),
    ...changes,
  };
}

/** A tab whose workers count so many ranges, and then wait until they are cancelled. */
function newTab(storage, ranges = Infinity, setAside = undefined) {
  const gate = { ranges, units: 0 };
  const own = newRuntime();
  own.counting.run = (name, task, options) => {
    if (gate.ranges-- <= 0)
      return new Promise((_, reject) => options.signal.addEventListener("abort", () => reject(options.signal.reason)));
    gate.units += task.range.to - task.range.from;
    return runtime.counting.run(name, task, options);
  };
  return { model: new CountModel(own, storage, setAside), gate };
}

async function countSome({ model }) {
  await reaches(model, "offered");
  model.act("count");
  await until(() => expect(model.state.value.progress?.done).toBeGreaterThan(0));
}

const keepAll = (store, ...checkpoints) =>
  store.withLock(KEY, async (keep) => {
    await store.load(KEY, anyFits);
    checkpoints.forEach(keep);
  });

test("an edit of the board keeps its count, and a new tab counts only the rest", { tags: "slow" }, async () => {
  const storage = newStorage();
  const first = newTab(storage, 2);
  const answers = new AnswersModel(runtime, first.model);
  answers.show(positionOf(PUZZLE));
  await countSome(first);
  answers.show(positionOf({ ...PUZZLE, blocks: [[20, 11]] }));
  await reaches(first.model, "offered");
  expect(first.model.state.value.done).toBe(0);
  expect(first.model.earlierCounts[0].link).toBe("#/board?n=21&queens=a21,c20,e19,b18,d17,i16");

  const saved = parseCheckpoint([...storage.records.values()][0], "It");
  expect(unitsDoneIn(saved)).toBeGreaterThan(0);
  const second = newTab(storage);
  second.model.show(PUZZLE);
  await reaches(second.model, "offered");
  second.model.act("count");
  await reaches(second.model, "counted");
  expect([second.model.total, second.gate.units]).toEqual([await countPuzzle(), saved.plan.units - unitsDoneIn(saved)]);
});

test("a pause and another engine discard nothing, and a restart does", { tags: "slow" }, async () => {
  const storage = newStorage();
  const tab = newTab(storage, 2);
  tab.model.show(PUZZLE);
  await countSome(tab);
  tab.model.act("pause");
  await reaches(tab.model, "offered");
  const before = new Map(storage.records);
  for (const engine of ["split", "bits-ts", undefined]) {
    tab.model.show({ ...PUZZLE, engine });
    await reaches(tab.model, "offered");
  }
  expect([storage.records, tab.model.state.value.done > 0]).toEqual([before, true]);
  tab.model.act("restart");
  await until(() => expect(storage.records.size).toBe(0));
  tab.model.show();
});

test("a second tab waits for the first, and cannot restart its count", { tags: "slow" }, async () => {
  const storage = newStorage();
  const [first, second] = [newTab(storage, 2), newTab(storage)];
  first.model.show(PUZZLE);
  await countSome(first);
  second.model.show(PUZZLE);
  await until(() => expect(second.model.state.value.done).toBeGreaterThan(0));
  second.model.act("restart");
  await reaches(second.model, "elsewhere");
  expect([storage.records.size, second.gate.units]).toEqual([1, 0]);
  for (const { model } of [first, second]) model.show();
});

test.each([
  ["written", { update: refuse }],
  ["used at all", { read: refuse, update: refuse, remove: refuse, lock: refuse }],
])("where storage cannot be %s, a count pauses, goes on and ends", { tags: "slow" }, async (_, changes) => {
  const tab = newTab(newStorage(changes), 2);
  tab.model.show(PUZZLE);
  await countSome(tab);
  tab.model.act("pause");
  await reaches(tab.model, "offered");
  expect([tab.model.cannotSave, tab.model.state.value.done > 0]).toEqual([true, true]);
  tab.gate.ranges = Infinity;
  tab.model.act("count");
  await reaches(tab.model, "counted");
  expect(tab.model.total).toBe(await countPuzzle());
});

test.each([
  ["a later format", (start) => checkpointText(start).replace('"version": 1', '"version": 2')],
  ["a later plan", (start) => checkpointText({ ...start, plan: { ...start.plan, version: 99 } })],
  ["no text", () => ({ later: true })],
])("a record with %s is left alone, and the count is saved beside it", { tags: "slow" }, async (_, recordOf) => {
  const storage = newStorage();
  const { start } = await prepare(runtime, PUZZLE);
  storage.records.set(keyOf(start), recordOf(start));
  const { model } = newTab(storage);
  model.show(PUZZLE);
  for (const intent of ["count", "restart"]) {
    await reaches(model, intent === "count" ? "offered" : "counted");
    model.act(intent);
  }
  await reaches(model, "counted");
  expect(model.unusableRecord).toBeDefined();
  expect(storage.records.get(keyOf(start))).toEqual(recordOf(start));
  const later = newTab(storage, 0);
  later.model.show(PUZZLE);
  await reaches(later.model, "counted");
  expect(later.model.total).toBe(await countPuzzle());
});

test.each([3, 0])("the newest checkpoint is kept though it has only %i units, in every tab", async (units) => {
  const storage = newStorage();
  const [counting, waiting] = [new CheckpointStore(storage), new CheckpointStore(storage)];
  await keepAll(counting, upTo(9));
  await waiting.load(KEY, anyFits);
  await keepAll(counting, upTo(12), upTo(units));
  for (const store of [counting, waiting]) expect(unitsDoneIn(await store.load(KEY, anyFits))).toBe(units);
});

test("dropped units do not come back, even if storage then refuses to write", async () => {
  const storage = newStorage();
  const store = new CheckpointStore(storage);
  await keepAll(store, upTo(9));
  storage.update = refuse;
  await keepAll(store, upTo(3));
  expect(unitsDoneIn(await store.load(KEY, anyFits))).toBe(3);
  expect(await new CheckpointStore(storage).load(KEY, anyFits)).toBeUndefined();
});

test("dropped units leave storage without waiting for the next save", async () => {
  vi.useFakeTimers();
  const storage = newStorage();
  const store = new CheckpointStore(storage);
  await keepAll(store, upTo(9));
  await store.withLock(KEY, async (keep) => {
    keep(upTo(3));
    await vi.advanceTimersByTimeAsync(0);
    expect(unitsIn(storage.records.get(KEY))).toBe(3);
  });
});

test(
  "every puzzle that was left unfinished is led back to after a reload, even if it was paused",
  { tags: "slow" },
  async () => {
    const items = new Map();
    vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
    const tab = newTab(newStorage(), 2, new SetAsideCounts("board"));
    tab.model.show(PUZZLE, "#/paused");
    await countSome(tab);
    tab.model.act("pause");
    await reaches(tab.model, "offered");
    tab.gate.ranges = 2;
    tab.model.show({ ...PUZZLE, blocks: [[20, 11]] }, "#/running");
    await countSome(tab);
    tab.model.show();
    const reloaded = newTab(newStorage(), 0, new SetAsideCounts("board"));
    expect(reloaded.model.earlierCounts.map(({ link }) => link)).toEqual(["#/paused", "#/running"]);
  },
);

test("without locks, a tab that is behind does not write over one that is ahead", async () => {
  const storage = newStorage({ lock: refuse });
  const [ahead, behind] = [new CheckpointStore(storage), new CheckpointStore(storage)];
  await behind.withLock(KEY, async (keep) => {
    await behind.load(KEY, anyFits);
    await keepAll(ahead, upTo(9));
    keep(upTo(2));
  });
  expect(unitsIn(storage.records.get(KEY))).toBe(9);
});

test("the last checkpoint is saved without waiting for another", async () => {
  vi.useFakeTimers();
  const storage = newStorage();
  await new CheckpointStore(storage).withLock(KEY, async (keep) => {
    keep(upTo(1));
    keep(upTo(2));
    await vi.advanceTimersByTimeAsync(60_000);
    expect(unitsIn(storage.records.get(KEY))).toBe(2);
  });
});

test("a file replaces saved work only if it has come further, and the user agrees", async () => {
  const storage = newStorage();
  storage.records.set(KEY, checkpointText(upTo(5)));
  const { model } = newTab(storage);
  const open = (units, answer) => model.adopt(upTo(units), { mayReplace: () => answer, onOpened() {} });
  await expect(open(2, true)).rejects.toMatchObject({ reason: { key: "checkpoint_behind" } });
  await open(9, false);
  expect(unitsIn(storage.records.get(KEY))).toBe(5);
  await open(9, true);
  expect(unitsIn(storage.records.get(KEY))).toBe(9);
});

test("a count of classes never reaches the card, which holds its total against that of all solutions", async () => {
  const { start } = await prepare(runtime, { n: 19, unique: true });
  await expect(newTab(newStorage()).model.adopt(start, {})).rejects.toMatchObject({
    reason: { key: "checkpoint_not_plain" },
  });
});

test("a count says how long it stood still", { tags: "slow" }, async () => {
  const tab = newTab(newStorage(), 2);
  tab.model.show(PUZZLE);
  await countSome(tab);
  expect(tab.model.stillSeconds.value).toBe(0);
  vi.setSystemTime(Date.now() + 3_600_000);
  await until(() => expect(tab.model.stillSeconds.value).toBeGreaterThanOrEqual(3600));
  tab.model.show();
});
