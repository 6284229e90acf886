import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { VIEWS, formatAddress, parseAddress } from "../../src/page/address.js";
import { CountModel } from "../../src/page/count/count-model.js";
import { PagerModel } from "../../src/page/solutions/pager-model.js";
import { atOf, countRequestOf, engineChanges, showsExamples } from "../../src/page/solutions/requests.js";
import { newRuntime } from "../support/hosts.js";

const runtime = newRuntime();
const reaches = (model, state) => vi.waitFor(() => expect(model.state.value).toMatchObject(state), { timeout: 30_000 });

test("an address keeps any text", () => {
  fc.assert(
    fc.property(fc.constantFrom(...VIEWS), fc.string({ unit: "grapheme" }), (view, n) => {
      expect(parseAddress(formatAddress({ view, values: { n } }))).toEqual({ view, values: { n } });
    }),
  );
});

test.each(["", "#", "#/", "#/nowhere", "#%"])("the address %j opens Solutions", (hash) => {
  expect(parseAddress(hash)).toEqual({ view: "solutions", values: {} });
});

test("the last size's count never shows after the size has changed", async () => {
  const model = new CountModel(runtime);
  const shown = [];
  model.state.subscribe((state) => state.result && shown.push(state.result.n));
  for (const n of [5, 19, 6, 9]) model.show({ n });
  await reaches(model, { phase: "counted" });
  expect(shown).toEqual([9]);
});

test("the last size's page never shows after the size has changed", async () => {
  const model = new PagerModel(runtime);
  const shown = [];
  model.state.subscribe((state) => state.page && shown.push(state.page.n));
  for (const n of [5, 30, 6, 22]) model.show({ n, first: 1n, length: 1 });
  await reaches(model, { loading: false });
  expect(shown).toEqual([22]);
});

test("an address gets the GPU only by naming it, and gpu=off keeps it away", () => {
  const links = [
    {},
    { gpu: "off" },
    { engine: "split-gpu" },
    { engine: "split-gpu", gpu: "off" },
    { engine: "bits-ts", gpu: "off" },
  ];
  expect(links.map((values) => countRequestOf(22, values).engine)).toEqual([
    "split",
    "split",
    "split-gpu",
    "split",
    "bits-ts",
  ]);
});

test("from n = 30 an address shows examples, unless it asks for the order and there is one", () => {
  const links = [
    [29, {}],
    [30, {}],
    [30, { at: atOf(1n, 30) }],
    [30, engineChanges(30)],
    [31, engineChanges(31)],
    [32, { show: "page" }],
    [33, { at: "5" }],
  ];
  expect(links.map(([n, values]) => showsExamples(n, values))).toEqual([false, true, false, false, true, false, true]);
});

test("a count starts by itself up to n = 20, and is offered above", async () => {
  const model = new CountModel(runtime);
  model.show({ n: 20 });
  expect(model.state.value.phase).toBe("counting");
  model.show({ n: 21 });
  await reaches(model, { phase: "offered", wasCancelled: false });
  model.show({ n: 31 });
  expect(model.state.value.problem).toMatchObject({ key: "count_too_large", params: { max: 30 } });
});
